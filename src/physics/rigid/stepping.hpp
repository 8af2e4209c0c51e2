// What a scene does with its rigid world.

#pragma once

#include <functional>
#include <span>

#include <tethys/core/time.hpp>
#include <tethys/physics/rigid_bodies.hpp>

namespace tethys::detail {

void step_rigid_world(RigidWorld& world, Seconds step);

/// Does what its destructor would, for a world that a snapshot may keep.
void end_rigid_world(RigidWorld& world);

/// Those of the steps since the last call.
void raise_rigid_contacts(RigidWorld& world);

/// Gives the outline of every shape and joint, in the world, and whether it is closed.
void trace_rigid_world(const RigidWorld& world,
                       const std::function<void(std::span<const Vec2>, bool)>& trace);

}  // namespace tethys::detail
