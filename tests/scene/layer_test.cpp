#include "scene/simulation.hpp"
#include "support/errors.hpp"
#include "support/scenes.hpp"
#include "view/depth_sort.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;

struct Layers : testing::Test {
    template <class Event>
    void listen(Event& event, const char* name) {
        connections.push_back(event.connect([this, name] { heard.append(name).append(" "); }));
    }

    std::string heard;
    std::vector<Connection> connections;
    Scene scene;
    Layer layer = scene.add_layer({.grid = Grid::orthogonal({1, 1})});
};

TEST_F(Layers, EachChangeRaisesItsOwnEventOnce) {
    LayerEvents& events = layer.events();
    listen(events.scene_layer_tile_size_changed, "size");
    listen(events.visible_changed, "visible");
    listen(events.wrapping_changed, "wrapping");
    listen(events.show_grid_lines_changed, "grid");
    listen(events.show_collision_boxes_changed, "boxes");
    listen(events.z_order_changed, "z");
    listen(events.parallax_changed, "parallax");
    listen(events.origin_px_changed, "origin");

    for (int repeat = 0; repeat < 2; ++repeat) {
        layer.set_grid(Grid::orthogonal({2, 2}));
        layer.set_visible(false);
        layer.set_wrapping({4, 0});
        layer.set_show_grid_lines(true);
        layer.set_show_collision_boxes(true);
        layer.set_z_order(3);
        layer.set_parallax({});
        layer.set_origin({1.0F, 0.0F});
    }

    EXPECT_EQ(heard, "size visible wrapping grid boxes z parallax origin ");
}

TEST_F(Layers, ComingAndGoingIsAnnouncedWhileThereIsStillSomethingToSee) {
    listen(scene.events().scene_layer_added, "added");
    listen(scene.events().scene_layer_removed, "removed");
    listen(scene.events().scene_disposing, "scene");
    listen(layer.events().disposing, "first");
    const Layer second = scene.add_layer({.name = "second "});
    connections.push_back(second.events().disposing.connect([&] {
        heard += second.name();
        second.remove();
    }));

    second.remove();
    scene = Scene();

    EXPECT_EQ(heard, "added second removed scene first ");
}

TEST_F(Layers, WhatAHandlerThrowsAsASceneEndsIsReported) {
    std::exception_ptr reported;
    detail::report_failures_to(
        scene, [&](std::exception_ptr failure) { return bool(reported = std::move(failure)); });
    connections.push_back(
        scene.events().scene_disposing.connect([] { throw Error(ErrorCode::io, "too late"); }));

    scene = Scene();

    ASSERT_TRUE(reported);
    EXPECT_ERROR(std::rethrow_exception(reported), io, "too late");
    EXPECT_FALSE(layer.exists());
}

TEST_F(Layers, AnAnimatedTilePlaysInCellsAndOnSpritesUntilItIsPaused) {
    const Tile tile =
        scene.define_tile({.animation = {{Image(picture("a")), 100ms}, {Image(picture("bb/bb")), 300ms}}});
    layer.set_tile({}, tile);
    layer.add_sprite({.tile = tile, .position = {1.0F, 0.0F}, .anchor = {}});
    std::string shown;

    for (int step = 0; step < 8; ++step) {
        shown += text_of(part_of(scene, {0, 0, 3, 1}));
        scene.set_animates_tiles(step < 5);
        detail::finish_step(scene, 100ms);
    }

    EXPECT_EQ(shown, "aa.bb.bb.bb.aa.bb.bb.bb.");
}

TEST_F(Layers, AnAnimationRedrawsOnlyTheBlocksThatHaveIt) {
    layer.set_tile({},
                   scene.define_tile({.animation = {{Image(picture("a")), 1s}, {Image(picture("b")), 1s}}}));
    layer.set_tile({200, 0}, scene.define_tile({.image = Image(picture("c"))}));
    CpuRenderer renderer(1);
    const auto damage = [&] {
        Canvas canvas({256, 1});
        View({0, 0, 256, 1}).draw(scene, canvas);
        return renderer.render(canvas.finish());
    };
    damage();

    detail::finish_step(scene, 1s);

    const auto changed = damage();
    ASSERT_EQ(changed.size(), 1U);
    EXPECT_LT(changed[0].right(), 200);
    EXPECT_EQ(renderer.pixels().get(0, 0), ink('b'));
}

