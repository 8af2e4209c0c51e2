#include <cmath>
#include <stdexcept>

#include <box2d.hpp>
#include <fmt/core.h>

#include "physics/rigid/box2d.hpp"
#include "stepped_scene.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;
using namespace tethys::box2d;

constexpr float box_side = 8.0F;

/// Boxes that bounce off each other and off four walls, with 10,000 in each 4096x4096.
struct Arena {
    struct Box {
        Vec2 center;
        Vec2 velocity;
    };

    explicit Arena(int count) : side(4096.0F * std::sqrt(static_cast<float>(count) / 10'000.0F)) {
        Random random(1);
        for (int index = 0; index < count; ++index) {
            const Vec2 center{random.between(box_side, side - box_side),
                              random.between(box_side, side - box_side)};
            boxes.push_back({center, {random.between(-100.0F, 100.0F), random.between(-100.0F, 100.0F)}});
        }
    }

    std::array<Rect, 4> walls() const {
        return {{{-64, -64, side + 128, 64},
                 {-64, side, side + 128, 64},
                 {-64, 0, 64, side},
                 {side, 0, 64, side}}};
    }

    float side;
    std::vector<Box> boxes;
};

struct SceneArena : SteppedScene {
    explicit SceneArena(const Arena& arena) : side(arena.side) {
        for (const Rect& wall : arena.walls()) {
            scene.add_obstacle({ShapeKind::rectangle,
                                {wall.position(),
                                 {wall.right(), wall.y},
                                 {wall.right(), wall.bottom()},
                                 {wall.x, wall.bottom()}}});
        }
        for (const auto& [center, velocity] : arena.boxes) {
            layer.add_sprite({.position = center, .velocity = velocity, .anchor = {0.5F, 0.5F}})
                .set_collider({.size = {box_side, box_side}, .bounce = 1.0F});
        }
    }

    /// Throws unless boxes have met, and all are in the arena with none inside another.
    void check() const {
        int faults = 0;
        for (const Sprite& box : layer.sprites()) {
            const Vec2 corner = box.position() - Vec2{box_side, box_side} * 0.49F;
            const bool alone =
                scene.overlapping({corner.x, corner.y, box_side * 0.98F, box_side * 0.98F}).size() == 1;
            faults += alone && Rect{0.0F, 0.0F, side, side}.contains(corner) ? 0 : 1;
        }
        if (faults > 0 || contacts == 0) {
            throw std::runtime_error(
                fmt::format("{} boxes are out of place, after {} contacts", faults, contacts));
        }
    }

    float side;
    long contacts = 0;
    Connection counting = scene.events().collision_entered.connect([this] { ++contacts; });
};

struct Box2dArena {
    static constexpr float meter = 32.0F;

    explicit Box2dArena(const Arena& arena) {
        for (const Rect& wall : arena.walls()) {
            add(b2_staticBody, wall.center(), wall.size(), {});
        }
        for (const auto& [center, velocity] : arena.boxes) {
            add(b2_dynamicBody, center, {box_side, box_side}, velocity);
        }
    }

    void add(b2BodyType type, Vec2 center, Vec2 size, Vec2 velocity) {
        b2BodyDef body;
        body.type = type;
        body.position = {center.x / meter, center.y / meter};
        body.linearVelocity = {velocity.x / meter, velocity.y / meter};
        body.fixedRotation = true;
        b2PolygonShape shape;
        shape.SetAsBox(size.x / meter / 2.0F, size.y / meter / 2.0F);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1.0F;
        fixture.friction = 0.0F;
        fixture.restitution = 1.0F;
        fixture.restitutionThreshold = 0.0F;
        world.CreateBody(&body)->CreateFixture(&fixture);
    }

    /// This build of Box2D takes its memory from an arena.
    detail::Arena lender;
    detail::AllocatingIn borrowing{lender};
    b2World world{{0.0F, 0.0F}};
};

std::vector<Time> measure_collision(Effort effort) {
    const Arena arena(10'000);
    SceneArena own(arena);
    SceneArena larger(Arena(100'000));
    Box2dArena peer(arena);
    const std::vector<Contestant> contestants{{"tethys", [&](int) { own.engine.tick(); }},
                                              {"box2d", [&](int) { peer.world.Step(1.0F / 60.0F, 8, 3); }},
                                              {"tethys_100k", [&](int) { larger.engine.tick(); }}};
    // Until those that started inside each other are apart.
    for (const Contestant& contestant : contestants) {
        for (int step = 0; step < 10; ++step) {
            contestant.run_frame(step);
        }
    }
    std::vector<Time> times = race(contestants, 4, effort);
    own.check();
    larger.check();
    return times;
}

std::vector<Time> measure_snapshot(Effort effort) {
    const Arena arena(10'000);
    SceneArena stepped(arena);
    SceneArena restored(arena);
    for (int step = 0; step < 10; ++step) {
        stepped.engine.tick();
        restored.engine.tick();
    }
    // A step old, so that each restore has something to undo.
    Snapshot earlier = restored.engine.snapshot();
    restored.engine.tick();
    const auto swap_states = [&](int) {
        restored.engine.restore(std::exchange(earlier, restored.engine.snapshot()));
    };
    std::vector<Time> times =
        race({{"tethys", swap_states}, {"step", [&](int) { stepped.engine.tick(); }}}, 4, effort);
    restored.check();
    return times;
}

}  // namespace

Workload collision_workload() { return {"collision", measure_collision}; }
Workload snapshot_workload() { return {"snapshot", measure_snapshot}; }

}  // namespace bench
