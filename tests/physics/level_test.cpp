#include "physics/yard.hpp"

namespace tethys::test {

namespace {

/// The level's body.
using Level = Yard;

TEST_F(Level, HasNoSeamsInAFloorOfTilesObstaclesOrLines) {
    lay_floor({.friction = 0});
    for (int index = 0; index < 50; ++index) {
        const float x = 16.0F * static_cast<float>(index);
        scene.add_obstacle(figure::Polygon{{{x, 100}, {x + 16, 100}, {x + 8, 120}}});
        scene.add_obstacle(figure::Polyline{{{x, 200}, {x + 16, 200}}});
        layer.set_tile({index, 19}, plank);
    }
    std::vector<RigidBody> sliders;
    for (const float floor : {0.0F, 100.0F, 200.0F, 304.0F}) {
        for (const Figure& figure :
             {square_of(12), Figure(figure::Circle{6}), Figure(figure::Capsule{{-4, 0}, {4, 0}, 6})}) {
            sliders.push_back(physics.add_body(
                {.position = {20.0F + 30.0F * static_cast<float>(sliders.size() % 3), floor - 6.5F},
                 .shapes = {{figure}},
                 .velocity = {211, 0},
                 .gravity_scale = 3}));
        }
    }
    step(20);
    for (int count = 0; count < 130; ++count) {
        step();
        for (const RigidBody& slider : sliders) {
            ASSERT_NEAR(slider.velocity().x, 211, 0.5) << &slider - sliders.data() << " " << count;
            ASSERT_LT(std::abs(slider.rotation().degrees()), 1) << &slider - sliders.data() << " " << count;
        }
    }
}

TEST_F(Level, HasNoSeamsInAWallThatABodyIsPressedAgainst) {
    for (int row = 0; row < 40; ++row) {
        layer.set_tile({2, row}, solid);
        layer.set_tile({3, row}, row % 4 < 2 ? solid : Tile{});
    }
    scene.add_level_body({.friction = 0});
    const RigidBody body =
        physics.add_body({.position = {20, 8}, .shapes = {{square_of(12)}}, .fixed_rotation = true});
    step(60, [&] { body.set_velocity({150, body.velocity().y}); });

    EXPECT_NEAR(body.velocity().y, 720, 1);
    EXPECT_NEAR(body.position().x, 26, 1);
}

TEST_F(Level, HoldsWhatFallsIntoEveryCornerAtAnySpeed) {
    build("#........#|#........#|#\\..\\/../#|##########");
    scene.add_level_body();
    for (int index = 0; index < 60; ++index) {
        const float x = 24.0F + 2.0F * static_cast<float>(index % 57);
        const RigidBody body =
            physics.add_body({.position = {x, -20},
                              .rotation = Angle::from_degrees(15.0F * static_cast<float>(index % 7)),
                              .shapes = {{index % 2 == 0 ? square_of(5) : figure::Circle{2}}},
                              .velocity = {0, index % 3 == 0 ? 0.0F : 3000.0F}});
        step(40);
        ASSERT_LT(body.position().y, 48) << index;
        body.remove();
    }
}

TEST_F(Level, LetsASleeperFallWhenItsTileGoesAndCatchesItOnANewOne) {
    lay_floor();
    const RigidBody body = crate({8, -6}, 10);
    const RigidBody bystander = crate({40, -6}, 10);
    step(100);
    listen(physics.contact_ended, "ended");
    layer.set_tile({0, 0}, {});
    layer.set_tile({0, 3}, solid);
    step(100);

    EXPECT_NEAR(body.position().y, 42.5, 0.3);
    EXPECT_NEAR(bystander.position().y, -5.5, 0.3);
    EXPECT_THAT(news(), ElementsAre("ended"));
}

TEST_F(Level, FollowsObstaclesAndLayersThatComeMoveAndGo) {
    lay_floor();
    const RigidBody body = crate({8, -50}, 10);
    scene.add_obstacle(figure::Rectangle{{0, -30, 20, 4}}, ColliderKind::platform, "tiles", 5);
    const auto height_after = [&](const std::function<void()>& change) {
        change();
        step(80);
        return std::lround(body.position().y + 5.4F);
    };

    EXPECT_EQ(height_after([] {}), -30);
    EXPECT_EQ(height_after([&] { scene.remove_obstacles(5); }), 0);
    EXPECT_EQ(height_after([&] { layer.set_origin({0, 40}); }), 40);
    EXPECT_GT(height_after([&] { layer.set_collides(false); }), 500);
}

TEST_F(Level, RepeatsWithALayerThatWraps) {
    build("####");
    layer.set_wrapping({4, 0});
    scene.add_level_body();
    const RigidBody body = crate({-5000, -20});
    step(50);

    EXPECT_NEAR(body.position().y, -8.4, 0.3);
}

TEST_F(Level, IsThereForABodyThatIsStruckOutOfItsSleep) {
    physics.set_gravity({});
    scene.add_obstacle(figure::Polyline{{{190, -50}, {190, 50}}});
    scene.add_level_body();
    const RigidBody sleeper = crate({130, 0}, 4);
    step(300);
    physics.add_body({.position = {-200, 0},
                      .shapes = {{.figure = square_of(8), .density = 50, .bounce = 1}},
                      .velocity = {2000, 0},
                      .bullet = true});
    step(9);

    EXPECT_LT(sleeper.position().x, 190);
    EXPECT_NE(sleeper.position().x, 130);
}

TEST_F(Level, IsGoneWithItsBodyAndCannotBeMoved) {
    const RigidBody level = lay_floor();
    const RigidBody body = crate({0, -9});
    step(80);
    EXPECT_ERROR(level.set_pose({1, 1}, {}), invalid_state, "follows the tiles");
    level.remove();
    step(30);

    EXPECT_GT(body.position().y, 50);
}

TEST_F(Level, StopsWhatIsHingedToItUnlessItIsToldNotTo) {
    const RigidBody level = lay_floor();
    for (const std::optional<bool> collides : {std::optional<bool>(), std::optional(false)}) {
        const RigidBody bridge = physics.add_body(
            {.position = {50, -30}, .shapes = {{figure::Rectangle{{-50, -4, 100, 8}}}}, .damping = 2});
        physics.add_joint({.first = level, .second = bridge, .anchor = {0, -30}, .collides = collides});
        step(300);
        EXPECT_EQ(bridge.position().y > 0, collides.has_value());
        bridge.remove();
    }
}

TEST_F(Level, TellsWhichTileABodyHitsWhereAndHowHard) {
    const RigidBody level = lay_floor({.friction = 0});
    layer.set_tile({10, -1}, solid);
    const RigidBody body = ball({100, -8.2F}, {600, 0});
    std::vector<RigidContact> hard;
    connections.push_back(physics.contact_began.connect([&](const RigidContact& contact) {
        if (contact.speed > 50) {
            hard.push_back(contact);
        }
    }));
    step(20);

    ASSERT_EQ(hard.size(), 1);
    EXPECT_TRUE(hard[0].first == level && hard[0].second == body && hard[0].first_part.layer == layer);
    EXPECT_EQ(hard[0].first_part.cell, (Cell{10, -1}));
    EXPECT_NEAR((hard[0].point - Vec2{160, -8}).length(), 0, 0.5);
    EXPECT_NEAR(hard[0].impulse, 600 * body.mass(), 1);
    EXPECT_NEAR(hard[0].normal.x, -1, 1e-3);
}

TEST_F(Level, TellsABodyOfItsWeightInEachStepAndOfATriggerTile) {
    lay_floor();
    layer.set_tile({0, -3}, spikes);
    const RigidBody body = crate({8, -80}, 8);
    record(body.events().collision_entered);
    step(35);
    ASSERT_EQ(contacts.size(), 2);
    EXPECT_EQ(contacts[0].other.group, "spikes");
    EXPECT_TRUE(contacts[1].body == body && contacts[1].normal == (Vec2{0, -1}));

    contacts.clear();
    record(body.events().collision_stayed);
    step();
    ASSERT_EQ(contacts.size(), 1);
    EXPECT_NEAR(contacts[0].impulse, body.mass() * 600 * 0.02, 0.01);
}

TEST_F(Level, IsSensedByATriggerOfABodyThatMoves) {
    const RigidBody level = lay_floor();
    physics.add_body(
        {.kind = BodyKind::fixed, .shapes = {{.figure = square_of(50), .trigger = true, .hits = {"tiles"}}}});
    physics.add_body(
        {.position = {8, -30},
         .shapes = {{square_of(8)},
                    {.figure = figure::Circle{3, {0, 6}}, .density = 0, .trigger = true, .name = "foot"}}});
    connections.push_back(physics.contact_began.connect([&](const RigidContact& contact) {
        heard.emplace_back(contact.first == level ? contact.second_part.name : "?");
    }));
    step(50);

    EXPECT_THAT(news(), ElementsAre("foot", ""));
}

}  // namespace

}  // namespace tethys::test
