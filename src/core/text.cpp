#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail {
namespace {

/// The Levenshtein distance, ignoring letter case and all but the start of a very long name.
int edit_distance(std::string_view first, std::string_view second) {
    constexpr std::size_t longest = 64;
    const std::string from = to_lower(first.substr(0, longest));
    const std::string to = to_lower(second.substr(0, longest));
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        int diagonal = costs[0]++;
        for (std::size_t i = 1; i < costs.size(); ++i) {
            const int replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(costs[i], std::min({replaced, costs[i] + 1, costs[i - 1] + 1}));
        }
    }
    return costs.back();
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view whole = text;
    const std::string_view line = take_until(text, "\r\n");
    text.remove_prefix(whole.substr(line.size()).starts_with("\r\n") ? 1 : 0);
    return line;
}

std::size_t count_characters(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    text = text.substr(0, 4 * std::min(count, text.size()));
    const auto beyond =
        std::ranges::find_if(text, [&](char byte) { return starts_character(byte) && count-- == 0; });
    return {text.begin(), beyond};
}

std::string utf8_of(char32_t character) {
    const int more = static_cast<int>(std::ranges::count_if(
        std::array{0x80U, 0x800U, 0x10000U}, [&](unsigned least) { return character >= least; }));
    constexpr std::array leads{0x00U, 0xC0U, 0xE0U, 0xF0U};
    std::string text(1, static_cast<char>(leads[more] | character >> (6 * more)));
    for (int left = more - 1; left >= 0; --left) {
        text += static_cast<char>(0x80U | (character >> (6 * left) & 0x3FU));
    }
    return text;
}

std::string_view require_utf8(std::string_view bytes, const std::string& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    bytes.remove_prefix(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    for (std::size_t next = 0; next < bytes.size();) {
        const int ones = std::countl_one(static_cast<unsigned char>(bytes[next]));
        const std::string_view rest = bytes.substr(next + 1, std::max(ones - 1, 0));
        if (bytes[next] == 0 || ones == 1 || ones > 4 || std::ssize(rest) < ones - 1 ||
            std::ranges::any_of(rest, starts_character)) {
            throw Error(ErrorCode::malformed, {file, line_at(bytes, next)},
                        "is not text in UTF-8; save it in that encoding");
        }
        next += 1 + rest.size();
    }
    return bytes;
}

std::string filled_in(std::string_view text, std::string_view placeholder, std::string_view value) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(placeholder)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(value);
        text.remove_prefix(at + placeholder.size());
    }
    return result.append(text);
}

int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

bool is_slip_for(std::string_view name, std::string_view known) {
    const std::string one = to_lower(name);
    const std::string other = to_lower(known);
    if (one == other) {
        return true;
    }
    constexpr std::size_t shortest = 4;
    const auto has_digit = [](const std::string& text) {
        return text.find_first_of("0123456789") != std::string::npos;
    };
    if (std::max(one.size(), other.size()) < shortest || one.empty() || other.empty() ||
        has_digit(one + other) || one.front() != other.front()) {
        return false;
    }
    const auto stem = [](std::string_view word) {
        for (const std::string_view ending : {"ies", "ys", "es", "s", "y"}) {
            if (word.ends_with(ending)) {
                return word.substr(0, word.size() - ending.size());
            }
        }
        return word;
    };
    if (stem(one) == stem(other)) {
        return true;
    }
    const int distance = edit_distance(one, other);
    return distance == 1 ? one.size() != other.size()
                         : distance == 2 && std::ranges::is_permutation(one, other);
}

std::string suggest(std::string_view name, std::span<const std::string> known) {
    if (known.empty()) {
        return {};
    }
    const auto distance = [&](const std::string& candidate) { return edit_distance(name, candidate); };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    constexpr std::size_t most_listed = 24;
    constexpr std::size_t longest_listed = 40;
    const std::set<std::string_view> choices(known.begin(), known.end());
    if (choices.size() > most_listed || distance(nearest) <= (std::ssize(name) + 1) / 2) {
        return fmt::format("; did you mean \"{}\"?", nearest);
    }
    std::string list;
    for (const std::string_view choice : choices) {
        list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", first_characters(choice, longest_listed));
    }
    return "; the choices are " + list;
}

}  // namespace tethys::detail
