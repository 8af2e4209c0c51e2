#include "audio/ogg_pages.hpp"

#include <array>
#include <cstdint>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "audio/little_endian.hpp"

namespace tethys::detail {
namespace {

constexpr std::size_t checksum_offset = 22;
constexpr std::size_t page_header_size = 27;

/// Ogg's runs from the top bit down, unlike zlib's.
std::uint32_t checksum_of(std::string_view page) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            remainders[byte] = byte << 24U;
            for (int bit = 0; bit < 8; ++bit) {
                remainders[byte] = remainders[byte] << 1U ^ (remainders[byte] >> 31U) * 0x04C1'1DB7U;
            }
        }
        return remainders;
    }();
    std::uint32_t sum = 0;
    for (std::size_t index = 0; index < page.size(); ++index) {
        const bool own_field = index >= checksum_offset && index < checksum_offset + 4;
        sum = sum << 8U ^ table[sum >> 24U ^ (own_field ? 0 : static_cast<std::uint8_t>(page[index]))];
    }
    return sum;
}

}  // namespace

void check_ogg_pages(std::string_view bytes, const std::string& file) {
    constexpr unsigned last_page = 4;
    for (std::size_t offset = 0;;) {
        const std::string_view rest = bytes.substr(offset);
        const std::size_t segments = number_at<std::uint8_t>(rest, page_header_size - 1);
        std::size_t size = page_header_size + segments;
        for (std::size_t segment = 0; segment < segments; ++segment) {
            size += number_at<std::uint8_t>(rest, page_header_size + segment);
        }
        if (size > rest.size()) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is cut off in the page at byte {}", offset));
        }
        if (!rest.starts_with("OggS") ||
            checksum_of(rest.substr(0, size)) != number_at<std::uint32_t>(rest, checksum_offset)) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is damaged in the page at byte {}", offset));
        }
        offset += size;
        if ((number_at<std::uint8_t>(rest, 5) & last_page) != 0) {
            if (bytes.substr(offset).starts_with("OggS")) {
                throw Error(ErrorCode::unsupported, {file}, "holds several streams; save it as one");
            }
            return;
        }
    }
}

}  // namespace tethys::detail
