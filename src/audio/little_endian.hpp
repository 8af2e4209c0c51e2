#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

namespace tethys::detail {

/// The number at `offset`, or as much of it as is there. Every processor that Tethys runs on has this order.
template <class Number>
Number number_at(std::string_view bytes, std::size_t offset) {
    Number number{};
    if (offset < bytes.size()) {
        std::memcpy(&number, bytes.data() + offset, std::min(sizeof number, bytes.size() - offset));
    }
    return number;
}

}  // namespace tethys::detail
