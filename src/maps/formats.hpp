#pragma once

#include <cstdint>
#include <string_view>

#include <tethys/tiled/load_map.hpp>

#include "maps/findings.hpp"

namespace tethys::detail {

enum class MapUse : std::uint8_t {
    game,
    /// It has only what its editor puts in a picture of it, and no parallax.
    picture,
};

struct ImportedMap {
    Scene scene;
    /// The part of the world that its editor puts in a picture of it.
    Rect picture;
};

/// The reader of one editor's files. It fills a scene through the public calls and a `SceneBuilder`.
struct MapFormat {
    ImportedMap (*import_map)(ResourceCache& cache, std::string_view path, MapUse use);
    std::vector<WorldMap> (*list_world)(ResourceCache& cache, std::string_view path);
    /// Reads any of the editor's files. It throws the problem at which it cannot go on.
    void (*check_file)(ResourceCache& cache, std::string_view path, Findings& findings);
};

// See core/optional_readers.hpp.
extern "C" const MapFormat* tethys_ldtk_reader();

/// How much of `path` names an LDtk project. A "#" and a level may follow that. Zero if it names none.
std::size_t ldtk_file_length(std::string_view path);

/// No other module knows which formats there are.
const MapFormat& format_of(std::string_view path);

/// Finds all that is wrong with a map, or with another of its editor's files.
Findings check_map(ResourceCache& cache, std::string_view path);

}  // namespace tethys::detail
