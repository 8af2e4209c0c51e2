// Where a rigid world lies in memory, and what a snapshot and a hash have of it.

#include "physics/rigid/rigid_state.hpp"

#include <new>

#include "physics/rigid/stepping.hpp"

namespace tethys {
namespace detail {
namespace {

Arena*& current_arena() {
    thread_local Arena* arena = nullptr;
    return arena;
}

float motor_speed_of(const b2Joint& joint) {
    switch (joint.GetType()) {
        case e_revoluteJoint: return static_cast<const b2RevoluteJoint&>(joint).GetMotorSpeed();
        case e_wheelJoint: return static_cast<const b2WheelJoint&>(joint).GetMotorSpeed();
        case e_prismaticJoint: return static_cast<const b2PrismaticJoint&>(joint).GetMotorSpeed();
        default: return 0.0F;
    }
}

[[noreturn]] void throw_stale_rigid_handle() {
    throw Error(ErrorCode::stale_handle, "this rigid body or joint is gone, or was never added");
}

}  // namespace

AllocatingIn::AllocatingIn(RigidState& state) : before_(std::exchange(current_arena(), &state.arena)) {}
AllocatingIn::~AllocatingIn() { current_arena() = before_; }

RigidState::RigidState() {
    const AllocatingIn here(*this);
    world = new (box2d::malloc(sizeof(b2World))) b2World({0.0F, 600.0F / pixels_per_meter});
    world->SetContactListener(this);
    world->SetDestructionListener(this);
}

void RigidState::end() {
    // All that Box2D's destructors would do is free memory.
    world = nullptr;
    arena.clear();
    bodies.clear();
    joints.clear();
    events.clear();
    touching_.clear();
    passing_.clear();
}

void RigidBodyRow::transfer(Archive& archive) const {
    inspect(archive, "position", to_pixels(body->GetPosition()));
    inspect(archive, "rotation", Angle::from_radians(body->GetAngle()));
    inspect(archive, "velocity", to_pixels(body->GetLinearVelocity()));
    inspect(archive, "spin", Angle::from_radians(body->GetAngularVelocity()));
    inspect(archive, "mass", body->GetMass());
    inspect(archive, "awake", body->IsAwake());
}

void JointRow::transfer(Archive& archive) const {
    inspect(archive, "anchor", to_pixels(joint->GetAnchorA()));
    inspect(archive, "impulse", to_pixels(joint->GetReactionForce(1.0F)));
    inspect(archive, "angular_impulse", joint->GetReactionTorque(1.0F));
    inspect(archive, "motor_speed", motor_speed_of(*joint));
}

void RigidState::transfer(Archive& archive) {
    arena.transfer(archive);
    archive.keep(world);
    inspect(archive, "gravity", world ? to_pixels(world->GetGravity()) : Vec2{});
    archive.field("serials", serials);
    archive.field("bodies", bodies);
    archive.field("joints", joints);
    inspect(archive, "contacts", touching_.size());
    archive.keep(events);
    archive.keep(touching_);
    archive.keep(passing_);
}

b2Body& body_of(const RigidBody& handle) {
    if (!handle.exists()) {
        throw_stale_rigid_handle();
    }
    return *inside_of(handle).owner->bodies[inside_of(handle).id].body;
}

b2Joint& joint_of(const Joint& handle) {
    if (!handle.exists()) {
        throw_stale_rigid_handle();
    }
    return *inside_of(handle).owner->joints[inside_of(handle).id].joint;
}

void end_rigid_world(RigidWorld& world) {
    inside_of(world)->end();
    world.contact_began.disconnect_all();
    world.contact_ended.disconnect_all();
}

}  // namespace detail

void* box2d::malloc(std::size_t size) {
    void* const block = detail::current_arena()->allocate(size);
    return block != nullptr ? block : throw std::bad_alloc();
}

void box2d::free(void* block) {
    if (block != nullptr) {
        detail::Arena::deallocate(block);
    }
}

void transfer(Archive& archive, RigidWorld& world) {
    archive.field({}, *inside_of(world));
    archive.field({}, world.contact_began);
    archive.field({}, world.contact_ended);
}

}  // namespace tethys
