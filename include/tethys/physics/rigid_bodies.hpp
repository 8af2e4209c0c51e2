// Bodies with mass, which turn, stack and swing. Box2D simulates them. Lengths are in pixels and masses in
// kilograms.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tethys/core/figure.hpp>
#include <tethys/core/id.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/signal.hpp>

namespace tethys {

namespace detail {
struct RigidState;
}  // namespace detail

struct RigidShape {
    /// Around its body's position. A rectangle's corners must be sharp. A polyline is for bodies that are not
    /// dynamic.
    Figure figure{};
    /// In kilograms for each square of 32 pixels.
    float density = 1.0F;
    float friction = 0.5F;
    float bounce = 0.0F;
    /// It stops nothing, and only reports contacts.
    bool trigger = false;
    /// It stops only what comes from above.
    bool one_way = false;
    /// Two shapes meet if each one's mask has a bit of the other's category.
    std::uint16_t category = 1;
    std::uint16_t mask = 0xFFFF;
};

enum class BodyKind : std::uint8_t {
    fixed,
    kinematic,  ///< Moves by its velocity, and nothing pushes it.
    dynamic,
};

struct RigidBodyOptions {
    BodyKind kind = BodyKind::dynamic;
    Vec2 position{};
    Angle rotation{};
    std::vector<RigidShape> shapes{};
    Vec2 velocity{};
    /// In each second.
    Angle spin{};
    float damping = 0.0F;
    float spin_damping = 0.0F;
    float gravity_scale = 1.0F;
    bool fixed_rotation = false;
    /// However fast it is, it does not pass through other dynamic bodies. No body passes through a fixed one.
    bool bullet = false;
};

/// A handle. Once the body or its world is gone, every call but `exists` and `remove` throws.
class RigidBody : public detail::Handle<detail::RigidState> {
public:
    RigidBody() = default;

    bool exists() const;
    /// Its joints go with it.
    void remove() const;

    Vec2 position() const;
    Angle rotation() const;
    void set_pose(Vec2 position, Angle rotation) const;

    Vec2 velocity() const;
    void set_velocity(Vec2 velocity) const;
    Angle spin() const;
    void set_spin(Angle spin) const;

    float mass() const;

    /// At a point of the world, or else at its centre of mass. A force and a torque last for the next step.
    void apply_force(Vec2 force, std::optional<Vec2> point = {}) const;
    void apply_impulse(Vec2 impulse, std::optional<Vec2> point = {}) const;
    void apply_torque(float torque) const;

    bool operator==(const RigidBody& other) const { return inside_ == other.inside_; }
};

enum class JointKind : std::uint8_t {
    hinge,   ///< They turn about the anchor.
    slider,  ///< They slide along the axis.
    wheel,   ///< The second turns about the anchor, and slides along the axis.
    weld,
    rod,   ///< Keeps the distance between the two anchors.
    rope,  ///< The same, but they may come closer.
};

struct JointOptions {
    struct Limits {
        float low = 0.0F;
        float high = 0.0F;
    };

    JointKind kind = JointKind::hinge;
    RigidBody first{};
    RigidBody second{};
    /// In the world. A rod or a rope has the other on the second body.
    Vec2 anchor{};
    Vec2 second_anchor{};
    Vec2 axis{0.0F, 1.0F};
    /// From where it starts: in degrees for a hinge, and along the axis for a slider or a wheel.
    std::optional<Limits> limits{};
    /// In degrees a second, or for a slider in pixels. There is a motor if it has a strength: its most torque
    /// or force.
    float motor_speed = 0.0F;
    float motor_strength = 0.0F;
    /// Makes a wheel, a weld or a rod springy, with so many swings in a second. A damping of 1 lets it not
    /// overshoot.
    float frequency = 0.0F;
    float damping = 0.7F;
};

class Joint : public detail::Handle<detail::RigidState> {
public:
    Joint() = default;

    bool exists() const;
    void remove() const;

    /// Does nothing unless it has a motor.
    void set_motor_speed(float speed) const;
};

struct RigidContact {
    /// The older body is the first. After a removal, a handle is good only for comparing.
    RigidBody first{};
    RigidBody second{};
    /// These are zero for a trigger and at the end. The normal points from the first to the second.
    Vec2 point{};
    Vec2 normal{};
    /// How fast they were closing.
    float speed = 0.0F;
};

/// A scene has one, and steps it.
class RigidWorld : public detail::Opaque<std::shared_ptr<detail::RigidState>> {
public:
    RigidWorld();
    RigidWorld(const RigidWorld&) = delete;
    RigidWorld& operator=(const RigidWorld&) = delete;
    ~RigidWorld();

    /// In pixels a second squared. At first 600 downward.
    Vec2 gravity() const;
    void set_gravity(Vec2 gravity);

    RigidBody add_body(const RigidBodyOptions& options);
    Joint add_joint(const JointOptions& options);

    /// For each pair of bodies, after the step, so a handler may add and remove anything.
    Signal<const RigidContact&> contact_began;
    Signal<const RigidContact&> contact_ended;
};

/// For `Archive::field`, on a world that is no scene's.
void transfer(Archive& archive, RigidWorld& world);

}  // namespace tethys
