#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys::detail {

/// What `tethys check` finds.
struct Findings {
    std::vector<std::string> problems;
    /// Things that load, but will not look as they do in their editor.
    std::vector<std::string> notes;
};

struct ImportedMap {
    Scene scene;
    /// The part of the world that its editor puts in a picture of it.
    Rect picture;
};

/// The reader of one editor's files. It fills a scene through the public calls and a `SceneBuilder`.
struct MapFormat {
    /// Whether a file of that name is its own.
    bool (*claims)(std::string_view path);
    ImportedMap (*import_map)(ResourceCache& cache, std::string_view path);
    /// Reads any of the editor's files, and finds all that is wrong with it.
    Findings (*check_file)(ResourceCache& cache, std::string_view path);
};

/// The first that claims `path`. No other module knows which formats there are.
const MapFormat& format_of(std::string_view path);

}  // namespace tethys::detail
