#include "world/tiles/tile_store.hpp"

#include <algorithm>
#include <utility>

#include "core/codec.hpp"

namespace tethys::detail {

bool TileStore::set(Cell cell, TileCode code) {
    if (get(cell) == code) {
        return false;
    }
    auto& cells = grid_.edit_block(cell).cells;
    cells[TileGrid::index_in_block(cell)] = code;
    if (code != TileCode{}) {
        used_cells_ = used_cells_.united({cell.column, cell.row, 1, 1});
        note_use(code);
    } else if (!original_.block_at(cell) &&
               std::ranges::all_of(cells, [](TileCode one) { return one == TileCode{}; })) {
        grid_.erase_block(cell);
    }
    return true;
}

void TileStore::overlay_row(Cell first, std::span<const TileCode> codes) {
    std::span<TileCode> rest_of_block;
    int leftmost = -1;
    int rightmost = -1;
    for (int i = 0, start = 0; i < std::ssize(codes); ++i) {
        if (codes[i] == TileCode{}) {
            continue;
        }
        if (i - start >= std::ssize(rest_of_block)) {
            const Cell cell{first.column + i, first.row};
            rest_of_block = std::span(grid_.edit_block(cell).cells)
                                .subspan(TileGrid::index_in_block(cell),
                                         TileBlock::side - TileGrid::within_block(cell.column));
            start = i;
        }
        rest_of_block[i - start] = codes[i];
        note_use(codes[i]);
        leftmost = leftmost < 0 ? i : leftmost;
        rightmost = i;
    }
    if (leftmost >= 0) {
        used_cells_ = used_cells_.united({first.column + leftmost, first.row, rightmost - leftmost + 1, 1});
    }
}

bool TileStore::is_edited(Cell cell) const {
    const auto* const now = grid_.block_at(cell);
    const auto* const then = original_.block_at(cell);
    return now != nullptr && (then == nullptr || *now != *then);
}

void TileStore::note_use(TileCode code) {
    const std::size_t flag =
        std::size_t{4} * code.index() + (code.flip().diagonal ? 1 : 0) + (code.sixth_turns() != 0 ? 2 : 0);
    if (flag >= used_->is_used.size() || !used_->is_used[flag]) {
        UsedCodes& used = used_.edit();
        used.is_used.resize(std::max(used.is_used.size(), flag + 1));
        used.is_used[flag] = true;
        used.codes.push_back(code);
    }
}

void TileStore::revert() {
    grid_ = original_;
    used_cells_ = originally_used_;
}

void TileStore::transfer_edits(Archive& archive, bool keeps_edits) {
    const bool loads = is_loading(archive);
    std::vector<Cell> corners = loads ? std::vector<Cell>() : block_corners();
    std::erase_if(corners, [this](Cell corner) { return !is_edited(corner); });
    const auto is_near = [](int place) {
        return std::abs(std::int64_t{place}) <= 2 * Grid::max_cell + TileBlock::side;
    };
    transfer_each(archive, "blocks", corners, [&](Cell& corner) {
        // For each cell, 0 if it is as the map has it, and otherwise one more than its code.
        std::string cells;
        for (int index = 0; !loads && index < TileBlock::side * TileBlock::side; ++index) {
            const Cell cell{corner.column + index % TileBlock::side, corner.row + index / TileBlock::side};
            ByteWriter{cells}(get(cell) == original(cell) ? 0 : std::uint64_t{get(cell).bits} + 1);
        }
        archive.field("corner", corner);
        archive.field("cells", cells);
        if (!loads) {
            return;
        }
        require_loaded(archive, "corner", is_within_reach(corner));
        ByteReader reader(cells);
        for_each_cell_of_block(corner, [&](Cell cell, int) {
            if (const auto saved = reader.read<std::uint32_t>();
                saved != 0 && (!keeps_edits || get(cell) == original(cell))) {
                const TileCode code{saved - 1};
                require_loaded(archive, "cells", code.sixth_turns() <= 5);
                const std::uint32_t id = walk_of(archive).save->find_tile(code.index());
                set(cell, id == 0 ? TileCode{} : TileCode::make(id, code.flip(), code.sixth_turns()));
            }
        });
    });
    PixelRect used = used_cells_;
    transfer_unless(archive, "used_cells", used, originally_used_);
    require_loaded(archive, "used_cells",
                   std::ranges::all_of(std::array{used.x, used.y, used.width, used.height}, is_near));
    used_cells_ = used_cells_.united(used);
}

void TileStore::transfer(Archive& archive, bool keeps_edits) {
    if (walk_of(archive).save) {
        transfer_edits(archive, keeps_edits);
        return;
    }
    if (walk_of(archive).detailed) {
        inspect_edits(archive);
    }
    if (walk_of(archive).inspecting()) {
        inspect(archive, "digest", grid_.digest());
    }
    archive.keep(grid_);
    archive.keep(original_);
    archive.keep(originally_used_);
    archive.field("used_cells", used_cells_);
    lineage_ = used_.keep(archive) ? new_version() : lineage_;
}

void TileStore::inspect_edits(Archive& archive) const {
    const FieldGroup edits(archive, "edits");
    std::size_t count = 0;
    for (const Cell corner : block_corners()) {
        if (!is_edited(corner)) {
            continue;
        }
        for_each_cell_of_block(corner, [&](Cell cell, int) {
            if (get(cell) != original(cell)) {
                const FieldGroup edit(archive, count++);
                inspect(archive, "exists", true);
                inspect(archive, "cell", cell);
                inspect(archive, "tile", get(cell).bits);
            }
        });
    }
    const FieldGroup beyond(archive, count);
    inspect(archive, "exists", false);
}

}  // namespace tethys::detail
