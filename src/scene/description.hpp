// What a hash and a save have of a scene.
//
// It goes through the scene by what holds what, and names things by their serials, so it is the same however
// they lie in the tables. A load reads each part back with the function that has written it.

#pragma once

#include "scene/scene_state.hpp"

namespace tethys::detail {

/// Which parts of a scene are meant.
struct SceneParts {
    bool sprites = true;
    bool tiles = true;
    /// Layers' settings, drawings, obstacles, contacts, rigid bodies and all the rest.
    bool rest = true;
};

/// For a hash or a save.
void describe_scene(Archive& archive, SceneState& scene, SceneParts parts = {});

/// Its own values. `mapped` in these is what its map gave it, and a save has only what differs from that.
void describe_settings(Archive& archive, SceneState& scene);
void describe_layer(Archive& archive, SceneState& scene, LayerRow& layer);
/// The markers and the terrain sets that the game has added.
void describe_additions(Archive& archive, SceneState& scene);
/// Contacts and all else that a step leaves for the next.
void describe_progress(Archive& archive, SceneState& scene);

/// The same for one tile of a tileset, whatever id a map gives it.
std::uint32_t digest_of_marker_tile(const SceneState& scene, const Marker& marker);

/// What its map gave it, or null if the game has added it.
const LayerOptions* mapped_options(const SceneState& scene, const LayerRow& layer);

}  // namespace tethys::detail
