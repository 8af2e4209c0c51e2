#include "scene/playground.hpp"

namespace tethys::test {
namespace {

struct RigidBodies : Playground {
    RigidBody ball(Vec2 position, Vec2 velocity = {}) const {
        return physics.add_body(
            {.position = position, .shapes = {{figure::Circle{8}}}, .velocity = velocity});
    }

    RigidWorld& physics = scene.physics();
    RigidBody ground = physics.add_body({.kind = BodyKind::fixed});
};

TEST_F(RigidBodies, ThatCouldNotMoveAreRefused) {
    EXPECT_ERROR(physics.add_body({.shapes = {{figure::Circle{2, {5000, 5000}}}}}), invalid_argument,
                 "too far");
    EXPECT_ERROR(physics.add_body({.shapes = {{.figure = figure::Circle{2}, .density = 0}}}),
                 invalid_argument, "needs mass");
}

TEST_F(RigidBodies, ThatSleepArePushedByAFixedOneThatIsPutOnThem) {
    physics.set_gravity({});
    const RigidBody sleeper = ball({0, 0});
    step(100);
    physics.add_body({.kind = BodyKind::fixed, .position = {10, 0}, .shapes = {{figure::Circle{8}}}});
    step(50);
    EXPECT_LT(sleeper.position().x, -5);
}

TEST_F(RigidBodies, TakeFromTheirSpritesOnlyWhatIsSet) {
    const RigidBody body = ball({0, 0});
    const Sprite sprite = layer.add_sprite({});
    sprite.set_body(body);
    body.set_pose({64, 32}, {});
    sprite.set_flip({.horizontal = true});
    sprite.set_rotation(Angle::from_degrees(90));

    EXPECT_EQ(body.position(), (Vec2{64, 32}));
    EXPECT_NEAR(body.rotation().degrees(), 90, 1e-3);
    EXPECT_ERROR(sprite.teleport({1e20F, 0}), invalid_argument, "position");
    EXPECT_EQ(sprite.position(), Vec2{});
    EXPECT_ERROR(sprite.move_toward({1, 1}, 1), invalid_state, "rigid body");
}

TEST_F(RigidBodies, FallAsPhysicsSaysAndDriveTheirSprites) {
    const RigidBody crate =
        physics.add_body({.shapes = {{.figure = figure::Rectangle{{-16, -16, 32, 32}}, .density = 2}},
                          .spin = Angle::from_degrees(90)});
    const Sprite sprite = layer.add_sprite({});
    sprite.set_body(crate);
    crate.apply_impulse({100, 0});
    step(50);

    EXPECT_NEAR(crate.mass(), 2, 1e-4);
    EXPECT_NEAR(sprite.position().x, 50, 0.01);
    EXPECT_NEAR(sprite.position().y, 300, 7);
    EXPECT_NEAR(sprite.rotation().degrees(), 90, 0.01);
    sprite.teleport({5, 6});
    EXPECT_EQ(crate.position(), (Vec2{5, 6}));
    sprite.remove();
    EXPECT_ERROR(crate.position(), stale_handle, "gone");
}

TEST_F(RigidBodies, LandOnTheLevelOnceSlideOverItsJoinsAndRiseThroughOneWayTiles) {
    build("||.........====|||" + std::string(60, '#'));
    scene.add_level_body({.friction = 0});
    connections.push_back(physics.contact_began.connect([&](const RigidContact& contact) {
        heard.push_back(std::to_string(std::lround(contact.normal.y)));
    }));
    const RigidBody crate = physics.add_body(
        {.position = {250, 70}, .shapes = {{figure::Rectangle{{-8, -8, 16, 16}}}}, .velocity = {200, 0}});
    const RigidBody jumper = ball({170, 66}, {0, -300});
    step(100);

    EXPECT_NEAR(crate.velocity().x, 200, 0.1);
    EXPECT_NEAR(crate.position().y, 72, 0.6);
    EXPECT_NEAR(jumper.position().y, 24, 0.6);
    EXPECT_THAT(news(), ElementsAre("-1", "-1"));
}

TEST_F(RigidBodies, AConcaveShapeHoldsABallAndAHandlerMayRemoveIt) {
    physics.add_body({.kind = BodyKind::fixed,
                      .shapes = {{figure::Polygon{{{-40, 0}, {0, 40}, {40, 0}, {40, 60}, {-40, 60}}}}}});
    const RigidBody resting = ball({0, 0});
    step(100);
    EXPECT_NEAR(resting.position().y, 40 - 8 * 1.4142, 0.6);

    const RigidBody second = ball({0, -20});
    connections.push_back(
        physics.contact_began.connect([](const RigidContact& contact) { contact.second.remove(); }));
    listen(physics.contact_ended, "ended");
    step(30);
    EXPECT_TRUE(resting.exists() && !second.exists());
    EXPECT_THAT(news(), ElementsAre("ended"));
}

TEST_F(RigidBodies, EachKindOfJointHoldsAsItSays) {
    const auto joined = [&](float x, JointOptions joint) {
        joint.first = ground;
        joint.second = ball({x, 0});
        joint.anchor += {x, 0};
        joint.second_anchor = {x, 0};
        physics.add_joint(joint);
        return joint.second;
    };
    const RigidBody rod = joined(0, {.kind = JointKind::rod, .anchor = {0, 50}});
    const RigidBody rope = joined(100, {.kind = JointKind::rope, .anchor = {0, 50}});
    const RigidBody slider = joined(200, {.kind = JointKind::slider, .limits = {{-5, 30}}});
    const RigidBody hinge = joined(300, {.motor_speed = 45, .motor_strength = 1e6F});
    const RigidBody wheel = joined(400, {.kind = JointKind::wheel, .frequency = 2});
    const RigidBody weld = joined(500, {.kind = JointKind::weld});
    step(100);

    EXPECT_NEAR(rod.position().y, 0, 0.5);
    EXPECT_NEAR(rope.position().y, 100, 0.5);
    EXPECT_NEAR(slider.position().y, 30, 0.5);
    EXPECT_NEAR(hinge.rotation().degrees(), 90, 0.5);
    EXPECT_NEAR(wheel.position().y, 600 / (4 * 3.1416 * 4 * 3.1416), 0.2);
    EXPECT_NEAR(weld.position().y, 0, 0.5);
}

TEST_F(RigidBodies, WhatBox2DWouldAbortOnIsAnError) {
    const RigidBody body = ball({});
    const Joint joint = physics.add_joint({.first = ground, .second = body});

    EXPECT_ERROR(ball({NAN, 0}), invalid_argument, "position");
    EXPECT_ERROR(physics.add_body({.shapes = {{figure::Rectangle{{0, 0, 0.01F, 0.01F}}}}}), invalid_argument,
                 "a pixel or more");
    EXPECT_ERROR(physics.add_joint({.first = body, .second = body}), invalid_argument,
                 "two different bodies");
    EXPECT_ERROR(physics.add_joint({.first = ground, .second = body, .limits = {{1, -1}}}), invalid_argument,
                 "limit");
    body.remove();
    EXPECT_ERROR(joint.set_motor_speed(1), stale_handle, "gone");
}

}  // namespace
}  // namespace tethys::test
