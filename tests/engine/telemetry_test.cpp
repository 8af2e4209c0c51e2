// Each hook moves the profiler's clock by its own power of two, so a duration says exactly what lay inside
// it.

#include <tethys/engine/engine.hpp>

#include "engine/test_engine.hpp"

namespace tethys::test {
namespace {

using enum TelemetryAvailability;

class Measured : public testing::Test {
protected:
    struct SlowPlugin final : Plugin {
        explicit SlowPlugin(ManualClock& shared) : clock(shared) {}

        void on_pre_cycle(Engine&) override { clock.advance(1ms); }
        void on_pre_frame_render(Engine&) override { clock.advance(2ms); }
        void on_post_render_canvas(Engine&, RenderSurface&, Canvas&) override { clock.advance(4ms); }
        void on_post_frame_render(Engine&) override { clock.advance(8ms); }
        void on_post_cycle(Engine&) override { clock.advance(16ms); }

        ManualClock& clock;
    };

    struct SlowAdapter final : SurfaceAdapter {
        SlowAdapter(ManualClock& shared, bool with_mailbox) : clock(shared), later(with_mailbox) {}

        Size size() const override { return {8, 8}; }
        Bitmap capture() override { return {}; }
        RendererInfo renderer() const override { return {}; }
        FrameCounters counters() const override { return {}; }
        bool presents_within_build() const override { return later; }

        DisplayList present(DisplayList frame) override {
            clock.advance(32ms);
            return frame;
        }

        ManualClock& clock;
        bool later;
    };

    /// One window with that many cycles.
    void collect(int cycles = 1) {
        engine.start_timer_driven(tasks);
        const CollectionRequest request = engine.profiler().start();
        for (int cycle = 0; cycle < cycles; ++cycle) {
            engine.tick();
        }
        clock.advance(1ms);
    }

    const TelemetrySummary& metric(std::string_view key, std::string_view source = "Render surface") {
        const TelemetrySummary* const found = engine.profiler().get_latest_snapshot()->find(source, key);
        return found ? *found : throw std::runtime_error("there is no " + std::string(key));
    }

    RenderSurface& add_screen(Renderer renderer = Renderer::cpu) {
        return engine.add_surface(
            std::make_unique<OffscreenAdapter>(Size{256, 64}, RenderOptions{renderer, 1}));
    }

    void SetUp() override { engine.profiler().configure({.interval = 60s}); }

