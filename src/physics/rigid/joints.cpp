// Joints: making them, and what they bear.

#include <array>

#include "physics/rigid/box2d.hpp"
#include "physics/rigid/solver.hpp"

namespace tethys::detail {

namespace {

constexpr float per_degree = Angle::from_degrees(1.0F).radians();

class JointMaker {
public:
    JointMaker(const JointOptions& options, b2Body& first, b2Body& second, bool collides)
        : options_(options), a_(&first), b_(&second), collides_(collides) {
        require_in_range(axis_.Normalize(), 1e-6F, 1e9F, "the length of a joint's axis");
        bounded(options.motor_speed, "a motor's speed");
        bounded(options.motor_strength, "a motor's strength", 0.0F);
        require_in_range(options.frequency, 0.0F, 1e3F, "a spring's frequency");
        require_in_range(options.damping, 0.0F, 1e3F, "a spring's damping");
        bounded(limits_.high, "a joint's high limit", bounded(limits_.low, "a joint's low limit"));
        bounded(options.break_force.value_or(0.0F), "the force that breaks a joint", 0.0F);
        bounded(options.break_torque.value_or(0.0F), "the torque that breaks a joint", 0.0F);
    }

    b2Joint* make() const {
        switch (options_.kind) {
            case JointKind::hinge: return hinge();
            case JointKind::slider: return slider();
            case JointKind::wheel: return wheel();
            case JointKind::weld: return weld();
            case JointKind::drag: return drag();
            default: return rod_or_rope();
        }
    }

private:
    b2Joint* create(b2JointDef& joint) const {
        joint.collideConnected = collides_;
        return a_->GetWorld()->CreateJoint(&joint);
    }

    template <class Definition>
    void drive(Definition& joint, float unit) const {
        joint.enableLimit = options_.limits.has_value();
        joint.enableMotor = options_.motor_strength > 0.0F;
        joint.motorSpeed = options_.motor_speed * unit;
    }

    b2Joint* hinge() const {
        b2RevoluteJointDef joint;
        joint.Initialize(a_, b_, anchor_);
        drive(joint, per_degree);
        joint.lowerAngle = limits_.low * per_degree;
        joint.upperAngle = limits_.high * per_degree;
        joint.maxMotorTorque = options_.motor_strength * per_pixel * per_pixel;
        return create(joint);
    }

    template <class Definition>
    Definition along_axis(float motor_unit) const {
        Definition joint;
        joint.Initialize(a_, b_, anchor_, axis_);
        drive(joint, motor_unit);
        joint.lowerTranslation = limits_.low * per_pixel;
        joint.upperTranslation = limits_.high * per_pixel;
        return joint;
    }

    b2Joint* slider() const {
        auto joint = along_axis<b2PrismaticJointDef>(per_pixel);
        joint.maxMotorForce = options_.motor_strength * per_pixel;
        return create(joint);
    }

    b2Joint* wheel() const {
        auto joint = along_axis<b2WheelJointDef>(per_degree);
        joint.maxMotorTorque = options_.motor_strength * per_pixel * per_pixel;
        // With neither a spring nor limits it would slide off.
        joint.enableLimit = joint.enableLimit || options_.frequency == 0.0F;
        b2LinearStiffness(joint.stiffness, joint.damping, options_.frequency, options_.damping, a_, b_);
        return create(joint);
    }

    b2Joint* weld() const {
        b2WeldJointDef joint;
        joint.Initialize(a_, b_, anchor_);
        b2AngularStiffness(joint.stiffness, joint.damping, options_.frequency, options_.damping, a_, b_);
        return create(joint);
    }

    b2Joint* rod_or_rope() const {
        b2DistanceJointDef joint;
        joint.Initialize(a_, b_, anchor_, to_meters(options_.second_anchor, "a joint's anchor"));
        if (options_.kind == JointKind::rope) {
            joint.minLength = 0.0F;
        } else if (options_.frequency > 0.0F) {
            joint.minLength = 0.0F;
            joint.maxLength = 1e9F;
            b2LinearStiffness(joint.stiffness, joint.damping, options_.frequency, options_.damping, a_, b_);
        }
        return create(joint);
    }

