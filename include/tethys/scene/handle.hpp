#pragma once

#include <memory>

#include <tethys/core/id.hpp>

namespace tethys::detail {

struct SceneState;

/// Names one thing in a scene. It keeps the scene's empty shell alive, not its contents, so it can
/// always tell that it is stale.
struct SceneHandle {
    std::shared_ptr<SceneState> scene;
    Id id;

    bool operator==(const SceneHandle&) const = default;
};

struct SceneAccess;

}  // namespace tethys::detail
