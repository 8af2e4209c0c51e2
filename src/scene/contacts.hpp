#pragma once

#include "scene/scene_state.hpp"

namespace tethys::detail {

Collidee collidee_of(SceneState& scene, const Party& party);

/// Raises the events of the contacts that the last step has found, and of those that it has not found again.
void raise_contact_events(SceneState& scene);

}  // namespace tethys::detail
