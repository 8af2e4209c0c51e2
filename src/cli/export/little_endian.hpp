// Numbers in the files of programs, lowest byte first.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tethys::cli {

/// Throws `std::out_of_range` if it goes past the end.
inline std::uint64_t number_at(std::string_view bytes, std::size_t offset, std::size_t width) {
    std::uint64_t number = 0;
    while (width-- > 0) {
        number = number << 8U | static_cast<unsigned char>(bytes.at(offset + width));
    }
    return number;
}

/// Each in `width` bytes.
inline std::string as_bytes(std::size_t width, std::initializer_list<std::uint64_t> numbers) {
    std::string bytes;
    for (const std::uint64_t number : numbers) {
        for (std::size_t byte = 0; byte < width; ++byte) {
            bytes += static_cast<char>(number >> (8 * byte));
        }
    }
    return bytes;
}

inline std::size_t rounded_up(std::size_t size, std::size_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

/// With zeros after it, up to a multiple of `alignment`.
inline std::string padded(std::string bytes, std::size_t alignment) {
    bytes.resize(rounded_up(bytes.size(), alignment));
    return bytes;
}

}  // namespace tethys::cli
