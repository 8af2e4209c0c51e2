#pragma once

#include <set>
#include <span>
#include <string>

#include <tethys/scene/scene.hpp>

#include "draw/tiles.hpp"

namespace tethys::detail {

/// What the reader of a map format needs beyond the public calls of the scene that it fills.
class SceneBuilder {
public:
    explicit SceneBuilder(const Scene& scene) : scene_(scene) {}

    /// Sets a row of a layer's cells from `first` on. `set_tile` for each would take several times as long.
    /// Empty codes leave their cells as they are.
    static void overlay_row(const Layer& layer, Cell first, std::span<const TileCode> codes);

    /// Notes that a map covers those cells of that grid, and with them `bounds`. Paths stay inside such
    /// areas.
    void add_area(const Grid& grid, const PixelRect& cells, const Rect& bounds) const;

    /// Notes that the scene is now as the map at `path` has it, so that saves and reloads can tell the game's
    /// changes from that. `files` are all that were read for it, as they are called on disk.
    void finish(std::string path, std::set<std::string> files) const;

private:
    const Scene& scene_;
};

}  // namespace tethys::detail
