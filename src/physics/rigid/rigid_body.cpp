#include <array>
#include <utility>

#include "physics/rigid/rigid_state.hpp"
#include "physics/shapes.hpp"

namespace tethys {
namespace {

using namespace detail;

using RigidParts = std::vector<std::unique_ptr<b2Shape>>;

/// Box2D takes convex ones of up to eight corners, none of which all but meet. Slivers are left out.
void add_convex(std::span<const Vec2> points, RigidParts& parts) {
    std::vector<b2Vec2> corners;
    for (const Vec2 point : points) {
        const b2Vec2 corner = to_meters(point, "each point of a shape");
        if (std::ranges::none_of(
                corners, [&](b2Vec2 other) { return b2Distance(corner, other) < 2.0F * b2_linearSlop; })) {
            corners.push_back(corner);
        }
    }
    if (corners.size() == 2) {
        auto edge = std::make_unique<b2EdgeShape>();
        edge->SetTwoSided(corners[0], corners[1]);
        parts.push_back(std::move(edge));
    }
    while (corners.size() >= 3) {
        const int count = std::min(static_cast<int>(corners.size()), b2_maxPolygonVertices);
        float area = 0.0F;
        for (int index = 2; index < count; ++index) {
            area += b2Cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
        }
        if (area > 1e-3F) {
            auto polygon = std::make_unique<b2PolygonShape>();
            polygon->Set(corners.data(), count);
            parts.push_back(std::move(polygon));
        }
        corners.erase(corners.begin() + 1, corners.begin() + count - 1);
    }
}

RigidParts parts_of(std::span<const Vec2> points, bool closed) {
    RigidParts parts;
    for (const Convex& piece : convex_pieces(points, closed)) {
        add_convex(piece.points, parts);
    }
    return parts;
}

RigidParts parts_of(const figure::Polygon& polygon) { return parts_of(polygon.points, true); }
RigidParts parts_of(const figure::Polyline& line) { return parts_of(line.points, false); }

RigidParts parts_of(const figure::Rectangle& rectangle) {
    if (rectangle.corner_radius != 0.0F) {
        throw Error(ErrorCode::unsupported,
                    "a rigid body's rectangle cannot have a corner radius: use a polygon");
    }
    const Rect& box = rectangle.area;
    return parts_of(
        std::array<Vec2, 4>{
            {box.position(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}},
        true);
}

RigidParts parts_of(const figure::Ellipse& ellipse) {
    std::array<Vec2, 24> corners;
    for (float degrees = 0.0F; Vec2 & corner : corners) {
        const Angle angle = Angle::from_degrees(degrees);
        corner = ellipse.area.center() + ellipse.area.size() * Vec2{cos(angle), sin(angle)} / 2.0F;
        degrees += 360.0F / corners.size();
    }
    return parts_of(corners, true);
}

RigidParts parts_of(const figure::Circle& round) {
    auto circle = std::make_unique<b2CircleShape>();
    circle->m_radius = require_in_range(round.radius, 0.25F, 1e5F, "a circle's radius") / pixels_per_meter;
    circle->m_p = to_meters(round.center, "a circle's centre");
    RigidParts parts;
    parts.push_back(std::move(circle));
    return parts;
}

b2FixtureDef fixture_of(const RigidShape& shape) {
    b2FixtureDef fixture;
    fixture.density = require_in_range(shape.density, 0.0F, 1e6F, "a shape's density");
    fixture.friction = bounded(shape.friction, "a shape's friction", 0.0F);
    fixture.restitution = require_in_range(shape.bounce, 0.0F, 1.0F, "a shape's bounce");
    fixture.isSensor = shape.trigger;
    fixture.filter.categoryBits = shape.category;
    fixture.filter.maskBits = shape.mask;
    fixture.userData.pointer = shape.one_way ? 1 : 0;
    return fixture;
}

b2BodyDef definition_of(const RigidBodyOptions& options) {
    b2BodyDef body;
    body.type =
        std::array{b2_staticBody, b2_kinematicBody, b2_dynamicBody}.at(static_cast<int>(options.kind));
    body.position = to_meters(options.position, "a body's position");
    body.angle = bounded(options.rotation.radians(), "a body's rotation");
    body.linearVelocity = to_meters(options.velocity, "a body's velocity");
    body.angularVelocity = bounded(options.spin.radians(), "a body's spin");
    body.linearDamping = bounded(options.damping, "a body's damping", 0.0F);
    body.angularDamping = bounded(options.spin_damping, "a body's damping", 0.0F);
    body.gravityScale = require_in_range(options.gravity_scale, -1e3F, 1e3F, "a body's gravity scale");
    body.fixedRotation = options.fixed_rotation;
    body.bullet = options.bullet;
    return body;
}

using RigidShapes = std::vector<std::pair<b2FixtureDef, RigidParts>>;

/// Without mass it would hang in the air, and Box2D aborts if rounding leaves it no inertia.
void check_mass(const RigidShapes& shapes) {
    b2MassData whole{0.0F, {0.0F, 0.0F}, 0.0F};
    for (const auto& [fixture, parts] : shapes) {
        for (const auto& part : parts) {
            b2MassData own{};
            part->ComputeMass(&own, fixture.density);
            whole = {whole.mass + own.mass, whole.center + own.mass * own.center, whole.I + own.I};
        }
    }
    if (!(whole.mass > 1e-12F)) {
        throw Error(
            ErrorCode::invalid_argument,
            "a dynamic body needs mass: a shape with a density, and with an area of 256 corners at most");
    }
    const b2Vec2 center = (1.0F / whole.mass) * whole.center;
    if (!(whole.I - whole.mass * center.LengthSquared() > 1e-4F * whole.I)) {
        throw Error(ErrorCode::invalid_argument,
                    "a dynamic body's shapes are too far from it: they are measured from its position");
    }
}

/// Box2D finds no contact between a sleeping body and one that is put on it, unless that is awake itself.
void wake_those_around(b2Body& body) {
    struct Waker final : b2QueryCallback {
        bool ReportFixture(b2Fixture* found) override {
            found->GetBody()->SetAwake(true);
            return true;
        }
    } waker;
    if (body.GetType() != b2_staticBody) {
        return;
    }
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
            body.GetWorld()->QueryAABB(&waker, fixture->GetAABB(child));
        }
    }
}

}  // namespace

