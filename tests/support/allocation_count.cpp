#include "allocation_count.hpp"

#include <cstddef>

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

long tethys::test::allocations_so_far() { return allocation_count; }
