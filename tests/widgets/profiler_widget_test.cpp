#include <tethys/core/task_queue.hpp>

#include "widgets/screen.hpp"

namespace tethys::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Overlay : public ::testing::Test {
protected:
    /// Frames of a 60th of a second, on both clocks.
    std::string text_after(int frames) {
        engine.start_timer_driven(tasks);
        for (int frame = 0; frame < frames; ++frame) {
            own.define("work.cpu.ms").record(1.5);
            own.define("cycle.cpu.ms", TelemetryMetricKind::gauge).record(42);
            clock.advance(16667us);
            engine.tick();
        }
        return widget.text();
    }

    ManualClock clock;
    TaskQueue tasks;
    Engine engine{{.profiler_clock = &clock, .lockstep = true}};
    RenderSurface& surface = engine.add_surface(std::make_unique<OffscreenAdapter>(Size{400, 300}));
    TelemetrySource own = engine.profiler().register_source("Own");
    Ui ui{engine};
    ProfilerWidget widget{ui, surface.views()[0]};
};

TEST_F(Overlay, HoldsARequestOfItsOwnOnlyWhileItIsShown) {
    EXPECT_FALSE(engine.profiler().is_collecting());
    widget.show();
    widget.show();
    const std::int64_t generation = engine.profiler().generation();
    text_after(40);
    EXPECT_EQ(engine.profiler().generation(), generation);
    widget.hide();
    EXPECT_FALSE(engine.profiler().is_collecting());

    CollectionRequest other = engine.profiler().start();
    ui.clear();
    widget.show();
    widget.dispose();
    EXPECT_TRUE(engine.profiler().is_collecting());
    other.dispose();
    EXPECT_FALSE(engine.profiler().is_collecting());
    EXPECT_ERROR(widget.show(), stale_handle, "disposed");
}

TEST_F(Overlay, ShowsWhatWasSampledAndTheRestOnRequest) {
    widget.show();
    EXPECT_EQ(text_after(1), "Profiler\nWaiting for the first window\n");
    EXPECT_THAT(text_after(40),
                AllOf(HasSubstr("Window: 250 ms, generation 1\nEngine [Core]"),
                      HasSubstr("work.cpu.ms\t60\t1.500\t1.500\n"), HasSubstr("cycle.cpu.ms\t42\n"),
                      Not(HasSubstr("gate.wait")), Not(HasSubstr("layer.0"))));
    widget.set_options({.show_unavailable_measurements = true, .header_text = "Mine"});
    EXPECT_THAT(text_after(1),
                AllOf(::testing::StartsWith("Mine\n"), HasSubstr("gate.wait.cpu.ms\tnot_applicable"),
                      HasSubstr("layer.0.z\tnot_yet_sampled")));
}

TEST_F(Overlay, MeasurementsAndSourcesAreHiddenOrSelected) {
    widget.set_source_visible("Render surface", false).set_measurement_visible("cycle.cpu.ms", false);
    widget.set_measurement_visible("Own", "cycle.cpu.ms", true).show();
    EXPECT_THAT(text_after(40), AllOf(Not(HasSubstr("build")), Not(HasSubstr("cycle.cpu.ms\t60")),
                                      HasSubstr("cycle.cpu.ms\t42")));

    widget.set_options({.measurement_visibility_mode = ProfilerMeasurementVisibilityMode::selected,
                        .show_header = false,
                        .show_snapshot_metadata = false,
                        .show_source_headers = false});
    widget.set_measurement_visible("step.cpu.ms", true).set_measurement_visible("build.cpu.ms", true);
    EXPECT_EQ(text_after(1), "step.cpu.ms\t60\t0\t0\ncycle.cpu.ms\t42\n");
}

TEST_F(Overlay, ContextAndTheGamesLinesComeAtItsOwnCadence) {
    int refreshes = 0;
    const auto provider = [&](const ProfilerContext& context) {
        EXPECT_EQ(&context.view, &context.host.views()[0]);
        EXPECT_EQ(context.snapshot != nullptr, refreshes > 0);
        return std::vector{"Refresh\n" + std::to_string(++refreshes)};
    };
    widget.set_options({.refresh_interval = 1s,
                        .context_info = ProfilerContextInfo::view | ProfilerContextInfo::msaa,
                        .additional_lines_provider = provider});
    widget.show();
    EXPECT_THAT(text_after(150), AllOf(HasSubstr("View: 400x300"), HasSubstr("MSAA: off\nRefresh 3\n"),
                                       Not(HasSubstr("Scene:"))));
    EXPECT_EQ(surface.counters().published, 3);

    widget.set_options({.context_info = ProfilerContextInfo::all});
    EXPECT_THAT(text_after(1), AllOf(HasSubstr("Scene: 0 layers"), HasSubstr("Backbuffer: 400x300, CPU"),
                                     HasSubstr("60 steps a second")));
    EXPECT_ERROR(widget.set_options({.refresh_interval = 0s}), invalid_argument, "from 0.01 to 60");
}

TEST_F(Overlay, LiesInItsViewWithItsGraphAndGoesWithTheView) {
    View& half = surface.views().add({0.5F, 0, 0.5F, 1});
    ProfilerWidget second(ui, half,
                          {.bounds = {10, 20, 138, 200},
                           .graph_metric = "work.cpu.ms",
                           .accent_color = Color::rgb(0xFF0000),
                           .background_color = Color::rgb(0x0000FF)});
    second.show();
    text_after(80);
    const Bitmap frame = surface.capture();
    EXPECT_EQ(frame.get(209, 20), colors::black);
    EXPECT_EQ(frame.get(210, 20), Color::rgb(0x0000FF));
    // 1.5 on a scale of 2, in a graph that is 54 pixels high.
    EXPECT_EQ(frame.get(337, 42), Color::rgb(0xFF0000));
    EXPECT_EQ(frame.get(300, 70).blue, 235);

    surface.views().remove(half);
    EXPECT_FALSE(second.visible());
    EXPECT_FALSE(engine.profiler().is_collecting());
}

TEST_F(Screen, AProfilerWidgetScrollsAndCoversOtherWidgets) {
    ProfilerWidget widget(ui, game->view(),
                          {.bounds = {0, 0, 200, 100},
                           .refresh_interval = 60s,
                           .graph_metric = "",
                           .additional_lines_provider = [](const ProfilerContext&) {
                               return std::vector<std::string>(50, "line");
                           }});
    add_button(ui, "under", {.size = {50, 20}});
    widget.show();
    game.click({10, 10});
    const Bitmap before = game.screenshot();
    game.click({10, 10}, MouseButton::wheel_down);
    EXPECT_FALSE(game.screenshot() == before);
    EXPECT_EQ(heard, "");
}

}  // namespace
}  // namespace tethys::test
