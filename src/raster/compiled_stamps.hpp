#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "raster/stamp_key.hpp"

namespace tethys::detail {

/// A stamp's texels, after its flips, as vectors that each begin with one that is not transparent. Real art
/// is mostly transparent or opaque, so few of its vectors are left, and fewer still need blending.
struct CompiledStamp {
    struct Place {
        std::uint8_t x;
        std::uint8_t y;
    };
    static_assert(Stamp::longest_in_a_crowd <= 256);

    /// One after another: those with no translucent texel from top to bottom, and then the others. Null if
    /// the stamp is painted faster as it is.
    Pixel* vectors;
    Place* places;
    /// For each of the two kinds, the first vector of each row and the end of the last one's.
    std::uint32_t* cutout_rows;
    std::uint32_t* soft_rows;
};

/// The stamps that one thread has compiled.
class CompiledStamps {
public:
    /// Null if there is no room, or nothing to gain. If it is new, `compile(compiled)` fills it in and gives
    /// the number of its vectors, or nothing if it does not pay. It lasts until the next frame.
    template <class Compile>
    [[gnu::always_inline]] const CompiledStamp* find(StampKey key, Size size, int lanes,
                                                     const Compile& compile) {
        Slot* const slot = memory_ ? &slot_for(key) : nullptr;
        if (slot != nullptr && slot->key == key) [[likely]] {
            return slot->stamp.vectors ? &slot->stamp : nullptr;
        }
        CompiledStamp* const added = add(key, size, lanes);
        if (added == nullptr) {
            return nullptr;
        }
        const std::optional<std::size_t> count = compile(*added);
        used_.vectors += count.value_or(0);
        used_.rows += count ? 2 * (size.height + 1) : 0;
        added->vectors = count ? added->vectors : nullptr;
        return count ? added : nullptr;
    }

    /// Only textures up to that version are compiled, as one that is new in each frame would never repay it.
    void begin_frame(std::uint64_t newest_version);

private:
    static constexpr unsigned slot_bits = 11;
    static constexpr std::size_t most_stamps = 1024;
    static constexpr std::size_t most_texels = std::size_t{1} << 19U;
    static constexpr std::size_t most_vectors = most_texels / 4;
    static constexpr std::size_t most_rows = std::size_t{1} << 17U;

    struct Slot {
        StampKey key;
        CompiledStamp stamp{};
    };

    // NOLINTNEXTLINE(*-member-init): it is written before it is read.
    struct Memory {
        alignas(64) std::array<Pixel, most_texels> texels;
        std::array<Slot, std::size_t{1} << slot_bits> slots;
        std::array<CompiledStamp::Place, most_vectors> places;
        std::array<std::uint32_t, most_rows> rows;
    };

    struct Usage {
        std::size_t stamps = 0;
        std::size_t vectors = 0;
        std::size_t rows = 0;
        /// Of the stamps that have found no room.
        std::size_t texels_refused = 0;
    };

    /// Its own, or the free one that it would get.
    Slot& slot_for(StampKey key) const {
        std::size_t place = key.hash(slot_bits);
        while (memory_->slots[place].key != key && memory_->slots[place].key != StampKey{}) {
            place = (place + 1) % memory_->slots.size();
        }
        return memory_->slots[place];
    }

    CompiledStamp* add(StampKey key, Size size, int lanes);

    std::unique_ptr<Memory> memory_;
    Usage used_;
    std::uint64_t newest_version_ = 0;
};

}  // namespace tethys::detail
