#include <fmt/core.h>

#include "draw/tiles.hpp"
#include "tiled/layer_data.hpp"
#include "tiled/limits.hpp"
#include "tiled/map_context.hpp"

namespace tethys::detail::tiled {
namespace {

/// The cells of all the blocks that `count` cells from `first` on reach into.
std::int64_t rounded_to_blocks(int first, int count) {
    constexpr int last_in_block = TileBlock::side - 1;
    return ((first + count - 1) | last_in_block) - (first & ~last_in_block) + 1;
}

void read_area(const Element& element, const Element& holder, const PixelRect& area, const Layer& layer,
               MapContext& map) {
    map.cells += rounded_to_blocks(area.x, area.width) * rounded_to_blocks(area.y, area.height);
    if (map.cells > limits::cells) {
        element.fail(
            fmt::format("takes the map past {} cells in all layers, which is the limit", limits::cells),
            ErrorCode::limit_exceeded);
    }
    const auto gids = decode_gids(element, element.child("data"), holder,
                                  static_cast<std::size_t>(area.width) * area.height);
    auto next = gids.begin();
    for (int row = area.y; row < area.bottom(); ++row) {
        for (int column = area.x; column < area.right(); ++column) {
            const std::uint32_t gid = *next++;
            if (TileCode{gid}.index() == 0) {
                continue;
            }
            const Tile tile = map.numbering.find(gid).tile;
            if (!tile) {
                element.fail(fmt::format("has, in column {} of row {}, {}", column, row,
                                         map.numbering.describe_unknown(gid)));
            }
            layer.set_tile({column, row}, tile);
        }
    }
}

}  // namespace

void read_tiles(const Element& element, const Layer& layer, MapContext& map) {
    const PixelRect area{0, 0, element.integer("width", 0, Grid::max_cell),
                         element.integer("height", 0, Grid::max_cell)};
    read_area(element, element.required_child("data"), area, layer, map);
}

}  // namespace tethys::detail::tiled
