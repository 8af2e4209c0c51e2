#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/arena.hpp"

namespace tethys::interpreter {

/// The memory of one Lua state. All of it lies in an arena, so a snapshot of it is a copy of bytes, and
/// closures, coroutines and a collection under way come back as they were.
///
/// Small blocks share pages, each with blocks of one size. A page that falls empty is given back.
class Heap {
public:
    /// A word before each block has its serial number above so many bits, and in those where it lies in its
    /// page.
    static constexpr unsigned serial_shift = 12;

    /// Null if there is no memory.
    void* allocate(std::size_t size, std::uint64_t serial);
    /// These two are told the size that it has.
    void* reallocate(void* block, std::size_t old_size, std::size_t size);
    void deallocate(void* block, std::size_t size);

    void transfer(Archive& archive);

private:
    struct Page;

    static constexpr std::size_t size_step = 16;
    static constexpr std::size_t size_classes = 32;

    /// `size_classes` or more for one that is too large for a page.
    static std::size_t class_of(std::size_t size);

    Page* add_page(std::size_t size_class);
    void link(Page& page, std::size_t size_class);
    void unlink(Page& page, std::size_t size_class);

    detail::Arena arena_;
    /// For each size, a list of the pages that have room.
    std::array<Page*, size_classes> open_pages_{};
};

}  // namespace tethys::interpreter
