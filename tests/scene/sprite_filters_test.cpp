// A sprite's z-order, opacity, filters and flash; and the filters of layers and views.

#include "scene/stage.hpp"

namespace tethys::test {
namespace {

struct Looks : Stage {
    Sprite add(std::string_view text, Vec2 position = {}, int z_order = 0) const {
        return layer.add_sprite(
            {.image = Image(picture(text)), .position = position, .anchor = {}, .z_order = z_order});
    }

    void step(Seconds time) const {
        detail::begin_step(scene);
        detail::finish_step(scene, time);
    }

    Color first_pixel() const { return seen_through(view, scene).get(0, 0); }
};

TEST_F(Looks, AHigherZOrderCoversAndEqualsKeepTheirOrder) {
    const Sprite first = add("aaa", {}, 1);
    add("bb", {1, 0}, 1);
    add("cccc");
    EXPECT_EQ(shown(), "abbc");
    first.set_z_order(2);
    EXPECT_EQ(shown(), "aaac");
    first.set_z_order(-1);
    EXPECT_EQ(shown(), "cbbc");
}

TEST_F(Looks, ANegativeZOrderIsBehindTheTiles) {
    layer.set_grid(Grid::orthogonal({1, 1}));
    layer.set_tile({1, 0}, scene.define_tile({Image(picture("t"))}));
    const Sprite sprite = add("aaa");
    EXPECT_EQ(shown(), "aaa.");
    sprite.set_z_order(-1);
    EXPECT_EQ(shown(), "ata.");
}

TEST_F(Looks, AZOrderCountsForMoreThanAFootAmongManySprites) {
    layer.set_sorting(Sorting::by_foot);
    for (int count = 0; count < 300; ++count) {
        add("xxxx", {}, -count % 7);
    }
    add("a/a/a", {0, -2}, 1);
    add("bb/bb", {0, -1}, 1);
    add("ccc/ccc/ccc", {0, -2}, 1);
    EXPECT_EQ(shown(), "bbcx");
}

TEST_F(Looks, OpacityMultipliesTheTint) {
    const Sprite sprite = add("a");
    sprite.set_opacity(0.5F);
    EXPECT_EQ(first_pixel().alpha, 128);
    sprite.set_tint(colors::white.faded(0.5F));
    EXPECT_EQ(first_pixel().alpha, 64);
    EXPECT_ERROR(sprite.set_opacity(2), invalid_argument, "a sprite's opacity");
}

TEST_F(Looks, AnOutlineIsInTheImagesPixelsAndLeavesItWhereItWas) {
    const Sprite sprite = add("a", {1, 0});
    sprite.set_filters({.outline = OutlineOptions{ink('o')}});
    EXPECT_EQ(shown(), "oao.");
    sprite.set_scale({2, 1});
    EXPECT_EQ(shown(), "oaao");
    sprite.set_filters({});
    EXPECT_EQ(shown(), ".aa.");
}

TEST_F(Looks, ATintColoursThePictureButNotItsFlashOrOutline) {
    const Sprite sprite = layer.add_sprite({.image = Image(Bitmap({1, 1}, colors::white)),
                                            .position = {1, 0},
                                            .anchor = {},
                                            .tint = {0, 0, 255}});
    sprite.set_filters({.outline = OutlineOptions{{255, 0, 0}}});
    EXPECT_EQ(first_pixel(), Color(255, 0, 0));
    EXPECT_EQ(seen_through(view, scene).get(1, 0), Color(0, 0, 255));
    sprite.flash();
    EXPECT_EQ(seen_through(view, scene).get(1, 0), colors::white);
}

TEST_F(Looks, APictureOfTheLargestSizeCanBeFiltered) {
    layer.add_sprite({.image = Image(Bitmap({Bitmap::max_side, 1}, colors::white)), .anchor = {}})
        .set_filters({.flash = {255, 0, 0}, .outline = OutlineOptions{}});
    EXPECT_EQ(first_pixel(), Color(255, 0, 0));
}

TEST_F(Looks, AGlowStillAddsToTheLayersBelowWhileItsLayerFlashes) {
    layer.add_sprite({.image = Image(Bitmap({4, 1}, {100, 0, 0})), .anchor = {}});
    const Layer above = scene.add_layer({});
    above.add_sprite(
        {.image = Image(Bitmap({1, 1}, {0, 50, 0})), .anchor = {}, .blend_mode = BlendMode::add});
    above.add_sprite({.image = Image(Bitmap({1, 1}, colors::black)), .position = {1, 0}, .anchor = {}});
    above.effects().flash();
    EXPECT_EQ(first_pixel(), Color(100, 50, 0));
    EXPECT_EQ(seen_through(view, scene).get(1, 0), colors::white);
}

TEST_F(Looks, ADropShadowFallsTheSameWayHoweverItsSpriteIsFlipped) {
    const Sprite sprite = add("ab");
    sprite.set_filters({.drop_shadow = DropShadowOptions{ink('s'), {1, 0}}});
    sprite.set_flip({.horizontal = true});
    EXPECT_EQ(shown(), "bas.");
}

TEST_F(Looks, AShadowShowsThoughItsSpriteIsOutOfSight) {
    add("a", {-40, 0}).set_filters({.drop_shadow = DropShadowOptions{ink('s'), {42, 0}}});
    EXPECT_EQ(shown(), "..s.");
}

TEST_F(Looks, FiltersFollowAReloadOfTheImageAndOfTheMask) {
    const Image mask(picture("xx."));
    const Sprite sprite = add("abc");
    sprite.set_filters({.palette = {{ink('a'), ink('z')}}, .mask = MaskOptions{.image = mask}});
    EXPECT_EQ(shown(), "zb..");
    sprite.image().replace(picture("caa"));
    EXPECT_EQ(shown(), "cz..");
    mask.replace(picture(".xx"));
    EXPECT_EQ(shown(), ".zz.");
}

TEST_F(Looks, ACloneHasThemToo) {
    const Sprite sprite = add("a", {}, 3);
    sprite.set_filters({.flash = ink('f')});
    const Sprite clone = sprite.clone();
    clone.teleport({2, 0});
    EXPECT_EQ(shown(), "f.f.");
    EXPECT_EQ(clone.z_order(), 3);
}

TEST_F(Looks, AFlashFadesWithTheStepsAndThenEnds) {
    const Sprite sprite = layer.add_sprite({.image = Image(Bitmap({1, 1}, colors::black)), .anchor = {}});
    sprite.flash(colors::white, 1s);
    EXPECT_EQ(first_pixel(), colors::white);
    step(0.5s);
    EXPECT_EQ(first_pixel(), (Color{191, 191, 191}));
    step(0.5s);
    EXPECT_EQ(first_pixel(), colors::black);
    const std::uint64_t revision = detail::revision_of(scene);
    step(0.5s);
    EXPECT_EQ(detail::revision_of(scene), revision);
}

TEST_F(Looks, ALayersFiltersAreInItsCoordinatesAndAViewsInItsOwn) {
    add("abcdef");
    view.set_target_rect({1, 0, 4, 1});
    view.camera().set_position({3, 0.5F});
    const Filters two{.mask = MaskOptions{.figure = figure::Rectangle{{1, 0, 2, 1}}}};
    layer.set_filters(two);
    EXPECT_EQ(shown(), ".bc..");
    layer.set_filters({});
    view.set_filters(two);
    EXPECT_EQ(shown(), "..cd.");
}

TEST_F(Looks, LayersAndViewsFlashAndSayWhenThatIsOver) {
    add("a");
    connections.push_back(view.effects().completed.connect(
        [this](Effect effect) { heard.emplace_back(effect == Effect::flash ? "flash" : "other"); }));
    layer.effects().flash(ink('l'), 1s);
    EXPECT_EQ(shown(), "l...");
    view.effects().flash(ink('v'), 1s);
    EXPECT_EQ(shown(), "v...");
    pass(1s);
    EXPECT_EQ(shown(), "a...");
    EXPECT_EQ(heard, std::vector<std::string>{"flash"});
}

}  // namespace
}  // namespace tethys::test
