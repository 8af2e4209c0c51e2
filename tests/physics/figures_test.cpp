#include "physics/brute_force.hpp"
#include "scene/playground.hpp"

namespace tethys::test {

namespace {

/// Two kinds of figure: one that is asked with, and one that is in the scene.
struct PairsOfFigures : testing::TestWithParam<std::tuple<int, int>> {
    /// Gives the scene a new figure at the origin: as an obstacle, a collider or a rigid body.
    Blob replace_target() {
        scene = Scene();
        const int kind = std::get<1>(GetParam());
        const Figure figure = random_figure(dice, kind);
        const Angle turn = Angle::from_degrees(dice.one_in(3) ? 0.0F : dice.between(-180.0F, 180.0F));
        const int holder = dice.between(0, kind == 6 ? 1 : 2);
        if (holder == 0) {
            scene.add_obstacle(figure);
            return blob_of(figure);
        }
        if (holder == 1) {
            scene.physics().add_body({.kind = BodyKind::kinematic, .rotation = turn, .shapes = {{figure}}});
            return blob_of(figure).placed(Transform::rotation(turn));
        }
        const float scale = dice.between(0.5F, 2.0F);
        const bool flipped = dice.one_in(2);
        scene.add_layer({}).add_sprite(
            {.scale = {scale, scale},
             .rotation = turn,
             .flip = {.horizontal = flipped},
             .collider = Collider{.figure = figure, .turns = true, .scales = true}});
        Blob blob = blob_of(figure).placed(Transform::rotation(turn) *
                                           Transform::scaling({flipped ? -scale : scale, scale}));
        blob.radius *= scale;
        return blob;
    }

    Dice dice{std::get<0>(GetParam()) * figure_kinds + std::get<1>(GetParam())};
    Scene scene;
};

INSTANTIATE_TEST_SUITE_P(Each, PairsOfFigures,
                         testing::Combine(testing::Range(0, figure_kinds), testing::Range(0, figure_kinds)));

Figure moved(Figure figure, Vec2 by) {
    std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (requires { kind.area; }) {
                kind.area = {kind.area.x + by.x, kind.area.y + by.y, kind.area.width, kind.area.height};
            } else if constexpr (requires { kind.points; }) {
                std::ranges::for_each(kind.points, [&](Vec2& point) { point += by; });
            } else if constexpr (requires { kind.center; }) {
                kind.center += by;
            } else {
                kind = {kind.from + by, kind.to + by, kind.radius};
            }
        },
        figure);
    return figure;
}

/// Both are checked only where rounding cannot decide.
void expect_hit_as_by_brute_force(const std::optional<RayHit>& hit, const Blob& mover, Vec2 way,
                                  const Blob& target) {
    if (!hit) {
        EXPECT_GT(closest_approach(mover, way, target), -0.01);
        return;
    }
    const Blob stopped = mover.moved(way * hit->fraction);
    EXPECT_GT(closest_approach(mover, way * hit->fraction, target), -0.01);
    EXPECT_NEAR(distance_of(stopped, target), 0, 0.01);
    EXPECT_NEAR(gap_along(stopped, target, hit->normal.x, hit->normal.y), 0, 0.01)
        << "the normal does not part them";
    EXPECT_LT(hit->normal.dot(way), 0);
    EXPECT_LT(distance_of({{hit->point}}, target), 0.02);
    EXPECT_LT(distance_of({{hit->point}}, stopped), 0.2);
}

TEST_P(PairsOfFigures, OverlapAndAreCastAsBruteForceFinds) {
    int overlaps = 0;
    int hits = 0;
    for (int round = 0; round < 40; ++round) {
        const Blob target = replace_target();
        const Figure figure = random_figure(dice, std::get<0>(GetParam()));
        const Vec2 from = dice.point(-1, 1) * (round % 2 == 0 ? 12.0F : 60.0F);
        const Blob mover = blob_of(figure).moved(from);
        const double distance = distance_of(mover, target);
        if (std::abs(distance) > 0.01) {
            ASSERT_EQ(scene.overlapping_figure(moved(figure, from)).size(), distance < 0 ? 1 : 0) << round;
            overlaps += distance < 0 ? 1 : 0;
        }
        if (const Vec2 to = dice.point(-25, 25) - from; distance > 0.01) {
            const std::optional<RayHit> hit = scene.cast_figure(figure, from, to);
            expect_hit_as_by_brute_force(hit, mover, to - from, target);
            expect_hit_as_by_brute_force(scene.cast_ray(from, to), {{from}}, to - from, target);
            hits += hit ? 1 : 0;
        }
        ASSERT_FALSE(HasFailure()) << round;
    }
    EXPECT_GT(overlaps, 0);
    EXPECT_GT(hits, 0);
}

