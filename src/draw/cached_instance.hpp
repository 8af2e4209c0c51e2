#pragma once

#include <array>
#include <cstdint>

#include <tethys/draw/image.hpp>

namespace tethys::detail {

/// All of a stamp that does not depend on where it goes.
struct CachedInstance {
    /// Empty if no stamp can stand for the image as it is placed.
    Resource<Texture> texture{};
    /// That of the texture that it was made from.
    std::uint64_t version = 0;
    /// From the position.
    Vec2 corner{};
    Vec2 size{};
    std::array<int, 2> source{};
    Color tint{};
    std::uint32_t how = 0;

    bool operator==(const CachedInstance&) const = default;
};

}  // namespace tethys::detail
