#pragma once

#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

/// Raises `disposing` for it, its descendants and its drawings, and removes them whatever the handlers throw.
void dispose_sprite(SceneState& scene, Id id);
/// Raises `disposing` for all of a layer's sprites, and removes what hangs on them elsewhere.
void dispose_sprites_of(SceneState& scene, Id layer);
/// From its parent, its children and its rigid body. It must have extras.
/// It gives what `remove_body` does.
std::shared_ptr<void> cut_ties(SceneState& scene, const SpriteRef& sprite);

}  // namespace tethys::detail
