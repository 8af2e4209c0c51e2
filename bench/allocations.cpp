#include "allocations.hpp"

#include <cstddef>
#include <stdexcept>

#include <fmt/core.h>
#include <malloc.h>

namespace {

thread_local long allocation_count = 0;

}  // namespace

// A program's own functions of these names come before glibc's, which has its own under a second name.
// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" {

void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* old, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);

void* malloc(std::size_t size) noexcept { return ++allocation_count, __libc_malloc(size); }
void* calloc(std::size_t count, std::size_t size) noexcept {
    return ++allocation_count, __libc_calloc(count, size);
}
void* realloc(void* old, std::size_t size) noexcept { return ++allocation_count, __libc_realloc(old, size); }
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    return ++allocation_count, __libc_memalign(alignment, size);
}
}
// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

namespace bench {

void require_no_allocations(const Contestant& contestant, int warm_up) {
    constexpr int counted = 8;
    const long at_first = allocation_count;
    long before = 0;
    for (int frame = 0; frame < warm_up + counted; ++frame) {
        before = frame == warm_up ? allocation_count : before;
        contestant.run_frame(frame);
    }
    if (before == at_first) {
        throw std::runtime_error("allocations are not being counted: warming up made none");
    }
    if (allocation_count != before) {
        throw std::runtime_error(fmt::format("{} allocated {} times in {} steady frames", contestant.name,
                                             allocation_count - before, counted));
    }
}

}  // namespace bench