using Queries = Playground;

/// Gives each with its group.
std::vector<std::pair<Blob, std::string>> scatter_all_kinds(const Scene& scene, const Layer& layer,
                                                            Tile solid, Dice& dice) {
    scene.physics().set_gravity({});
    std::vector<std::pair<Blob, std::string>> all;
    for (int index = 0; index < 48; ++index) {
        // Each has a place to itself, so that no step moves it.
        const Cell cell{index % 8 * 4, index / 8 * 4};
        const Vec2 place = layer.grid().cell_center(cell);
        const Figure figure = random_figure(dice, dice.between(0, 4));
        std::string group = "tiles";
        if (index % 4 != 0) {
            group = dice.one_in(2) ? "red" : "blue";
        }
        all.emplace_back(
            index % 4 == 0 ? blob_of(layer.grid().cell_bounds(cell)) : blob_of(figure).moved(place), group);
        switch (index % 4) {
            case 0: layer.set_tile(cell, solid); break;
            case 1:
                layer.add_sprite({.position = place,
                                  .collider = Collider{.group = group, .hits = {"tiles"}, .figure = figure}});
                break;
            case 2:
                scene.physics().add_body({.position = place, .shapes = {{.figure = figure, .group = group}}});
                break;
            default: scene.add_obstacle(moved(figure, place), ColliderKind::platform, group);
        }
    }
    return all;
}

TEST_F(Queries, FindTilesCollidersBodiesAndObstaclesAsBruteForceDoes) {
    Dice dice(4);
    const auto all = scatter_all_kinds(scene, layer, solid, dice);
    for (int round = 0; round < 60; ++round) {
        step(round % 3 == 0 ? 1 : 0);
        const Figure figure = random_figure(dice, dice.between(0, 4), 50);
        const Vec2 from = dice.point(0, 400);
        const Vec2 to = dice.point(0, 400);
        const QueryFilter filter = dice.one_in(2) ? QueryFilter{} : QueryFilter{{"red", "tiles"}};
        const Blob asked = blob_of(figure).moved(from);
        const std::optional<RayHit> hit = scene.cast_ray(from, to, filter);
        const Vec2 way = (to - from) * (hit ? hit->fraction : 1);
        std::size_t inside = 0;
        bool touched = false;
        for (const auto& [blob, group] : all) {
            if (filter.groups.empty() || group != "blue") {
                inside += distance_of(asked, blob) < 0 ? 1 : 0;
                const bool may_be_near = distance_of({{from, from + way}}, blob) < 1;
                ASSERT_TRUE(!may_be_near || distance_of({{from}}, blob) < 0 ||
                            closest_approach({{from}}, way, blob) > -0.02)
                    << round;
                touched = touched || (hit && hit->other.group == group &&
                                      std::abs(distance_of({{hit->point}}, blob)) < 0.01);
            }
        }
        ASSERT_EQ(scene.overlapping_figure(moved(figure, from), filter).size(), inside) << round;
        ASSERT_EQ(touched, hit.has_value()) << round;
    }
}

TEST_F(Queries, TellTheBodyItsSpriteAndTheNameOfItsShape) {
    const RigidBody body = scene.physics().add_body(
        {.position = {50, 0}, .shapes = {{.figure = figure::Circle{5}, .name = "hull"}}});
    const Sprite sprite = layer.add_sprite({});
    sprite.set_body(body);

    const Collidee found = scene.cast_ray({0, 0}, {99, 0}).value_or(RayHit{}).other;
    EXPECT_EQ(found.body, body);
    EXPECT_EQ(found.sprite, sprite);
    EXPECT_EQ(found.name, "hull");
    EXPECT_EQ(found.group, "bodies");
    EXPECT_FALSE(scene.cast_ray({0, 0}, {99, 0}, {.ignored = sprite}));
    EXPECT_FALSE(scene.cast_ray({0, 0}, {99, 0}, {.ignored_body = body}));
}

