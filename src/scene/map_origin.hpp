#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include <tethys/scene/scene.hpp>

#include "core/occurrences.hpp"
#include "core/transfer.hpp"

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
    Vec2 parallax_origin{};
    std::string type{};
    Properties properties{};
    /// How many of these there were, with the empty tile.
    std::size_t tiles = 1;
    std::size_t terrain_sets = 0;
};

/// A marker is known by its id, or if it has none by its name.
using MarkerKeys = Occurrences<std::pair<int, std::string>>;

inline MarkerKeys::Unique key_of_marker(const Marker& marker, MarkerKeys& keys) {
    return keys.next({marker.id, marker.id == 0 ? marker.name : ""});
}

/// That of all that the marker of that key makes.
inline Origin origin_of_marker(const MarkerKeys::Unique& key) {
    StateHash name;
    name.add(key.first.second);
    const auto named = static_cast<std::uint32_t>(key.first.second.empty() ? 0 : name.value());
    // Ids are small, and each map of a world counts its own.
    return {Origin::map, static_cast<std::uint32_t>(key.first.first) + named +
                             static_cast<std::uint32_t>(key.second) * 0x9E37'79B1U};
}

/// All of it but its handles and its tile: what a patch may change.
void describe_placement(Archive& archive, Marker& marker);

}  // namespace tethys::detail
