#pragma once

#include <array>
#include <memory>

#include <tethys/physics/rigid_bodies.hpp>

#include "core/origin.hpp"
#include "physics/body.hpp"

namespace tethys::box2d {
class b2Body;
class b2Joint;
}  // namespace tethys::box2d

namespace tethys::detail {

/// A body's shapes, cut into convex pieces. It never changes, so snapshots share it.
struct BodyShapes {
    struct Shape {
        RigidShape given;
        std::vector<Convex> pieces;
        Filter filter;
        std::uint16_t name = 0;
    };

    std::vector<Shape> list;
    /// From the body's position to its furthest point.
    float reach = 0.0F;
    bool has_triggers = false;
    std::uint64_t digest = 0;
};

struct BodyState {
    Vec2 position;
    Angle rotation;
    Vec2 velocity;
    Angle spin;
};

/// Squares of the world, each of 64 pixels times 4 to the power of `size`.
struct ChunkRange {
    int size = -1;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const ChunkRange&) const = default;
};

struct RigidBodyRow {
    box2d::b2Body* body = nullptr;
    std::uint64_t serial = 0;
    std::shared_ptr<const BodyShapes> shapes{};
    Id sprite{};
    Properties properties{};
    bool is_level = false;
    /// For the next step, at its centre of mass.
    Vec2 force{};
    float torque = 0.0F;
    /// When the last step began.
    bool was_awake = false;
    Vec2 last_waypoint{};
    /// Where Box2D has been given the level for it.
    ChunkRange covered{};
    Origin origin{};
};

/// All that a joint was made from, so that a load can make it again.
struct JointPlan {
    /// As Box2D has it.
    struct Pose {
        float x = 0.0F;
        float y = 0.0F;
        float angle = 0.0F;
    };

    /// Without its handles.
    JointOptions options{};
    /// The first is empty for a `drag`.
    std::array<Id, 2> ends{};
    /// Those of its two bodies at the time.
    std::vector<Pose> poses{};
};

struct JointRow {
    box2d::b2Joint* joint = nullptr;
    std::uint64_t serial = 0;
    std::shared_ptr<const JointPlan> plan{};
    float motor_speed = 0.0F;
    Vec2 target{};
    Origin origin{};
    /// In the last step in which it was awake.
    Vec2 force{};
    float torque = 0.0F;
};

struct LevelBody {
    Id id{};
    std::uint64_t serial = 0;
    bool exists = false;
};

/// A collider that a dynamic body may meet in a step.
struct Character {
    Body* body = nullptr;
    /// Where it starts.
    PlacedShape shape;
    /// In pixels a second.
    Point velocity;
    float mass = 0.0F;
    /// The speed of the fastest dynamic body near it.
    float threat = 0.0F;
    /// The rigid body that it stands on, if any, whose velocity is added to its own.
    Id floor{};
    /// What the step has added to its velocity.
    Point gained{};
};

enum class ContactPhase : std::uint8_t { entered, stayed, exited };

/// Its subject is a rigid body, and the other a newer one or a part of the level.
struct RigidTouching : Touching {
    ContactPhase phase = ContactPhase::entered;
};

}  // namespace tethys::detail