    b2Joint* drag() const {
        if (b_->GetType() != b2_dynamicBody) {
            throw Error(ErrorCode::invalid_argument, "only a dynamic body can be dragged");
        }
        b2MouseJointDef joint;
        joint.bodyA = a_;
        joint.bodyB = b_;
        joint.target = anchor_;
        joint.maxForce =
            options_.motor_strength > 0.0F ? options_.motor_strength * per_pixel : 1000.0F * b_->GetMass();
        b2LinearStiffness(joint.stiffness, joint.damping,
                          options_.frequency > 0.0F ? options_.frequency : 5.0F, options_.damping, a_, b_);
        return create(joint);
    }

    const JointOptions& options_;
    b2Body* a_;
    b2Body* b_;
    bool collides_;
    b2Vec2 anchor_ = to_meters(options_.anchor, "a joint's anchor");
    b2Vec2 axis_ = to_meters(options_.axis, "a joint's axis");
    JointOptions::Limits limits_ = options_.limits.value_or(JointOptions::Limits{});
};

/// A joint has come or gone, so they may meet other things than before.
void rouse_ends(const std::array<b2Body*, 2>& ends, bool refilter) {
    for (b2Body* const body : ends) {
        body->SetAwake(true);
        for (b2Fixture* fixture = body->GetFixtureList();
             refilter && fixture != nullptr && body->GetType() == b2_dynamicBody;
             fixture = fixture->GetNext()) {
            fixture->Refilter();
        }
    }
}

}  // namespace

b2Joint* Solver::make_joint(const JointPlan& plan) {
    const RigidBodyRow* const first = bodies.find(plan.ends[0]);
    const RigidBodyRow& second = bodies[plan.ends[1]];
    const bool to_level = second.is_level || (first != nullptr && first->is_level);
    const bool collides = plan.options.collides.value_or(to_level || plan.options.kind >= JointKind::rod);
    b2Joint* const joint =
        JointMaker(plan.options, first ? *first->body : *box2d_->ground, *second.body, collides).make();
    rouse_ends({joint->GetBodyA(), joint->GetBodyB()}, to_level && !collides);
    return joint;
}

Id Solver::add_joint(const JointOptions& options) {
    const bool drags = options.kind == JointKind::drag;
    JointPlan plan{options, {drags ? Id{} : inside_of(options.first).id, inside_of(options.second).id}};
    plan.options.first = plan.options.second = {};
    for (const Id end : plan.ends) {
        const b2Body& body = end == Id{} ? *box2d_->ground : *bodies[end].body;
        plan.poses.push_back({body.GetPosition().x, body.GetPosition().y, body.GetAngle()});
    }
    const AllocatingIn here(box2d_->arena);
    b2Joint* const joint = make_joint(plan);
    const Id id = joints.insert({joint, ++serials, std::make_shared<const JointPlan>(std::move(plan)),
                                 options.motor_speed, options.anchor, Making::next(Thing::joint)});
    joint->GetUserData().pointer = id.index;
    return id;
}

Id Solver::rebuild_joint(Id id, JointRow row) {
    const JointPlan& plan = *row.plan;
    bounded(row.motor_speed, "a motor's speed");
    to_meters(row.target, "a joint's target");
    const AllocatingIn here(box2d_->arena);
    // Its bodies stand for a moment where they stood when it was first made.
    std::vector<JointPlan::Pose> poses = plan.poses;
    const auto swap_poses = [&](Solver*) {
        for (std::size_t end = 0; end < 2; ++end) {
            if (const RigidBodyRow* const own = bodies.find(plan.ends[end]);
                own != nullptr && !own->is_level) {
                const b2Vec2 place = own->body->GetPosition();
                const auto [x, y, angle] =
                    std::exchange(poses[end], {place.x, place.y, own->body->GetAngle()});
                own->body->SetTransform({x, y}, angle);
            }
        }
    };
    swap_poses(this);
    {
        const std::unique_ptr<Solver, decltype(swap_poses)> posed(this, swap_poses);
        row.joint = make_joint(plan);
    }
    if (joints.find(id)) {
        destroy_joint(*std::exchange(joints[id], row).joint);
    } else {
        id = joints.insert(row);
    }
    row.joint->GetUserData().pointer = id.index;
    set_motor_speed(id, row.motor_speed);
    if (plan.options.kind == JointKind::drag) {
        set_target(id, row.target);
    }
    return id;
}

void Solver::destroy_joint(b2Joint& joint) {
    const std::array ends{joint.GetBodyA(), joint.GetBodyB()};
    const bool collided = joint.GetCollideConnected();
    box2d_->world->DestroyJoint(&joint);
    rouse_ends(ends, !collided);
}

void Solver::remove_joint(Id id) {
    const AllocatingIn here(box2d_->arena);
    destroy_joint(*joints.erase(id).joint);
}

void Solver::set_motor_speed(Id id, float speed) {
    b2Joint* const joint = joints[id].joint;
    joints[id].motor_speed = bounded(speed, "a motor's speed");
    switch (joint->GetType()) {
        case e_revoluteJoint: static_cast<b2RevoluteJoint*>(joint)->SetMotorSpeed(speed * per_degree); break;
        case e_wheelJoint: static_cast<b2WheelJoint*>(joint)->SetMotorSpeed(speed * per_degree); break;
        case e_prismaticJoint: static_cast<b2PrismaticJoint*>(joint)->SetMotorSpeed(speed * per_pixel); break;
        default: break;
    }
}

void Solver::set_target(Id id, Vec2 target) {
    if (joints[id].joint->GetType() != e_mouseJoint) {
        throw Error(ErrorCode::invalid_state, "only a joint of the kind \"drag\" has a target");
    }
    static_cast<b2MouseJoint*>(joints[id].joint)->SetTarget(to_meters(target, "a joint's target"));
    joints[id].target = target;
}

std::pair<Vec2, Vec2> Solver::anchors_of(Id id) const {
    return {to_pixels(joints[id].joint->GetAnchorA()), to_pixels(joints[id].joint->GetAnchorB())};
}

bool Solver::has_joints(Id body) const { return bodies[body].body->GetJointList() != nullptr; }

bool Solver::are_joined(Id one, Id other) const { return kept_apart(*bodies[one].body, *bodies[other].body); }

void Solver::add_up_reactions(float part_time, float share, bool first) {
    joints.for_each([&](Id, JointRow& row) {
        b2Joint& joint = *row.joint;
        const std::array ends{joint.GetBodyA(), joint.GetBodyB()};
        const auto was_solved = [&](b2Body* end) {
            return end->GetType() != b2_staticBody &&
                   (end->IsAwake() || bodies[bodies.id_at(end->GetUserData().pointer)].was_awake);
        };
        if (!std::ranges::all_of(ends, &b2Body::IsEnabled)) {
            row.force = {};
            row.torque = 0.0F;
        } else if (std::ranges::any_of(ends, was_solved)) {
            row.force = (first ? Vec2{} : row.force) + to_pixels(joint.GetReactionForce(share / part_time));
            row.torque = (first ? 0.0F : row.torque) +
                         joint.GetReactionTorque(share / part_time) * pixels_per_meter * pixels_per_meter;
        }
    });
}

void Solver::break_joints() {
    joints.for_each([&](Id id, const JointRow& row) {
        const JointOptions& options = row.plan->options;
        if ((options.break_force && row.force.length() > *options.break_force) ||
            (options.break_torque && std::abs(row.torque) > *options.break_torque)) {
            broken_.push_back(id);
            remove_joint(id);
        }
    });
}

/// A light link under tension swings about its anchors far faster than a step can follow, and a chain of such
/// links flies apart. So a step is cut into as many parts as the fastest of those swings needs.
float Solver::strain_of_joints(float time) {
    float fastest = 0.0F;
    joints.for_each([&](Id, const JointRow& row) {
        b2Joint& joint = *row.joint;
        const float tension = row.force.length() * per_pixel;
        const float span = b2Distance(joint.GetAnchorA(), joint.GetAnchorB());
        for (const auto& [body, anchor] : {std::pair(joint.GetBodyA(), joint.GetAnchorA()),
                                           std::pair(joint.GetBodyB(), joint.GetAnchorB())}) {
            if (body->GetType() != b2_dynamicBody || !body->IsAwake() || joint.GetType() == e_mouseJoint) {
                continue;
            }
            const float inertia =
                body->GetInertia() - body->GetMass() * body->GetLocalCenter().LengthSquared();
            if (inertia > 0.0F && !body->IsFixedRotation()) {
                fastest = std::max(fastest, tension * b2Distance(anchor, body->GetWorldCenter()) / inertia);
            }
            if (joint.GetType() == e_distanceJoint) {
                fastest = std::max(fastest, 4.0F * tension / (body->GetMass() * std::max(span, per_pixel)));
            }
        }
    });
    return 2.0F * std::sqrt(fastest) * time;
}

}  // namespace tethys::detail
