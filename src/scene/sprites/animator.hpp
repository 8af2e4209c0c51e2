#pragma once

#include "scene/scene_state.hpp"

namespace tethys::detail {

/// That of a sprite. It is made if there is none.
Id animator_of(const SpriteRef& sprite);

/// Raises their events as it goes.
void advance_animators(SceneState& scene, Seconds step);

}  // namespace tethys::detail
