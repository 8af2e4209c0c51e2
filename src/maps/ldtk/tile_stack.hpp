#pragma once

#include <set>
#include <unordered_map>
#include <vector>

#include "maps/ldtk/loader.hpp"

namespace tethys::detail::ldtk {

/// The tiles of one of LDtk's layers. There they may lie on each other, anywhere, and each has its own
/// opacity. Here they are spread over as few layers of cells as look the same.
class TileStack {
public:
    explicit TileStack(LayerOptions options) : options_(std::move(options)) {}

    /// Over all that were added before. `corner` is the top left one of its picture, in the layer.
    void add(const JsonField& user, Tile tile, Vec2 corner, float opacity, Loader& loader);

    /// Sets a cell of the IntGrid, which lies under them all and gives the stack its name.
    void set_value(const JsonField& user, Cell cell, Tile value, Loader& loader);
    /// Makes it an IntGrid, whose values show as colours or not.
    void have_values(bool visible) { values_visible_ = visible; }

    void add_layers(const JsonField& user, Loader& loader) const;

private:
    struct Plane {
        float opacity = 1.0F;
        std::vector<std::pair<Cell, Tile>> cells{};
        /// The blocks of 16x16 cells that those are in.
        std::set<std::pair<int, int>> blocks{};

        void set(const JsonField& user, Cell cell, Tile tile, Loader& loader);
    };

    /// When a tile is drawn: by its plane, and there row by row.
    struct Turn {
        int plane = -1;
        int row = 0;
        int column = 0;

        auto operator<=>(const Turn&) const = default;
    };

    int cell_of(float pixels) const;
    int plane_from(const JsonField& user, int lowest, float opacity);

    LayerOptions options_;
    std::optional<bool> values_visible_;
    Plane values_;
    std::vector<Plane> planes_;
    /// For each cell, the last tile that covers any of it.
    std::unordered_map<std::int64_t, Turn> covered_;
};

}  // namespace tethys::detail::ldtk
