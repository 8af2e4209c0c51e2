// The handles of rigid bodies and joints. What sprites need of them is in sprite_colliders.cpp, and links no
// Box2D.

#include "world/rigid/rigid_bodies.hpp"

#include "core/sorting.hpp"
#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

namespace {

using namespace detail;

RigidBodies& started_bodies(SceneState& scene) {
    scene.collisions();
    return scene.rigid.start<RigidBodies>(static_cast<World&>(scene));
}

// This file is linked only into a program that uses rigid bodies.
const bool offered_to_loads = (OptionalSystems::start_rigid_bodies = [](SceneState& scene) -> SavedSystem& {
                                  return started_bodies(scene);
                              }) != nullptr;

RigidBodies& bodies_of(const RigidBody& body) { return static_cast<RigidBodies&>(system_of(body)); }
Solver& solver_of(const RigidBody& body) { return bodies_of(body).solver; }

Solver& solver_of(const Joint& joint) {
    if (!joint.exists()) {
        throw Error(ErrorCode::stale_handle, "this joint is gone, or was never added");
    }
    return static_cast<RigidBodies*>(inside_of(joint).owner->rigid.get())->solver;
}

template <class Public, class Rows>
std::vector<Public> list_by_age(SceneState& scene, Rows& table) {
    const std::vector<Id> ids = table.ordered_by([](const auto& row) { return row.serial; });
    std::vector<Public> handles;
    std::ranges::transform(ids, std::back_inserter(handles),
                           [&](Id id) { return handle_in<Public>(scene, id); });
    return handles;
}

}  // namespace

RigidWorld& Scene::physics() const { return inside_->physics; }

RigidBody Scene::add_level_body(const RigidShape& material) const {
    return handle_in<RigidBody>(
        *inside_, started_bodies(*inside_).solver.add_level(RigidBodies::material_of(material)));
}

// Only what changes the world starts it, so that looking at it leaves the state hash alone.
Vec2 RigidWorld::gravity() const {
    return inside_->rigid ? started_bodies(*inside_).solver.gravity() : Solver::first_gravity;
}
void RigidWorld::set_gravity(Vec2 gravity) { started_bodies(*inside_).solver.set_gravity(gravity); }

RigidBody RigidWorld::add_body(const RigidBodyOptions& options) {
    RigidBodies& all = started_bodies(*inside_);
    const Id id = all.solver.add_body(options, all.prepare(options.shapes));
    all.note_change(id);
    return handle_in<RigidBody>(*inside_, id);
}

Joint RigidWorld::add_joint(const JointOptions& options) {
    const bool drags = options.kind == JointKind::drag;
    if (options.second == RigidBody() || (!drags && options.first == RigidBody())) {
        throw Error(
            ErrorCode::invalid_argument,
            "a joint needs a `first` and a `second` body; to hang one from the level, give the level's body");
    }
    Solver& solver = solver_of(options.second);
    if (inside_of(options.second).owner.get() != inside_ ||
        (!drags && (&solver_of(options.first) != &solver || options.first == options.second))) {
        throw Error(ErrorCode::invalid_argument, "a joint needs two different bodies of its own world");
    }
    return handle_in<Joint>(*inside_, solver.add_joint(options));
}

std::vector<RigidBody> RigidWorld::bodies() const {
    return inside_->rigid ? list_by_age<RigidBody>(*inside_, started_bodies(*inside_).solver.bodies)
                          : std::vector<RigidBody>();
}

std::vector<Joint> RigidWorld::joints() const {
    return inside_->rigid ? list_by_age<Joint>(*inside_, started_bodies(*inside_).solver.joints)
                          : std::vector<Joint>();
}

RigidBodyEvents& RigidBody::events() const {
    system_of(*this);
    return inside_.owner->body_sides[inside_.id].events;
}

Properties& RigidBody::properties() const { return solver_of(*this).bodies[inside_.id].properties; }

Sprite RigidBody::sprite() const {
    const Id sprite = solver_of(*this).bodies[inside_.id].sprite;
    return inside_.owner->find_sprite(sprite) ? handle_in<Sprite>(*inside_.owner, sprite) : Sprite();
}

BodyKind RigidBody::kind() const { return solver_of(*this).kind_of(inside_.id); }

void RigidBody::set_kind(BodyKind kind) const {
    solver_of(*this).set_kind(inside_.id, kind);
    bodies_of(*this).note_change(inside_.id);
}

bool RigidBody::enabled() const { return solver_of(*this).is_enabled(inside_.id); }

void RigidBody::set_enabled(bool enabled) const {
    solver_of(*this).set_enabled(inside_.id, enabled);
    bodies_of(*this).note_change(inside_.id);
}

std::vector<RigidShape> RigidBody::shapes() const {
    const RigidBodyRow& row = solver_of(*this).bodies[inside_.id];
    std::vector<RigidShape> given;
    if (!row.is_level) {
        std::ranges::transform(row.shapes->list, std::back_inserter(given), &BodyShapes::Shape::given);
    }
    return given;
}

void RigidBody::set_shapes(const std::vector<RigidShape>& shapes) const {
    RigidBodies& all = bodies_of(*this);
    all.solver.set_shapes(inside_.id, all.prepare(shapes));
    all.note_change(inside_.id);
}

float RigidBody::mass() const { return solver_of(*this).mass_of(inside_.id); }
void RigidBody::apply_force(Vec2 force, std::optional<Vec2> point) const {
    solver_of(*this).apply_force(inside_.id, force, point);
}
void RigidBody::apply_impulse(Vec2 impulse, std::optional<Vec2> point) const {
    solver_of(*this).apply_impulse(inside_.id, impulse, point);
}
void RigidBody::apply_torque(float torque) const { solver_of(*this).apply_torque(inside_.id, torque); }

void Sprite::set_body(const RigidBody& body) const {
    const SpriteRef sprite = sprite_of(inside_);
    const bool has_next = body != RigidBody();
    if (has_next && &system_of(body) != inside_.owner->rigid.get()) {
        throw Error(ErrorCode::invalid_argument, "a sprite's rigid body must be of its scene");
    }
    const auto give_sprite = [](const RigidBody& one, Id id) {
        solver_of(one).bodies[inside_of(one).id].sprite = id;
        bodies_of(one).note_change(inside_of(one).id);
    };
    if (const RigidBody last = this->body(); last.exists() && last.sprite() == *this) {
        give_sprite(last, {});
    }
    sprite.extended().rigid = {};
    if (has_next) {
        if (const Sprite former = body.sprite(); former.exists()) {
            former.set_body({});
        }
        teleport(body.position() - sprite.layer->origin);
        set_rotation(body.rotation());
        give_sprite(body, inside_.id);
        sprite.extended().rigid = inside_of(body).id;
    }
    note_new_pose(sprite, true);
}

bool Joint::exists() const {
    const auto* const all =
        inside_.owner ? static_cast<const RigidBodies*>(inside_.owner->rigid.get()) : nullptr;
    return all != nullptr && all->solver.joints.find(inside_.id) != nullptr;
}

void Joint::remove() const {
    if (exists()) {
        solver_of(*this).remove_joint(inside_.id);
    }
}

void Joint::set_motor_speed(float speed) const { solver_of(*this).set_motor_speed(inside_.id, speed); }
void Joint::set_target(Vec2 target) const { solver_of(*this).set_target(inside_.id, target); }
Vec2 Joint::force() const { return solver_of(*this).joints[inside_.id].force; }
float Joint::torque() const { return solver_of(*this).joints[inside_.id].torque; }

}  // namespace tethys