RigidBody RigidWorld::add_body(const RigidBodyOptions& options) {
    const b2BodyDef definition = definition_of(options);
    RigidShapes shapes;
    for (const RigidShape& shape : options.shapes) {
        shapes.emplace_back(fixture_of(shape),
                            std::visit([](const auto& figure) { return parts_of(figure); }, shape.figure));
        if (shapes.back().second.empty() && options.kind == BodyKind::dynamic) {
            throw Error(ErrorCode::invalid_argument, "a shape of a dynamic body must cover a pixel or more");
        }
    }
    if (options.kind == BodyKind::dynamic) {
        check_mass(shapes);
    }

    const AllocatingIn here(*inside_);
    b2Body* const body = inside_->world->CreateBody(&definition);
    const Id id = inside_->bodies.insert({body, ++inside_->serials});
    body->GetUserData().pointer = id.index;
    for (auto& [fixture, parts] : shapes) {
        // Given later, so that the mass is worked out once, of the whole.
        const float density = std::exchange(fixture.density, 0.0F);
        for (const auto& part : parts) {
            fixture.shape = part.get();
            body->CreateFixture(&fixture)->SetDensity(density);
        }
    }
    body->ResetMassData();
    wake_those_around(*body);
    return inside_->handle_of(id);
}

bool RigidBody::exists() const { return inside_.owner && inside_.owner->bodies.find(inside_.id) != nullptr; }

void RigidBody::remove() const {
    if (exists()) {
        inside_.owner->world->DestroyBody(&body_of(*this));
        inside_.owner->bodies.erase(inside_.id);
    }
}

Vec2 RigidBody::position() const { return to_pixels(body_of(*this).GetPosition()); }
Angle RigidBody::rotation() const { return Angle::from_radians(body_of(*this).GetAngle()); }

void RigidBody::set_pose(Vec2 position, Angle rotation) const {
    b2Body& body = body_of(*this);
    const AllocatingIn here(*inside_.owner);
    body.SetTransform(to_meters(position, "a body's position"),
                      bounded(rotation.radians(), "a body's rotation"));
    body.SetAwake(true);
    wake_those_around(body);
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
}

Vec2 RigidBody::velocity() const { return to_pixels(body_of(*this).GetLinearVelocity()); }
void RigidBody::set_velocity(Vec2 velocity) const {
    body_of(*this).SetLinearVelocity(to_meters(velocity, "a body's velocity"));
}
Angle RigidBody::spin() const { return Angle::from_radians(body_of(*this).GetAngularVelocity()); }
void RigidBody::set_spin(Angle spin) const {
    body_of(*this).SetAngularVelocity(bounded(spin.radians(), "a body's spin"));
}
float RigidBody::mass() const { return body_of(*this).GetMass(); }

void RigidBody::apply_force(Vec2 force, std::optional<Vec2> point) const {
    b2Body& body = body_of(*this);
    body.ApplyForce(to_meters(force, "a force"), point ? to_meters(*point, "a point") : body.GetWorldCenter(),
                    true);
}

void RigidBody::apply_impulse(Vec2 impulse, std::optional<Vec2> point) const {
    b2Body& body = body_of(*this);
    body.ApplyLinearImpulse(to_meters(impulse, "an impulse"),
                            point ? to_meters(*point, "a point") : body.GetWorldCenter(), true);
}

void RigidBody::apply_torque(float torque) const {
    body_of(*this).ApplyTorque(bounded(torque, "a torque") / (pixels_per_meter * pixels_per_meter), true);
}

}  // namespace tethys
