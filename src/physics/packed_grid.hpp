#pragma once

#include <span>

#include "core/compiler.hpp"
#include "physics/spatial_index.hpp"

namespace tethys::detail {

/// An index that is made at once from boxes no larger than its cells, each filed under its top left corner.
///
/// Its rows of cells are wound round a ring of buckets, and the boxes are sorted by bucket. So a box's
/// neighbours lie in two short runs, and finding all pairs reads memory in order.
class PackedGrid {
public:
    using Box = SpatialIndex::Box;

    struct Entry {
        Box box;
        std::uint32_t item;
        std::uint32_t bucket;
    };

    /// Takes those of `boxes` that are of a usual size. The numbers of the others go to `left_out`.
    void build(std::span<const Box> boxes, std::vector<std::uint32_t>& left_out);
    void clear() { starts_.clear(); }

    /// From now on the box that had the number n is the item `items[n]`.
    void renumber(std::span<const std::uint32_t> items);
    std::span<const Entry> entries() const {
        return std::span(entries_).first(starts_.empty() ? 0 : starts_[ring_]);
    }

    struct Pair {
        std::uint32_t one;
        std::uint32_t other;
    };

    /// Gives each two items that touch, until the next call. A pair may come twice. Where boxes are heaped
    /// up, each is compared only with `most` of those beside it, and as many of those below.
    std::span<const Pair> find_pairs(std::uint32_t most = 1U << 30U);

    /// Calls `visit` with each item, in no useful order.
    template <class Visit>
    void query(const Box& box, const Visit& visit) const {
        if (starts_.empty()) {
            return;
        }
        const std::uint32_t left = cell_of(box.left - cell_);
        const std::uint32_t columns = cell_of(box.right) - left + 1;
        const std::uint32_t top = cell_of(box.top - cell_);
        const std::uint32_t rows = cell_of(box.bottom) - top + 1;
        const bool search_all = std::uint64_t{columns} * rows >= ring_;
        for (std::uint32_t row = top; row < top + (search_all ? 1 : rows); ++row) {
            for_each_in(search_all ? 0 : bucket_of(left, row), search_all ? ring_ : columns,
                        [&](const Entry& entry) {
                            if (entry.box.touches(box) && (search_all || cell_of(entry.box.top) == row)) {
                                visit(entry.item);
                            }
                        });
        }
    }

private:
    /// Spare entries after the last, which touch nothing.
    static constexpr std::uint32_t padding = 4;

    std::uint32_t cell_of(float place) const {
        // The offset makes the conversion round down.
        constexpr double offset = 1 << 29;
        return static_cast<std::uint32_t>(
            static_cast<std::int32_t>(static_cast<double>(place) * per_cell_ + offset));
    }

    std::uint32_t bucket_of(std::uint32_t column, std::uint32_t row) const {
        return static_cast<std::uint32_t>((std::uint64_t{row} * stride_ + column) % ring_);
    }

    template <class Visit>
    void for_each_in(std::uint32_t first, std::uint32_t count, const Visit& visit,
                     std::uint32_t most = ~0U) const {
        const std::uint32_t end = std::min(first + count, ring_);
        std::for_each_n(entries_.begin() + starts_[first], std::min(starts_[end] - starts_[first], most),
                        visit);
        std::for_each_n(entries_.begin(), std::min(starts_[first + count - end], most), visit);
    }

    /// From the box to four entries. Those that touch it have none above zero.
    Floats gaps_to(const Box& box, std::size_t first) const;
    /// Writes the pairs of the entry at `index` with some others from `next` on, and gives their end.
    Pair* find_pairs_in(std::uint32_t index, std::uint32_t first, std::uint32_t count, Pair* next) const;

    float cell_ = 1.0F;
    double per_cell_ = 1.0;
    /// How many buckets there are. It is no power of two, so that they are as full at any number of boxes.
    std::uint32_t ring_ = 1;
    /// From a cell's bucket to that of the cell below.
    std::uint32_t stride_ = 0;
    /// Of each bucket's entries, and the end of the last one's.
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
    // Only their memory lasts.
    /// The entries' left edges, then their top ones, and then the negatives of the other two.
    std::vector<float> edges_;
    std::vector<std::uint32_t> buckets_;
    std::vector<Pair> pairs_;
};

}  // namespace tethys::detail
