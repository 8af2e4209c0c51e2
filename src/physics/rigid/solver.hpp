#pragma once

#include <functional>
#include <memory>
#include <span>

#include <tethys/physics/rigid_bodies.hpp>

#include "core/table.hpp"
#include "physics/rigid/rows.hpp"

namespace tethys::detail {

class ContactTracker;
class LevelMirror;
class Proxies;
struct Box2d;

/// Simulates rigid bodies. This is the one seam to Box2D: all that crosses it is in pixels and ids.
///
/// Box2D holds only the bodies for good. It is given the pieces of the level and the colliders that are near
/// them, for as long as they are. Triggers and queries are the collision world's.
class Solver {
public:
    /// Appends the solid and one-way tiles and obstacles that may touch an area.
    using LevelSource = std::function<void(const Bounds&, std::vector<Obstacle>&)>;

    explicit Solver(LevelSource level);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    static constexpr Vec2 first_gravity{0.0F, 600.0F};

    /// They stay where they are, as a game holds references to their properties.
    StableTable<RigidBodyRow> bodies;
    Table<JointRow> joints;
    /// The last that a body or a joint has been given.
    std::uint64_t serials = 0;

    /// As it was at first, but that no id comes again.
    void reset();
    /// Only for snapshots.
    void transfer(Archive& archive);

    Vec2 gravity() const;
    void set_gravity(Vec2 gravity);

    // bodies.cpp. No id may be stale, and what throws changes nothing.

    /// The shapes of `options` are not looked at.
    Id add_body(const RigidBodyOptions& options, std::shared_ptr<const BodyShapes> shapes);
    /// Its one shape has no pieces, and is the material.
    Id add_level(std::shared_ptr<const BodyShapes> material);
    void remove_body(Id id);
    void set_shapes(Id id, std::shared_ptr<const BodyShapes> shapes);
    BodyKind kind_of(Id id) const;
    void set_kind(Id id, BodyKind kind);
    bool is_enabled(Id id) const;
    void set_enabled(Id id, bool enabled);
    BodyState state_of(Id id) const;
    void set_pose(Id id, Vec2 position, Angle rotation);
    void set_velocity(Id id, Vec2 velocity);
    void set_spin(Id id, Angle spin);
    float mass_of(Id id) const;
    void apply_force(Id id, Vec2 force, std::optional<Vec2> point);
    void apply_impulse(Id id, Vec2 impulse, std::optional<Vec2> point);
    void apply_torque(Id id, float torque);

    // joints.cpp

    /// The handles of `options` must be of this solver's bodies. The first may be empty for a `drag`.
    Id add_joint(const JointOptions& options);
    void remove_joint(Id id);
    void set_motor_speed(Id id, float speed);
    void set_target(Id id, Vec2 target);
    std::pair<Vec2, Vec2> anchors_of(Id id) const;
    bool has_joints(Id body) const;
    /// Whether a joint keeps the two from colliding.
    bool are_joined(Id one, Id other) const;
    /// Since the last call.
    std::vector<Id> take_broken_joints() { return std::exchange(broken_, {}); }

    // solver_fields.cpp: the parts of a hash, a save and a load.

    /// A load gives it those shapes.
    void describe_body(Archive& archive, Id id, std::shared_ptr<const BodyShapes> shapes, bool is_level);
    /// A load makes it anew, in that row or in a new one. It gives the row, or nothing if a body is missing.
    Id describe_joint(Archive& archive, Id id);
    /// After all of those.
    void describe_progress(Archive& archive,
                           const std::function<void(std::vector<Touching>&)>& describe_contacts);
    /// Gives it the next serial.
    void renumber(Thing kind, Id id);

    // stepping.cpp

    /// The level's body, which is the newest one that is enabled; or the last that there was.
    const LevelBody& level() const { return level_; }
    /// The tiles or obstacles there may have changed; or with no area, anywhere.
    void note_level_change(const Bounds* area);

    /// `characters` are in the order of their serials.
    void step(Seconds time, std::span<Character> characters);
    /// Where bodies have met something in the last step, and so may have turned aside. They are in order of
    /// time.
    const std::vector<std::pair<Id, Vec2>>& waypoints() const;
    /// Those of the last step whose subject is a character.
    void list_character_contacts(std::vector<Touching>& found) const;
    /// The others. It gives each entry and exit once, and the stays that are `wanted`.
    void take_contacts(std::vector<RigidTouching>& found, const std::function<bool(const Touching&)>& wanted);
    /// For one that has just been taken: its exit will have the same `missed`.
    void note_missed(const Touching& contact);
    /// Each body that a platform has begun to crush in the last step.
    const std::vector<Touching>& crushes() const;

private:
    void start_world();
    void choose_level();
    void give_shapes(Id id);
    static void check_shapes(const BodyShapes& shapes, BodyKind kind);
    box2d::b2Joint* make_joint(const JointPlan& plan);
    void destroy_joint(box2d::b2Joint& joint);
    Id rebuild_joint(Id id, JointRow row);
    void cover_level(float time, std::span<const Character> characters);
    void apply_forces(float time);
    void limit_speeds(float time);
    /// Into how many parts the joints need the next step to be cut.
    float strain_of_joints(float time);
    void add_up_reactions(float part_time, float share, bool first);
    void break_joints();

    std::unique_ptr<Box2d> box2d_;
    std::unique_ptr<ContactTracker> contacts_;
    std::unique_ptr<LevelMirror> level_mirror_;
    std::unique_ptr<Proxies> proxies_;
    LevelBody level_;
    std::vector<Id> broken_;
    std::uint64_t steps_ = 0;
    /// How many parts the joints have lately asked for. It falls slowly.
    float strain_ = 0.0F;
    /// In a load: by their slots, the bodies that are to sleep when it ends.
    std::vector<bool> sleepers_;
};

}  // namespace tethys::detail