TEST_F(Queries, FollowEachChangeOfABodyAtOnce) {
    const auto reach = [&] { return scene.cast_ray({0, 0}, {200, 0}).value_or(RayHit{}).point.x; };
    EXPECT_EQ(reach(), 0);
    const RigidBody body = scene.physics().add_body({.position = {50, 0}, .shapes = {{figure::Circle{5}}}});
    EXPECT_NEAR(reach(), 45, 1e-3);
    body.set_pose({80, 0}, {});
    EXPECT_NEAR(reach(), 75, 1e-3);
    body.set_shapes({{figure::Circle{10}}, {figure::Circle{1}}});
    EXPECT_NEAR(reach(), 70, 1e-3);
    body.set_enabled(false);
    EXPECT_EQ(reach(), 0);
    body.set_enabled(true);
    EXPECT_NEAR(reach(), 70, 1e-3);
    body.remove();
    EXPECT_EQ(reach(), 0);
}

TEST_F(Queries, TakeAConcaveFigureAsItsOutlineAndFindEachThingOnce) {
    const figure::Polygon cup{{{0, 0}, {10, 0}, {10, 30}, {40, 30}, {40, 0}, {50, 0}, {50, 40}, {0, 40}}};
    box({25, 20});
    const Sprite across = box({25, 38}, {.size = {60, 4}});

    EXPECT_THAT(scene.overlapping_figure(cup), ElementsAre(testing::Field(&Collidee::sprite, across)));
}

TEST_F(Queries, NoLongerFindAnObstacleThatIsRemoved) {
    scene.add_obstacle(figure::Circle{5, {20, 0}}, ColliderKind::platform, "tiles", 7);
    scene.add_obstacle(figure::Circle{5, {40, 0}}, ColliderKind::platform, "tiles", 8);
    step();
    scene.remove_obstacles(7);

    EXPECT_EQ(scene.cast_ray({0, 0}, {99, 0}).value_or(RayHit{}).other.obstacle, 8);
}

TEST_F(Queries, AndAllElseRefuseADegenerateFigureWithTheCause) {
    const std::vector<std::pair<Figure, std::string>> faults{
        {figure::Circle{0}, "radius"},
        {figure::Circle{1, {NAN, 0}}, "finite"},
        {figure::Capsule{{}, {INFINITY, 0}, 1}, "finite"},
        {figure::Rectangle{{0, 0, -4, 4}}, "each side"},
        {figure::Ellipse{{0, 0, 4, 0}}, "each side"},
        {figure::Polygon{{{0, 0}, {5, 5}}}, "three corners"},
        {figure::Polygon{{{0, 0}, {5, 5}, {9, 9}}}, "not on one line"},
        {figure::Polygon{{{0, 0}, {9, 9}, {9, 0}, {0, 5}}}, "cross itself"},
        {figure::Polygon{{{0, 0}, {3e7F, 9}, {9, 0}}}, "distance"},
        {figure::Polyline{{{1, 1}, {1, 1}}}, "two different points"}};
    for (const auto& fault : faults) {
        const Figure& figure = fault.first;
        EXPECT_ERROR(scene.overlapping_figure(figure), invalid_argument, fault.second);
        EXPECT_ERROR(scene.cast_figure(figure, {}, {1, 1}), invalid_argument, fault.second);
        EXPECT_ERROR(scene.add_obstacle(figure), invalid_argument, fault.second);
        EXPECT_ERROR(layer.add_sprite({.collider = Collider{.figure = figure}}), invalid_argument,
                     fault.second);
        EXPECT_ERROR(scene.physics().add_body({.kind = BodyKind::fixed, .shapes = {{figure}}}),
                     invalid_argument, fault.second);
    }
    EXPECT_THAT(layer.sprites(), IsEmpty());
    EXPECT_THAT(scene.physics().bodies(), IsEmpty());
}

}  // namespace

}  // namespace tethys::test
