// A layer keeps what it has worked out of each sprite's look, from one frame to the next.

#include "draw/texture.hpp"
#include "scene/stage.hpp"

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

}  // namespace
}  // namespace tethys::test
