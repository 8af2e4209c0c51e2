#pragma once

#include <functional>
#include <span>

#include "physics/rigid/rows.hpp"
#include "world/saved_system.hpp"

namespace tethys::detail {

/// What the rest of a world asks of its rigid bodies. No id but that of `exists` may be stale.
class RigidSystem : public SavedSystem {
public:
    virtual bool exists(Id body) const = 0;
    virtual BodyState state_of(Id body) const = 0;
    virtual void set_pose(Id body, Vec2 position, Angle rotation) = 0;
    virtual void set_velocity(Id body, Vec2 velocity) = 0;
    virtual void set_spin(Id body, Angle spin) = 0;
    virtual void remove(Id body) = 0;
    virtual const LevelBody& level() const = 0;

    /// In a step, when the colliders have been added to the collision world. It builds that.
    virtual void step(Seconds time) = 0;
    /// After it, for the way that the body has gone. It may be null.
    virtual const Body* first_piece_of(Id body) const = 0;
    /// False for a trigger's contact that a joint or a category rules out.
    virtual bool may_report(const Touching& contact) const = 0;
    /// These three are the solver's.
    virtual void take_contacts(std::vector<RigidTouching>& found,
                               const std::function<bool(const Touching&)>& wanted) = 0;
    virtual void note_missed(const Touching& contact) = 0;
    virtual std::vector<Id> take_broken_joints() = 0;

    /// Before a query. `anew` says that the collision world has been cleared.
    virtual void place_pieces(bool anew) = 0;

    /// Gives the outline of every shape and joint, in the world, and whether it is closed.
    virtual void trace(const std::function<void(std::span<const Vec2>, bool)>& outline) = 0;
};

}  // namespace tethys::detail
