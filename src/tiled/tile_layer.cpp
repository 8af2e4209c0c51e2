#include <set>

#include <fmt/core.h>

#include "draw/tiles.hpp"
#include "tiled/layer_data.hpp"
#include "tiled/map_context.hpp"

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

    void read(bool infinite) {
        const std::vector<Element> chunks = data_.children("chunk");
        if (chunks.empty() && !(infinite && data_.content().empty() && !data_.child("tile"))) {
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

        const auto gids =
            decode_gids(element_, data_, holder, static_cast<std::size_t>(area.width) * area.height);
        auto next = gids.begin();
        for (int row = area.y; row < area.bottom(); ++row) {
            for (int column = area.x; column < area.right(); ++column) {
                if (const std::uint32_t gid = *next++; gid != 0) {
                    place({column, row}, gid);
                }
            }
        }
    }

    void place(Cell cell, std::uint32_t gid) {
        const TileNumbering::Found found = map_.numbering.find(gid);
        if (found.tile) {
            layer_.set_tile(cell, map_.grid.projection() == Projection::hexagonal
                                      ? turned_as_hexagon(found.tile, gid)
                                      : found.tile);
        } else if (found.unknown && reported_.insert(gid & TileNumbering::id_bits).second) {
            map_.loader.attempt([&] {
                element_.fail(fmt::format("has, in column {} of row {}, {}", cell.column, cell.row,
                                          map_.numbering.describe_unknown(gid)));
            });
        }
    }

    const Element& element_;
    Element data_;
    const Layer& layer_;
    MapContext& map_;
    std::set<std::uint32_t> reported_;
};

}  // namespace

void read_tiles(const Element& element, const Layer& layer, MapContext& map) {
    TileReader(element, layer, map).read(element.document().root().boolean("infinite", false));
}

}  // namespace tethys::detail::tiled
