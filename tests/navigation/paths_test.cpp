#include <deque>
#include <map>

#include "physics/brute_force.hpp"
#include "scene/playground.hpp"
#include "support/grids.hpp"

namespace tethys::test {

namespace {

using Paths = Playground;

TEST_F(Paths, FromACellWithNoRoomCrossNoFence) {
    scene.set_bounds({0, 0, 160, 160});
    scene.add_obstacle(figure::Polyline{{{75, -50}, {75, 300}}});
    const PathOptions options{.walker = Walker{.size = {10, 10}}};

    EXPECT_THAT(layer.find_path({4, 2}, {8, 2}, options), IsEmpty());
    EXPECT_EQ(layer.find_path({4, 2}, {1, 2}, options).size(), 4U);
}

TEST_F(Paths, FromACellWithNoRoomEndWhereOnlyADiagonalLeadsOn) {
    scene.set_bounds({0, 0, 96, 96});
    for (const std::vector<Vec2>& fence : std::vector<std::vector<Vec2>>{
             {{33, 102}, {11, 14}}, {{95, 100}, {52, 2}}, {{97, 98}, {19, 35}}, {{-7, 52}, {68, 99}}}) {
        scene.add_obstacle(figure::Polyline{fence});
    }

    EXPECT_THAT(layer.find_path({5, 5}, {2, 0}, {.walker = Walker{.size = {4, 4}}}), IsEmpty());
}

TEST_F(Paths, APathGoesRoundWallsCutsNoCornerAndUsesTheWrap) {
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

TEST_F(Paths, AUnitReachesWhatItsBudgetPaysFor) {
    build(".#...|.#.#.|...#.");
    scene.set_bounds({0, 0, 80, 48});
    const std::vector<Reach> range = layer.reachable({0, 0}, 3);
    ASSERT_EQ(range.size(), 4);
    EXPECT_EQ(range.back().cell, (Cell{1, 2}));
    EXPECT_EQ(range.back().cost, 3);
    EXPECT_EQ(layer.distance({0, 0}, {4, 2}), 6);
}

TEST_F(Paths, TheRingsRoundAHexagonHaveSixTwelveAndEighteenCells) {
    layer.set_grid(Grid::hexagonal({28, 32}, 16));
    std::array<int, 4> rings{};
    for (const auto [cell, cost] : layer.reachable({-3, 5}, 3, {.cost = [](Cell) { return 1.0F; }})) {
        EXPECT_EQ(layer.distance({-3, 5}, cell), cost);
        ++rings.at(static_cast<std::size_t>(cost));
    }
    EXPECT_EQ(rings, (std::array{1, 6, 12, 18}));
}

TEST_F(Paths, APathIsAsCheapAsAnExhaustiveSearchFindsOnEveryGrid) {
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

/// Random walls, fences and posts on 18 by 18 cells of any grid, with a search of them that knows only
/// queries.
struct Maze : Playground, testing::WithParamInterface<int> {
    Maze() {
        const auto grids = every_grid(dice);
        layer.set_grid(GetParam() % 2 == 0
                           ? Grid()
                           : grids[static_cast<std::size_t>(GetParam() / 2) % std::size(grids)]);
        const Vec2 center = layer.grid().cell_center({});
        const Vec2 size = layer.grid().cell_size().to_vec2() * 18;
        scene.set_bounds({center.x - size.x / 2, center.y - size.y / 2, size.x, size.y});
        walker.size = GetParam() % 3 == 0 ? Vec2{0.0625F, 0.0625F}
                                          : layer.grid().cell_size().to_vec2() * dice.between(0.1F, 0.45F);
        for (int count = 0; count < 260; ++count) {
            edit();
        }
    }

    Cell any_cell() {
        return layer.cell_at(scene.bounds().position() + scene.bounds().size() * dice.point(0, 1));
    }

    void edit() {
        const Cell cell = any_cell();
        if (dice.one_in(5)) {
            const Vec2 from = layer.grid().cell_center(cell) + dice.point(-9, 9);
            scene.add_obstacle(dice.one_in(3) ? Figure(figure::Circle{3, from})
                                              : figure::Polyline{{from, from + dice.point(-25, 25)}});
        } else {
            layer.set_tile(cell, dice.one_in(2) ? Tile{} : solid);
        }
    }

    Figure body() const {
        return figure::Rectangle{{-walker.size.x / 2, -walker.size.y / 2, walker.size.x, walker.size.y}};
    }

    bool is_open(Cell cell) const {
        const Vec2 center = layer.grid().cell_center(cell);
        const Rect area = std::get<figure::Rectangle>(body()).area;
        return scene.bounds().contains(center) &&
               scene.overlapping({center.x + area.x, center.y + area.y, area.width, area.height}).empty();
    }

    bool can_step(Cell from, Cell to) const {
        return is_open(to) &&
               !scene.cast_figure(body(), layer.grid().cell_center(from), layer.grid().cell_center(to));
    }

    std::map<Cell, int> steps_from(Cell start) const {
        std::map<Cell, int> steps{{start, 0}};
        for (std::deque<Cell> open{start}; !open.empty(); open.pop_front()) {
            for (const Cell next : layer.grid().neighbors(open.front())) {
                if (!steps.contains(next) && can_step(open.front(), next)) {
                    steps[next] = steps[open.front()] + 1;
                    open.push_back(next);
                }
            }
        }
        return steps;
    }

    Cell any_open_cell() {
        Cell cell = any_cell();
        while (!is_open(cell)) {
            cell = any_cell();
        }
        return cell;
    }

    Dice dice{GetParam()};
    Walker walker;
};

INSTANTIATE_TEST_SUITE_P(Seeded, Maze, testing::Range(0, 24));

TEST_P(Maze, PathsAndRegionsAgreeWithAFloodAsTheLevelIsEdited) {
    for (int round = 0; round < 3; ++round) {
        const Cell start = any_open_cell();
        const std::map<Cell, int> steps = steps_from(start);
        for (int count = 0; count < 25; ++count) {
            const Cell goal = any_cell();
            const std::size_t length = steps.contains(goal) ? steps.at(goal) + 1 : 0;
            ASSERT_EQ(layer.find_path(start, goal, {.walker = walker}).size(), length) << round;
            ASSERT_EQ(
                layer.find_path(start, goal, {.cost = [](Cell) { return 1.0F; }, .walker = walker}).size(),
                length);
            ASSERT_EQ(layer.connected(start, goal, walker), length > 0);

            const std::vector<Cell> path =
                layer.find_path(start, goal, {.diagonals = true, .walker = walker});
            ASSERT_EQ(path.empty(), length == 0);
            for (std::size_t index = 1; index < path.size(); ++index) {
                ASSERT_TRUE(can_step(path[index - 1], path[index]));
            }
        }
        for (int count = 0; count < 30; ++count) {
            edit();
        }
    }
}

TEST_P(Maze, APathWithDiagonalsIsAsShortAsAnyRangeSays) {
    const Cell start = any_open_cell();
    const PathOptions options{.diagonals = true, .walker = walker};
    for (const auto [cell, cost] : layer.reachable(start, 99, options)) {
        const std::vector<Cell> path = layer.find_path(start, cell, options);
        double length = 0;
        for (std::size_t index = 1; index < path.size(); ++index) {
            length += layer.distance(path[index - 1], path[index]) == 1 ? 1 : std::numbers::sqrt2;
        }
        ASSERT_NEAR(length, cost, 1e-3);
    }
}

TEST_P(Maze, ARouteCanBeWalkedStraightFromPointToPoint) {
    for (int count = 0; count < 20; ++count) {
        const Cell start = any_open_cell();
        const Cell goal = any_open_cell();
        const std::vector<Vec2> route = layer.find_route(layer.grid().cell_center(start),
                                                         layer.grid().cell_center(goal), {.walker = walker});
        ASSERT_EQ(!route.empty(), layer.connected(start, goal, walker));
        for (std::size_t index = 1; index < route.size(); ++index) {
            ASSERT_FALSE(scene.cast_figure(body(), route[index - 1], route[index]));
        }
        ASSERT_TRUE(route.empty() || route.back() == layer.grid().cell_center(goal));
    }
}

TEST_P(Maze, AFlowFieldLeadsACircleToItsGoalFromAllThatIsConnected) {
    walker.size = Vec2{1, 1} * std::max(std::min(walker.size.x, walker.size.y), 1.0F);
    const Cell goal = any_open_cell();
    const Vec2 target = layer.grid().cell_center(goal);
    for (int count = 0; count < 6; ++count) {
        const Cell start = any_open_cell();
        const Sprite ball =
            layer.add_sprite({.position = layer.grid().cell_center(start),
                              .collider = Collider{.figure = figure::Circle{walker.size.x / 2}}});
        for (int left = 3000;
             left > 0 && ball.position().distance_to(target) > 1 && layer.connected(start, goal, walker);
             --left) {
            ball.set_velocity(layer.direction_to(ball.position(), target, walker) * 50);
            step();
        }
        ASSERT_EQ(ball.position().distance_to(target) <= 1, layer.connected(start, goal, walker))
            << ball.position().x << " " << ball.position().y;
        ball.remove();
    }
}

TEST_F(Paths, AllowForTheWalkersSizeAndGroups) {
    build("...#...|.......|...#...|...#...|.......|.......|.......|...#...");
    scene.set_bounds({0, 0, 112, 128});

    EXPECT_EQ(layer.find_path({1, 1}, {5, 1}, {.walker = Walker{{16, 16}}}).size(), 5);
    EXPECT_EQ(layer.find_path({1, 1}, {5, 1}, {.walker = Walker{{17, 17}}}).size(), 13);
    EXPECT_THAT(layer.find_path({1, 1}, {5, 1}, {.walker = Walker{{16, 49}}}), IsEmpty());
    scene.add_group("doors");
    EXPECT_EQ(layer.find_path({1, 2}, {5, 2}, {.walker = Walker{.hits = {"doors"}}}).size(), 5);
    EXPECT_ERROR(layer.find_path({}, {}, {.walker = Walker{{300, 1}}}), invalid_argument, "width");
}

TEST_F(Paths, ARouteFitsAPassageOfTheWalkersOwnBreadth) {
    build("....#....|....#....|....#....|.........|.........|....#....");
    scene.set_bounds({0, 0, 144, 96});
    const std::vector<Vec2> route = layer.find_route({20, 20}, {120, 20}, {.walker = Walker{{32, 32}}});

    EXPECT_THAT(route, ElementsAre(Vec2{20, 20}, Vec2{48, 64}, Vec2{96, 64}, Vec2{120, 20}));
}

TEST_F(Paths, ARouteAcrossOpenGroundIsOneLineUnlessThatIsDear) {
    EXPECT_THAT(layer.find_route({3, 4}, {700, 333}), ElementsAre(Vec2{3, 4}, Vec2{700, 333}));

    const auto swamp = [](Cell cell) { return cell.column == 3 && std::abs(cell.row) < 3 ? 50.0F : 1.0F; };
    const std::vector<Vec2> route = layer.find_route({8, 8}, {104, 8}, {swamp});
    EXPECT_TRUE(std::ranges::any_of(route, [](Vec2 point) { return std::abs(point.y - 8) >= 48; }));
}

TEST_F(Paths, ThatGiveUpSaySoAndAShutInGoalIsNoWayEvenWithoutBounds) {
    build("###|#.#|###");
    const auto cost = [&](Cell cell) { return layer.tile(cell) ? std::nullopt : std::optional(1.0F); };

    EXPECT_THAT(layer.find_path({90, 90}, {1, 1}), IsEmpty());
    EXPECT_THAT(layer.find_path({90, 90}, {1, 1}, {cost}), IsEmpty());
    EXPECT_ERROR(layer.find_path({9, 9}, {90, 90}, {.max_cells = 50}), limit_exceeded,
                 "gave up after 50 cells");
    EXPECT_ERROR(layer.find_path({9, 9}, {90, 90}, {.cost = cost, .max_cells = 50}), limit_exceeded,
                 "gave up");
    EXPECT_ERROR(layer.reachable({9, 9}, 99, {.max_cells = 50}), limit_exceeded, "gave up");
}

TEST_F(Paths, SurviveACostFunctionThatRemovesTheLayer) {
    const Layer doomed = scene.add_layer({});
    const auto cost = [&](Cell) {
        doomed.remove();
        return 1.0F;
    };

    EXPECT_ERROR(doomed.find_path({}, {40, 0}, {.cost = cost, .walker = Walker{}}), stale_handle, "removed");
}

struct LaterPaths : Playground {
    Connection search(Cell to, const PathOptions& options = {}) {
        return layer.find_path_later(
            {}, to, [this](const PathResult& found) { results.push_back(found); }, options, 10);
    }

    std::vector<PathResult> results;
};

TEST_F(LaterPaths, TakeAsManyStepsAsTheirCellsNeed) {
    const Connection under_way = search({34, 0});
    step(3);
    EXPECT_THAT(results, IsEmpty());
    step(9);

    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].cells, layer.find_path({}, {34, 0}));
    EXPECT_FALSE(under_way.connected());
}

TEST_F(LaterPaths, GoRoundAWallThatIsBuiltMeanwhile) {
    const Connection under_way = search({34, 0});
    step(2);
    layer.set_tile({5, 0}, solid);
    step(200);

    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].cells.size(), 37);
}

TEST_F(LaterPaths, TellGivingUpFromNoWayAndEndWithTheirConnection) {
    layer.set_tile({3, 3}, solid);
    const std::array under_way{search({3, 3}), search({99, 0}, {.max_cells = 30})};
    search({20, 0}).disconnect();
    step(20);

    ASSERT_EQ(results.size(), 2);
    EXPECT_TRUE(results[0].cells.empty() && !results[0].gave_up);
    EXPECT_TRUE(results[1].cells.empty() && results[1].gave_up);
}

}  // namespace

}  // namespace tethys::test
