#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace tethys::detail {

/// Sorts things by depth, in time that grows only as their number does. Ties keep their order.
class DepthSort {
public:
    struct Entry {
        std::uint32_t key;
        /// As it was given, or else how many were added before it.
        std::uint32_t index;
    };

    std::size_t size() const { return entries_.size(); }
    void clear() { entries_.clear(); }

    void add(float depth) { add(depth, static_cast<std::uint32_t>(size())); }

    void add(float depth, std::uint32_t index) {
        // Adding zero turns -0 into 0. The rest gives whole numbers that are in the order of the floats.
        const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F);
        constexpr std::uint32_t sign = 1U << 31U;
        const Entry entry{(bits & sign) != 0 ? ~bits : bits | sign, index};
        entries_.push_back(entry);
    }

    std::span<const Entry> sorted();

private:
    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
};

}  // namespace tethys::detail
