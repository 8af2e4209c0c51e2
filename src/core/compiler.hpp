// What only some compilers have, each with plain C++ for the others.
//
// Attributes such as [[gnu::always_inline]] and pragmas that unroll are not here: they change no result, and
// a compiler ignores those that it does not know.

#pragma once

#include "core/plain_lanes.hpp"

namespace tethys::detail {

#ifdef __GNUC__

/// Starts to bring that memory into the cache. Any address will do.
[[gnu::always_inline]] inline void prefetch(const void* address) { __builtin_prefetch(address); }
[[gnu::always_inline]] inline void prefetch_to_write(const void* address) { __builtin_prefetch(address, 1); }

/// Sixteen bytes of numbers in one register, for jobs that are too short for a kernel that is chosen at run
/// time.
using Floats [[gnu::vector_size(16)]] = float;
using Doubles [[gnu::vector_size(16)]] = double;
using Words [[gnu::vector_size(16)]] = std::uint64_t;

/// In each lane. It is the second where either is not a number.
[[gnu::always_inline]] inline Floats greater_of(Floats one, Floats other) {
#ifdef __SSE__
    // GCC makes four instructions of the line below when one side is a constant.
    return __builtin_ia32_maxps(one, other);
#else
    return one > other ? one : other;
#endif
}

#else

inline void prefetch(const void*) {}
inline void prefetch_to_write(const void*) {}

using Floats = PlainLanes<float>;
using Doubles = PlainLanes<double>;
using Words = PlainLanes<std::uint64_t>;

inline Floats greater_of(Floats one, Floats other) {
    return one.with(other, [](float first, float second) { return first > second ? first : second; });
}

#endif

/// Whether GCC's address sanitizer is on.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool checks_addresses = true;
#else
inline constexpr bool checks_addresses = false;
#endif

/// In a page, the size of the program counts for more than elsewhere.
#ifdef __EMSCRIPTEN__
inline constexpr bool is_page = true;
#else
inline constexpr bool is_page = false;
#endif

}  // namespace tethys::detail
