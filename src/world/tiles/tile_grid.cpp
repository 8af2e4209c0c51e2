#include "world/tiles/tile_grid.hpp"

#include <algorithm>
#include <bit>

#include <tethys/core/random.hpp>

#include "core/sorting.hpp"

namespace tethys::detail {

namespace {

/// At every height, cell (0, 0) lies in the second row and column of its node. So the usual maps, which start
/// there or a little before, have the lowest trees.
constexpr std::uint32_t address_of_zero = 01111111111;

/// The node in `slot`, which is made or copied first unless it is there and is the tree's alone.
template <class Node>
Node& own_node(std::shared_ptr<void>& slot) {
    if (!slot) {
        slot = std::make_shared<Node>();
    } else if (slot.use_count() > 1) {
        slot = std::make_shared<Node>(*static_cast<const Node*>(slot.get()));
    }
    Node& node = *static_cast<Node*>(slot.get());
    node.digest.reset();
    return node;
}

std::uint64_t digest_of_block(const TileBlock& block, std::uint64_t place) {
    std::uint64_t sum = 0;
    place = Random(place).bits();
    for (const TileCode code : block.cells) {
        sum += code == TileCode{} ? 0 : Random(place + code.bits).bits();
        place += std::uint64_t{1} << 32U;
    }
    return sum;
}

}  // namespace

TileGrid::Address TileGrid::Address::of(Cell cell) {
    return {address_of_zero + static_cast<std::uint32_t>(block_of(cell.column)),
            address_of_zero + static_cast<std::uint32_t>(block_of(cell.row))};
}

Cell TileGrid::Address::first_cell() const {
    return {static_cast<int>(column - address_of_zero) * TileBlock::side,
            static_cast<int>(row - address_of_zero) * TileBlock::side};
}

const std::shared_ptr<TileBlock>* TileGrid::block_at(Cell cell) const {
    const Address address = Address::of(cell);
    const void* node = address.up(height_) == root_address_ ? root_.get() : nullptr;
    for (int height = height_; height > 1 && node != nullptr; --height) {
        node = static_cast<const Branch*>(node)->children[address.up(height - 1).slot()].get();
    }
    if (node == nullptr) {
        return nullptr;
    }
    const std::shared_ptr<TileBlock>& block = static_cast<const Leaf*>(node)->children[address.slot()];
    return block ? &block : nullptr;
}

void TileGrid::grow_to(Address address) {
    if (!root_) {
        height_ = 1;
        root_address_ = address.up(1);
    }
    for (; address.up(height_) != root_address_; ++height_) {
        auto taller = std::make_shared<Branch>();
        taller->claim(root_address_.slot()) = std::move(root_);
        root_ = std::move(taller);
        root_address_ = root_address_.up(1);
    }
}

TileBlock& TileGrid::edit_block(Cell cell) {
    const Address address = Address::of(cell);
    grow_to(address);
    std::shared_ptr<void>* node = &root_;
    for (int height = height_; height > 1; --height) {
        node = &own_node<Branch>(*node).claim(address.up(height - 1).slot());
    }
    std::shared_ptr<TileBlock>& block = own_node<Leaf>(*node).claim(address.slot());
    if (!block) {
        block = std::make_shared<TileBlock>();
        ++block_count_;
    } else if (block.use_count() > 1) {
        // Another grid holds it, or a display list. Lists are recycled by the thread that owns the game, so a
        // count of one also means that no renderer is still reading.
        block = std::make_shared<TileBlock>(*block);
    }
    block->version = new_version();
    return *block;
}

void TileGrid::erase_block(Cell cell) {
    --block_count_;
    if (erase_in(root_, height_, Address::of(cell))) {
        root_.reset();
    }
}

bool TileGrid::erase_in(std::shared_ptr<void>& node, int height, Address address) {
    if (height == 1) {
        return own_node<Leaf>(node).drop(address.slot());
    }
    auto& branch = own_node<Branch>(node);
    const std::uint32_t slot = address.up(height - 1).slot();
    return erase_in(branch.children[slot], height - 1, address) && branch.drop(slot);
}

std::vector<Cell> TileGrid::block_corners() const {
    std::vector<Cell> corners;
    corners.reserve(block_count_);
    if (root_) {
        list_corners(root_.get(), height_, root_address_, corners);
    }
    sort_compactly(corners, {}, [](Cell corner) { return std::pair(corner.row, corner.column); });
    return corners;
}

void TileGrid::list_corners(const void* node, int height, Address address, std::vector<Cell>& corners) {
    std::uint64_t left =
        height > 1 ? static_cast<const Branch*>(node)->filled : static_cast<const Leaf*>(node)->filled;
    for (; left != 0; left &= left - 1) {
        const auto slot = static_cast<std::uint32_t>(std::countr_zero(left));
        const Address child = address.child(slot);
        if (height > 1) {
            list_corners(static_cast<const Branch*>(node)->children[slot].get(), height - 1, child, corners);
        } else {
            corners.push_back(child.first_cell());
        }
    }
}

bool TileGrid::list_differences(const TileGrid& other, const std::function<void(Cell)>& visit) const {
    const bool alike = height_ == other.height_ && root_address_ == other.root_address_;
    if (alike) {
        list_differences(root_.get(), other.root_.get(), height_, root_address_, visit);
    }
    return alike;
}

/// At the height 0 the two are blocks. Either may be null.
void TileGrid::list_differences(const void* node, const void* other, int height, Address address,
                                const std::function<void(Cell)>& visit) {
    const auto child_of = [height](const void* parent, std::uint32_t slot) -> const void* {
        if (parent == nullptr) {
            return nullptr;
        }
        return height > 1 ? static_cast<const Branch*>(parent)->children[slot].get()
                          : static_cast<const Leaf*>(parent)->children[slot].get();
    };
    const auto code_in = [](const void* block, int index) {
        return block ? static_cast<const TileBlock*>(block)->cells[index] : TileCode{};
    };
    for (std::uint32_t slot = 0; node != other && height > 0 && slot < 64; ++slot) {
        list_differences(child_of(node, slot), child_of(other, slot), height - 1, address.child(slot), visit);
    }
    for (int index = 0; node != other && height == 0 && index < TileBlock::side * TileBlock::side; ++index) {
        if (const Cell first = address.first_cell(); code_in(node, index) != code_in(other, index)) {
            visit({first.column + index % TileBlock::side, first.row + index / TileBlock::side});
        }
    }
}

std::uint64_t TileGrid::digest() const { return digest_of(root_.get(), height_, root_address_); }

/// A sum, so that the shape of the tree does not matter.
std::uint64_t TileGrid::digest_of(const void* node, int height, Address address) {
    if (node == nullptr) {
        return 0;
    }
    std::optional<std::uint64_t>& known =
        height > 1 ? static_cast<const Branch*>(node)->digest : static_cast<const Leaf*>(node)->digest;
    if (known) {
        return *known;
    }
    std::uint64_t sum = 0;
    for (std::uint32_t slot = 0; slot < 64; ++slot) {
        const Address child = address.child(slot);
        if (height > 1) {
            sum += digest_of(static_cast<const Branch*>(node)->children[slot].get(), height - 1, child);
        } else if (const auto& block = static_cast<const Leaf*>(node)->children[slot]) {
            sum += digest_of_block(*block, std::uint64_t{child.row} << 32U | child.column);
        }
    }
    known = sum;
    return sum;
}

}  // namespace tethys::detail
