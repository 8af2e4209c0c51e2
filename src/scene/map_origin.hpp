#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include <tethys/scene/scene.hpp>

#include "core/occurrences.hpp"

namespace tethys::detail {

/// What a scene had from its map, so that a reload can tell the designer's changes from the game's.
struct MapOrigin {
    /// On disk: the map, and its tilesets and templates.
    std::set<std::string> files;
    std::vector<std::pair<Id, LayerOptions>> layers;
    /// They come before any that the game has added.
    std::size_t markers = 0;
    /// From the first to one beyond the last.
    std::pair<std::size_t, std::size_t> obstacles;
    Rect bounds;
    Color background;
};

/// A marker is known by its id, or if it has none by its name.
using MarkerKeys = Occurrences<std::pair<int, std::string>>;

inline MarkerKeys::Unique key_of_marker(const Marker& marker, MarkerKeys& keys) {
    return keys.next({marker.id, marker.id == 0 ? marker.name : ""});
}

}  // namespace tethys::detail
