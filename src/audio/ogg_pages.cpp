#include "audio/ogg_pages.hpp"

#include <array>
#include <cstdint>
#include <optional>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"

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

/// The page that some bytes start with.
struct OggPage {
    explicit OggPage(std::string_view rest)
        : flags(number_at<std::uint8_t>(rest, 5)),
          stream(number_at<std::uint32_t>(rest, 14)),
          number(number_at<std::uint32_t>(rest, 18)),
          segments(bytes_at(rest, page_header_size, number_at<std::uint8_t>(rest, page_header_size - 1))),
          size(page_header_size + number_at<std::uint8_t>(rest, page_header_size - 1)),
          body(bytes_at(rest, size)) {
        for (const char segment : segments) {
            size += static_cast<std::uint8_t>(segment);
        }
    }

    bool begins_stream() const { return (flags & 2U) != 0; }
    bool ends_stream() const { return (flags & 4U) != 0; }

    /// For one that begins a stream.
    std::string_view codec() const {
        if (body.starts_with("\1vorbis")) {
            return "vorbis";
        }
        if (body.starts_with("OpusHead")) {
            return "opus";
        }
        return body.starts_with("\177FLAC") ? "flac" : "";
    }

    unsigned flags;
    std::uint32_t stream;
    std::uint32_t number;
    /// The length of each. A packet ends with one that is shorter than 255.
    std::string_view segments;
    std::size_t size;
    /// With all that follows the page.
    std::string_view body;
};

OggPage whole_page_at(std::string_view bytes, std::size_t offset, const std::string& file) {
    const std::string_view rest = bytes.substr(offset);
    const OggPage page(rest);
    if (page.size > rest.size()) {
        throw Error(ErrorCode::malformed, {file}, fmt::format("is cut off in the page at byte {}", offset));
    }
    if (!rest.starts_with("OggS") ||
        checksum_of(rest.substr(0, page.size)) != number_at<std::uint32_t>(rest, checksum_offset)) {
        throw Error(ErrorCode::malformed, {file}, fmt::format("is damaged in the page at byte {}", offset));
    }
    return page;
}

}  // namespace

std::string_view codec_in_ogg(std::string_view bytes) {
    // The first pages of all streams come before any other.
    for (OggPage page(bytes); page.begins_stream(); page = OggPage(bytes)) {
        if (!page.codec().empty()) {
            return page.codec();
        }
        bytes = bytes_at(bytes, page.size);
    }
    return {};
}

std::string sound_pages_of(std::string_view bytes, const std::string& file) {
    std::string pages;
    std::optional<std::uint32_t> stream;
    bool ended = false;
    for (std::size_t offset = 0; !ended || bytes.substr(offset).starts_with("OggS");) {
        const OggPage page = whole_page_at(bytes, offset, file);
        if (page.begins_stream() && !page.codec().empty() && std::exchange(stream, page.stream)) {
            throw Error(ErrorCode::unsupported, {file}, "holds several streams of sound; save it as one");
        }
        if (!page.begins_stream() && !stream) {
            throw Error(ErrorCode::unsupported, {file},
                        "is an Ogg file, but has no Vorbis, Opus or FLAC in it");
        }
        if (page.stream == stream && !ended) {
            pages += bytes.substr(offset, page.size);
            ended = page.ends_stream();
        }
        offset += page.size;
    }
    return pages;
}

std::uint64_t frames_in_ogg(std::string_view pages) {
    while (OggPage(pages).size < pages.size()) {
        pages.remove_prefix(OggPage(pages).size);
    }
    // More than any file could hold is as good as no answer.
    const auto frames = number_at<std::uint64_t>(pages, 6);
    return frames < std::uint64_t{1} << 36U ? frames : 0;
}

std::string comments_in_ogg(std::string_view pages) {
    // They are the second packet, which starts the second page, after a mark of the codec's own.
    const OggPage first(pages);
    const std::string_view text_mark = first.codec() == "opus" ? "OpusTags" : "\3vorbis";
    const std::size_t mark = first.codec() == "flac" ? 4 : text_mark.size();
    std::string packet;
    for (pages = bytes_at(pages, first.size); !pages.empty();) {
        OggPage page(pages);
        for (const char segment : page.segments) {
            const std::size_t size = static_cast<std::uint8_t>(segment);
            packet += std::exchange(page.body, bytes_at(page.body, size)).substr(0, size);
            if (size < 255) {
                return packet.erase(0, mark);
            }
        }
        pages = bytes_at(pages, page.size);
    }
    return {};
}

}  // namespace tethys::detail
