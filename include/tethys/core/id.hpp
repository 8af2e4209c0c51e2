#pragma once

#include <cstdint>

namespace tethys::detail {

/// What a handle keeps: a slot, and which of that slot's tenants it means. Generation 0 is nobody.
struct Id {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    constexpr bool operator==(const Id&) const = default;
};

}  // namespace tethys::detail
