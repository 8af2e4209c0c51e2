#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tethys::detail {

/// Sorts things by depth, in time that grows only as their number does. Ties keep their order.
class DepthSort {
public:
    struct Entry {
        std::uint32_t key;
        /// How many were added before it.
        std::uint32_t index;
    };

    void clear() { entries_.clear(); }
    void add(float depth);
    std::span<const Entry> sorted();

private:
    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
};

}  // namespace tethys::detail