TEST_F(Layers, CollisionShapesFollowTheirTilesFlipsAndCanBeShown) {
    layer.set_grid(Grid::orthogonal({8, 8}));
    const CollisionShape ledge{{ShapeKind::polyline, {{0.0F, 2.0F}, {3.0F, 2.0F}}}};
    const Tile tile = scene.define_tile({.image = Image(Bitmap({8, 8})), .collision_shapes = {ledge}});
    layer.set_tile({1, 0}, {tile.id, {.horizontal = true}});

    EXPECT_THAT(layer.collision_shapes({1, 0}).at(0).shape.points,
                testing::ElementsAre(Vec2{16.0F, 2.0F}, Vec2{13.0F, 2.0F}));
    layer.set_show_collision_boxes(true);
    EXPECT_EQ(text_of(part_of(scene, {12, 1, 5, 3})), "...../.???./.....");
}

TEST_F(Layers, GridLinesOutlineTheUsedCells) {
    layer.set_grid(Grid::orthogonal({6, 6}));
    layer.set_tile({}, scene.define_tile({}));
    layer.set_show_grid_lines(true);

    EXPECT_EQ(text_of(part_of(scene, {-1, 3, 9, 1})), ".?.....?.");
}

TEST_F(Layers, ATinyRepeatedBackdropTakesFewCommandsAtAnyZoom) {
    layer.set_backdrop({Image(picture("ab")), true, true});
    EXPECT_EQ(text_of(part_of(scene, {-131, 0, 6, 2})), "bababa/bababa");

    for (const float zoom : {1.0F, Camera::min_zoom}) {
        View view({0, 0, 640, 480});
        view.camera().set_zoom(zoom);
        Canvas canvas({640, 480});
        view.draw(scene, canvas);

        EXPECT_LT(canvas.finish().command_count(), 6000U);
    }
}

TEST(DepthSort, AgreesWithAStableSort) {
    using detail::DepthEntry;
    Dice dice(3);
    detail::DepthSort sort;
    // Depths that tie, that are whole, that lie far outside the expected range, and that are nearly equal.
    const std::array<std::function<float()>, 5> kinds{
        [&] { return std::array{0.0F, -0.0F, 7.0F}.at(dice.between(0, 2)); },
        [&] { return static_cast<float>(dice.between(-20, 1100)); },
        [&] { return dice.between(-20.0F, 1100.0F); }, [&] { return dice.between(-1e6F, 1e6F); },
        [&] { return dice.between(511.99F, 512.01F); }};
    for (const std::uint32_t count : {0U, 5U, 47U, 48U, 4095U, 4096U, 20'000U}) {
        for (std::size_t kind = 0; kind <= kinds.size(); ++kind) {
            std::vector<std::pair<float, std::uint32_t>> expected;
            std::vector<DepthEntry> entries;
            for (std::uint32_t index = 0; index < count; ++index) {
                expected.emplace_back(kinds[kind < kinds.size() ? kind : index % kinds.size()](), index);
                entries.push_back({0, DepthEntry::key_of(expected.back().first), index});
            }
            std::ranges::sort(expected);

            std::vector<std::pair<float, std::uint32_t>> found;
            sort.sort(entries, 0.0F, 1080.0F, [&](std::span<const DepthEntry> part) {
                std::ranges::transform(part, std::back_inserter(found), [](const DepthEntry& entry) {
                    return std::pair(entry.depth(), entry.what);
                });
            });
            EXPECT_EQ(found, expected) << count << " depths of kind " << kind;
        }
    }
}

}  // namespace
}  // namespace tethys::test
