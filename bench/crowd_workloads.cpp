#include <chrono>
#include <stdexcept>

#include <fmt/core.h>

#include "physics/rigid/box2d.hpp"
#include "stepped_scene.hpp"
#include "workloads.hpp"

namespace bench {

namespace {

using namespace tethys;
using namespace tethys::box2d;

constexpr float member_radius = 4.0F;
constexpr float member_speed = 60.0F;
constexpr int field_cells = 128;
constexpr Vec2 field_center{8.0F * field_cells, 8.0F * field_cells};

/// A field with walls of eight cells, on which 10,000 circles chase a target that goes round its middle.
struct Horde : SteppedScene {
    Horde() {
        scene.set_bounds({0.0F, 0.0F, 2.0F * field_center.x, 2.0F * field_center.y});
        Random random(1);
        const Tile wall = define_wall();
        for (int index = 0; index < 64; ++index) {
            const PixelRect cells{index % 8 * 16 + 4, index / 8 * 16 + 4, index % 3 == 0 ? 1 : 8,
                                  index % 3 == 0 ? 8 : 1};
            walls.push_back(cells);
            for (int along = 0; along < 8; ++along) {
                layer.set_tile({cells.x + along % cells.width, cells.y + along % cells.height}, wall);
            }
        }
        while (members.size() < 10'000) {
            const Vec2 place =
                scene.bounds().size() * Vec2{random.between(0.01F, 0.99F), random.between(0.01F, 0.99F)};
            if (scene.overlapping_figure(figure::Circle{member_radius, place}).empty()) {
                members.push_back(layer.add_sprite(
                    {.position = place, .collider = Collider{.figure = figure::Circle{member_radius}}}));
                crowd.add(members.back());
            }
        }
        crowd.chase(target);
    }

    void step() {
        target.set_position(
            field_center + Vec2::from_angle(Angle::from_degrees(2.0F * static_cast<float>(++steps))) * 40.0F);
        engine.tick();
    }

    /// Throws unless they have closed in, keep apart, and are in no wall.
    void check() const {
        int faults = 0;
        float distance = 0.0F;
        for (const Sprite& member : members) {
            const Vec2 place = member.position();
            const bool in_a_wall =
                !scene.overlapping_figure(figure::Circle{0.99F * member_radius, place}, {{"tiles"}}).empty();
            const bool squeezed =
                scene.overlapping_figure(figure::Circle{0.5F * member_radius, place}).size() > 1;
            faults += in_a_wall ? 10'000 : static_cast<int>(squeezed);
            distance += place.distance_to(field_center) / 10'000.0F;
        }
        if (faults > 100 || distance > 600.0F) {
            throw std::runtime_error(
                fmt::format("the crowd has {} faults, and is {} pixels from its target", faults, distance));
        }
    }

    std::vector<PixelRect> walls;
    std::vector<Sprite> members;
    Sprite target = layer.add_sprite({});
    Crowd crowd = layer.add_crowd({.speed = member_speed});
    int steps = 0;
};

/// The same crowd as it is at one moment.
struct Box2dHorde {
    static constexpr float meter = 32.0F;

    explicit Box2dHorde(const Horde& horde) {
        for (const PixelRect& cells : horde.walls) {
            b2BodyDef wall;
            wall.position = {cells.center().x / 2.0F, cells.center().y / 2.0F};
            b2PolygonShape shape;
            shape.SetAsBox(cells.size().x / 4.0F, cells.size().y / 4.0F);
            world.CreateBody(&wall)->CreateFixture(&shape, 0.0F);
        }
        for (const Sprite& member : horde.members) {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.position = {member.position().x / meter, member.position().y / meter};
            body.fixedRotation = true;
            b2CircleShape shape;
            shape.m_radius = member_radius / meter;
            bodies.push_back(world.CreateBody(&body));
            bodies.back()->CreateFixture(&shape, 1.0F)->SetFriction(0.0F);
        }
    }

    /// It is told the way for nothing.
    void steer(const Horde& horde) const {
        for (b2Body* const body : bodies) {
            const Vec2 way = horde.layer.direction_to(detail::to_pixels(body->GetPosition()),
                                                      horde.target.position(), {{8.0F, 8.0F}});
            body->SetLinearVelocity({way.x * member_speed / meter, way.y * member_speed / meter});
        }
    }

    detail::Arena lender;
    detail::AllocatingIn borrowing{lender};
    b2World world{{0.0F, 0.0F}};
    std::vector<b2Body*> bodies;
};

/// Means over the same steps, as the crowd changes with each.
std::vector<Time> measure_crowd(Effort /*effort*/) {
    constexpr int timed_steps = 48;
    Horde own;
    // Until it is a dense mass.
    while (own.steps < 360) {
        own.step();
    }
    Box2dHorde peer(own);
    std::vector<Time> times{{"tethys", 0.0}, {"box2d", 0.0}};
    const auto add_time = [](Time& sum, const auto& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        sum.milliseconds +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() /
            timed_steps;
    };
    peer.world.Step(1.0F / 60.0F, 8, 3);
    for (int step = 0; step < timed_steps; ++step) {
        add_time(times[0], [&] { own.step(); });
    }
    for (int step = 0; step < timed_steps; ++step) {
        peer.steer(own);
        add_time(times[1], [&] { peer.world.Step(1.0F / 60.0F, 8, 3); });
    }
    own.check();
    return times;
}

/// Bullets from one emitter, which hit only the level and a hero.
struct Heap : SteppedScene {
    explicit Heap(int count) {
        Random random(1);
        layer.set_tile({30, 30}, define_wall());
        layer.add_sprite(
            {.position = {-500.0F, 0.0F}, .collider = Collider{.size = {10.0F, 16.0F}, .group = "hero"}});
        for (int index = 0; index < count; ++index) {
            layer.add_sprite({.velocity = {random.between(0.0F, 0.1F), random.between(0.0F, 0.1F)},
                              .collider = Collider{.size = {8.0F, 8.0F},
                                                   .kind = ColliderKind::ghost,
                                                   .group = "bullets",
                                                   .hits = {"tiles", "hero"}}});
        }
    }
};

std::vector<Time> measure_one_spot(Effort effort) {
    Heap smaller(5'000);
    Heap larger(50'000);
    return race(
        {{"tethys", [&](int) { smaller.engine.tick(); }}, {"tethys_10x", [&](int) { larger.engine.tick(); }}},
        4, effort);
}

/// A crate on a floor, in which a tile comes and goes beside it.
struct Digging : SteppedScene {
    explicit Digging(int side) {
        for (int index = 0; index < side * side; ++index) {
            layer.set_tile({index % side, index / side}, wall);
        }
        scene.add_level_body();
        scene.physics().add_body(
            {.position = {100.0F, -9.0F}, .shapes = {{figure::Rectangle{{-8.0F, -8.0F, 16.0F, 16.0F}}}}});
    }

    void dig(int turn) {
        layer.set_tile({8, 0}, turn % 2 == 0 ? Tile{} : wall);
        engine.tick();
    }

    Tile wall = define_wall();
};

std::vector<Time> measure_level_edit(Effort effort) {
    Digging large(2048);
    Digging small(32);
    return race(
        {{"tethys", [&](int turn) { large.dig(turn); }}, {"small_map", [&](int turn) { small.dig(turn); }}},
        4, effort);
}

}  // namespace

std::vector<Workload> crowd_workloads() {
    return {{"crowd", measure_crowd}, {"one_spot", measure_one_spot}, {"level_edit", measure_level_edit}};
}

}  // namespace bench
