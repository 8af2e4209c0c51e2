#pragma once

#include <bit>
#include <cstdint>

#include "draw/stamp.hpp"
#include "raster/fingerprint.hpp"

namespace tethys::detail {

/// Names the texels of a stamp, with its flips. No stamp has the default one.
struct StampKey {
    std::uint64_t picture = 0;
    std::uint64_t source = 0;

    static StampKey of(const Texture& texture, const Stamp& stamp) {
        constexpr std::uint32_t flips = Stamp::bits_of({true, true, true});
        return {texture.version() << Stamp::texture_bit | (stamp.how & flips),
                std::bit_cast<std::uint64_t>(stamp.source)};
    }

    std::size_t hash(unsigned bits) const {
        return static_cast<std::size_t>(fold(fold(0, picture), source) >> (64 - bits));
    }

    bool operator==(const StampKey&) const = default;
};

}  // namespace tethys::detail
