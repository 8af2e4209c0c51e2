// Bodies with mass, which turn, stack and swing. Box2D simulates them. Lengths are in pixels and masses in
// kilograms.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/figure.hpp>
#include <tethys/core/id.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>

namespace tethys {

class Sprite;
struct Contact;
struct RigidContact;

namespace detail {
struct SceneState;
}  // namespace detail

struct RigidShape {
    /// Around its body's position. A polyline is for bodies that are not dynamic.
    Figure figure{};
    /// In kilograms for each square of 32 pixels.
    float density = 1.0F;
    float friction = 0.5F;
    float bounce = 0.0F;
    /// It stops nothing, and only reports contacts.
    bool trigger = false;
    /// It stops only what comes from above.
    bool one_way = false;
    /// Besides their groups, two rigid shapes meet only if each one's mask has a bit of the other's category.
    std::uint16_t category = 1;
    std::uint16_t mask = 0xFFFF;
    /// As a collider's: two things meet only if each hits the other's group. Empty `hits` means all.
    std::string group = "bodies";
    std::vector<std::string> hits{};
    /// Contacts and queries tell it.
    std::string name{};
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
    Properties properties{};
};

/// As a sprite's events of these names, for each of the body's shapes and each thing that it meets.
struct RigidBodyEvents {
    Signal<const Contact&> collision_entered;
    Signal<const Contact&> collision_stayed;
    Signal<const Contact&> collision_exited;
};

/// A handle. Once the body or its scene is gone, every call but `exists` and `remove` throws.
class RigidBody : public detail::Handle<detail::SceneState> {
public:
    static constexpr int max_shapes = 65'535;

    RigidBody() = default;

    bool exists() const;
    /// Its joints go with it.
    void remove() const;

    RigidBodyEvents& events() const;
    /// For the game's own use.
    Properties& properties() const;
    /// The one that it moves. Empty if there is none.
    Sprite sprite() const;

    BodyKind kind() const;
    void set_kind(BodyKind kind) const;

    /// A body that is not enabled stands still and meets nothing. No query finds it, and its joints rest.
    bool enabled() const;
    void set_enabled(bool enabled) const;

    /// New shapes give it a new mass. It keeps its pose and its joints.
    std::vector<RigidShape> shapes() const;
    void set_shapes(const std::vector<RigidShape>& shapes) const;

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

void transfer(Archive& archive, RigidBody& body);

enum class JointKind : std::uint8_t {
    hinge,   ///< They turn about the anchor.
    slider,  ///< They slide along the axis.
    wheel,   ///< The second turns about the anchor, and slides along the axis.
    weld,
    rod,   ///< Keeps the distance between the two anchors.
    rope,  ///< The same, but they may come closer.
    drag,  ///< Pulls the second by its anchor toward a target, as a mouse does. It needs no first.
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
    /// It breaks in a step in which its force or its torque is greater.
    std::optional<float> break_force{};
    std::optional<float> break_torque{};
    /// Whether the two bodies still collide. By default they do on a rod or a rope, and if one is the level.
    std::optional<bool> collides{};
};

/// A handle. Once the joint is gone, every call but `exists` and `remove` throws.
class Joint : public detail::Handle<detail::SceneState> {
public:
    Joint() = default;

    bool exists() const;
    void remove() const;

    /// Does nothing unless it has a motor.
    void set_motor_speed(float speed) const;
    /// Where a `drag` joint pulls its anchor to, in the world. Any other kind throws.
    void set_target(Vec2 target) const;

    /// What it did to its second body in the last step, in kilograms and pixels a second squared. A body that
    /// hangs still from it gets its mass times the gravity.
    Vec2 force() const;
    float torque() const;

    bool operator==(const Joint& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Joint& joint);

/// A scene's rigid bodies and joints. The scene steps them.
class RigidWorld : public detail::Opaque<detail::SceneState*> {
public:
    explicit RigidWorld(detail::SceneState& scene) : Opaque(&scene) {}

    /// In pixels a second squared. At first 600 downward.
    Vec2 gravity() const;
    void set_gravity(Vec2 gravity);

    RigidBody add_body(const RigidBodyOptions& options);
    Joint add_joint(const JointOptions& options);

    /// From the oldest on.
    std::vector<RigidBody> bodies() const;
    std::vector<Joint> joints() const;

    /// Once for each pair of shapes of two bodies, of which the level's has one for each tile and obstacle.
    /// They are raised after the step, so a handler may add and remove anything.
    Signal<const RigidContact&> contact_began;
    Signal<const RigidContact&> contact_ended;
    /// The joint is already gone, and good only for comparing.
    Signal<const Joint&> joint_broke;
};

}  // namespace tethys
