// What is very heavy, very fast, pressed, buried, or removed in the middle of an event.

#include "physics/yard.hpp"

namespace tethys::test {

namespace {

using Extremes = Yard;

TEST_F(Extremes, AHeavyCrateDoesNotFlingTheWalkerThatItLandsOn) {
    lay_floor();
    for (const float aside : {0.0F, 4.0F, 9.0F, 14.0F, 18.0F}) {
        const Sprite hero = walker({300, 0});
        const RigidBody load = crate({300 + aside, -150}, 32, 100);
        for (int count = 0; count < 80; ++count) {
            const float before = hero.position().x;
            step();
            ASSERT_NEAR(hero.position().x, before, 22) << aside;
        }
        hero.remove();
        load.remove();
    }
}

TEST_F(Extremes, APistonCrushesACrateAndLeavesItOnTheFloor) {
    lay_floor();
    const RigidBody load = crate({8, -9});
    const Sprite shown = layer.add_sprite({});
    shown.set_body(load);
    listen(shown.events().crushed, "crushed");
    const Sprite piston = box({8, -40}, {.size = {60, 30}, .kind = platform}, {0, 40});
    step(70);
    piston.set_velocity({0, -40});
    step(150);

    EXPECT_THAT(news(), ElementsAre("crushed"));
    EXPECT_NEAR(load.position().y, -8.5, 0.2);
}

TEST_F(Extremes, ACrateLeavesATileThatIsPutOverIt) {
    lay_floor();
    const RigidBody load = crate({24, -7}, 12);
    step(50);
    layer.set_tile({0, -1}, solid);
    layer.set_tile({1, -1}, solid);
    layer.set_tile({2, -1}, solid);
    step(50);

    EXPECT_NEAR((load.position() - Vec2{24, -22.5F}).length(), 0, 0.5);
}

TEST_F(Extremes, AFastColliderStrikesABodyFromAnyDistance) {
    physics.set_gravity({});
    for (int distance = 200; distance < 330; distance += 10) {
        const RigidBody target = crate({static_cast<float>(distance), 0});
        const Sprite shot = box({0, 2}, {.size = {4, 4}}, {6000, 0});
        step(10);
        EXPECT_GT(target.velocity().x, 100) << distance;
        shot.remove();
        target.remove();
    }
}

TEST_F(Extremes, AForceTakesNoBodyThroughAWallWhileAChainIsStrained) {
    RigidBody last = scene.add_level_body();
    for (int link = 1; link <= 8; ++link) {
        const Vec2 top{-3000, 10.0F * static_cast<float>(link)};
        const RigidBody next = crate(top + Vec2{0, 5}, 4, link == 8 ? 2000 : 1);
        physics.add_joint({.first = std::exchange(last, next), .second = next, .anchor = top});
    }
    scene.add_obstacle(figure::Rectangle{{320, -500, 16, 1000}});
    const RigidBody shot = crate({0, 0}, 12);
    step(15);
    shot.apply_force({5e5F, 0});
    step(10);

    EXPECT_NEAR(shot.position().x, 313.5, 1);
}

TEST_F(Extremes, WhoMissedTheEntryOfAContactHearsOfNoExit) {
    physics.set_gravity({});
    for (const bool senses : {false, true}) {
        const RigidBody shot = physics.add_body(
            {.shapes = {{.figure = figure::Circle{4}, .trigger = senses}}, .velocity = {300, 0}});
        const RigidBody wall =
            physics.add_body({.kind = BodyKind::fixed, .position = {50, 0}, .shapes = {{square_of(16)}}});
        connections.push_back(shot.events().collision_entered.connect([&] { shot.remove(); }));
        listen(wall.events().collision_entered, "entered");
        listen(wall.events().collision_exited, "exited");
        listen(physics.contact_began, "began");
        listen(physics.contact_ended, "ended");
        step(20);

        EXPECT_FALSE(shot.exists());
        EXPECT_THAT(news(), IsEmpty()) << senses;
        wall.remove();
    }
}

TEST_F(Extremes, TheContactsOfABodyEndWhenItIsMadeFixed) {
    lay_floor();
    const RigidBody load = crate({8, -7}, 12);
    step(200);
    listen(load.events().collision_exited, "exited");
    load.set_kind(BodyKind::fixed);
    step(3);

    EXPECT_THAT(news(), ElementsAre("exited"));
}

TEST_F(Extremes, ContactsNameTheLayerThatHasReplacedAnother) {
    lay_floor();
    const RigidBody load = crate({8, -7}, 12);
    step(10);
    layer.remove();
    layer = scene.add_layer({});
    layer.set_tile({0, 0}, solid);
    record(load.events().collision_stayed);
    step(2);

    ASSERT_FALSE(contacts.empty());
    EXPECT_EQ(contacts.back().other.layer, layer);
}

TEST_F(Extremes, ABodyThatGetsAnotherSpriteLetsTheFirstGo) {
    const RigidBody load = crate({});
    const Sprite first = layer.add_sprite({});
    first.set_body(load);
    layer.add_sprite({}).set_body(load);
    first.remove();

    EXPECT_TRUE(load.exists());
}

TEST_F(Extremes, QueriesShowNoSeams) {
    lay_floor();
    scene.add_obstacle(figure::Polygon{{{0, -99}, {10, -99}, {10, -60}, {50, -60}, {50, -50}, {0, -50}}});

    EXPECT_FALSE(scene.cast_ray({5, -95}, {5, -20}));
    EXPECT_FALSE(scene.cast_ray({8, 0}, {100, 0}));
    EXPECT_FALSE(scene.cast_ray({8, 0}, {-100, 0}));
    EXPECT_EQ(scene.overlapping({16, 8, 0, 0}).size(), 1U);
    EXPECT_THAT(scene.overlapping({16, 0, 0, 0}), IsEmpty());
}

TEST_F(Extremes, AnObstacleThatIsOutOfReachIsRefused) {
    EXPECT_THAT([&] { scene.add_obstacle({ShapeKind::polyline, {{-1e30F, 0}, {1e30F, 0}}}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("each point of an obstacle")));
}

}  // namespace

}  // namespace tethys::test
