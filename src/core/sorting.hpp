#pragma once

#include <algorithm>
#include <functional>

#include "core/compiler.hpp"

namespace tethys::detail {

/// As `std::ranges::sort`, for what a frame spends little time on. Each use of that adds three kilobytes to a
/// program, so a page takes a heap sort.
template <class Range, class Less = std::ranges::less, class Key = std::identity>
void sort_compactly(Range&& range, Less less = {}, Key key = {}) {
    if constexpr (is_page) {
        std::ranges::make_heap(range, less, key);
        std::ranges::sort_heap(range, less, key);
    } else {
        std::ranges::sort(range, less, key);
    }
}

}  // namespace tethys::detail
