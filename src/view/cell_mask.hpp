#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "draw/tiles.hpp"

namespace tethys::detail {

/// One bit for each cell of a block.
class CellMask {
public:
    /// The cells that a run draws.
    static CellMask of(const TileLattice& lattice) {
        CellMask mask;
        if (lattice.column_stride == 1) {
            const auto line =
                static_cast<std::uint16_t>(((1U << lattice.columns) - 1U) << lattice.first % TileBlock::side);
            std::fill_n(&mask.rows_[lattice.first / TileBlock::side], lattice.rows, line);
        } else {
            for (int step = 0; step < lattice.columns * lattice.rows; ++step) {
                mask.add(lattice.cell(step % lattice.columns, step / lattice.columns));
            }
        }
        return mask;
    }

    void add(int cell, bool set = true) {
        rows_[cell / TileBlock::side] |=
            static_cast<std::uint16_t>((set ? 1U : 0U) << cell % TileBlock::side);
    }

    /// Adds bits in pairs, fours and so on, which the compiler does for eight rows at once.
    int count_shared(const CellMask& other) const {
        std::uint16_t count = 0;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            std::uint16_t bits = rows_[row] & other.rows_[row];
            bits -= bits >> 1U & 0x5555U;
            bits = (bits & 0x3333U) + (bits >> 2U & 0x3333U);
            bits = (bits + (bits >> 4U)) & 0x0F0FU;
            count += (bits + (bits >> 8U)) & 0x1FU;
        }
        return count;
    }

private:
    std::array<std::uint16_t, TileBlock::side> rows_{};
};

}  // namespace tethys::detail
