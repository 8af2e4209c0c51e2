#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/compiler.hpp"
#include "physics/shapes.hpp"

namespace tethys::detail {

/// Finds the boxes that touch a box. It is only added to, and emptied.
///
/// It is a hashed grid with several sizes of cell. A box goes into the smallest that are at least its own
/// size, so it is in four at most.
class SpatialIndex {
public:
    struct Box {
        float left;
        float top;
        float right;
        float bottom;

        /// Around two boxes that are given by their edges, and larger by that many slops, so that rounding
        /// loses nothing.
        [[gnu::always_inline]] static Box around(Floats one, Floats other, float slops) {
            // With the signs of the first two turned, greater is further out for all four.
            const Floats outward{-1.0F, -1.0F, 1.0F, 1.0F};
            // What is not a number becomes one.
            const Floats limit{-1e9F, -1e9F, -1e9F, -1e9F};
            const Floats inward =
                greater_of(-greater_of(greater_of(one * outward, other * outward), limit), limit);
            const Floats margin = greater_of(inward, -inward) * (slops * 0x1p-22F) + slops * 0x1p-10F;
            return std::bit_cast<Box>((margin - inward) * outward);
        }

        static Box around(const Bounds& area, float slops) {
            const Floats edges{static_cast<float>(area.low.x), static_cast<float>(area.low.y),
                               static_cast<float>(area.high.x), static_cast<float>(area.high.y)};
            return around(edges, edges, slops);
        }

        [[gnu::always_inline]] bool touches(const Box& other) const {
            // One branch, and not four that no processor could foresee.
            const float across = std::max(left - other.right, other.left - right);
            const float down = std::max(top - other.bottom, other.top - bottom);
            return std::max(across, down) <= 0.0F;
        }
    };

    /// It also suits its cells to the boxes that it held, which changes no result.
    void clear();

    void insert(const Box& box, std::uint32_t item);

    /// Calls `visit` with each item, in no useful order.
    template <class Visit>
    void query(const Box& box, const Visit& visit) const {
        if (cells_to_search(box) > static_cast<double>(entries_.size())) {
            for (const Entry& entry : entries_) {
                if (entry.first && entry.box.touches(box)) {
                    visit(entry.item);
                }
            }
            return;
        }
        for (unsigned left = used_levels_; left != 0; left &= left - 1) {
            query_level(box, std::countr_zero(left), visit);
        }
    }

private:
    static constexpr int level_count = 16;
    static constexpr std::uint32_t none = ~0U;

    struct Entry {
        Box box;
        std::uint32_t item;
        std::uint32_t key;
        std::uint32_t next;
        /// Of its item's entries.
        bool first;
    };

    struct Cells {
        int left;
        int top;
        int right;
        int bottom;
    };

    int cell_of(float place, int level) const {
        // The offset makes the conversion round down.
        constexpr double offset = 1 << 29;
        return static_cast<int>(
            std::clamp(static_cast<double>(place * per_cell_[level]) + offset, 0.0, 2.0 * offset));
    }

    Cells cells_of(const Box& box, int level) const {
        return {cell_of(box.left, level), cell_of(box.top, level), cell_of(box.right, level),
                cell_of(box.bottom, level)};
    }

    double cells_to_search(const Box& box) const {
        const float scale = per_cell_[std::countr_zero(used_levels_ | 1U << (level_count - 1))];
        return static_cast<double>((box.right - box.left) * scale + 1.0F) *
               static_cast<double>((box.bottom - box.top) * scale + 1.0F);
    }

    /// The cells of a row have buckets side by side.
    static std::uint32_t key_of(int column, int row, int level) {
        const std::uint64_t mixed =
            (static_cast<std::uint64_t>(row) * level_count + level) * 0x9E37'79B9'7F4A'7C15U;
        return static_cast<std::uint32_t>(mixed >> 32U) + static_cast<std::uint32_t>(column);
    }

    std::size_t bucket_of(std::uint32_t key) const { return key & (buckets_.size() - 1); }

    template <class Visit>
    void query_level(const Box& box, int level, const Visit& visit) const {
        const Cells cells = cells_of(box, level);
        for (int row = cells.top; row <= cells.bottom; ++row) {
            for (int column = cells.left; column <= cells.right; ++column) {
                const std::uint32_t key = key_of(column, row, level);
                for (std::uint32_t at = buckets_[bucket_of(key)]; at != none; at = entries_[at].next) {
                    // Two boxes may share several cells. The one with the corner of what they share reports
                    // them.
                    const Entry& entry = entries_[at];
                    if (entry.box.touches(box) && entry.key == key &&
                        cell_of(std::max(box.left, entry.box.left), level) == column &&
                        cell_of(std::max(box.top, entry.box.top), level) == row) {
                        visit(entry.item);
                    }
                }
            }
        }
    }

    void link_all(std::size_t bucket_count);

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_;
    /// One over the size of each level's cells.
    std::array<float, level_count> per_cell_{};
    unsigned used_levels_ = 0;
    /// Of the bits of the boxes' sizes, whose mean is about that of their logarithms.
    std::uint64_t size_sum_ = 0;
    std::uint64_t box_count_ = 0;
};

}  // namespace tethys::detail
