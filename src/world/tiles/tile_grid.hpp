#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "draw/tiles.hpp"

namespace tethys::detail {

/// A boundless grid of tiles, as a tree of blocks. A copy shares all of that, and an edit copies only the way
/// to its block. So a snapshot costs the same for any size of map.
class TileGrid {
public:
    /// Rounds down, for negative cells too.
    static int block_of(int cell) { return cell >> 4; }
    static int within_block(int cell) { return cell & (TileBlock::side - 1); }
    static int index_in_block(Cell cell) {
        return within_block(cell.row) * TileBlock::side + within_block(cell.column);
    }

    TileCode get(Cell cell) const {
        const std::shared_ptr<TileBlock>* const block = block_at(cell);
        return block ? (*block)->cells[index_in_block(cell)] : TileCode{};
    }

    /// The block that holds `cell`. Null if there is none.
    const std::shared_ptr<TileBlock>* block_at(Cell cell) const;
    /// The same for changing. It is made if there is none.
    TileBlock& edit_block(Cell cell);
    /// There must be one.
    void erase_block(Cell cell);

    std::size_t block_count() const { return block_count_; }
    /// The first cell of each block, row by row.
    std::vector<Cell> block_corners() const;

    /// Calls `visit` with each cell that `other` has otherwise, looking only at the blocks that the two do
    /// not share. False if their trees are too unlike for that.
    bool list_differences(const TileGrid& other, const std::function<void(Cell)>& visit) const;

    /// Of its tiles and their cells. It looks only at what has been edited since the last call.
    std::uint64_t digest() const;

private:
    static_assert(TileBlock::side == 1 << 4);

    /// Of a block, counted from a corner that is far enough away for no number to be negative.
    struct Address {
        std::uint32_t column = 0;
        std::uint32_t row = 0;

        static Address of(Cell cell);
        /// That of the node which holds it, so many levels up.
        Address up(int levels) const { return {column >> (3 * levels), row >> (3 * levels)}; }
        Address child(std::uint32_t slot) const { return {8 * column + slot % 8, 8 * row + slot / 8}; }
        /// For a block's.
        Cell first_cell() const;
        std::uint32_t slot() const { return row % 8 * 8 + column % 8; }

        bool operator==(const Address&) const = default;
    };

    /// Eight by eight blocks, or at a greater height nodes.
    template <class Child>
    struct Node {
        std::array<std::shared_ptr<Child>, 64> children;
        /// A bit for each child that is there.
        std::uint64_t filled = 0;
        mutable std::optional<std::uint64_t> digest;

        /// For one that is about to be made, if it is not there.
        std::shared_ptr<Child>& claim(std::uint32_t slot) {
            filled |= std::uint64_t{1} << slot;
            return children[slot];
        }

        /// True if that leaves it empty.
        bool drop(std::uint32_t slot) {
            children[slot].reset();
            return (filled &= ~(std::uint64_t{1} << slot)) == 0;
        }
    };

    using Leaf = Node<TileBlock>;
    using Branch = Node<void>;

    void grow_to(Address address);
    /// True if that leaves the node empty.
    static bool erase_in(std::shared_ptr<void>& node, int height, Address address);
    static void list_corners(const void* node, int height, Address address, std::vector<Cell>& corners);
    static void list_differences(const void* node, const void* other, int height, Address address,
                                 const std::function<void(Cell)>& visit);
    static std::uint64_t digest_of(const void* node, int height, Address address);

    std::shared_ptr<void> root_;
    /// A leaf's is 1.
    int height_ = 1;
    Address root_address_;
    std::size_t block_count_ = 0;
};

}  // namespace tethys::detail
