// Numbers in other programs' binary files.

#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace tethys::detail {

/// The little-endian number at `offset`, or as much of it as is there. Every processor that Tethys runs on
/// has this order.
template <class Number>
Number number_at(std::string_view bytes, std::size_t offset) {
    Number number{};
    if (offset < bytes.size()) {
        std::memcpy(&number, bytes.data() + offset, std::min(sizeof number, bytes.size() - offset));
    }
    return number;
}

/// The big-endian number of `size` bytes at `offset`. Bytes past the end count as zero.
inline std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t index = 0; index < size; ++index) {
        number = number << 8U | number_at<std::uint8_t>(bytes, offset + index);
    }
    return number;
}

/// `substr`, but empty if `offset` lies past the end.
inline std::string_view bytes_at(std::string_view bytes, std::uint64_t offset,
                                 std::uint64_t size = std::string_view::npos) {
    bytes.remove_prefix(static_cast<std::size_t>(std::min<std::uint64_t>(offset, bytes.size())));
    return bytes.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(size, bytes.size())));
}

}  // namespace tethys::detail
