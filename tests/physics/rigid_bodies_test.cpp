#include "physics/yard.hpp"

namespace tethys::test {
namespace {

struct RigidBodies : Yard {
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

TEST_F(RigidBodies, LandOnTheLevelSlideOverItsJoinsAndRiseThroughOneWayTiles) {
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
    EXPECT_THAT(news(), testing::AllOf(testing::SizeIs(testing::Gt(20)), testing::Each("-1")));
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

TEST_F(RigidBodies, ReportEachPairOfShapesOnceHoweverManyPiecesThoseHave) {
    physics.add_body({.kind = BodyKind::fixed,
                      .shapes = {{.figure = figure::Rectangle{{-99, 20, 200, 9}}, .name = "floor"}}});
    const auto foot = [](float x, const char* name) {
        return RigidShape{.figure = figure::Capsule{{x, 0}, {x + 9, 0}, 4}, .name = name};
    };
    physics.add_body({.shapes = {foot(-30, "left"), foot(21, "right")}});
    connections.push_back(physics.contact_began.connect([&](const RigidContact& contact) {
        heard.push_back(std::string(contact.first_part.name) + " " + std::string(contact.second_part.name));
    }));
    listen(physics.contact_ended, "ended");
    step(200);

    EXPECT_THAT(news(), testing::UnorderedElementsAre("floor left", "floor right"));
}

TEST_F(RigidBodies, TellTheirSpritesOfTheirContacts) {
    physics.set_gravity({});
    const Sprite first = layer.add_sprite({});
    const Sprite second = layer.add_sprite({});
    first.set_body(ball({0, 0}, {100, 0}));
    second.set_body(ball({30, 0}));
    record(scene.events().collision_entered);
    step(20);

    ASSERT_EQ(contacts.size(), 2);
    EXPECT_TRUE(contacts[0].sprite == first && contacts[0].other.sprite == second &&
                contacts[0].other.body == second.body());
    EXPECT_EQ(contacts[1].normal, (Vec2{1, 0}));
    EXPECT_EQ(second.body().sprite(), second);
}

TEST_F(RigidBodies, MeetOnlyIfBothTheirGroupsAndTheirCategoriesSaySo) {
    physics.add_body(
        {.kind = BodyKind::fixed,
         .shapes = {{.figure = figure::Rectangle{{-99, 20, 200, 9}}, .category = 2, .group = "ground"}}});
    const auto falls_through = [&](const RigidShape& filter) {
        RigidShape shape = filter;
        shape.figure = figure::Circle{4};
        const RigidBody body = physics.add_body({.shapes = {std::move(shape)}});
        step(30);
        const bool fallen = body.position().y > 30;
        body.remove();
        return fallen;
    };

    EXPECT_FALSE(falls_through({.mask = 2, .hits = {"ground"}}));
    EXPECT_TRUE(falls_through({.hits = {"tiles"}}));
    EXPECT_TRUE(falls_through({.mask = 1}));
}

TEST_F(RigidBodies, HaveTheTrueMassOfARoundFigure) {
    const auto area_of = [&](const Figure& figure) {
        return physics.add_body({.shapes = {{figure}}}).mass() * 1024;
    };

    EXPECT_NEAR(area_of(figure::Capsule{{0, -10}, {0, 10}, 5}), 200 + 25 * 3.1416, 0.1);
    EXPECT_NEAR(area_of(figure::Rectangle{{-10, -10, 20, 20}, 5}), 300 + 25 * 3.1416, 0.1);
}

TEST_F(RigidBodies, AreListedFromTheOldestOnWithTheirProperties) {
    const RigidBody gone = ball({});
    const RigidBody older =
        physics.add_body({.kind = BodyKind::fixed, .properties = Properties({{"health", 3}})});
    gone.remove();
    const RigidBody newer = ball({});
    const Joint joint = physics.add_joint({.first = older, .second = newer});

    EXPECT_THAT(physics.bodies(), ElementsAre(ground, older, newer));
    EXPECT_THAT(physics.joints(), ElementsAre(joint));
    EXPECT_EQ(older.properties(), Properties({{"health", 3}}));
}

TEST_F(RigidBodies, ThatAreDisabledStandStillAndHoldNothingUp) {
    lay_floor();
    const RigidBody lower = crate({0, -9});
    const RigidBody upper = crate({0, -26});
    step(100);
    lower.set_enabled(false);
    lower.set_pose({0, -100}, {});
    step(50);

    EXPECT_EQ(lower.position(), (Vec2{0, -100}));
    EXPECT_NEAR(upper.position().y, -8.4, 0.3);
}

TEST_F(RigidBodies, TakeNewShapesAndKindsOrElseStayAsTheyAre) {
    lay_floor();
    const RigidBody body = crate({0, -9});
    step(100);
    body.set_shapes({{square_of(32)}});
    EXPECT_ERROR(body.set_shapes({}), invalid_argument, "needs mass");
    EXPECT_ERROR(ground.set_kind(BodyKind::dynamic), invalid_argument, "needs mass");
    step(100);

    EXPECT_NEAR(body.mass(), 1, 1e-4);
    EXPECT_NEAR(body.position().y, -16.4, 0.3);
    body.set_kind(BodyKind::kinematic);
    body.set_velocity({0, 100});
    step(50);
    EXPECT_NEAR(body.position().y, 83.6, 0.3);
}

TEST_F(RigidBodies, AJointTellsWhatItBearsAndBreaksUnderMore) {
    const RigidBody load = crate({20, 0}, 32);
    const Joint joint =
        physics.add_joint({.kind = JointKind::weld, .first = ground, .second = load, .break_force = 900.0F});
    connections.push_back(physics.joint_broke.connect(
        [&](const Joint& broken) { heard.emplace_back(broken == joint ? "broke" : "?"); }));
    step(100);
    EXPECT_NEAR(joint.force().y, -600, 1);
    EXPECT_NEAR(joint.torque(), -600 * 20, 20);

    load.apply_force({0, 400});
    step();
    EXPECT_FALSE(joint.exists());
    EXPECT_THAT(news(), ElementsAre("broke"));
}

TEST_F(RigidBodies, AreDraggedToATarget) {
    const RigidBody load = crate({0, 0});
    const Joint hand = physics.add_joint({.kind = JointKind::drag, .second = load});
    hand.set_target({100, -50});
    step(50);

    EXPECT_NEAR(load.position().distance_to({100, -50}), 0, 1);
    EXPECT_ERROR(physics.add_joint({.kind = JointKind::drag, .second = ground}), invalid_argument, "dynamic");
    EXPECT_ERROR(physics.add_joint({.first = ground, .second = load}).set_target({}), invalid_state, "drag");
}

TEST_F(RigidBodies, AChainHoldsACrateThatSwingsOnIt) {
    for (const auto& [links, density] : {std::pair(20, 1.0F), {20, 5.0F}, {40, 1.0F}}) {
        RigidBody last = ground;
        for (int link = 0; link <= links; ++link) {
            const float x = 12.0F * static_cast<float>(link);
            const RigidBody next =
                link < links ? physics.add_body({.position = {x + 6, 0},
                                                 .shapes = {{figure::Rectangle{{-6, -1.5F, 12, 3}}}}})
                             : crate({x + 16, 0}, 32, density);
            physics.add_joint({.first = std::exchange(last, next), .second = next, .anchor = {x, 0}});
        }
        float furthest = 0;
        step(400, [&] { furthest = std::max(furthest, last.position().length()); });
        EXPECT_LT(furthest, 1.05F * static_cast<float>(12 * links + 16)) << links << " " << density;
        std::ranges::for_each(physics.bodies(),
                              [&](const RigidBody& body) { body == ground ? void() : body.remove(); });
    }
}

TEST_F(RigidBodies, WhatBox2DWouldAbortOnIsAnError) {
    const RigidBody body = ball({});
    const Joint joint = physics.add_joint({.first = ground, .second = body});

    EXPECT_ERROR(ball({NAN, 0}), invalid_argument, "position");
    EXPECT_ERROR(physics.add_body({.shapes = {{figure::Rectangle{{0, 0, 0.1F, 0.1F}}}}}), invalid_argument,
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
