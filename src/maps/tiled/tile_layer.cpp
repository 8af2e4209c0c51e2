#include <array>
#include <set>

#include <fmt/core.h>

#include "maps/scene_builder.hpp"
#include "maps/tiled/layer_data.hpp"
#include "maps/tiled/map_context.hpp"

namespace tethys::detail::tiled {
namespace {

/// The cells of all the blocks that `count` cells from `first` on reach into.
std::int64_t rounded_to_blocks(int first, int count) {
    constexpr int last_in_block = TileBlock::side - 1;
    return ((first + count - 1) | last_in_block) - (first & ~last_in_block) + 1;
}

class TileReader {
public:
    TileReader(const Element& element, const Layer& layer, MapContext& map)
        : element_(element), data_(element.required_child("data")), layer_(layer), map_(map) {}

    void read() {
        const std::vector<Element> chunks = data_.children("chunk");
        if (chunks.empty() && (map_.size || !data_.content().empty() || data_.child("tile"))) {
            read_area(element_, data_);
        }
        for (const Element& chunk : chunks) {
            map_.loader.attempt([&] { read_area(chunk, chunk); });
        }
    }

private:
    /// `frame` gives the place and size, and `holder` has the ids.
    void read_area(const Element& frame, const Element& holder) {
        const int x = frame.integer("x", -Grid::max_cell, Grid::max_cell, 0);
        const int y = frame.integer("y", -Grid::max_cell, Grid::max_cell, 0);
        const PixelRect area{x, y, frame.integer("width", 0, Grid::max_cell - x),
                             frame.integer("height", 0, Grid::max_cell - y)};
        map_.loader.allowances.cells.spend(
            element_, rounded_to_blocks(x, area.width) * rounded_to_blocks(y, area.height));

        if (map_.size && (area.right() > map_.size->width || area.bottom() > map_.size->height)) {
            map_.loader.note_ignored(
                element_, element_.title() + " is larger than its map, and cameras will not reach all of it");
        }
        const auto gids =
            decode_gids(element_, data_, holder, static_cast<std::size_t>(area.width) * area.height);
        std::vector<TileCode> codes(area.empty() ? 0 : area.width);
        auto next = gids.begin();
        for (int row = area.y; row < area.bottom() && !area.empty(); ++row) {
            for (int i = 0; i < area.width; ++i) {
                codes[i] = code_of({area.x + i, row}, *next++);
            }
            SceneBuilder::overlay_row(layer_, {area.x, row}, codes);
        }
    }

    TileCode code_of(Cell cell, std::uint32_t gid) {
        auto& [known_gid, code] = recent_[gid % recent_.size()];
        if (std::exchange(known_gid, gid) != gid) {
            const Tile tile = look_up(cell, gid);
            code = TileCode::make(tile.id, tile.flip, tile.sixth_turns);
        }
        return code;
    }

    Tile look_up(Cell cell, std::uint32_t gid) {
        const TileNumbering::Found found = map_.numbering.find(gid);
        if (found.unknown && reported_.insert(gid & TileNumbering::id_bits).second) {
            map_.loader.attempt([&] {
                element_.fail(fmt::format("has, in column {} of row {}, {}", cell.column, cell.row,
                                          map_.numbering.describe_unknown(gid)));
            });
        }
        return map_.grid.projection() == Projection::hexagonal ? turned_as_hexagon(found.tile, gid)
                                                               : found.tile;
    }

    const Element& element_;
    Element data_;
    const Layer& layer_;
    MapContext& map_;
    std::array<std::pair<std::uint32_t, TileCode>, 256> recent_{};
    std::set<std::uint32_t> reported_;
};

}  // namespace

void read_tiles(const Element& element, const Layer& layer, MapContext& map) {
    TileReader(element, layer, map).read();
}

}  // namespace tethys::detail::tiled
