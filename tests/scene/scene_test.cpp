#include "scene/simulation.hpp"
#include "support/errors.hpp"
#include "support/scenes.hpp"

namespace tethys::test {
namespace {

SpriteOptions letter_at(const char* letter, float x) {
    return {.image = Image(picture(letter)), .position = {x, 0.0F}, .anchor = {}};
}

TEST(Scene, LayersAreDrawnByZOrderAndThenInTheOrderAdded) {
    const Scene scene;
    const Layer first = scene.add_layer({});
    first.add_sprite(letter_at("aaa", 0.0F));
    scene.add_layer({}).add_sprite(letter_at("bb", 0.0F));
    scene.add_layer({.z_order = -1}).add_sprite(letter_at("cccc", 0.0F));
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 4, 1})), "bbac");

    first.set_z_order(1);
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 4, 1})), "aaac");

    first.set_z_order(0);
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 4, 1})), "bbac");

    first.set_visible(false);
    EXPECT_EQ(text_of(part_of(scene, {0, 0, 4, 1})), "bbcc");
}

TEST(Scene, AWrongNameGetsTheNearestRightOne) {
    const Scene scene;
    scene.add_layer({.name = "ground"});
    scene.add_layer({.name = "actors"});
    scene.add_marker({.name = "start"});

    EXPECT_ERROR(scene.layer("Actor"), not_found, R"(no layer "Actor"; did you mean "actors"?)");
    EXPECT_ERROR(scene.marker("strat"), not_found, R"(did you mean "start"?)");
}

TEST(Sprite, AStaleHandleThrowsWhateverWasRemoved) {
    Scene scene;
    const Layer doomed = scene.add_layer({});
    const Layer layer = scene.add_layer({});
    const Sprite removed = layer.add_sprite({});
    const Sprite of_removed_layer = doomed.add_sprite({});
    removed.remove();
    doomed.remove();
    const Sprite in_reused_slot = layer.add_sprite({});

    EXPECT_ERROR(removed.position(), stale_handle, "this sprite is gone");
    EXPECT_ERROR(of_removed_layer.set_visible(true), stale_handle, "this sprite is gone");
    EXPECT_ERROR(doomed.add_sprite({}), stale_handle, "this layer is gone");
    EXPECT_ERROR(Sprite().set_position({}), stale_handle, "empty");
    EXPECT_TRUE(in_reused_slot.exists());

    scene = Scene();
    EXPECT_FALSE(in_reused_slot.exists());
    EXPECT_ERROR(layer.name(), stale_handle, "this layer is gone");
}

TEST(Sprite, RemovingManyKeepsTheOthersAndTheirOrder) {
    const Scene scene;
    const Layer layer = scene.add_layer({});
    std::vector<Sprite> sprites;
    for (const char* const row : {"aaaaa", "bbbbb", "ccc", "ddddd", "eeeee", "ff"}) {
        sprites.push_back(layer.add_sprite(letter_at(row, 0.0F)));
    }

    for (const int index : {0, 4, 1, 3, 3}) {
        sprites[index].remove();
    }
    sprites[2].set_position({1.0F, 0.0F});

    EXPECT_EQ(text_of(part_of(scene, {0, 0, 5, 1})), "ffcc.");
}

TEST(Sprite, NumbersThatAreNotFiniteAreRefusedWhereTheyAreSet) {
    const Scene scene;
    const Layer layer = scene.add_layer({});
    const Sprite sprite = layer.add_sprite({});

    EXPECT_ERROR(sprite.set_position({NAN, 0.0F}), invalid_argument, "position must be a finite number");
    EXPECT_ERROR(sprite.set_velocity({0.0F, INFINITY}), invalid_argument, "velocity");
    EXPECT_ERROR(layer.add_sprite({.scale = {NAN, 1.0F}}), invalid_argument, "scale");
}

TEST(Sprite, GlidesBetweenStepsUnlessItIsTeleported) {
    const Scene scene;
    const Layer layer = scene.add_layer({});
    const Sprite moving = layer.add_sprite({.velocity = {8.0F, 0.0F}});
    const Sprite set = layer.add_sprite({});
    const Sprite teleported = layer.add_sprite({});

    detail::begin_step(scene);
    set.set_position({4.0F, 0.0F});
    teleported.teleport({4.0F, 0.0F});
    detail::finish_step(scene, Seconds(0.5));
    detail::set_interpolation(scene, 0.25F);

    EXPECT_EQ(moving.position().x, 4.0F);
    EXPECT_EQ(moving.drawn_position().x, 1.0F);
    EXPECT_EQ(set.drawn_position().x, 1.0F);
    EXPECT_EQ(teleported.drawn_position().x, 4.0F);
}

TEST(Scene, ItsRevisionStandsStillWhileNothingChanges) {
    const Scene scene;
    const Sprite sprite = scene.add_layer({}).add_sprite({});
    const auto before = detail::revision_of(scene);

    detail::begin_step(scene);
    sprite.set_position({});
    sprite.set_tint(colors::white);
    detail::finish_step(scene, Seconds(1));
    detail::set_interpolation(scene, 0.5F);
    EXPECT_EQ(detail::revision_of(scene), before);

    sprite.set_tint(colors::black);
    EXPECT_NE(detail::revision_of(scene), before);
}

}  // namespace
}  // namespace tethys::test
