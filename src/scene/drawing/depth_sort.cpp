#include "scene/drawing/depth_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace tethys::detail {

std::span<const DepthSort::Entry> DepthSort::sorted() {
    constexpr std::size_t worth_counting = 128;
    if (entries_.size() < worth_counting) {
        std::ranges::sort(entries_, {}, [](Entry entry) { return std::pair(entry.key, entry.index); });
        return entries_;
    }
    // Depths that are whole pixels, or close together, differ in few of their bits.
    std::uint32_t varying = 0;
    for (const Entry entry : entries_) {
        varying |= entry.key ^ entries_.front().key;
    }
    constexpr int digit_bits = 11;
    spare_.resize(entries_.size());
    for (int shift = std::countr_zero(varying), end = 32 - std::countl_zero(varying); shift < end;
         shift += digit_bits) {
        std::array<std::uint32_t, 1U << digit_bits> starts{};
        const auto digit = [&](Entry entry) { return (entry.key >> shift) % starts.size(); };
        for (const Entry entry : entries_) {
            ++starts[digit(entry)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Entry entry : entries_) {
            spare_[starts[digit(entry)]++] = entry;
        }
        entries_.swap(spare_);
    }
    return entries_;
}

}  // namespace tethys::detail
