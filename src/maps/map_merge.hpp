#pragma once

#include <set>
#include <string>

#include <tethys/scene/scene.hpp>

namespace tethys::detail {

/// For a scene that has just been read from `files`.
void remember_origin(const Scene& scene, std::set<std::string> files);

bool was_read_from(const Scene& scene, const std::string& file);

/// Brings into `scene` all in which `fresh`, a new load of its map, differs from the last load. The rest
/// stays as the game has left it, and handles go on working.
void merge_reloaded_map(const Scene& scene, const Scene& fresh);

struct SpriteLook;

/// Takes from `fresh` those parts of a tile object's look in which its two markers differ.
void take_changed_look(SpriteLook& sprite, const SpriteLook& fresh, const Marker& old, const Marker& marker);

}  // namespace tethys::detail
