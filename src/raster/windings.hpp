#pragma once

#include <cstdint>
#include <vector>

namespace tethys::detail {

/// The memory in which one thread adds up the edges of a shape: for each pixel, how its winding differs from
/// that on its left. It is all zeros between two shapes.
///
/// It is laid out in bands of rows, and a band column by column. So a vector holds a column: an edge is added
/// to several rows at once, and the sums along the rows need no step across a vector.
class Windings {
public:
    /// The rows of a band, and the columns of one of its tiles.
    static constexpr int side = 8;
    static constexpr int most_rows = 8 * side;

    struct Bands {
        /// `side` for each column.
        std::int32_t* changes;
        /// One for each tile that has a change, and otherwise zero.
        std::uint8_t* touched;
        /// In each band: a multiple of eight, so that `touched` can be read a word at a time.
        std::size_t tiles;

        /// That of the row in the first column.
        std::int32_t* changes_of(std::size_t row) const {
            return changes + row / side * tiles * side * side + row % side;
        }
        std::uint8_t* touched_of(std::size_t row) const { return touched + row / side * tiles; }
    };

    /// It has a column to spare on the right, for what an edge adds beyond the last.
    Bands lay_out(int width) {
        constexpr std::size_t alignment = 16;
        const std::size_t tiles = static_cast<std::size_t>(width) / side / 8 * 8 + 8;
        if (touched_.size() < tiles * (most_rows / side)) {
            touched_.resize(tiles * (most_rows / side));
            changes_.resize(touched_.size() * side * side + alignment);
        }
        const std::size_t skipped =
            -reinterpret_cast<std::uintptr_t>(changes_.data()) / sizeof(std::int32_t) % alignment;
        return {&changes_[skipped], touched_.data(), tiles};
    }

private:
    std::vector<std::int32_t> changes_;
    std::vector<std::uint8_t> touched_;
};

}  // namespace tethys::detail
