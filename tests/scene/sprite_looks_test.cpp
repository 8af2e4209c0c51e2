// A layer keeps what it has worked out of each sprite's look, from one frame to the next.

#include "draw/texture.hpp"
#include "scene/stage.hpp"
#include "support/dice.hpp"

namespace tethys::test {
namespace {

using SpriteLooks = Stage;

TEST_F(SpriteLooks, EachChangeShowsInTheNextFrame) {
    const Sprite sprite = layer.add_sprite({.image = Image(picture("ab")), .anchor = {}});
    EXPECT_EQ(shown(), "ab..");
    sprite.set_flip({.horizontal = true});
    EXPECT_EQ(shown(), "ba..");
    sprite.set_scale({2.0F, 1.0F});
    EXPECT_EQ(shown(), "bbaa");
    sprite.set_image(Image(picture("c")));
    EXPECT_EQ(shown(), "cc..");
    sprite.set_visible(false);
    EXPECT_EQ(shown(), "....");
}

TEST_F(SpriteLooks, FollowAnImageThatIsReplacedByALargerOne) {
    const Image image(picture("a"));
    layer.add_sprite({.image = image, .anchor = {}});
    layer.add_sprite({.image = image, .position = {2.0F, 0.0F}, .anchor = {}});
    EXPECT_EQ(shown(), "a.a.");
    image.replace(picture("bc"));
    EXPECT_EQ(shown(), "bcbc");
}

TEST_F(SpriteLooks, StayWithTheirSpritesWhenOthersAreRemoved) {
    std::vector<Sprite> doomed(100);
    for (Sprite& sprite : doomed) {
        sprite = layer.add_sprite({.image = Image(picture("a")), .anchor = {}});
    }
    layer.add_sprite({.image = Image(picture("b")), .position = {1.0F, 0.0F}, .anchor = {}});
    EXPECT_EQ(shown(), "ab..");
    std::ranges::for_each(doomed, &Sprite::remove);
    detail::begin_step(scene);
    detail::finish_step(scene, 1s);
    EXPECT_EQ(shown(), ".b..");
}

TEST_F(SpriteLooks, LetGoOfAnOldImageWhileTheyAreNotDrawn) {
    const Image old(picture("a"));
    const Sprite sprite = layer.add_sprite({.image = old, .anchor = {}});
    EXPECT_EQ(shown(), "a...");
    sprite.set_image(Image(picture("b")));
    for (int step = 0; step < 100; ++step) {
        detail::begin_step(scene);
        detail::finish_step(scene, 10ms);
    }
    EXPECT_TRUE(detail::ImageAccess::texture(old).unique());
}

TEST_F(SpriteLooks, ThatWereAlikeChangeApart) {
    const Image image(picture("ab"));
    const Sprite first = layer.add_sprite({.image = image, .anchor = {}});
    layer.add_sprite({.image = image, .position = {2.0F, 0.0F}, .anchor = {}});
    EXPECT_EQ(shown(), "abab");
    first.set_flip({.horizontal = true});
    EXPECT_EQ(shown(), "baab");
    first.set_flip({});
    EXPECT_EQ(shown(), "abab");
}

TEST_F(SpriteLooks, LetGoOfAnOldImageInTheNextFrame) {
    const Image old(picture("a"));
    const std::array sprites{layer.add_sprite({.image = old, .anchor = {}}),
                             layer.add_sprite({.image = old, .anchor = {}})};
    EXPECT_EQ(shown(), "a...");
    sprites[0].set_image(Image(picture("b")));
    sprites[1].remove();
    EXPECT_EQ(shown(), "b...");
    EXPECT_TRUE(detail::ImageAccess::texture(old).unique());
}

TEST_F(SpriteLooks, ShowOnComingFromAfarAndWhenTheyReachFromAfar) {
    const Sprite sprite =
        layer.add_sprite({.image = Image(picture("ab")), .position = {-50'000.0F, 0.0F}, .anchor = {}});
    EXPECT_EQ(shown() + shown(), "........");
    sprite.teleport({1.0F, 0.0F});
    EXPECT_EQ(shown(), ".ab.");
    sprite.teleport({-29'998.0F, 0.0F});
    sprite.set_scale({30'000.0F, 1.0F});
    EXPECT_EQ(shown() + shown(), "aabbaabb");
}

void change_at_random(const Sprite& sprite, std::span<const Image> images, Dice& dice) {
    switch (dice.between(0, 6)) {
        case 0: sprite.set_image(dice.pick(images)); break;
        case 1: sprite.set_tint(dice.one_in(2) ? colors::white : dice.color()); break;
        case 2: sprite.set_visible(!dice.one_in(3)); break;
        case 3: sprite.set_rotation(Angle::from_degrees(dice.one_in(8) ? 90.0F : 0.0F)); break;
        case 4: sprite.set_opacity(dice.one_in(4) ? 0.0F : 1.0F); break;
        case 5: sprite.set_flip({.horizontal = dice.one_in(2)}); break;
        default: sprite.teleport(dice.point(-10.0F, 210.0F));
    }
}

/// As the manual describes a layer that sorts by foot.
Bitmap drawn_one_by_one(std::vector<Sprite> sprites) {
    std::erase_if(sprites, [](const Sprite& sprite) { return !sprite.visible(); });
    std::ranges::stable_sort(
        sprites, {}, [](const Sprite& sprite) { return std::pair(sprite.z_order(), sprite.position().y); });
    return drawn({200, 200}, [&](Canvas& canvas) {
        for (const Sprite& sprite : sprites) {
            canvas.draw_image(sprite.image(), {.position = sprite.position(),
                                               .anchor = sprite.anchor(),
                                               .rotation = sprite.rotation(),
                                               .flip = sprite.flip(),
                                               .tint = sprite.tint().faded(sprite.opacity())});
        }
    });
}

TEST(ManySprites, ThatChangeAtRandomLookAsIfDrawnOneByOne) {
    Dice dice(5);
    const Scene scene;
    const Layer layer = scene.add_layer({.sorting = Sorting::by_foot});
    const std::array images{Image(picture("abc/cab")), Image(picture("bb/ca/ac")),
                            Image(picture("cbab/abca"))};
    std::vector<Sprite> sprites(9000);
    for (Sprite& sprite : sprites) {
        sprite = layer.add_sprite({.image = dice.pick(images), .position = dice.point(-10.0F, 210.0F)});
    }
    for (int frame = 0; frame < 8; ++frame) {
        ASSERT_EQ(part_of(scene, {0, 0, 200, 200}), drawn_one_by_one(sprites)) << "in frame " << frame;
        for (int change = 0; change < 2000; ++change) {
            change_at_random(dice.pick(sprites), images, dice);
            dice.pick(sprites).set_z_order(frame < 4 ? 0 : dice.between(-1, 1) * dice.between(1, 200));
        }
    }
}

}  // namespace
}  // namespace tethys::test
