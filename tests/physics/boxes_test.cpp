#include "physics/yard.hpp"
#include "support/dice.hpp"
#include "support/grids.hpp"

namespace tethys::test {
namespace {

using Colliding = Playground;

TEST_F(Colliding, ABoxThatItsAnchorPutsBeyondAllNumbersDisturbsNoOther) {
    box({0, 0}, {.kind = trigger}).set_anchor({4e37F, 0.5F});
    box({50, 0}, {.kind = platform});
    const Sprite runner = box({0, 0}, {}, {100, 0});
    step(100);
    EXPECT_LT(runner.position().x, 50);
}

TEST_F(Colliding, ABoxSlidesAcrossAThousandFloorOrWallTilesWithoutLosingSpeedOrContact) {
    for (int index = -2; index < 1010; ++index) {
        layer.set_tile({index, -5}, solid);
        layer.set_tile({-5, index}, solid);
    }
    const std::array runners{walker({0.3F, -80}, {333, 0}), box({30.7F, -80}, {}, {333, 0}),
                             box({-85, 0.3F}, {}, {0, 333})};

    for (int count = 0; count < 2400; ++count) {
        runners[1].set_velocity({runners[1].velocity().x, 70});
        runners[2].set_velocity({70, runners[2].velocity().y});
        step();
        for (const Sprite& runner : {runners[0], runners[1]}) {
            ASSERT_TRUE(runner.touches_floor() && !runner.touches_wall() && runner.velocity().x == 333 &&
                        runner.position().y == -80)
                << count;
        }
        ASSERT_TRUE(runners[2].wall_side() == 1 && !runners[2].touches_floor() &&
                    runners[2].velocity().y == 333)
            << count;
    }
    EXPECT_NEAR(runners[0].position().x, 333 * 48, 2);
}

TEST_F(Colliding, AHundredTilesInAStepStopAtAWallOfOne) {
    layer.set_tile({50, 0}, solid);
    const Sprite wall = box({800, 110});
    scene.add_obstacle({ShapeKind::polyline, {{800, 180}, {800, 230}}});
    const std::array bullets{box({0, 12}, {}, {80'000, 0}), box({0, 112}, {}, {80'000, 0}),
                             box({1500, 212}, {}, {-80'000, 0})};
    step();

    EXPECT_EQ(bullets[0].position(), (Vec2{795, 12}));
    EXPECT_EQ(bullets[1].position(), (Vec2{790, 112}));
    EXPECT_EQ(bullets[2].position(), (Vec2{805, 212}));
    EXPECT_EQ(bullets[0].velocity(), Vec2{});
}

TEST_F(Colliding, AOneWayTileCatchesAnyOverlapFromAboveAndNothingElse) {
    build("||.==");
    for (const float x : {11.01F, 16.0F, 32.0F, 27.0F, 52.99F}) {
        for (const float speed : {0.0F, 50'000.0F}) {
            const Sprite faller = walker({x, 10}, {0, speed});
            step(30);
            EXPECT_EQ(faller.position(), (Vec2{x, 32})) << speed;
            faller.remove();
        }
    }
    const std::array passers{box({32, 70}, {.kind = ghost}, {0, -100}),
                             box({0, 44}, {.kind = ghost}, {100, 0}),
                             box({11, 10}, {.kind = ghost}, {0, 100})};
    step(40);
    EXPECT_NEAR(passers[0].position().y, -10, 0.01);
    EXPECT_NEAR(passers[1].position().x, 80, 0.01);
    EXPECT_NEAR(passers[2].position().y, 90, 0.01);

    const Sprite dropper = walker({32, 32});
    step();
    dropper.drop_through();
    step(10);
    EXPECT_GT(dropper.position().y, 40);
}

TEST_F(Colliding, ARisingOneWayPlatformCatchesWhatFallsAndCarriesItEveryWay) {
    const Sprite lift = box({0, 110}, {.size = {30, 10}, .kind = one_way}, {0, -2000});
    const Sprite rider = walker({19.9F, 70}, {0, 1000});
    step();
    EXPECT_EQ(rider.position().y, 60);

    for (const Vec2 velocity : {Vec2{0, -300}, {250, 0}, {-100, 900}, {}}) {
        lift.set_velocity(velocity);
        step(5);
        EXPECT_NEAR((rider.position() - lift.position() - Vec2{19.9F, -10}).length(), 0, 0.01) << velocity.y;
        EXPECT_TRUE(rider.touches_floor());
    }
    step(1, [&] { lift.set_position(lift.position() + Vec2{7, 0}); });
    EXPECT_NEAR(rider.position().x - lift.position().x, 19.9F, 0.01);
}

TEST_F(Colliding, APlatformPushesARowOfBoxesAndStopsWhenItCrushesThem) {
    layer.set_tile({5, 0}, solid);
    const Sprite pusher = box({5, 12}, {.kind = platform}, {500, 0});
    const std::array boxes{box({40, 12}), box({22, 12})};
    listen(boxes[1].events().crushed, "crushed");

    step(5);
    EXPECT_THAT(news(), IsEmpty());
    step(2);
    EXPECT_NEAR(boxes[0].position().x, 75, 0.01);
    EXPECT_NEAR(pusher.position().x, 55, 0.01);
    EXPECT_THAT(news(), ElementsAre("crushed", "crushed"));
}

TEST_F(Colliding, AWalkerKeepsItsSpeedAndItsFeetOverAHillAndStandsStillOnIt) {
    build("..../#\\|.../###\\|###########");
    const Sprite hiker = walker({8, 32}, {150, 0});
    float highest = 32;
    for (int count = 1; count <= 50; ++count) {
        step();
        ASSERT_TRUE(hiker.touches_floor()) << count;
        ASSERT_NEAR(hiker.position().x, 8 + 3 * count, 0.01);
        highest = std::min(highest, hiker.position().y);
    }
    EXPECT_NEAR(highest, 0, 0.01);

    hiker.teleport({60, 0});
    hiker.set_velocity({});
    step(50);
    EXPECT_NEAR(hiker.position().x, 60, 0.02);
    EXPECT_NEAR(hiker.position().y, 15, 0.02);
}

TEST_F(Colliding, AWalkerDoesNotClimbWhatIsSteepAndAnythingElseSlidesAlongIt) {
    build("|##########");
    scene.add_obstacle({ShapeKind::polygon, {{60, 16}, {80, -44}, {80, 16}}});
    const Sprite hiker = walker({20, 16});
    const Sprite ball = box({20, 0}, {.kind = ghost});
    step(50, [&] {
        hiker.set_velocity({100, hiker.velocity().y});
        ball.set_velocity({100, 0});
    });

    EXPECT_NEAR((hiker.position() - Vec2{55, 16}).length(), 0, 0.02);
    EXPECT_EQ(hiker.wall_side(), 1);
    EXPECT_LT(ball.position().y, -10);
}

TEST_F(Colliding, BothMustHitTheOthersGroupAndABounceKeepsSomeSpeed) {
    box({50, 0}, {.group = "glass", .hits = {"ball"}});
    const Sprite light = box({0, 0}, {.group = "light"}, {1000, 0});
    const Sprite ball = box({100, 0}, {.group = "ball", .hits = {"glass"}, .bounce = 0.5F}, {-1000, 0});
    step(4);

    EXPECT_EQ(light.position().x, 80);
    EXPECT_EQ(ball.velocity().x, 500);
    EXPECT_NEAR(ball.position().x, 80, 0.01);
}

TEST_F(Colliding, ContactsEnterStayAndExitInAFixedOrder) {
    const auto log = [this](auto& event, const std::string& sign) {
        connections.push_back(event.connect([=, this](const Contact& contact) {
            heard.push_back(sign + contact.sprite.collider().value_or(Collider{}).group + ">" +
                            std::string(contact.other.group));
        }));
    };
    log(scene.events().collision_entered, "+");
    log(scene.events().collision_stayed, "=");
    log(scene.events().collision_exited, "-");
    build("......^");
    const Sprite hero = box({0, 12}, {.group = "hero"}, {500, 0});
    box({15, 12}, {.kind = trigger, .group = "a"});
    const Sprite gem = box({50, 12}, {.size = {1, 1}, .kind = trigger, .group = "b"});

    step();
    EXPECT_THAT(news(), ElementsAre("+hero>a", "+a>hero"));
    step();
    EXPECT_THAT(news(), ElementsAre("=hero>a", "=a>hero"));
    hero.set_velocity({4000, 0});
    step();
    EXPECT_THAT(news(), ElementsAre("-hero>a", "-a>hero", "+hero>spikes", "+hero>b", "+b>hero"));
    gem.remove();
    hero.set_velocity({});
    step();
    EXPECT_THAT(news(), ElementsAre("-hero>b", "=hero>spikes"));
}

TEST_F(Colliding, AHandlerMayRemoveEitherSpriteOrTheLayerAndAGemIsTakenOnce) {
    const Sprite gem = box({0, 0}, {.kind = trigger});
    for (int count = 0; count < 2; ++count) {
        const Sprite hero = box({0, 0}, {.kind = ghost, .group = "hero", .hits = {"sprites"}});
        connections.push_back(hero.events().collision_entered.connect([&](const Contact& contact) {
            heard.emplace_back("taken");
            contact.other.sprite.remove();
            contact.sprite.remove();
        }));
    }
    step(2);
    EXPECT_THAT(news(), ElementsAre("taken"));

    box({0, 0}, {.kind = trigger});
    connections.push_back(scene.events().collision_entered.connect([&] { layer.remove(); }));
    step(2);
    EXPECT_THAT(scene.overlapping({-50, -50, 100, 100}, {.triggers = true}), IsEmpty());
}

TEST_F(Colliding, AChildThatAHandlerAddsToALayerThatIsGoingLeavesItsParent) {
    const Sprite parent = box({0, 0});
    const Layer going = scene.add_layer({});
    connections.push_back(
        going.add_sprite({}).events().disposing.connect([&] { going.add_sprite({}).set_parent(parent); }));
    going.remove();
    step();

    EXPECT_THAT(parent.children(), IsEmpty());
}

TEST_F(Colliding, AnObstacleIsThereForTheNextQueryAndARayMustBeFinite) {
    EXPECT_FALSE(scene.cast_ray({0, 0}, {100, 0}));
    scene.add_obstacle({ShapeKind::polyline, {{50, -9}, {50, 9}}});

    EXPECT_TRUE(scene.cast_ray({0, 0}, {100, 0}));
    EXPECT_ERROR(scene.cast_ray({0, 0}, {1, NAN}), invalid_argument, "ray");
}

TEST_F(Colliding, TilesAndSpritesOfALayerThatWrapsAreMetBeyondItsEdge) {
    layer.set_wrapping({10, 0});
    layer.set_origin({3, 0});
    layer.set_tile({1, 0}, solid);
    box({16, 100});
    const Sprite high = box({-330, 10}, {}, {5000, 0});
    const Sprite low = box({470, 100}, {}, {5000, 0});
    step();

    EXPECT_EQ(high.position().x, -309);
    EXPECT_EQ(low.position().x, 486);
    EXPECT_EQ(scene.cast_ray({1000, 14}, {2000, 14}).value_or(RayHit{}).other.cell, (Cell{1, 0}));
}

TEST_F(Colliding, ARayFindsTheFirstThingThatItsFilterLetsThrough) {
    build("..../|...=##");
    const Sprite near = box({20, 10}, {.group = "near"});
    const auto hit = [&](Vec2 from, Vec2 to, const QueryFilter& filter = {}) {
        return scene.cast_ray(from, to, filter).value_or(RayHit{.fraction = -1});
    };

    EXPECT_EQ(hit({0, 8}, {100, 8}).other.sprite, near);
    EXPECT_EQ(hit({0, 8}, {100, 8}).fraction, 0.15F);
    EXPECT_NEAR(hit({0, 8}, {100, 8}, {.ignored = near}).point.x, 72, 1e-4);
    EXPECT_NEAR(hit({0, 8}, {100, 8}, {.groups = {"tiles"}}).normal.y, -0.7071, 1e-4);
    EXPECT_EQ(hit({80, 90}, {80, 0}).point, (Vec2{80, 32})) << "along a seam";
    EXPECT_EQ(hit({50, 16}, {50, 20}).fraction, 0);
    EXPECT_EQ(hit({50, 90}, {50, -90}).fraction, -1);

    near.set_position({20, 50});
    layer.set_collides(false);
    EXPECT_EQ(hit({0, 8}, {100, 8}).fraction, -1);
}

TEST_F(Colliding, ASolidCellIsItsOutlineOnEveryGrid) {
    Dice dice(3);
    for (const Grid& grid : every_grid(dice)) {
        layer.set_grid(grid);
        layer.set_tile({3, -2}, solid);
        for (int round = 0; round < 300; ++round) {
            const Vec2 point = grid.cell_center({3, -2}) + dice.point(-20, 20);
            const auto inside = [&](Vec2 nudge) { return grid.cell_at(point + nudge) == Cell{3, -2}; };
            if (inside({0.1F, 0.1F}) == inside({-0.1F, -0.1F}) &&
                inside({0.1F, -0.1F}) == inside({-0.1F, 0.1F})) {
                ASSERT_EQ(scene.overlapping({point.x, point.y, 0.001F, 0.001F}).size(), inside({}) ? 1 : 0)
                    << static_cast<int>(grid.projection());
            }
        }
    }
}

/// How deep a box is in a cell's tile, worked out apart from the engine.
float depth_in(const Rect& box, Cell cell, bool slope, bool mirrored) {
    const Rect shared = box.intersection(
        {16.0F * static_cast<float>(cell.column), 16.0F * static_cast<float>(cell.row), 16, 16});
    const float along = mirrored ? 16.0F * static_cast<float>(cell.column + 1) - shared.x
                                 : shared.right() - 16.0F * static_cast<float>(cell.column);
    const float under_slope = along + shared.bottom() - 16.0F * static_cast<float>(cell.row + 1);
    return std::min({shared.width, shared.height, slope ? under_slope : 99.0F});
}

Rect box_of(const Sprite& one) {
    const Vec2 size = one.collider().value_or(Collider{}).size;
    return {one.position().x - size.x / 2, one.position().y - size.y, size.x, size.y};
}

float depth_in_others(const Rect& own, std::span<const Sprite> others) {
    float depth = 0;
    for (const Sprite& other : others) {
        const Rect shared = own.intersection(box_of(other));
        depth = std::max(depth, std::min(shared.width, shared.height));
    }
    return depth;
}

float depth_in_tiles(const Rect& own, const Playground& ground) {
    float depth = 0;
    const Cell corner = ground.layer.cell_at(own.position());
    for (int cell = 0; cell < 16 && ground.layer.collides(); ++cell) {
        const Cell near{corner.column + cell % 4 - 1, corner.row + cell / 4 - 1};
        if (const Tile tile = ground.layer.tile(near); tile && tile != ground.plank) {
            depth = std::max(depth, depth_in(own, near, tile.id == ground.slope.id, tile.flip.horizontal));
        }
    }
    return depth;
}

/// Gives the rows for `build`.
std::string cleared_for_a_random_room(const Layer& layer, Dice& dice) {
    std::string rows;
    for (int index = 0; index < 21 * 20; ++index) {
        const bool wall = index % 21 % 19 == 0 || index / 21 % 19 == 0;
        layer.set_tile({index % 21, index / 21}, {});
        const char mark = wall ? '#' : dice.pick("#=/\\.................");
        rows += index % 21 == 20 ? '|' : mark;
    }
    return rows;
}

TEST_F(Colliding, NoBodyEndsAStepInsideASolid) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        std::ranges::for_each(layer.sprites(), &Sprite::remove);
        build(cleared_for_a_random_room(layer, dice));
        layer.set_collides(seed % 4 != 3);
        std::vector<Sprite> all;
        all.reserve(40);
        for (int count = 0; count < 40; ++count) {
            all.push_back(box(dice.point(40, 280), {.size = dice.point(3, 24),
                                                    .kind = count < 4 ? platform : ColliderKind::solid,
                                                    .walks = dice.one_in(2),
                                                    .bounce = dice.one_in(4) ? 0.8F : 0}));
        }

        for (int count = 0; count < 120; ++count) {
            for (int change = 0; change < 8; ++change) {
                const int which = dice.between(0, 39);
                all[which].set_velocity(dice.point(-1, 1) *
                                        (dice.one_in(5) && which >= 4 ? 4000.0F : 200.0F));
            }
            step();
            for (int index = 4; index < 40; ++index) {
                const Rect own = box_of(all[index]);
                ASSERT_LT(depth_in_others(own, std::span(all).first(index)), 0.01F) << seed << " " << count;
                ASSERT_LT(depth_in_tiles(own, *this), 0.01F) << seed << " " << count;
            }
        }
    }
}

TEST_F(Colliding, TheIndexAgreesWithBruteForceOnContactsAndQueries) {
    Dice dice(9);
    std::vector<Sprite> all;
    int contacts = 0;
    connections.push_back(scene.events().collision_entered.connect([&] { ++contacts; }));
    connections.push_back(scene.events().collision_stayed.connect([&] { ++contacts; }));
    const auto whole_point = [&](int reach) {
        return Size{dice.between(-reach, reach), dice.between(-reach, reach)}.to_vec2();
    };
    for (int round = 0; round < 30; ++round) {
        for (int count = 0; count < 20; ++count) {
            const int reach = dice.one_in(12) ? 300 : 12;
            all.push_back(layer.add_sprite(
                {.image = square,
                 .anchor = {},
                 .scale = Size{dice.between(1, reach), dice.between(1, reach)}.to_vec2() / 8}));
            all.back().set_collider({.kind = trigger});
            all.back().teleport(whole_point(400));
            dice.pick(all).teleport(whole_point(400));
        }
        std::swap(dice.pick(all), all.back());
        all.back().remove();
        all.pop_back();

        std::vector<Rect> boxes;
        std::ranges::transform(all, std::back_inserter(boxes), &Sprite::bounds);
        const auto brute = [&](const Rect& area) {
            return std::ranges::count_if(boxes, [&](const Rect& box) { return box.overlaps(area); });
        };
        for (int query = 0; query < 20; ++query) {
            const Rect area =
                dice.one_in(8) ? Rect{-900, -900, 2000, 1000}
                               : Rect{whole_point(400).x, whole_point(400).y, dice.between(1.0F, 90.0F), 30};
            ASSERT_EQ(scene.overlapping(area, {.triggers = true}).size(), brute(area)) << round;
            if (query == 10) {
                contacts = 0;
                step();
                std::ranges::for_each(boxes,
                                      [&](const Rect& box) { contacts -= static_cast<int>(brute(box)) - 1; });
                ASSERT_EQ(contacts, 0) << round;
            }
        }
    }
}

}  // namespace
}  // namespace tethys::test
