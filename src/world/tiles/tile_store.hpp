#pragma once

#include <span>
#include <vector>

#include "core/transfer.hpp"
#include "world/tiles/tile_grid.hpp"

namespace tethys::detail {

/// Calls `visit` with each cell of the block that starts at `corner`, and with its index there.
template <class Visit>
void for_each_cell_of_block(Cell corner, const Visit& visit) {
    for (int index = 0; index < TileBlock::side * TileBlock::side; ++index) {
        visit(Cell{corner.column + index % TileBlock::side, corner.row + index / TileBlock::side}, index);
    }
}

/// Whether a block that holds a cell of a grid could start there.
inline bool is_within_reach(Cell corner) {
    return std::max(std::abs(std::int64_t{corner.column}), std::abs(std::int64_t{corner.row})) <=
           Grid::max_cell + TileBlock::side;
}

/// The tiles of one layer, in blocks that exist only where there are tiles, or the map had some.
class TileStore {
public:
    const TileGrid& grid() const { return grid_; }

    TileCode get(Cell cell) const { return grid_.get(cell); }

    /// True if that changed anything.
    bool set(Cell cell, TileCode code);

    /// Sets a row of cells from `first` on, a block at a time. Empty codes leave their cells as they are.
    void overlay_row(Cell first, std::span<const TileCode> codes);

    /// Holds every cell that has had a tile.
    const PixelRect& used_cells() const { return used_cells_; }

    /// One code for each kind of tile that has been set, in each pose in which its picture has another
    /// extent.
    const std::vector<TileCode>& used_codes() const { return used_->codes; }
    /// The same number means that `used_codes` has only grown.
    std::uint64_t lineage() const { return lineage_; }

    std::size_t block_count() const { return grid_.block_count(); }
    std::vector<Cell> block_corners() const { return grid_.block_corners(); }

    /// Remembers the tiles as they are now, so that a save need hold only what has changed since.
    void keep_as_original() {
        original_ = grid_;
        originally_used_ = used_cells_;
    }
    TileCode original(Cell cell) const { return original_.get(cell); }
    /// False if the block that holds `cell` is surely as it was then.
    bool is_edited(Cell cell) const;

    /// Makes them as they were then.
    void revert();

    /// A save has only the cells that are not as they were then. A load leaves those that are as they are,
    /// and with `keeps_edits` those too that have been edited.
    void transfer(Archive& archive, bool keeps_edits = false);

private:
    struct UsedCodes {
        std::vector<TileCode> codes;
        /// The same as flags.
        std::vector<bool> is_used;
    };

    void note_use(TileCode code);
    void inspect_edits(Archive& archive) const;
    void transfer_edits(Archive& archive, bool keeps_edits);

    TileGrid grid_;
    TileGrid original_;
    PixelRect used_cells_;
    PixelRect originally_used_;
    SeldomChanged<UsedCodes> used_;
    std::uint64_t lineage_ = new_version();
};

}  // namespace tethys::detail
