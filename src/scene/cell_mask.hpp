#pragma once

#include <array>
#include <bit>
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
            const std::uint64_t line = (std::uint64_t{1} << lattice.columns) - 1;
            for (int row = 0; row < lattice.rows; ++row) {
                mask.add(lattice.cell(0, row), line);
            }
        } else {
            for (int step = 0; step < lattice.columns * lattice.rows; ++step) {
                mask.add(lattice.cell(step % lattice.columns, step / lattice.columns));
            }
        }
        return mask;
    }

    /// `bits` start at `cell`, and stay in its row.
    void add(unsigned cell, std::uint64_t bits = 1) { words_[cell / 64] |= bits << cell % 64; }

    int count_shared(const CellMask& other) const {
        int count = 0;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            const std::uint64_t both = words_[word] & other.words_[word];
            count += both != 0 ? std::popcount(both) : 0;
        }
        return count;
    }

private:
    std::array<std::uint64_t, TileBlock::side * TileBlock::side / 64> words_{};
};

}  // namespace tethys::detail