    ManualClock clock;
    TaskQueue tasks;
    Engine engine{{.profiler_clock = &clock, .lockstep = true}};
};

TEST_F(Measured, EachTimeHasTheBoundaryOfItsDefinition) {
    engine.add_plugin(std::make_unique<SlowPlugin>(clock));
    engine.add_surface(std::make_unique<SlowAdapter>(clock, true));
    const auto taking = [&](auto& event, Nanoseconds time) {
        return event.connect([this, time] { clock.advance(time); });
    };
    const std::array connections{taking(engine.events().before_background_tasks_execute, 64ms),
                                 taking(engine.events().fixed_update, 128ms),
                                 taking(engine.events().after_background_tasks_execute, 256ms)};
    engine.engine_dispatcher().post([&] { clock.advance(512ms); });
    collect();

    EXPECT_EQ(metric("step.cpu.ms", "Engine").sum, 128);
    EXPECT_EQ(metric("background.cpu.ms", "Engine").sum, 64 + 128 + 256);
    EXPECT_EQ(metric("foreground.cpu.ms", "Engine").sum, 2 + 4 + 32 + 8);
    EXPECT_EQ(metric("cycle.cpu.ms", "Engine").sum, 511);
    EXPECT_EQ(metric("build.cpu.ms").sum, 4 + 32);
    EXPECT_EQ(metric("overlay.cpu.ms").sum, 4);
    EXPECT_EQ(metric("record.cpu.ms").sum, 0);
    EXPECT_EQ(metric("replay.cpu.ms").availability, unsupported);
    EXPECT_EQ(metric("frame.interval.ms", "Engine").count, 0);
}

TEST_F(Measured, DrawingAtOnceIsNoPartOfTheBuildAndAStillSceneIsNotBuilt) {
    engine.add_plugin(std::make_unique<SlowPlugin>(clock));
    engine.add_surface(std::make_unique<SlowAdapter>(clock, false));
    collect(3);

    EXPECT_EQ(metric("build.cpu.ms").count, 1);
    EXPECT_EQ(metric("build.cpu.ms").sum, 4);
    EXPECT_EQ(metric("foreground.cpu.ms", "Engine").count, 3);
    EXPECT_EQ(metric("frame.interval.ms", "Engine").max, 63);
    EXPECT_EQ(metric("frame.interval.ms", "Engine").min, 27);
}

TEST_F(Measured, TilesAndSpritesAreCountedInEachViewAndLayer) {
    RenderSurface& surface = add_screen();
    const Image image(Bitmap({8, 4}, colors::white));
    const Tile tile = surface.scene().define_tile({.image = image});
    const Layer actors = surface.scene().add_layer({.z_order = 7, .sorting = Sorting::by_foot});
    const Layer ground = surface.scene().add_layer({.grid = Grid::orthogonal({8, 4}), .z_order = -2});
    for (int column = 10; column < 20; ++column) {
        ground.set_tile({column, column % 3}, {tile.id, {.horizontal = column < 13}});
    }
    ground.set_tile({900, 0}, tile);
    actors.add_sprite({.image = image, .position = {50, 20}});
    actors.add_sprite({.image = image, .position = {5000, 20}});
    surface.views().add();
    for (const int view : {0, 1}) {
        surface.views()[view].camera().set_position({128, 32});
    }
    collect();

    for (const auto& [key, value] : {std::pair("visible.tiles", 20),
                                     {"visible.drawables", 22},
                                     {"atlas.tiles", 22},
                                     {"atlas.batches", 6},
                                     {"layer.0.tiles", 20},
                                     {"layer.0.transformed.tiles", 6},
                                     {"layer.0.tile.width.px", 8},
                                     {"layer.0.tile.height.px", 4},
                                     {"layer.0.z", -2},
                                     {"layer.1.drawables", 2},
                                     {"layer.1.z", 7},
                                     {"layers.omitted", 0}}) {
        EXPECT_EQ(metric(key).last, value) << key;
    }
    EXPECT_EQ(metric("layer.2.z").availability, not_yet_sampled);
    EXPECT_FALSE(engine.profiler().get_latest_snapshot()->truncated);

    ground.set_tile({10, 1}, {});
    collect();
    EXPECT_EQ(metric("visible.tiles").last, 18);
}

TEST_F(Measured, LayersBeyondTheEighthCountOnlyInTheTotals) {
    const RenderSurface& surface = add_screen();
    const Tile tile = surface.scene().define_tile({.image = Image(Bitmap({16, 8}, colors::white))});
    for (int layer = 0; layer < 11; ++layer) {
        surface.scene()
            .add_layer({.grid = Grid::isometric({16, 8}), .sorting = Sorting::by_foot})
            .set_tile({1, 1}, tile);
    }
    collect();
    EXPECT_EQ(metric("layers.omitted").last, 3);
    EXPECT_EQ(metric("visible.tiles").last, 11);
    EXPECT_TRUE(engine.profiler().get_latest_snapshot()->truncated);
}

TEST_F(Measured, TheCpuRendererReportsItsDamage) {
    RenderSurface& surface = add_screen();
    collect();
    EXPECT_EQ(metric("damage.area.px").last, 256 * 64);
    EXPECT_EQ(metric("damage.percent").last, 100);

    surface.request_redraw();
    collect();
    EXPECT_EQ(metric("damage.area.px").last, 0);
    EXPECT_EQ(metric("presentation.count").sum, 1);
}

TEST_F(Measured, NothingIsUnsupportedOnEitherRendererAndEachSurfaceIsASource) {
    add_screen();
    add_screen(Renderer::gl);
    collect();
    const auto window = engine.profiler().get_latest_snapshot();
    ASSERT_EQ(window->sources.size(), 3);
    EXPECT_EQ(window->sources[1].backend, "Bitmap");
    EXPECT_EQ(window->sources[2].backend, "Desktop GPU");
    for (const auto& [key, summary] : window->sources[1].metrics) {
        EXPECT_NE(summary.availability, unsupported) << key;
        EXPECT_NE(metric(key, "Render surface 2").availability, unsupported) << key;
    }
    EXPECT_EQ(metric("backbuffer.flush.cpu.ms", "Render surface 2").count, 1);
    EXPECT_EQ(metric("damage.percent", "Render surface 2").availability, not_applicable);
    EXPECT_EQ(metric("mailbox.slots").availability, not_applicable);
}

TEST_F(Measured, ARemovedSurfaceRetiresAndDisposalEndsAllRequests) {
    engine.remove_surface(add_screen());
    collect();
    EXPECT_EQ(engine.profiler().get_latest_snapshot()->sources.size(), 1);

    const CollectionRequest request = engine.profiler().start();
    const TelemetrySource own = engine.profiler().register_source("Own");
    engine.dispose();
    EXPECT_FALSE(request.active());
    EXPECT_FALSE(own);
    EXPECT_ERROR(engine.profiler().start().dispose(), invalid_state, "disposed");
}

TEST_F(Measured, APausedEngineRunsOneStepForEachThatIsAskedFor) {
    engine.set_paused(true);
    engine.step_once();
    engine.step_once();
    collect(5);
    EXPECT_EQ(engine.step_count(), 2);
    EXPECT_EQ(metric("cycle.cpu.ms", "Engine").count, 5);
}

}  // namespace
}  // namespace tethys::test
