#include "world/tiles/cell_tints.hpp"

#include <algorithm>

#include "core/codec.hpp"
#include "world/tiles/tile_store.hpp"

namespace tethys::detail {

bool CellTints::set(Cell cell, Color color) {
    if (get(cell) == color) {
        return false;
    }
    auto& cells = grid_.edit_block(cell).cells;
    cells[TileGrid::index_in_block(cell)] = {~std::bit_cast<std::uint32_t>(color)};
    if (color == colors::white &&
        std::ranges::all_of(cells, [](TileCode one) { return one == TileCode{}; })) {
        grid_.erase_block(cell);
    }
    return true;
}

void CellTints::transfer(Archive& archive, bool keeps_own) {
    archive.keep(grid_);
    if (walk_of(archive).save == nullptr) {
        inspect(archive, "digest", walk_of(archive).inspecting() ? grid_.digest() : 0);
        return;
    }
    std::vector<Cell> corners = grid_.block_corners();
    transfer_each(archive, "blocks", corners, [&](Cell& corner) {
        std::string cells;
        if (!is_loading(archive)) {
            for_each_cell_of_block(corner, [&](Cell cell, int) { ByteWriter{cells}(grid_.get(cell).bits); });
        }
        archive.field("corner", corner);
        archive.field("cells", cells);
        if (is_loading(archive)) {
            require_loaded(archive, "corner", is_within_reach(corner));
            ByteReader reader(cells);
            for_each_cell_of_block(corner, [&](Cell cell, int) {
                const Color saved = color_of({reader.read<std::uint32_t>()});
                if (saved != colors::white && (!keeps_own || get(cell) == colors::white)) {
                    set(cell, saved);
                }
            });
        }
    });
}

}  // namespace tethys::detail
