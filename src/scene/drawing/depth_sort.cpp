#include "scene/drawing/depth_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace tethys::detail {

void DepthSort::add(float depth) {
    // Adding zero turns -0 into 0. The rest gives whole numbers that are in the order of the floats.
    const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F);
    constexpr std::uint32_t sign = 1U << 31U;
    entries_.push_back(
        {(bits & sign) != 0 ? ~bits : bits | sign, static_cast<std::uint32_t>(entries_.size())});
}

std::span<const DepthSort::Entry> DepthSort::sorted() {
    constexpr std::size_t worth_counting = 128;
    if (entries_.size() < worth_counting) {
        std::ranges::sort(entries_, {}, [](Entry entry) { return std::pair(entry.key, entry.index); });
        return entries_;
    }
    constexpr unsigned digit_bits = 11;
    spare_.resize(entries_.size());
    for (unsigned shift = 0; shift < 32; shift += digit_bits) {
        std::array<std::uint32_t, 1U << digit_bits> starts{};
        const auto digit = [&](Entry entry) { return (entry.key >> shift) % starts.size(); };
        for (const Entry entry : entries_) {
            ++starts[digit(entry)];
        }
        if (starts[digit(entries_.front())] == entries_.size()) {
            continue;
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
