// Making and changing bodies.

#include <array>

#include "physics/rigid/level_mirror.hpp"
#include "physics/rigid/solver.hpp"

namespace tethys::detail {

namespace {

constexpr std::array body_types{b2_staticBody, b2_kinematicBody, b2_dynamicBody};

ShapeParts parts_of(const BodyShapes::Shape& shape) {
    ShapeParts parts;
    for (const Convex& piece : shape.pieces) {
        add_parts(PlacedShape::of(piece, {}), {}, parts);
    }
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
    return fixture;
}

b2BodyDef definition_of(const RigidBodyOptions& options) {
    b2BodyDef body;
    body.type = body_types.at(static_cast<std::size_t>(options.kind));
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

b2Body& changeable(const RigidBodyRow& row) {
    if (row.is_level) {
        throw Error(ErrorCode::invalid_state,
                    "the level's body follows the tiles and obstacles: edit those, or move their layer");
    }
    return *row.body;
}

/// With what it touches, and what it is joined to.
void wake_thoroughly(b2Body& body) {
    body.SetAwake(true);
    wake_those_around(body);
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
    for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
}

}  // namespace

/// Without mass a dynamic body would hang in the air, and Box2D aborts if rounding leaves it no inertia.
void Solver::check_shapes(const BodyShapes& shapes, BodyKind kind) {
    b2MassData whole{0.0F, {0.0F, 0.0F}, 0.0F};
    for (const BodyShapes::Shape& shape : shapes.list) {
        const float density = fixture_of(shape.given).density;
        if (kind != BodyKind::dynamic) {
            continue;
        }
        const ShapeParts parts = parts_of(shape);
        if (parts.empty()) {
            throw Error(ErrorCode::invalid_argument, "a shape of a dynamic body must cover a pixel or more");
        }
        for (const auto& [part, share] : parts) {
            b2MassData own{};
            part->ComputeMass(&own, density * share);
            whole = {whole.mass + own.mass, whole.center + own.mass * own.center, whole.I + own.I};
        }
    }
    if (kind != BodyKind::dynamic) {
        return;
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

Id Solver::add_body(const RigidBodyOptions& options, std::shared_ptr<const BodyShapes> shapes) {
    const b2BodyDef definition = definition_of(options);
    check_shapes(*shapes, options.kind);
    const AllocatingIn here(box2d_->arena);
    b2Body* const body = box2d_->world->CreateBody(&definition);
    const Id id =
        bodies.insert({body, first_rigid_serial + ++serials, std::move(shapes), {}, options.properties});
    bodies[id].origin = Making::next(Thing::body);
    body->GetUserData().pointer = id.index;
    give_shapes(id);
    return id;
}

void Solver::give_shapes(Id id) {
    const RigidBodyRow& row = bodies[id];
    for (std::uint16_t index = 0; const BodyShapes::Shape& shape : row.shapes->list) {
        box2d_->add_fixtures(*row.body, parts_of(shape), fixture_of(shape.given),
                             {.party = {row.serial, {}, {}, shape.filter.group, index++, shape.name, id},
                              .filter = shape.filter,
                              .one_way = shape.given.one_way});
    }
    row.body->ResetMassData();
    wake_thoroughly(*row.body);
}

Id Solver::add_level(std::shared_ptr<const BodyShapes> material) {
    const Id id = add_body({.kind = BodyKind::fixed}, std::move(material));
    bodies[id].is_level = true;
    choose_level();
    return id;
}

void Solver::choose_level() {
    const LevelBody before = level_;
    level_.exists = false;
    bodies.for_each([&](Id id, RigidBodyRow& row) {
        row.covered = {};
        if (row.is_level && row.body->IsEnabled() && (!level_.exists || row.serial > level_.serial)) {
            level_ = {id, row.serial, true};
        }
    });
    if (level_.exists != before.exists || level_.serial != before.serial) {
        const AllocatingIn here(box2d_->arena);
        bodies.for_each([](Id, const RigidBodyRow& row) { row.body->SetAwake(true); });
        level_mirror_->start_anew(
            fixture_of(level_.exists ? bodies[level_.id].shapes->list.front().given : RigidShape{}));
    }
}

void Solver::remove_body(Id id) {
    const AllocatingIn here(box2d_->arena);
    b2Body& body = *bodies[id].body;
    while (body.GetJointList() != nullptr) {
        remove_joint(joints.id_at(body.GetJointList()->joint->GetUserData().pointer));
    }
    box2d_->destroy(body);
    if (bodies.erase(id).is_level) {
        choose_level();
    }
}

void Solver::set_shapes(Id id, std::shared_ptr<const BodyShapes> shapes) {
    b2Body& body = changeable(bodies[id]);
    check_shapes(*shapes, kind_of(id));
    const AllocatingIn here(box2d_->arena);
    box2d_->remove_fixtures(body);
    bodies[id].shapes = std::move(shapes);
    give_shapes(id);
}

BodyKind Solver::kind_of(Id id) const {
    return static_cast<BodyKind>(std::ranges::find(body_types, bodies[id].body->GetType()) -
                                 body_types.begin());
}

void Solver::set_kind(Id id, BodyKind kind) {
    b2Body& body = changeable(bodies[id]);
    check_shapes(*bodies[id].shapes, kind);
    const AllocatingIn here(box2d_->arena);
    body.SetType(body_types.at(static_cast<std::size_t>(kind)));
    wake_thoroughly(body);
}

bool Solver::is_enabled(Id id) const { return bodies[id].body->IsEnabled(); }

void Solver::set_enabled(Id id, bool enabled) {
    b2Body& body = *bodies[id].body;
    if (enabled == body.IsEnabled()) {
        return;
    }
    const AllocatingIn here(box2d_->arena);
    enabled ? void(++box2d_->moves) : box2d_->settle_moves();
    body.SetEnabled(enabled);
    wake_thoroughly(body);
    if (bodies[id].is_level) {
        choose_level();
    }
}

BodyState Solver::state_of(Id id) const {
    const b2Body& body = *bodies[id].body;
    return {to_pixels(body.GetPosition()), Angle::from_radians(body.GetAngle()),
            to_pixels(body.GetLinearVelocity()), Angle::from_radians(body.GetAngularVelocity())};
}

void Solver::set_pose(Id id, Vec2 position, Angle rotation) {
    b2Body& body = changeable(bodies[id]);
    const AllocatingIn here(box2d_->arena);
    body.SetTransform(to_meters(position, "a body's position"),
                      bounded(rotation.radians(), "a body's rotation"));
    ++box2d_->moves;
    wake_thoroughly(body);
}

void Solver::set_velocity(Id id, Vec2 velocity) {
    bodies[id].body->SetLinearVelocity(to_meters(velocity, "a body's velocity"));
}

void Solver::set_spin(Id id, Angle spin) {
    bodies[id].body->SetAngularVelocity(bounded(spin.radians(), "a body's spin"));
}

float Solver::mass_of(Id id) const { return bodies[id].body->GetMass(); }

void Solver::apply_force(Id id, Vec2 force, std::optional<Vec2> point) {
    RigidBodyRow& row = bodies[id];
    to_meters(force, "a force");
    const b2Vec2 arm = point ? to_meters(*point, "a point") - row.body->GetWorldCenter() : b2Vec2_zero;
    row.force += force;
    row.torque += to_pixels(arm).cross(force);
}

void Solver::apply_impulse(Id id, Vec2 impulse, std::optional<Vec2> point) {
    b2Body& body = *bodies[id].body;
    body.ApplyLinearImpulse(to_meters(impulse, "an impulse"),
                            point ? to_meters(*point, "a point") : body.GetWorldCenter(), true);
}

void Solver::apply_torque(Id id, float torque) { bodies[id].torque += bounded(torque, "a torque"); }

}  // namespace tethys::detail
