// What a hash and a save have of what Box2D holds. Its lengths are written in metres and its angles in
// radians, so that they come back exactly.

#include "physics/rigid/contact_tracker.hpp"
#include "physics/rigid/solver.hpp"

namespace tethys::detail {

namespace {

/// It is within what a game could have given.
void transfer_number(Archive& archive, std::string_view name, float& number, float least = -1e9F) {
    archive.field(name, number);
    require_loaded(archive, name, number >= least && number <= 1e9F);
}

void transfer_vector(Archive& archive, std::string_view name, b2Vec2& vector) {
    const FieldGroup group(archive, name);
    transfer_number(archive, "x", vector.x);
    transfer_number(archive, "y", vector.y);
}

void describe_definition(Archive& archive, b2BodyDef& body) {
    constexpr std::array types{b2_staticBody, b2_kinematicBody, b2_dynamicBody};
    int type = body.type;
    archive.field("type", type);
    require_loaded(archive, "type", type >= 0 && type < std::ssize(types));
    body.type = types.at(static_cast<std::size_t>(type));
    transfer_vector(archive, "position", body.position);
    transfer_number(archive, "rotation", body.angle);
    transfer_vector(archive, "velocity", body.linearVelocity);
    transfer_number(archive, "spin", body.angularVelocity);
    transfer_number(archive, "damping", body.linearDamping, 0.0F);
    transfer_number(archive, "spin_damping", body.angularDamping, 0.0F);
    transfer_number(archive, "gravity_scale", body.gravityScale);
    require_loaded(archive, "gravity_scale", std::abs(body.gravityScale) <= 1e3F);
    archive.field("fixed_rotation", body.fixedRotation);
    archive.field("bullet", body.bullet);
    archive.field("enabled", body.enabled);
    archive.field("awake", body.awake);
}

b2BodyDef present_definition(const b2Body& body) {
    b2BodyDef definition;
    definition.type = body.GetType();
    definition.position = body.GetPosition();
    definition.angle = body.GetAngle();
    definition.linearVelocity = body.GetLinearVelocity();
    definition.angularVelocity = body.GetAngularVelocity();
    definition.linearDamping = body.GetLinearDamping();
    definition.angularDamping = body.GetAngularDamping();
    definition.gravityScale = body.GetGravityScale();
    definition.fixedRotation = body.IsFixedRotation();
    definition.bullet = body.IsBullet();
    definition.enabled = body.IsEnabled();
    definition.awake = body.IsAwake();
    return definition;
}

void describe_plan(Archive& archive, JointPlan& plan) {
    JointOptions& options = plan.options;
    transfer_choice(archive, "kind", options.kind, JointKind::drag);
    archive.field("anchor", options.anchor);
    archive.field("second_anchor", options.second_anchor);
    archive.field("axis", options.axis);
    transfer_optional(archive, "limits", options.limits, [&](JointOptions::Limits& limits) {
        archive.field("low", limits.low);
        archive.field("high", limits.high);
    });
    archive.field("motor_strength", options.motor_strength);
    archive.field("frequency", options.frequency);
    archive.field("damping", options.damping);
    archive.field("break_force", options.break_force);
    archive.field("break_torque", options.break_torque);
    archive.field("collides", options.collides);
    transfer_each(archive, "poses", plan.poses, [&](JointPlan::Pose& pose) {
        transfer_number(archive, "x", pose.x);
        transfer_number(archive, "y", pose.y);
        transfer_number(archive, "angle", pose.angle);
    });
    require_loaded(archive, "poses", plan.poses.size() == 2);
}

}  // namespace

void Solver::describe_body(Archive& archive, Id id, std::shared_ptr<const BodyShapes> shapes, bool is_level) {
    RigidBodyRow& row = bodies[id];
    b2Body& body = *row.body;
    b2BodyDef saved = present_definition(body);
    describe_definition(archive, saved);
    archive.field("force", row.force);
    archive.field("torque", row.torque);
    require_loaded(archive, "force",
                   Point::of(row.force).extent() + std::abs(static_cast<double>(row.torque)) < 1e20);
    transfer_unless(archive, "properties", row.properties, {});
    if (!is_loading(archive)) {
        return;
    }
    require_loaded(archive, "type", !is_level || saved.type == b2_staticBody);
    check_shapes(*shapes, saved.type == b2_dynamicBody ? BodyKind::dynamic : BodyKind::fixed);
    const AllocatingIn here(box2d_->arena);
    box2d_->remove_fixtures(body);
    row.shapes = std::move(shapes);
    row.is_level = is_level;
    body.SetType(saved.type);
    body.SetEnabled(saved.enabled);
    body.SetFixedRotation(saved.fixedRotation);
    body.SetTransform(saved.position, saved.angle);
    give_shapes(id);
    body.SetLinearVelocity(saved.linearVelocity);
    body.SetAngularVelocity(saved.angularVelocity);
    body.SetLinearDamping(saved.linearDamping);
    body.SetAngularDamping(saved.angularDamping);
    body.SetGravityScale(saved.gravityScale);
    body.SetBullet(saved.bullet);
    sleepers_.resize(std::max<std::size_t>(sleepers_.size(), id.index + 1));
    sleepers_[id.index] = !saved.awake;
}

Id Solver::describe_joint(Archive& archive, Id id) {
    JointRow row = joints.find(id) ? joints[id] : JointRow{};
    JointPlan plan = row.plan ? *row.plan : JointPlan{};
    for (std::size_t end = 0; end < 2; ++end) {
        const RigidBodyRow* const body = bodies.find(plan.ends[end]);
        transfer_link(archive, end == 0 ? "first" : "second", Thing::body, plan.ends[end],
                      body ? body->serial - first_rigid_serial : 0);
    }
    describe_plan(archive, plan);
    archive.field("motor_speed", row.motor_speed);
    archive.field("target", row.target);
    archive.field("force", row.force);
    archive.field("torque", row.torque);
    if (!is_loading(archive)) {
        return id;
    }
    if (plan.ends[1] == Id{} || (plan.ends[0] == Id{}) != (plan.options.kind == JointKind::drag)) {
        return {};
    }
    require_loaded(archive, "second", plan.ends[0] != plan.ends[1]);
    require_loaded(archive, "force", Point::of(row.force).extent() < 1e18);
    row.plan = std::make_shared<const JointPlan>(std::move(plan));
    return rebuild_joint(id, row);
}

void Solver::describe_progress(Archive& archive,
                               const std::function<void(std::vector<Touching>&)>& describe_contacts) {
    serials = is_loading(archive) ? 0 : serials;
    archive.field("serials", serials);
    require_loaded(archive, "serials", serials < first_rigid_serial / 2);
    archive.field("strain", strain_);
    require_loaded(archive, "strain", strain_ >= 0.0F && strain_ <= 16.0F);
    if (walk_of(archive).save == nullptr) {
        return;
    }
    std::vector<Touching> contacts = contacts_->list_told();
    describe_contacts(contacts);
    if (!is_loading(archive)) {
        return;
    }
    contacts_->set_told(contacts);
    broken_.clear();
    level_ = {};
    choose_level();
    // Last, as all of the above wakes them.
    bodies.for_each([this](Id id, RigidBodyRow& row) {
        row.body->SetAwake(id.index >= sleepers_.size() || !sleepers_[id.index]);
    });
    sleepers_.clear();
}

void Solver::renumber(Thing kind, Id id) {
    if (kind == Thing::joint && joints.find(id)) {
        joints[id].serial = ++serials;
    } else if (kind == Thing::body && bodies.find(id)) {
        const AllocatingIn here(box2d_->arena);
        bodies[id].serial = first_rigid_serial + ++serials;
        box2d_->remove_fixtures(*bodies[id].body);
        give_shapes(id);
        level_.serial = level_.id == id ? bodies[id].serial : level_.serial;
    }
}

}  // namespace tethys::detail
