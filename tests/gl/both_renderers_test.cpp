// What both renderers must draw, against values worked out by hand.

#include <tethys/scene/view.hpp>

#include "support/each_renderer.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

class Renderers : public EachRenderer {};
TETHYS_ON_EACH_RENDERER(Renderers);

TEST_P(Renderers, ASolidMapShowsNoSeamsAndNoNeighboursAtAnyZoom) {
    const Image sheet(picture("xxxxxxx/xaaaaax/xaaaaax/xaaaaax/xaaaaax/xaaaaax/xxxxxxx"));
    const Scene scene;
    const Layer layer = scene.add_layer({.grid = Grid::orthogonal({5, 5}), .wrapping = {19, 19}});
    const Tile tile = scene.define_tile({.image = sheet.region({1, 1, 5, 5})});
    Dice dice(1);
    for (int i = 0; i < 19 * 19; ++i) {
        layer.set_tile({i % 19, i / 19}, {tile.id, {dice.one_in(2), dice.one_in(2), dice.one_in(2)}});
    }

    for (int trial = 0; trial < 300; ++trial) {
        View view({0, 0, 90, 70});
        view.camera().set_snapping(static_cast<PixelSnapping>(trial % 3));
        // Tenths put many edges all but on the boundary between two roundings.
        view.camera().set_zoom(dice.one_in(2) ? dice.between(0.3F, 4.0F)
                                              : static_cast<float>(dice.between(3, 40)) / 10.0F);
        view.camera().set_position(dice.point(-3000.0F, 3000.0F) * (dice.one_in(4) ? 100.0F : 1.0F));

        const Bitmap seen = picture_of({90, 70}, [&](Canvas& canvas) { view.draw(scene, canvas); });

        ASSERT_TRUE(same_pixels(seen, Bitmap({90, 70}, ink('a')))) << "trial " << trial;
    }
}

TEST_P(Renderers, AFilteredWhiteSpriteStaysWhiteOnWhiteDirectlyAndThroughATarget) {
    Bitmap pixels({8, 8}, Color{0, 0, 0, 0});
    for (int i = 0; i < 16; ++i) {
        pixels.set(2 + i % 4, 2 + i / 4, colors::white);
    }
    const Image sprite(pixels);
    const ImagePlacement smooth{.position = {20.3F, 19.6F},
                                .anchor = {0.5F, 0.5F},
                                .scale = {1.7F, 2.3F},
                                .rotation = Angle::from_degrees(25.0F),
                                .sampling = Sampling::bilinear};
    Canvas target({40, 40});
    target.draw_image(sprite, smooth);
    const Image through_target(target.finish());

    for (const Image& image : {sprite, through_target}) {
        const auto draw = [&](Canvas& canvas) { canvas.draw_image(image, smooth); };
        const auto grouped = [&](Canvas& canvas) {
            const auto group = canvas.group({.tint = colors::white.faded(0.7F)});
            draw(canvas);
        };
        const Bitmap white({40, 40}, colors::white);

        EXPECT_EQ(picture_of({40, 40}, draw, colors::black).get(20, 19), colors::white);
        EXPECT_EQ(count_differences(picture_of({40, 40}, draw, colors::white), white, 0), 0);
        EXPECT_EQ(count_differences(picture_of({40, 40}, grouped, colors::white), white, 0), 0);
    }
}

TEST_P(Renderers, EachBlendModeFollowsItsFormula) {
    const auto blended = [&](BlendMode mode, Color color) {
        const auto draw = [&](Canvas& canvas) {
            canvas.set_blend_mode(mode);
            canvas.draw_image(Image(Bitmap({1, 1}, color)), Vec2{});
        };
        return picture_of({1, 1}, draw, Color{200, 100, 0}).row(0)[0];
    };

    EXPECT_EQ(blended(BlendMode::add, {102, 51, 255}), Color({255, 151, 255}).to_pixel());
    EXPECT_EQ(blended(BlendMode::multiply, {102, 51, 255}), Color({80, 20, 0}).to_pixel());
    EXPECT_EQ(blended(BlendMode::multiply, {0, 0, 0, 51}), Color({160, 80, 0}).to_pixel());
    EXPECT_EQ(blended(BlendMode::screen, {102, 51, 255}), Color({222, 131, 255}).to_pixel());
    EXPECT_EQ(blended(BlendMode::erase, {9, 9, 9, 51}), Color({200, 100, 0, 204}).to_pixel());
}

