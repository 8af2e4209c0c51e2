#pragma once

#include <tethys/core/error.hpp>
#include <tethys/physics/rigid_bodies.hpp>

namespace tethys::detail {

struct RigidAccess {
    /// The same for all handles to one thing, even once it has gone.
    static std::weak_ptr<const void> identity(const auto& handle) { return handle.state_; }

    static RigidState& state(const RigidWorld& world) { return *world.state_; }

    template <class Handle, class State>
    static Handle make(const std::shared_ptr<State>& state) {
        Handle handle;
        handle.state_ = state;
        return handle;
    }

    /// Its world keeps the state alive until game code next runs.
    template <class Handle>
    static auto& live(const Handle& handle) {
        const auto state = handle.state_.lock();
        if (!state) {
            throw Error(ErrorCode::stale_handle, "this rigid body or joint is gone, or was never added");
        }
        return *state;
    }
};

}  // namespace tethys::detail
