#include "physics/brute_force.hpp"
#include "physics/yard.hpp"

namespace tethys::test {

namespace {

/// Colliders among rigid bodies.
using Characters = Yard;

TEST_F(Characters, PushACrateAlongAndStopWhenItStandsAtAWall) {
    lay_floor();
    layer.set_tile({10, -1}, solid);
    const RigidBody load = crate({30, -8});
    const Sprite hero = walker({0, 0});
    walk(hero, 100, 50);
    EXPECT_GT(load.position().x, 80);
    EXPECT_NEAR(hero.position().x, load.position().x - 13, 1);

    walk(hero, 100, 100);
    EXPECT_NEAR(load.position().x, 152, 1);
    EXPECT_NEAR(hero.position().x, 139, 1);
    EXPECT_EQ(hero.wall_side(), 1);
}

TEST_F(Characters, PushAsFastDownwardAsSidewaysWithNoGravity) {
    physics.set_gravity({});
    const Sprite down = layer.add_sprite({.velocity = {0, 84}, .collider = Collider{.size = {10, 10}}});
    const Sprite right =
        layer.add_sprite({.position = {200, 0}, .velocity = {84, 0}, .collider = Collider{.size = {10, 10}}});
    for (const Vec2 center : {Vec2{0, 15}, Vec2{220, -5}}) {
        physics.add_body({.position = center, .shapes = {{figure::Circle{8}, 4}}, .damping = 1.3F});
    }
    step(120, [&] {
        down.set_velocity({0, 84});
        right.set_velocity({84, 0});
    });

    EXPECT_GT(down.position().y, 100);
    EXPECT_NEAR(down.position().y, right.position().x - 200, 3);
}

TEST_F(Characters, PushWhatIsHeavyOnlyIfTheyAreHeavyToo) {
    lay_floor();
    const RigidBody load = crate({30, -8}, 16, 100);
    const Sprite hero = walker({0, 0});
    walk(hero, 100, 50);
    EXPECT_NEAR(load.position().x, 30, 1);

    hero.set_collider({.size = {10, 10}, .walks = true, .mass = 50.0F});
    walk(hero, 100, 50);
    EXPECT_GT(load.position().x, 100);
}

TEST_F(Characters, StandStillOnACrateAndWalkOffItWithoutMovingIt) {
    lay_floor();
    const RigidBody load = crate({0, -16}, 32);
    const Sprite hero = walker({0, -60});
    step(100);
    EXPECT_TRUE(hero.touches_floor());
    EXPECT_NEAR((hero.position() - Vec2{0, -32.4F}).length(), 0, 0.3);

    walk(hero, 100, 50);
    EXPECT_NEAR((hero.position() - Vec2{100, 0}).length(), 0, 1.5);
    EXPECT_NEAR(load.position().x, 0, 0.5);
}

TEST_F(Characters, RideOnABodyWhereverItGoes) {
    const RigidBody raft =
        physics.add_body({.kind = BodyKind::kinematic, .shapes = {{figure::Rectangle{{-30, 0, 60, 8}}}}});
    const Sprite hero = walker({10, -1});
    step(10);
    for (const Vec2 velocity : {Vec2{200, 0}, {0, -300}, {-150, 600}, {}}) {
        raft.set_velocity(velocity);
        step(20);
        EXPECT_TRUE(hero.touches_floor());
        EXPECT_NEAR((hero.position() - raft.position() - Vec2{10, 0}).length(), 0, 0.1) << velocity.y;
    }
}

TEST_F(Characters, DoNotShakeTheLoadOffACartThatTheyStandOn) {
    lay_floor();
    const RigidBody cart = physics.add_body(
        {.position = {0, -14}, .shapes = {{.figure = figure::Rectangle{{-36, -3, 72, 6}}, .density = 6}}});
    for (const float x : {-26.0F, 26.0F}) {
        physics.add_joint({.kind = JointKind::wheel,
                           .first = cart,
                           .second = ball({x, -7}, {}, 4),
                           .anchor = {x, -7},
                           .frequency = 12});
    }
    const RigidBody load = crate({-25, -27}, 18);
    walker({30, -18});
    step(60);

    const float place = load.position().x - cart.position().x;
    step(300);
    EXPECT_NEAR(load.position().x - cart.position().x, place, 0.3);
}

TEST_F(Characters, WeighAPlankDown) {
    const RigidBody level = lay_floor();
    const RigidBody seesaw =
        physics.add_body({.position = {0, -20}, .shapes = {{figure::Rectangle{{-60, -2, 120, 4}}}}});
    physics.add_joint({.first = level, .second = seesaw, .anchor = {0, -20}});
    const Sprite hero = walker({40, -22});
    step(60);

    EXPECT_NEAR(seesaw.rotation().degrees(), 17.3, 1);
    EXPECT_TRUE(hero.touches_floor());
}

TEST_F(Characters, ShareABlowAsTheirMassesSay) {
    physics.set_gravity({});
    for (const float density : {0.1F, 20.0F}) {
        const Sprite target = box({100, 5}, {.mass = 1.0F});
        record(target.events().collision_entered);
        const RigidBody shot = ball({0, 0}, {400, 0}, density);
        step(25);

        const float shared = 400 * shot.mass() / (shot.mass() + 1);
        EXPECT_NEAR(target.velocity().x, shared, 1);
        EXPECT_NEAR(shot.velocity().x, shared, 1);
        ASSERT_FALSE(contacts.empty());
        EXPECT_EQ(contacts[0].other.body, shot);
        EXPECT_NEAR(contacts[0].speed, 400, 1);
        EXPECT_NEAR(contacts[0].impulse, shared, 1);
        contacts.clear();
        target.remove();
        shot.remove();
    }
}

TEST_F(Characters, BearACrateThatFallsOnThem) {
    lay_floor();
    const Sprite hero = walker({0, 0});
    listen(hero.events().crushed, "crushed");
    const RigidBody load = crate({0, -100});
    step(100);

    EXPECT_NEAR(hero.position().length(), 0, 0.1);
    EXPECT_NEAR(load.position().y, -18.4, 0.5);
    EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Characters, AreSweptAlongByAFastBodyAndCrushedOnlyAtAWall) {
    lay_floor();
    scene.add_obstacle(figure::Rectangle{{200, -50, 50, 50}});
    physics.add_body({.kind = BodyKind::kinematic,
                      .position = {0, -11},
                      .shapes = {{figure::Rectangle{{-2, -10, 4, 20}}}},
                      .velocity = {1500, 0}});
    const Sprite hero = walker({40, 0});
    listen(hero.events().crushed, "crushed");
    step(6);
    EXPECT_NEAR(hero.position().x, 187, 0.1);
    EXPECT_THAT(news(), IsEmpty());
    step();
    EXPECT_THAT(news(), ElementsAre("crushed"));
}

TEST_F(Characters, PassThroughBodiesOfAGroupThatTheyDoNotHit) {
    lay_floor();
    const RigidBody load = crate({30, -8});
    const Sprite hero = walker({0, 0});
    hero.set_collider({.size = {10, 10}, .hits = {"tiles"}, .walks = true});
    walk(hero, 100, 50);

    EXPECT_NEAR(hero.position().x, 100, 0.01);
    EXPECT_NEAR(load.position().x, 30, 0.01);
}

TEST_F(Characters, ThatArePlatformsCarryBodies) {
    const Sprite lift = box({0, 8}, {.size = {60, 8}, .kind = platform});
    const RigidBody load = crate({0, -9});
    step(60);
    lift.set_velocity({40, -50});
    step(100);

    EXPECT_NEAR(load.position().y, -108.4, 0.5);
    EXPECT_NEAR(load.position().x, 77, 3);
}

TEST_F(Characters, ThatAreTriggersSeeEveryKindOfBody) {
    physics.set_gravity({});
    listen(box({0, 5}, {.kind = trigger}).events().collision_entered, "seen");
    for (const BodyKind kind : {BodyKind::fixed, BodyKind::kinematic, BodyKind::dynamic}) {
        const RigidBody body = physics.add_body({.kind = kind,
                                                 .position = {kind == BodyKind::fixed ? 0.0F : -25.0F, 0},
                                                 .shapes = {{square_of(2)}},
                                                 .velocity = {2500, 0}});
        step(2);
        EXPECT_THAT(news(), ElementsAre("seen"));
        body.remove();
    }
}

TEST_F(Characters, ThatAreTriggersSeeABodyThatBouncesBehindThem) {
    physics.set_gravity({});
    scene.add_obstacle(figure::Rectangle{{200, -99, 16, 200}});
    scene.add_level_body();
    listen(box({197, 50}, {.size = {2, 100}, .kind = trigger}).events().collision_entered, "seen");
    for (int start = 0; start < 24; ++start) {
        const RigidBody shot = physics.add_body({.position = {100.5F + static_cast<float>(start), 0},
                                                 .shapes = {{.figure = figure::Circle{2}, .bounce = 1}},
                                                 .velocity = {1200, 0}});
        step(8);
        EXPECT_THAT(news(), ElementsAre("seen")) << start;
        EXPECT_LT(shot.velocity().x, 0);
        shot.remove();
    }
}

TEST_F(Characters, OnABodysSpriteOnlyReportAndGoWithIt) {
    const RigidBody body = ball({0, 0});
    const Sprite sprite = layer.add_sprite({.collider = Collider{.figure = figure::Circle{20}}});
    sprite.set_body(body);
    record(sprite.events().collision_entered);
    const Sprite gem = box({22, 100}, {.kind = trigger});
    step(50);

    ASSERT_EQ(contacts.size(), 1);
    EXPECT_EQ(contacts[0].other.sprite, gem);
    EXPECT_NEAR(sprite.position().y, 300, 7);
}

struct Brawl : Yard, testing::WithParamInterface<int> {};

INSTANTIATE_TEST_SUITE_P(Seeded, Brawl, testing::Range(0, 6));

TEST_P(Brawl, NobodyIsPushedIntoTheLevelOrDeepIntoABody) {
    Dice dice(GetParam());
    build(
        "############|#..........#|#..........#|#..........#|#..........#|#..........#|#..../"
        "\\....#|############");
    scene.add_level_body();
    std::vector<Sprite> heroes;
    std::vector<RigidBody> bodies;
    for (int count = 0; count < 6; ++count) {
        const float x = 30.0F + 26.0F * static_cast<float>(count);
        heroes.push_back(walker_like(random_figure(dice, count % 4, 8), {x, 70}));
        bodies.push_back(
            physics.add_body({.position = {x, 35},
                              .shapes = {{random_figure(dice, count % 5, 10), dice.between(0.3F, 3.0F)}}}));
    }
    for (int count = 0; count < 250; ++count) {
        dice.pick(heroes).set_velocity({dice.between(-150.0F, 150.0F), dice.one_in(5) ? -250.0F : 0.0F});
        step();
        for (const Sprite& hero : heroes) {
            const Blob own = blob_of(hero.colliders().at(0).figure.value_or(Figure())).moved(hero.position());
            for (const Rect wall : {Rect{0, -99, 16, 299}, Rect{176, -99, 16, 299}, Rect{0, -83, 192, 99},
                                    Rect{0, 112, 192, 99}}) {
                ASSERT_GT(distance_of(own, blob_of(wall)), -0.01) << count;
            }
            for (const RigidBody& body : bodies) {
                const Blob other = blob_of(body.shapes().at(0).figure)
                                       .placed(Transform::translation(body.position()) *
                                               Transform::rotation(body.rotation()));
                ASSERT_GT(distance_of(own, other), -2) << count;
                ASSERT_TRUE((Rect{16, 16, 160, 96}.contains(body.position()))) << count;
            }
        }
    }
}

}  // namespace

}  // namespace tethys::test