TEST_P(Renderers, AGroupFadesAsOnePictureAndKeepsErasingToItself) {
    const auto draw = [](Canvas& canvas) {
        const auto group = canvas.group({.tint = {255, 255, 255, 51}});
        canvas.fill_rect({0.0F, 0.0F, 3.0F, 1.0F}, Color::rgb(0xFF0000));
        canvas.fill_rect({1.0F, 0.0F, 2.0F, 1.0F}, Color::rgb(0x00FF00));
        canvas.set_blend_mode(BlendMode::erase);
        canvas.fill_rect({2.0F, 0.0F, 1.0F, 1.0F}, colors::white);
    };

    const Bitmap result = picture_of({3, 1}, draw, Color::rgb(0x0000FF));

    EXPECT_EQ(result.get(0, 0), (Color{51, 0, 204}));
    EXPECT_EQ(result.get(1, 0), (Color{0, 51, 204}));
    EXPECT_EQ(result.get(2, 0), Color::rgb(0x0000FF));
}

TEST_P(Renderers, ASpriteTakesItsLayersBlendModeUnlessItHasOne) {
    const Scene scene;
    scene.set_background(Color{100, 100, 100});
    const Layer layer = scene.add_layer({.blend_mode = BlendMode::add});
    const Image grey(Bitmap({1, 1}, Color{51, 51, 51}));
    layer.add_sprite({.image = grey, .anchor = {}, .blend_mode = BlendMode::multiply});
    layer.add_sprite({.image = grey, .position = {1.0F, 0.0F}, .anchor = {}});
    View view({0, 0, 2, 2});
    view.camera().set_position({1.0F, 1.0F});

    const Bitmap result = picture_of({2, 2}, [&](Canvas& canvas) { view.draw(scene, canvas); });

    EXPECT_EQ(result.get(0, 0), (Color{20, 20, 20}));
    EXPECT_EQ(result.get(1, 0), (Color{151, 151, 151}));
}

TEST_P(Renderers, ARenderTargetIsAnImageLikeAnyOther) {
    Canvas first({3, 2}, ink('a'));
    first.draw_image(Image(picture("bc")), Vec2{});
    const Image target(first.finish());
    const Image part = target.region({1, 0, 2, 2});
    const auto shown = [&] {
        return text_of(picture_of(
            {2, 2}, [&](Canvas& canvas) { canvas.draw_image(part, {.flip = {.diagonal = true}}); }));
    };
    EXPECT_EQ(shown(), "ca/aa");

    Canvas second({3, 2});
    second.draw_image(target, Vec2{1.0F, 0.0F});
    target.replace(second.finish());

    EXPECT_EQ(shown(), "ba/ca");
}

TEST_P(Renderers, AGroupThatIsClippedAwayDrawsNothing) {
    const Bitmap shown = picture_of({1, 1}, [](Canvas& canvas) {
        canvas.clip_to({5.0F, 5.0F, 1.0F, 1.0F});
        const auto group = canvas.group();
        canvas.draw_image(Image(picture("a")), Vec2{});
    });

    EXPECT_EQ(text_of(shown), ".");
}

TEST(Nesting, DoesNotCountATargetThatIsOutOfSight) {
    const Image monitor(picture("a"));
    for (int frame = 0; frame < 2 * Image::max_depth; ++frame) {
        Canvas canvas({1, 1}, ink('b'));
        canvas.draw_image(monitor, Vec2{50.0F, 0.0F});
        monitor.replace(canvas.finish());
    }

    EXPECT_EQ(text_of(drawn({1, 1}, [&](Canvas& last) { last.draw_image(monitor, Vec2{}); })), "b");
}

TEST(Nesting, OfGroupsAndOfRenderTargetsIsLimited) {
    Canvas canvas({1, 1});
    const std::function<void(int)> nest = [&](int depth) {
        const auto group = canvas.group();
        depth > 1 ? nest(depth - 1) : canvas.fill_rect({0.0F, 0.0F, 1.0F, 1.0F}, ink('a'));
    };
    nest(Canvas::max_group_depth);
    EXPECT_ERROR(nest(Canvas::max_group_depth + 1), limit_exceeded, "more than 16 deep");

    const Image image(canvas.finish());
    const auto draw_on_itself = [&] {
        Canvas next({1, 1});
        next.draw_image(image, Vec2{});
        image.replace(next.finish());
    };
    for (int depth = 1; depth < Image::max_depth; ++depth) {
        draw_on_itself();
    }
    EXPECT_ERROR(draw_on_itself(), limit_exceeded, "more than 16 deep");
    EXPECT_EQ(text_of(drawn({1, 1}, [&](Canvas& last) { last.draw_image(image, Vec2{}); })), "a");
}

}  // namespace
}  // namespace tethys::test
