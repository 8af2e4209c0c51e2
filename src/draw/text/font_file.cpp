#include "draw/text/font_file.hpp"

#include <cstdint>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail {
namespace {

std::uint32_t checksum_of(std::string_view table) {
    std::uint32_t sum = 0;
    for (std::size_t index = 0; index < table.size(); ++index) {
        sum += std::uint32_t{static_cast<std::uint8_t>(table[index])} << (24 - 8 * (index % 4));
    }
    return sum;
}

}  // namespace

bool check_font_file(std::string_view bytes, const std::string& file) {
    const auto part = [&](std::uint64_t offset, std::uint64_t size) {
        if (offset + size > bytes.size()) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is cut off: it has {} bytes, and its tables need at least {}",
                                    bytes.size(), offset + size));
        }
        return bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
    };
    const auto word_at = [&](std::uint64_t offset) {
        std::uint64_t word = 0;
        for (const char byte : part(offset, 4)) {
            word = word << 8U | static_cast<std::uint8_t>(byte);
        }
        return word;
    };

    if (bytes.starts_with("wOF")) {
        throw Error(ErrorCode::unsupported, {file}, "is a web font; convert it to TrueType or OpenType");
    }
    const bool collection = bytes.starts_with("ttcf");
    if (!collection && !bytes.starts_with("OTTO") && !bytes.starts_with("true") &&
        !bytes.starts_with({"\0\1\0\0", 4})) {
        throw Error(ErrorCode::malformed, {file}, "is not a TrueType or OpenType font");
    }
    const std::uint64_t start = collection ? word_at(12) : 0;
    bool outlines_intact = true;
    for (std::uint64_t table = 0, count = word_at(start + 4) >> 16U; table < count; ++table) {
        const std::uint64_t record = start + 12 + 16 * table;
        const std::uint64_t offset = word_at(record + 8);
        const std::string_view contents = part(offset, word_at(record + 12));
        if (const std::string_view name = part(record, 4);
            name == "glyf" || name == "loca" || name == "CFF ") {
            outlines_intact = outlines_intact && checksum_of(contents) == word_at(record + 4);
        }
    }
    return outlines_intact;
}

}  // namespace tethys::detail
