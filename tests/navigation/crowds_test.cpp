#include "scene/playground.hpp"

namespace tethys::test {

namespace {

struct Crowds : Playground {
    Sprite member(Vec2 place, float radius = 4) const {
        Sprite sprite =
            layer.add_sprite({.position = place, .collider = Collider{.figure = figure::Circle{radius}}});
        crowd.add(sprite);
        return sprite;
    }

    /// Between the centres of any two members.
    float least_distance() const {
        std::vector<Vec2> places;
        std::ranges::transform(crowd.members(), std::back_inserter(places), &Sprite::position);
        float least = 1e9F;
        for (std::size_t index = 0; index < places.size(); ++index) {
            for (const Vec2 other : std::span(places).first(index)) {
                least = std::min(least, other.distance_to(places[index]));
            }
        }
        return least;
    }

    Crowd crowd = layer.add_crowd({.speed = 100});
};

TEST_F(Crowds, GoStraightAcrossOpenGroundAtTheirPaceAndStopAtTheirDistance) {
    const Sprite walker = member({0, 0});
    const Sprite runner = member({600, 200});
    crowd.add(runner, 2.0F);
    crowd.set_options({.speed = 100, .distance = 30});
    crowd.head_for({300, 100});
    step(50);
    EXPECT_NEAR(walker.position().distance_to(Vec2{300, 100}.normalized() * 100), 0, 2);
    EXPECT_NEAR(runner.position().distance_to({600, 200}), 200, 1);

    step(150);
    EXPECT_NEAR(walker.position().distance_to({300, 100}), 30, 2);
    EXPECT_EQ(walker.velocity(), Vec2{});
}

TEST_F(Crowds, AllGetThroughADoorAndKeepApartRoundTheirTarget) {
    for (int row = 0; row < 20; ++row) {
        layer.set_tile({12, row}, row == 3 ? Tile{} : solid);
    }
    scene.set_bounds({0, 0, 480, 320});
    for (int count = 0; count < 150; ++count) {
        member({12.0F + 10.0F * static_cast<float>(count % 15),
                150.0F + 10.0F * std::floor(static_cast<float>(count) / 15)});
    }
    crowd.chase(layer.add_sprite({.position = {350, 200}}));
    for (int count = 0; count < 30; ++count) {
        step(50);
        ASSERT_GT(least_distance(), 5.5) << count;
    }

    EXPECT_GT(least_distance(), 7);
    for (const Sprite& sprite : crowd.members()) {
        ASSERT_LT(sprite.position().distance_to({350, 200}), 100);
    }
}

TEST_F(Crowds, OfBoxesDoNotJamADoorThatTheyBarelyFit) {
    for (int row = 0; row < 20; ++row) {
        layer.set_tile({12, row}, row == 10 ? Tile{} : solid);
    }
    scene.set_bounds({0, 0, 640, 320});
    for (int count = 0; count < 40; ++count) {
        crowd.add(box(Vec2{30, 30} + Size{count % 8, count / 8}.to_vec2() * 17, {.size = {12, 14}}));
    }
    crowd.head_for({500, 160});
    step(1500);

    for (const Sprite& sprite : crowd.members()) {
        ASSERT_GT(sprite.position().x, 208);
    }
}

TEST_F(Crowds, ComeToRestRoundTheirGoalAndLeaveWhenItMoves) {
    for (int count = 0; count < 60; ++count) {
        member(Size{count % 8, count / 8}.to_vec2() * 12);
    }
    crowd.set_options({.speed = 100, .distance = 30});
    crowd.head_for({300, 100});
    step(2000);
    for (const Sprite& sprite : crowd.members()) {
        ASSERT_EQ(sprite.velocity(), Vec2{});
    }

    crowd.head_for({-300, 100});
    step(500);
    for (const Sprite& sprite : crowd.members()) {
        ASSERT_LT(sprite.position().x, -150);
    }
}

TEST_F(Crowds, FindATargetThatMovesFromFarAway) {
    const Sprite straggler = member({2500, 0});
    const Sprite hero = layer.add_sprite({.velocity = {0, 20}});
    crowd.chase(hero);
    step(1400);

    EXPECT_LT(straggler.position().distance_to(hero.position()), 5);
}

TEST_F(Crowds, SpreadOutFromOneSpotWhateverTheirSizes) {
    const Sprite giant = member({0, 0}, 30);
    for (int count = 0; count < 200; ++count) {
        member({0, 0});
    }
    step(400);

    EXPECT_GT(least_distance(), 7.5);
    EXPECT_THAT(scene.overlapping_figure(figure::Circle{29, giant.position()}, {.ignored = giant}),
                IsEmpty());
}

TEST_F(Crowds, TakeTheWayThatAnEditOpens) {
    build("#######|#..#..#|#..#..#|#..#..#|#######");
    const Sprite sprite = member({24, 24});
    crowd.head_for({88, 24});
    step(100);
    EXPECT_NEAR(sprite.position().x, 44, 0.1) << "with no way, it comes as near as it can";

    layer.set_tile({3, 3}, {});
    step(100);
    EXPECT_NEAR(sprite.position().distance_to({88, 24}), 0, 0.1);
}

TEST_F(Crowds, StillMeetWhatIsNoMember) {
    const Sprite hero = box({100, 5});
    const Sprite sprite = member({0, 0});
    listen(hero.events().collision_entered, "caught");
    crowd.chase(hero);
    step(80);

    EXPECT_THAT(news(), ElementsAre("caught"));
    EXPECT_NEAR(sprite.position().x, 91, 0.01);
}

TEST_F(Crowds, LetAMemberThatIsStruckFlyBeforeItTurnsBack) {
    const Sprite sprite = member({0, 0});
    crowd.head_for({100, 0});
    sprite.set_velocity({-600, 0});
    step(15);
    EXPECT_LT(sprite.position().x, -100);
    step(150);
    EXPECT_NEAR(sprite.position().x, 100, 0.1);
}

TEST_F(Crowds, LoseMembersThatLeaveAndGainTheirClones) {
    const std::array sprites{member({0, 0}), member({50, 0}), member({100, 0}), member({150, 0}),
                             member({200, 0})};
    crowd.head_for({0, 900});
    step();
    crowd.release(sprites[0]);
    sprites[1].remove();
    sprites[2].remove_collider();
    layer.add_crowd().add(sprites[3]);
    const Sprite clone = sprites[4].clone();

    EXPECT_THAT(crowd.members(), ElementsAre(sprites[4], clone));
    EXPECT_EQ(sprites[0].velocity(), Vec2{});
    EXPECT_ERROR(crowd.add(sprites[2]), invalid_state, "needs a collider");
    crowd.remove();
    EXPECT_EQ(sprites[4].velocity(), Vec2{});
    EXPECT_ERROR(crowd.members(), stale_handle, "crowd is gone");
}

}  // namespace

}  // namespace tethys::test
