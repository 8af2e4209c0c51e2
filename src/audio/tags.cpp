#include "audio/tags.hpp"

#include <cmath>
#include <optional>

#include <tethys/core/error.hpp>

#include "audio/sound_file.hpp"
#include "core/binary.hpp"
#include "core/read_number.hpp"
#include "core/text.hpp"

namespace tethys::detail {
namespace {

constexpr std::size_t id3_header_size = 10;

/// Four bytes of seven bits each.
std::size_t synchsafe_at(std::string_view bytes, std::size_t offset) {
    const std::uint32_t word = big_endian_at(bytes, offset, 4);
    return (word & 0x7FU) | (word >> 1U & 0x3F80U) | (word >> 2U & 0x1F'C000U) | (word >> 3U & 0xFE0'0000U);
}

/// The ASCII in the text of an ID3 frame, whose first byte gives its encoding. Its zeros stay.
std::string ascii_in_id3(std::string_view frame) {
    constexpr std::size_t longest = 256;
    const std::size_t width = frame.starts_with('\1') || frame.starts_with('\2') ? 2 : 1;
    std::string text;
    for (std::size_t at = 1; at + width <= std::min(frame.size(), longest); at += width) {
        // In either byte order, one of the two is zero.
        const unsigned character = big_endian_at(frame, at, 1) | big_endian_at(frame, at + width - 1, 1);
        if (character < 0x80U) {
            text += static_cast<char>(character);
        }
    }
    return text;
}

std::optional<std::int64_t> frame_of_tag(std::string_view text, int sample_rate) {
    const bool is_time = text.find_first_of(":.") != std::string_view::npos;
    double total = 0.0;
    while (!text.empty()) {
        const std::string_view digits = take_until(text, ":");
        double part = 0.0;
        const auto [end, problem] = read_number(digits, part);
        if (problem != std::errc() || end != digits.data() + digits.size()) {
            return std::nullopt;
        }
        total = 60.0 * total + part;
    }
    const bool is_sound = total >= 0.0 && total < 1e12;
    return is_sound ? std::optional<std::int64_t>(std::llround(is_time ? total * sample_rate : total))
                    : std::nullopt;
}

}  // namespace

std::size_t id3_size(std::string_view bytes) {
    constexpr unsigned has_footer = 0x10;
    const std::size_t frames = (number_at<std::uint8_t>(bytes, 5) & has_footer) != 0 ? 2 : 1;
    return bytes.starts_with("ID3") ? frames * id3_header_size + synchsafe_at(bytes, 6) : 0;
}

void LoopTags::take(std::string_view name, std::string_view value) {
    std::string key = to_lower(name.substr(0, 16));
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '-'; });
    if (key == "loopstart") {
        start = trim(value);
    } else if (key == "loopend") {
        end = trim(value);
    } else if (key == "looplength") {
        length = trim(value);
    }
}

void LoopTags::read_comments(std::string_view comments, const std::string& file) {
    const auto take_bytes = [&](std::size_t count) {
        if (count > comments.size()) {
            throw Error(ErrorCode::malformed, {file}, "has damaged tags");
        }
        return std::exchange(comments, comments.substr(count)).substr(0, count);
    };
    const auto take_number = [&] { return number_at<std::uint32_t>(take_bytes(4), 0); };
    // The encoder's name comes first.
    take_bytes(take_number());
    for (std::uint32_t left = take_number(); left > 0; --left) {
        std::string_view comment = take_bytes(take_number());
        const std::string_view name = take_until(comment, "=");
        take(name, comment);
    }
}

void LoopTags::read_id3(std::string_view bytes) {
    constexpr unsigned has_extension = 0x40;
    const std::string_view tag = bytes.substr(0, id3_size(bytes));
    const bool is_version_4 = number_at<std::uint8_t>(tag, 3) == 4;
    const auto size_at = [&](std::string_view part, std::size_t offset) -> std::uint64_t {
        return is_version_4 ? synchsafe_at(part, offset) : big_endian_at(part, offset, 4);
    };
    std::string_view rest = bytes_at(tag, id3_header_size);
    if ((number_at<std::uint8_t>(tag, 5) & has_extension) != 0) {
        rest = bytes_at(rest, size_at(rest, 0) + (is_version_4 ? 0 : 4));
    }
    for (; !rest.empty(); rest = bytes_at(rest, id3_header_size + size_at(rest, 4))) {
        if (rest.starts_with("TXXX")) {
            const std::string text = ascii_in_id3(bytes_at(rest, id3_header_size, size_at(rest, 4)));
            const std::string_view name = std::string_view(text).substr(0, text.find('\0'));
            const std::string_view value = bytes_at(text, name.size() + 1);
            take(name, value.substr(0, value.find('\0')));
        }
    }
}

LoopPoints LoopTags::points_in(const SoundFormat& format) const {
    const std::int64_t first = frame_of_tag(start, format.sample_rate).value_or(0);
    const std::int64_t count = frame_of_tag(length, format.sample_rate).value_or(0);
    const std::int64_t named_end =
        count > 0 ? first + count : frame_of_tag(end, format.sample_rate).value_or(0);
    const std::int64_t last = named_end > 0 ? std::min(named_end, format.frames) : format.frames;
    return first < last ? LoopPoints{first, last} : LoopPoints{0, format.frames};
}

}  // namespace tethys::detail
