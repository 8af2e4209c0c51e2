#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "raster/stamp_key.hpp"

namespace tethys::detail {

/// Two bits for each texel of a stamp, after its flips: whether it draws anything, and whether it is solid.
///
/// A word holds 16 texels of a row, and the next word the 16 below them. So one vector holds a band of a
/// sprite from top to bottom.
struct InkMap {
    static constexpr int band_width = 16;
    /// A vector of words may reach this far beyond the last row.
    static constexpr int spare_rows = 32;

    struct Band {
        std::uint16_t* ink;
        std::uint16_t* solid;
    };

    std::uint16_t* words = nullptr;
    int height = 0;
    int solid_texels = 0;

    /// From row `y` down. The band on either side of the stamp may be read, but means nothing.
    Band band(int number, int y) const {
        std::uint16_t* const ink = words + std::ptrdiff_t{number} * 2 * height + y;
        return {ink, ink + height};
    }
};

/// The maps that one thread has made lately. Making one costs less than painting its stamp, so they are
/// simply forgotten when there is no more room.
class InkMaps {
public:
    /// It lasts until the next call. `fill(map)` is called if it is new.
    template <class Fill>
    [[gnu::always_inline]] const InkMap& find(const Texture& texture, const Stamp& stamp, const Fill& fill) {
        const StampKey key = StampKey::of(texture, stamp);
        if (slots_.empty() || slot_for(key).key != key) {
            fill(add(key, stamp.target()));
        }
        return slot_for(key).map;
    }

private:
    static constexpr unsigned slot_bits = 12;
    static constexpr std::size_t word_count = std::size_t{1} << 19U;
    static constexpr std::size_t margin = 2 * Stamp::longest_in_a_crowd + InkMap::spare_rows;

    struct Slot {
        StampKey key;
        InkMap map;
    };

    Slot& slot_for(StampKey key) { return slots_[key.hash(slot_bits)]; }

    [[gnu::noinline]] InkMap& add(StampKey key, const PixelRect& target) {
        const std::size_t bands = (target.width + InkMap::band_width - 1) / InkMap::band_width;
        const std::size_t needed = 2 * bands * target.height;
        if (slots_.empty() || used_ + needed + margin > word_count) {
            slots_.assign(std::size_t{1} << slot_bits, {});
            words_.resize(word_count);
            used_ = margin;
        }
        Slot& slot = slot_for(key);
        slot = {key, {&words_[used_], target.height}};
        used_ += needed;
        return slot.map;
    }

    std::vector<Slot> slots_;
    std::vector<std::uint16_t> words_;
    std::size_t used_ = 0;
};

}  // namespace tethys::detail
