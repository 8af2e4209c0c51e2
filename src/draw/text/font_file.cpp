#include "draw/text/font_file.hpp"

#include <cstdint>

#include <fmt/core.h>
#include <zlib.h>

#include <tethys/assets/mounts.hpp>
#include <tethys/core/error.hpp>

namespace tethys::detail {
namespace {

bool is_unpacked_font(std::string_view bytes) {
    return bytes.starts_with("ttcf") || bytes.starts_with("OTTO") || bytes.starts_with("true") ||
           bytes.starts_with({"\0\1\0\0", 4});
}

std::uint32_t checksum_of(std::string_view table) {
    std::uint32_t sum = 0;
    for (std::size_t index = 0; index < table.size(); ++index) {
        sum += std::uint32_t{static_cast<std::uint8_t>(table[index])} << (24 - 8 * (index % 4));
    }
    return sum;
}

/// Reads a font file's numbers, which have their high bytes first.
struct FontBytes {
    std::string_view bytes;
    const std::string& file;

    std::string_view part(std::uint64_t offset, std::uint64_t size) const {
        if (offset + size > bytes.size()) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is cut off: it has {} bytes, and its tables need at least {}",
                                    bytes.size(), offset + size));
        }
        return bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
    }

    std::uint64_t word_at(std::uint64_t offset) const {
        std::uint64_t word = 0;
        for (const char byte : part(offset, 4)) {
            word = word << 8U | static_cast<std::uint8_t>(byte);
        }
        return word;
    }
};

std::string bytes_of_word(std::uint64_t word) {
    return {static_cast<char>(word >> 24U), static_cast<char>(word >> 16U), static_cast<char>(word >> 8U),
            static_cast<char>(word)};
}

/// A table that compression would not have made smaller is stored as it is.
void append_table(std::string_view stored, std::size_t size, const std::string& file, std::string& tables) {
    if (stored.size() == size) {
        tables += stored;
        return;
    }
    tables.resize(tables.size() + size);
    auto written = static_cast<uLongf>(size);
    if (uncompress(reinterpret_cast<Bytef*>(tables.data() + tables.size() - size), &written,
                   reinterpret_cast<const Bytef*>(stored.data()),
                   static_cast<uLong>(stored.size())) != Z_OK ||
        written != size) {
        throw Error(ErrorCode::malformed, {file}, "is damaged: one of its tables cannot be decompressed");
    }
}

}  // namespace

std::string unpack_font_file(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("wOF2")) {
        throw Error(ErrorCode::unsupported, {file},
                    "is a WOFF2 font; convert it to TrueType, OpenType or WOFF, as woff2_decompress does");
    }
    if (!bytes.starts_with("wOFF")) {
        return std::string(bytes);
    }
    const FontBytes woff{bytes, file};
    const std::uint64_t count = woff.word_at(12) >> 16U;
    // The three numbers that speed up a search of the directory are read by nobody.
    std::string directory = std::string(woff.part(4, 4)) + bytes_of_word(count << 16U) + bytes_of_word(0);
    std::string tables;
    for (std::uint64_t record = 44; record < 44 + 20 * count; record += 20) {
        const std::uint64_t size = woff.word_at(record + 12);
        if (tables.size() + size > Mounts::max_file_bytes) {
            throw Error(ErrorCode::limit_exceeded, {file},
                        fmt::format("would unpack to more than {} MiB", Mounts::max_file_bytes >> 20U));
        }
        directory += woff.part(record, 4);
        directory += woff.part(record + 16, 4);
        directory += bytes_of_word(12 + 16 * count + tables.size()) + bytes_of_word(size);
        append_table(woff.part(woff.word_at(record + 4), woff.word_at(record + 8)),
                     static_cast<std::size_t>(size), file, tables);
        tables.resize((tables.size() + 3) / 4 * 4);
    }
    return directory + tables;
}

std::string_view font_reader_for(std::string_view bytes) {
    return is_unpacked_font(bytes) || bytes.starts_with("wOFF") ? "opentype" : "";
}

bool check_font_file(std::string_view bytes, const std::string& file) {
    const FontBytes font{bytes, file};
    if (!is_unpacked_font(bytes)) {
        throw Error(ErrorCode::malformed, {file}, "is not a TrueType, OpenType or WOFF font");
    }
    const std::uint64_t start = bytes.starts_with("ttcf") ? font.word_at(12) : 0;
    bool outlines_intact = true;
    for (std::uint64_t table = 0, count = font.word_at(start + 4) >> 16U; table < count; ++table) {
        const std::uint64_t record = start + 12 + 16 * table;
        const std::uint64_t offset = font.word_at(record + 8);
        const std::string_view contents = font.part(offset, font.word_at(record + 12));
        if (const std::string_view name = font.part(record, 4);
            name == "glyf" || name == "loca" || name == "CFF ") {
            outlines_intact = outlines_intact && checksum_of(contents) == font.word_at(record + 4);
        }
    }
    return outlines_intact;
}

}  // namespace tethys::detail
