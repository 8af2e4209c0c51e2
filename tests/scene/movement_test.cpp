#include "scene/playground.hpp"

namespace tethys::test {
namespace {

struct Moving : Playground {
    Moving() {
        listen(sprite.events().scripted_movement_started, "started");
        connections.push_back(sprite.events().scripted_movement_stopped.connect(
            [this](bool arrived) { heard.emplace_back(arrived ? "arrived" : "stopped"); }));
    }

    Sprite sprite = layer.add_sprite({.image = square});
};

TEST_F(Moving, AccelerationDampingAndCapsShapeTheVelocity) {
    sprite.set_motion({.acceleration = {300, 400}, .max_speed = 100});
    step(5);
    EXPECT_EQ(sprite.velocity(), (Vec2{30, 40}));
    step(20);
    EXPECT_NEAR(sprite.velocity().y, 80, 1e-3);

    sprite.set_motion({.damping = 2});
    step(50);
    EXPECT_NEAR(sprite.velocity().y, 80 * 0.135335, 1e-2);
    step(250);
    EXPECT_EQ(sprite.velocity(), Vec2{});
    EXPECT_ERROR(sprite.set_motion({.acceleration = {NAN, 0}}), invalid_argument, "acceleration");
    EXPECT_ERROR(sprite.move_toward({INFINITY, 0}, 1), invalid_argument, "target");
}

TEST_F(Moving, MoveToEasesAndArrivesExactlyUnlessSomethingIsInTheWay) {
    listen(sprite.events().sprite_moved, "moved");
    sprite.move_to({100.1F, 0}, 40ms, Easing::in_quad);
    step();
    EXPECT_NEAR(sprite.position().x, 25.025, 1e-3);
    step(3);
    EXPECT_EQ(sprite.position(), (Vec2{100.1F, 0}));
    EXPECT_THAT(news(), ElementsAre("started", "moved", "moved", "arrived"));

    sprite.set_collider({});
    layer.set_tile({8, -1}, solid);
    sprite.move_to({300, 0}, 20ms);
    step();
    EXPECT_EQ(sprite.position().x, 120);
    EXPECT_THAT(news(), ElementsAre("started", "moved", "stopped"));
}

TEST_F(Moving, APathKeepsItsSpeedRoundCornersAndAVelocityEndsIt) {
    sprite.follow_path({{0, 0}, {10, 0}, {10, 10}}, 300, Playback::ping_pong);
    for (const Vec2 expected : {Vec2{6, 0}, {10, 2}, {10, 8}, {10, 6}, {10, 0}, {4, 0}, {2, 0}}) {
        step();
        EXPECT_NEAR((sprite.position() - expected).length(), 0, 1e-3);
    }
    sprite.set_velocity({});
    sprite.move_toward({2, 9}, 300);
    step(2);
    EXPECT_THAT(news(), ElementsAre("started", "stopped", "started", "arrived"));
}

TEST_F(Moving, AFollowerKeepsItsDistanceUntilItsTargetGoes) {
    const Sprite leader = layer.add_sprite({.position = {100, 0}});
    sprite.follow(leader, {.speed = 500, .distance = 25});
    step(3);
    EXPECT_NEAR(sprite.position().x, 30, 1e-3);
    step(9);
    EXPECT_NEAR(sprite.position().x, 75, 1e-3);
    leader.remove();
    step();
    EXPECT_THAT(news(), ElementsAre("started", "stopped"));
}

TEST_F(Moving, EachHalfOfAPulseAndEachResizeEndsOnce) {
    listen(sprite.events().resize_complete, "complete");
    sprite.pulse({.scale = 2, .grow = 40ms, .shrink = 80ms, .loop = true, .easing = Easing::linear});
    step(3);
    EXPECT_NEAR(sprite.scale().x, 1.75, 1e-4);
    step(4);
    sprite.stop_resizing();
    EXPECT_EQ(sprite.scale(), (Vec2{1, 1}));
    EXPECT_EQ(news().size(), 3);

    sprite.resize_to({32, 8}, 60ms);
    step(5);
    EXPECT_EQ(sprite.size(), (Vec2{32, 8}));
    EXPECT_EQ(news().size(), 1);
}

TEST_F(Moving, AChildMovesTurnsGrowsFlipsAndGoesWithItsParent) {
    const Sprite sword = box({10, 0});
    sword.set_parent(sprite);
    const Sprite foe = box({10, 50});
    listen(foe.events().collision_entered, "hit");
    sprite.set_rotation(Angle::from_degrees(90));
    sprite.set_scale({2, 2});
    EXPECT_EQ(sword.position(), (Vec2{0, 20}));

    sprite.set_velocity({250, 1500});
    step();
    EXPECT_EQ(sword.position(), (Vec2{5, 50}));
    EXPECT_THAT(news(), ElementsAre("hit"));
    sprite.set_flip({.horizontal = true});
    EXPECT_EQ(sword.position(), (Vec2{5, 10}));
    EXPECT_TRUE(sword.flip().horizontal);
    EXPECT_ERROR(sprite.set_parent(sword), invalid_argument, "its own ancestor");

    listen(sprite.events().disposing, "parent");
    listen(sword.events().disposing, "child");
    connections.push_back(sword.events().disposing.connect([&] { layer.remove(); }));
    sprite.remove();
    EXPECT_THAT(news(), ElementsAre("parent", "child"));
    EXPECT_ERROR(sword.position(), stale_handle, "gone");
}

TEST_F(Moving, ACloneHasAllButTheNameAndTheHandlers) {
    sprite.set_name("first");
    sprite.set_type("rat");
    sprite.set_collider({.hits = {"tiles"}});
    sprite.move_toward({0, 100}, 50);
    layer.add_sprite({.position = {3, 0}}).set_parent(sprite);
    news();
    listen(scene.events().sprite_created, "created");

    const Sprite copy = sprite.clone();
    sprite.remove_later();
    EXPECT_EQ(scene.sprite("first"), sprite);
    EXPECT_EQ(copy.collider(), sprite.collider());
    step();

    EXPECT_THAT(scene.sprites_of_type("rat"), ElementsAre(copy));
    EXPECT_EQ(copy.children().at(0).position(), (Vec2{3, 1}));
    EXPECT_THAT(news(), ElementsAre("created", "created"));
}

TEST_F(Moving, SpritesAreFoundByTheirPicturesAsTheyAreTurned) {
    sprite.set_rotation(Angle::from_degrees(45));

    EXPECT_THAT(layer.sprites_at({10, -10}), ElementsAre(sprite));
    EXPECT_THAT(layer.sprites_at({-5, -15}), IsEmpty());
    EXPECT_THAT(layer.sprites_in({16, -8, 5, 5}), ElementsAre(sprite));
    EXPECT_THAT(layer.sprites_in({18, -8, 5, 5}), IsEmpty());
}

}  // namespace
}  // namespace tethys::test
