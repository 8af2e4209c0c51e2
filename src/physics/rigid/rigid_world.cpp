#include <array>
#include <utility>

#include "core/radians.hpp"
#include "physics/rigid/rigid_state.hpp"
#include "physics/rigid/stepping.hpp"

namespace tethys {

// Box2D calls these in place of the C library's, so that bodies move alike on every platform.
float box2d::sinf(float radians) { return detail::sin_of_radians(radians); }
float box2d::cosf(float radians) { return detail::cos_of_radians(radians); }
float box2d::atan2f(float y, float x) { return tethys::atan2(y, x).radians(); }

namespace detail {
namespace {

bool is_one_way(b2Fixture& fixture) { return fixture.GetUserData().pointer != 0; }

void trace_shape(const b2Shape& shape, const b2Transform& pose,
                 const std::function<void(std::span<const Vec2>, bool)>& trace) {
    std::vector<Vec2> points;
    const auto add = [&](b2Vec2 point) { points.push_back(to_pixels(b2Mul(pose, point))); };
    if (shape.GetType() == b2Shape::e_circle) {
        // With a spoke, which shows it turn.
        const auto& circle = static_cast<const b2CircleShape&>(shape);
        add(circle.m_p);
        for (int corner = 0; corner <= 24; ++corner) {
            const Angle turn = Angle::from_degrees(15.0F * static_cast<float>(corner));
            add(circle.m_p + circle.m_radius * b2Vec2(cos(turn), sin(turn)));
        }
    } else if (shape.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        std::for_each_n(polygon.m_vertices, polygon.m_count, add);
    } else {
        add(static_cast<const b2EdgeShape&>(shape).m_vertex1);
        add(static_cast<const b2EdgeShape&>(shape).m_vertex2);
    }
    trace(points, shape.GetType() == b2Shape::e_polygon);
}

}  // namespace

void RigidState::count(b2Contact& contact, int change) {
    b2WorldManifold where{b2Vec2_zero, {b2Vec2_zero, b2Vec2_zero}, {}};
    const bool pushes = change > 0 && contact.GetManifold()->pointCount > 0;
    if (pushes) {
        contact.GetWorldManifold(&where);
    }
    if (pushes && ((is_one_way(*contact.GetFixtureA()) && where.normal.y > -0.6F) ||
                   (is_one_way(*contact.GetFixtureB()) && where.normal.y < 0.6F))) {
        passing_.insert(&contact);
        return;
    }
    if (passing_.erase(&contact) > 0) {
        return;
    }

    std::array ids{bodies.id_at(contact.GetFixtureA()->GetBody()->GetUserData().pointer),
                   bodies.id_at(contact.GetFixtureB()->GetBody()->GetUserData().pointer)};
    if (bodies[ids[0]].serial > bodies[ids[1]].serial) {
        std::swap(ids[0], ids[1]);
        where.normal = -where.normal;
    }
    const std::pair key(bodies[ids[0]].serial, bodies[ids[1]].serial);
    const int touching = touching_[key] += change;
    if (touching == (change > 0 ? 1 : 0)) {
        const auto velocity = [&](int which) {
            return bodies[ids[which]].body->GetLinearVelocityFromWorldPoint(where.points[0]);
        };
        events.push_back({ids[0],
                          ids[1],
                          to_pixels(where.points[0]),
                          {where.normal.x, where.normal.y},
                          b2Dot(velocity(0) - velocity(1), where.normal) * pixels_per_meter,
                          change > 0});
    }
    if (touching == 0) {
        touching_.erase(key);
    }
}

void RigidState::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    contact->SetEnabled(!passing_.contains(contact));
}

void step_rigid_world(RigidWorld& world, Seconds step) { inside_of(world)->step(*inside_of(world), step); }

void raise_rigid_contacts(RigidWorld& world) {
    RigidState& state = *inside_of(world);
    std::vector<RigidState::Event>& events = state.events;
    // A handler that removes a body adds more.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0; index < events.size(); ++index) {
        const auto [first, second, point, normal, speed, began] = events[index];
        const RigidContact contact{state.handle_of(first), state.handle_of(second), point, normal, speed};
        if (!began || (contact.first.exists() && contact.second.exists())) {
            (began ? world.contact_began : world.contact_ended).emit(contact);
        }
    }
    events.clear();
}

void trace_rigid_world(const RigidWorld& world,
                       const std::function<void(std::span<const Vec2>, bool)>& trace) {
    inside_of(world)->trace(*inside_of(world), trace);
}

namespace {

void step_box2d(RigidState& state, Seconds step) {
    const AllocatingIn here(state);
    state.world->Step(static_cast<float>(step.count()), 8, 3);
}

void trace_box2d(const RigidState& state, const std::function<void(std::span<const Vec2>, bool)>& trace) {
    const b2World& inner = *state.world;
    for (const b2Body* body = inner.GetBodyList(); body != nullptr; body = body->GetNext()) {
        for (const b2Fixture* part = body->GetFixtureList(); part != nullptr; part = part->GetNext()) {
            trace_shape(*part->GetShape(), body->GetTransform(), trace);
        }
    }
    for (const b2Joint* joint = inner.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
        trace(std::array{to_pixels(joint->GetAnchorA()), to_pixels(joint->GetAnchorB())}, false);
    }
}

}  // namespace
}  // namespace detail

RigidWorld::RigidWorld() : Opaque(std::make_shared<detail::RigidState>()) {
    inside_->step = detail::step_box2d;
    inside_->trace = detail::trace_box2d;
}

RigidWorld::~RigidWorld() { inside_->end(); }

Vec2 RigidWorld::gravity() const { return detail::to_pixels(inside_->world->GetGravity()); }

void RigidWorld::set_gravity(Vec2 gravity) {
    const box2d::b2Vec2 pull = detail::to_meters(gravity, "gravity");
    for (box2d::b2Body* body = inside_->world->GetBodyList();
         body != nullptr && pull != inside_->world->GetGravity(); body = body->GetNext()) {
        body->SetAwake(true);
    }
    inside_->world->SetGravity(pull);
}

}  // namespace tethys
