#include "view/depth_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace tethys::detail {

std::span<const DepthSort::Entry> DepthSort::sorted() {
    constexpr std::size_t worth_counting = 128;
    if (entries_.size() < worth_counting) {
        for (auto next = entries_.begin(); next != entries_.end(); ++next) {
            std::rotate(std::ranges::upper_bound(entries_.begin(), next, next->key, {}, &Entry::key), next,
                        next + 1);
        }
        return entries_;
    }
    // Depths that are whole pixels, or close together, differ in few of their bits.
    std::uint32_t varying = 0;
    for (const Entry entry : entries_) {
        varying |= entry.key ^ entries_.front().key;
    }
    constexpr int digit_bits = 11;
    constexpr std::uint32_t digits = 1U << digit_bits;
    const int lowest = std::countr_zero(varying) % 32;
    const auto digit = [lowest](Entry entry, int place) {
        return (entry.key >> lowest >> (place * digit_bits)) % digits;
    };
    std::array<std::array<std::uint32_t, digits>, 3> counts{};
    for (const Entry entry : entries_) {
        ++counts[0][digit(entry, 0)];
        ++counts[1][digit(entry, 1)];
        ++counts[2][digit(entry, 2)];
    }
    spare_.resize(entries_.size());
    for (int place = 0; place * digit_bits < 32 - std::countl_zero(varying >> lowest); ++place) {
        auto& starts = counts[place];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Entry entry : entries_) {
            spare_[starts[digit(entry, place)]++] = entry;
        }
        entries_.swap(spare_);
    }
    return entries_;
}

}  // namespace tethys::detail
