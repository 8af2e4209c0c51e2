#pragma once

#include "scene/scene_state.hpp"

namespace tethys::detail {

Collidee collidee_of(SceneState& scene, const Party& party);

/// Raises the events of the contacts that the last step has found, and of those that it has not found again.
void raise_contact_events(SceneState& scene);

/// The step under way tells of no more contacts, and the next takes all of its own for new ones.
void forget_contacts(SceneState& scene);

}  // namespace tethys::detail
