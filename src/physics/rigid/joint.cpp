#include "physics/rigid/rigid_state.hpp"

namespace tethys {
namespace {

using namespace detail;

constexpr float per_degree = Angle::from_degrees(1.0F).radians();
constexpr float per_pixel = 1.0F / pixels_per_meter;

class JointMaker {
public:
    JointMaker(const JointOptions& options, RigidState& world) : options_(options), world_(*world.world) {
        if (a_ == b_ || a_->GetWorld() != &world_ || b_->GetWorld() != &world_) {
            throw Error(ErrorCode::invalid_argument, "a joint needs two different bodies of its own world");
        }
        require_in_range(axis_.Normalize(), 1e-6F, 1e9F, "the length of a joint's axis");
        bounded(options.motor_speed, "a motor's speed");
        bounded(options.motor_strength, "a motor's strength", 0.0F);
        require_in_range(options.frequency, 0.0F, 1e3F, "a spring's frequency");
        require_in_range(options.damping, 0.0F, 1e3F, "a spring's damping");
        bounded(limits_.high, "a joint's high limit", bounded(limits_.low, "a joint's low limit"));
    }

    b2Joint* make() const {
        switch (options_.kind) {
            case JointKind::hinge: return hinge();
            case JointKind::slider: return slider();
            case JointKind::wheel: return wheel();
            case JointKind::weld: return weld();
            default: return rod_or_rope();
        }
    }

private:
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
        return world_.CreateJoint(&joint);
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
        return world_.CreateJoint(&joint);
    }

    b2Joint* wheel() const {
        auto joint = along_axis<b2WheelJointDef>(per_degree);
        joint.maxMotorTorque = options_.motor_strength * per_pixel * per_pixel;
        // With neither a spring nor limits it would slide off.
        joint.enableLimit = joint.enableLimit || options_.frequency == 0.0F;
        b2LinearStiffness(joint.stiffness, joint.damping, options_.frequency, options_.damping, a_, b_);
        return world_.CreateJoint(&joint);
    }

    b2Joint* weld() const {
        b2WeldJointDef joint;
        joint.Initialize(a_, b_, anchor_);
        b2AngularStiffness(joint.stiffness, joint.damping, options_.frequency, options_.damping, a_, b_);
        return world_.CreateJoint(&joint);
    }

    b2Joint* rod_or_rope() const {
        b2DistanceJointDef joint;
        joint.Initialize(a_, b_, anchor_, to_meters(options_.second_anchor, "a joint's anchor"));
        joint.collideConnected = true;
        if (options_.kind == JointKind::rope) {
            joint.minLength = 0.0F;
        } else if (options_.frequency > 0.0F) {
            joint.minLength = 0.0F;
            joint.maxLength = 1e9F;
            b2LinearStiffness(joint.stiffness, joint.damping, options_.frequency, options_.damping, a_, b_);
        }
        return world_.CreateJoint(&joint);
    }

    const JointOptions& options_;
    b2World& world_;
    b2Body* a_ = &body_of(options_.first);
    b2Body* b_ = &body_of(options_.second);
    b2Vec2 anchor_ = to_meters(options_.anchor, "a joint's anchor");
    b2Vec2 axis_ = to_meters(options_.axis, "a joint's axis");
    JointOptions::Limits limits_ = options_.limits.value_or(JointOptions::Limits{});
};

}  // namespace

Joint RigidWorld::add_joint(const JointOptions& options) {
    const AllocatingIn here(*inside_);
    b2Joint* const joint = JointMaker(options, *inside_).make();
    joint->GetBodyA()->SetAwake(true);
    joint->GetBodyB()->SetAwake(true);
    const Id id = inside_->joints.insert({joint});
    joint->GetUserData().pointer = id.index;
    return make_handle<Joint>(inside_, id);
}

bool Joint::exists() const { return inside_.owner && inside_.owner->joints.find(inside_.id) != nullptr; }

void Joint::remove() const {
    if (exists()) {
        inside_.owner->world->DestroyJoint(inside_.owner->joints.erase(inside_.id).joint);
    }
}

void Joint::set_motor_speed(float speed) const {
    b2Joint* const joint = &joint_of(*this);
    bounded(speed, "a motor's speed");
    switch (joint->GetType()) {
        case e_revoluteJoint: static_cast<b2RevoluteJoint*>(joint)->SetMotorSpeed(speed * per_degree); break;
        case e_wheelJoint: static_cast<b2WheelJoint*>(joint)->SetMotorSpeed(speed * per_degree); break;
        case e_prismaticJoint: static_cast<b2PrismaticJoint*>(joint)->SetMotorSpeed(speed * per_pixel); break;
        default: break;
    }
}

}  // namespace tethys
