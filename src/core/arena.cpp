#include "core/arena.hpp"

#include <cstdlib>
#include <new>

#include <tethys/core/archive.hpp>

namespace tethys::detail {

void* Arena::allocate(std::size_t size) {
    auto* const header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
    if (header == nullptr) {
        return nullptr;
    }
    *header = {this, blocks_.size()};
    try {
        blocks_.push_back({{header, [](Header* memory) { std::free(memory); }}, sizeof(Header) + size});
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
    return header + 1;
}

void Arena::deallocate(void* block) {
    const auto [arena, index] = static_cast<Header*>(block)[-1];
    std::vector<Block>& blocks = arena->blocks_;
    blocks.back().memory->index = index;
    std::swap(blocks[index], blocks.back());
    blocks.pop_back();
}

void Arena::transfer(Archive& archive) {
    archive.keep(blocks_);
    for (const Block& block : blocks_) {
        walk_of(archive).copy_bytes(block.memory.get(), block.size);
    }
}

}  // namespace tethys::detail
