#include <deque>

#include "scene/playground.hpp"
#include "support/dice.hpp"
#include "support/grids.hpp"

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

TEST_F(Moving, APathGoesRoundWallsCutsNoCornerAndUsesTheWrap) {
    build(".#...|.#.#.|...#.");
    scene.set_bounds({0, 0, 80, 48});

    EXPECT_EQ(layer.find_path({0, 0}, {4, 2}).size(), 11);
    EXPECT_EQ(layer.find_path({0, 0}, {4, 2}, {.diagonals = true}).size(), 11);
    EXPECT_THAT(layer.find_path({0, 0}, {1, 0}), IsEmpty());
    layer.set_wrapping({5, 0});
    EXPECT_THAT(layer.find_path({0, 0}, {4, 0}), ElementsAre(Cell{0, 0}, Cell{-1, 0}));
}

/// From [5, 5] to each of 12x12 cells.
std::array<float, 144> cheapest_ways(const Grid& grid, const auto& cost) {
    std::array<float, 144> best{};
    best.fill(1e9F);
    best[5 * 12 + 5] = 0;
    for (std::deque<Cell> open{{5, 5}}; !open.empty(); open.pop_front()) {
        for (const Cell next : grid.neighbors(open.front())) {
            const float total =
                best.at(open.front().row * 12 + open.front().column) + cost(next).value_or(1e9F);
            if (total < 1e9F && total < best.at(next.row * 12 + next.column)) {
                best.at(next.row * 12 + next.column) = total;
                open.push_back(next);
            }
        }
    }
    return best;
}

TEST_F(Moving, AUnitReachesWhatItsBudgetPaysFor) {
    build(".#...|.#.#.|...#.");
    scene.set_bounds({0, 0, 80, 48});
    const std::vector<Reach> range = layer.reachable({0, 0}, 3);
    ASSERT_EQ(range.size(), 4);
    EXPECT_EQ(range.back().cell, (Cell{1, 2}));
    EXPECT_EQ(range.back().cost, 3);
    EXPECT_EQ(layer.distance({0, 0}, {4, 2}), 6);
}

TEST_F(Moving, TheRingsRoundAHexagonHaveSixTwelveAndEighteenCells) {
    layer.set_grid(Grid::hexagonal({28, 32}, 16));
    std::array<int, 4> rings{};
    for (const auto [cell, cost] : layer.reachable({-3, 5}, 3, {.cost = [](Cell) { return 1.0F; }})) {
        EXPECT_EQ(layer.distance({-3, 5}, cell), cost);
        ++rings.at(static_cast<std::size_t>(cost));
    }
    EXPECT_EQ(rings, (std::array{1, 6, 12, 18}));
}

TEST_F(Moving, APathIsAsCheapAsAnExhaustiveSearchFindsOnEveryGrid) {
    Dice dice(2);
    for (const Grid& grid : every_grid(dice)) {
        layer.set_grid(grid);
        std::array<int, 144> costs{};
        std::ranges::generate(costs, [&] { return dice.one_in(5) ? 0 : 1 + dice.between(0, 5) / 3 * 4; });
        const auto cost = [&](Cell cell) {
            const int entry = PixelRect{0, 0, 12, 12}.contains(Size{cell.column, cell.row}.to_vec2())
                                  ? costs.at(cell.row * 12 + cell.column)
                                  : 0;
            return entry == 0 ? std::nullopt : std::optional(static_cast<float>(entry));
        };
        const std::array<float, 144> best = cheapest_ways(grid, cost);
        for (int goal = 0; goal < 144; goal += 5) {
            const std::vector<Cell> path = layer.find_path({5, 5}, {goal % 12, goal / 12}, {cost});
            float total = path.empty() ? 1e9F : 0;
            for (std::size_t index = 1; index < path.size(); ++index) {
                total += cost(path[index]).value_or(1e9F);
            }
            ASSERT_EQ(total, best.at(goal)) << static_cast<int>(grid.projection());
        }
    }
}

}  // namespace
}  // namespace tethys::test
