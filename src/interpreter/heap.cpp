#include "interpreter/heap.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include <tethys/core/archive.hpp>

#include "core/compiler.hpp"

namespace tethys::interpreter {

namespace {

using Word = std::uint64_t;

constexpr std::size_t page_size = 8192;
static_assert(page_size / sizeof(Word) < 1U << Heap::serial_shift);

}  // namespace

struct alignas(16) Heap::Page {
    Page* next = nullptr;
    Page* previous = nullptr;
    /// A list of the blocks that have been given back.
    void* first_free = nullptr;
    /// Where those begin that have never been used.
    std::uint32_t fresh = sizeof(Page);
    std::uint32_t live = 0;

    bool is_full(std::size_t block_size) const {
        return first_free == nullptr && fresh + block_size > page_size;
    }
};

std::size_t Heap::class_of(std::size_t size) {
    // The sanitizer sees only into blocks that are the arena's own.
    return detail::checks_addresses ? size_classes : (size + sizeof(Word) - 1) / size_step;
}

void Heap::link(Page& page, std::size_t size_class) {
    page.previous = nullptr;
    page.next = std::exchange(open_pages_[size_class], &page);
    if (page.next) {
        page.next->previous = &page;
    }
}

void Heap::unlink(Page& page, std::size_t size_class) {
    (page.previous ? page.previous->next : open_pages_[size_class]) = page.next;
    if (page.next) {
        page.next->previous = page.previous;
    }
}

Heap::Page* Heap::add_page(std::size_t size_class) {
    void* const memory = arena_.allocate(page_size);
    if (memory) {
        link(*new (memory) Page(), size_class);
    }
    return open_pages_[size_class];
}

void* Heap::allocate(std::size_t size, std::uint64_t serial) {
    const std::size_t size_class = class_of(size);
    if (size_class >= size_classes) {
        auto* const start = static_cast<Word*>(arena_.allocate(sizeof(Word) + size));
        return start ? &(*start = serial << serial_shift) + 1 : nullptr;
    }
    Page* const page = open_pages_[size_class] ? open_pages_[size_class] : add_page(size_class);
    if (!page) {
        return nullptr;
    }
    const std::size_t block_size = (size_class + 1) * size_step;
    auto* start = static_cast<Word*>(page->first_free);
    if (start) {
        std::memcpy(static_cast<void*>(&page->first_free), start, sizeof(void*));
    } else {
        start = reinterpret_cast<Word*>(page) + page->fresh / sizeof(Word);
        page->fresh += static_cast<std::uint32_t>(block_size);
    }
    ++page->live;
    if (page->is_full(block_size)) {
        unlink(*page, size_class);
    }
    *start = serial << serial_shift | static_cast<Word>(start - reinterpret_cast<Word*>(page));
    return start + 1;
}

void Heap::deallocate(void* block, std::size_t size) {
    Word* const start = static_cast<Word*>(block) - 1;
    const std::size_t size_class = class_of(size);
    if (size_class >= size_classes) {
        detail::Arena::deallocate(start);
        return;
    }
    Page& page = *reinterpret_cast<Page*>(start - *start % (1U << serial_shift));
    if (page.is_full((size_class + 1) * size_step)) {
        link(page, size_class);
    }
    std::memcpy(start, static_cast<const void*>(&page.first_free), sizeof(void*));
    page.first_free = start;
    // The last that has room stays, or one block that comes and goes would make a page each time.
    if (--page.live == 0 && (page.next || page.previous)) {
        unlink(page, size_class);
        detail::Arena::deallocate(&page);
    }
}

void* Heap::reallocate(void* block, std::size_t old_size, std::size_t size) {
    if (class_of(size) == class_of(old_size) && class_of(size) < size_classes) {
        return block;
    }
    void* const moved = allocate(size, static_cast<Word*>(block)[-1] >> serial_shift);
    if (moved) {
        std::memcpy(moved, block, std::min(size, old_size));
        deallocate(block, old_size);
    }
    return moved;
}

void Heap::transfer(Archive& archive) {
    arena_.transfer(archive);
    archive.keep(open_pages_);
}

}  // namespace tethys::interpreter
