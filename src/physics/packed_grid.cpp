#include "physics/packed_grid.hpp"

#include <cstring>
#include <limits>
#include <numeric>

namespace tethys::detail {
namespace {

float longer_side(const PackedGrid::Box& box) { return std::max(box.right - box.left, box.bottom - box.top); }

}  // namespace

void PackedGrid::build(std::span<const Box> boxes, std::vector<std::uint32_t>& left_out) {
    // The mean of their bits is about that of their logarithms.
    std::uint64_t size_sum = 0;
    for (const Box& box : boxes) {
        size_sum += std::bit_cast<std::uint32_t>(longer_side(box));
    }
    cell_ = std::clamp(2.0F * std::bit_cast<float>(static_cast<std::uint32_t>(
                                  size_sum / std::max<std::size_t>(boxes.size(), 1))),
                       4.0F, 1e6F);
    per_cell_ = 1.0 / static_cast<double>(cell_);
    ring_ = static_cast<std::uint32_t>(2 * boxes.size() + 17);
    // The golden section spreads any number of rows evenly.
    stride_ = static_cast<std::uint32_t>(ring_ * 0.381966);
    while (std::gcd(stride_, ring_) != 1) {
        ++stride_;
    }

    // A counting sort. Those that are left out go to a bucket beyond the ring.
    starts_.assign(ring_ + 3, 0);
    buckets_.resize(boxes.size());
    for (std::uint32_t item = 0; item < boxes.size(); ++item) {
        const Box& box = boxes[item];
        buckets_[item] =
            longer_side(box) < 0.99F * cell_ ? bucket_of(cell_of(box.left), cell_of(box.top)) : ring_;
    }
    for (const std::uint32_t bucket : buckets_) {
        ++starts_[bucket + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(boxes.size() + padding);
    // Fewer are in the caches anyway.
    const std::size_t prefetched = boxes.size() > 16'384 ? boxes.size() - 32 : 0;
    for (std::uint32_t item = 0; item < boxes.size(); ++item) {
        if (item < prefetched) {
            prefetch(&starts_[buckets_[item + 32] + 1]);
            prefetch_to_write(&entries_[starts_[buckets_[item + 16] + 1]]);
        }
        entries_[starts_[buckets_[item] + 1]++] = {boxes[item], item, buckets_[item]};
    }

    const auto kept = entries_.begin() + starts_[ring_];
    std::transform(kept, entries_.end() - padding, std::back_inserter(left_out),
                   [](const Entry& entry) { return entry.item; });
    constexpr float far = std::numeric_limits<float>::max();
    std::fill_n(kept, padding, Entry{{far, far, -far, -far}, 0, 0});
}

void PackedGrid::renumber(std::span<const std::uint32_t> items) {
    for (Entry& entry : std::span(entries_).first(starts_[ring_])) {
        entry.item = items[entry.item];
    }
}

inline Floats PackedGrid::gaps_to(const Box& box, std::size_t first) const {
    const auto edge = [&](std::size_t side) {
        Floats four;
        std::memcpy(&four, &edges_[side * (edges_.size() / 4) + first], sizeof four);
        return four;
    };
    return greater_of(greater_of(edge(0) - box.right, edge(1) - box.bottom),
                      greater_of(edge(2) + box.left, edge(3) + box.top));
}

inline PackedGrid::Pair* PackedGrid::find_pairs_in(std::uint32_t index, std::uint32_t first,
                                                   std::uint32_t count, Pair* next) const {
    const Entry one = entries_[index];
    const Entry* const others = &entries_[first];
    for (std::uint32_t start = 0; start < count; start += padding) {
        const Floats gaps = gaps_to(one.box, first + start);
#pragma GCC unroll 4
        for (std::uint32_t lane = 0; lane < padding; ++lane) {
            // In a crowd, no processor could foresee a branch here.
            *next = {one.item, others[start + lane].item};
            next += static_cast<int>(gaps[lane] <= 0.0F) & static_cast<int>(start + lane < count);
        }
    }
    return next;
}

std::span<const PackedGrid::Pair> PackedGrid::find_pairs(std::uint32_t most) {
    const std::uint32_t count = starts_[ring_];
    const std::size_t row = count + padding;
    edges_.resize(4 * row);
    for (std::size_t index = 0; index < row; ++index) {
        const Box box = entries_[index].box;
        edges_[index] = box.left;
        edges_[row + index] = box.top;
        edges_[2 * row + index] = -box.right;
        edges_[3 * row + index] = -box.bottom;
    }
    std::size_t found = 0;
    const auto make_room = [&](std::size_t more) {
        if (found + more >= pairs_.size()) {
            pairs_.resize(2 * (found + more) + 1);
        }
    };
    for (std::uint32_t index = 0; index < count; ++index) {
        const Entry& one = entries_[index];
        const auto note = [&](const Entry& other) {
            if (&other != &one && other.box.touches(one.box)) {
                make_room(1);
                pairs_[found++] = {one.item, other.item};
            }
        };
        const std::uint32_t unwound = one.bucket + stride_ - 1;
        const std::uint32_t below = unwound < ring_ ? unwound : unwound - ring_;
        if (one.bucket + 2 >= ring_ || below + 3 >= ring_) {
            for_each_in(one.bucket, 2, note, most);
            for_each_in(below, 3, note, most);
            continue;
        }

        // Nearly always the runs are short and hold nothing that touches. Looking at a fixed number finds
        // that out without a branch that depends on their lengths.
        const std::uint32_t beside_count = std::min(starts_[one.bucket + 2] - index - 1, most);
        const std::uint32_t below_start = starts_[below];
        const std::uint32_t below_count = std::min(starts_[below + 3] - below_start, most);
        const Floats closeness = greater_of(-gaps_to(one.box, index + 1), -gaps_to(one.box, below_start));
        const auto near =
            std::bit_cast<std::array<std::uint64_t, 2>>(closeness > Floats{-1e-6F, -1e-6F, -1e-6F, -1e-6F});
        if ((near[0] | near[1] | static_cast<std::uint64_t>(std::max(beside_count, below_count) > padding)) !=
            0) {
            make_room(beside_count + below_count);
            Pair* const next = find_pairs_in(index, index + 1, beside_count, pairs_.data() + found);
            found = find_pairs_in(index, below_start, below_count, next) - pairs_.data();
        }
    }
    return std::span(pairs_).first(found);
}

}  // namespace tethys::detail
