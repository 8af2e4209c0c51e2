// Filling named values into a text.

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/text/markup.hpp"
#include "language/translations_state.hpp"

namespace tethys::detail {
namespace {

/// By the first bytes of Hebrew, Arabic and their neighbours in UTF-8.
bool has_right_to_left_letters(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xD6 && byte <= 0xDF; });
}

std::string isolated(std::string_view text) {
    return fmt::format("{}{}{}", isolate_begin, text, isolate_end);
}

std::string text_of_value(const Property& value, std::string_view name, bool among_right_to_left) {
    if (const auto* const text = std::get_if<std::string>(&value.variant())) {
        std::string plain = *text;
        // Taking one out may join the bytes around it to another.
        for (std::size_t before = 0; std::exchange(before, plain.size()) != plain.size();) {
            plain = filled_in(filled_in(plain, isolate_begin, ""), isolate_end, "");
        }
        const bool needs_marks = plain.find_first_of("[]") != std::string::npos || among_right_to_left ||
                                 has_right_to_left_letters(plain);
        return needs_marks ? isolated(plain) : plain;
    }
    const std::optional<std::int64_t> whole = value.as<std::int64_t>();
    if (const auto real = whole ? static_cast<double>(*whole) : value.as<double>()) {
        const std::string digits = whole ? std::to_string(*whole) : fmt::format("{}", *real);
        return among_right_to_left && *real < 0.0 ? isolated(digits) : digits;
    }
    throw Error(ErrorCode::invalid_argument,
                fmt::format("the value for {{{}}} must be a string or a number", name));
}

}  // namespace

std::string fill_in_values(std::string_view text, const Properties& values) {
    const bool is_right_to_left = has_right_to_left_letters(text);
    std::string result;
    for (std::size_t brace = text.find('{'); brace != std::string_view::npos; brace = text.find('{')) {
        result += filled_in(text.substr(0, brace), "}}", "}");
        text.remove_prefix(brace + 1);
        const std::string_view name = text.substr(0, text.find_first_of("{}"));
        if (const Property* const value =
                text.substr(name.size()).starts_with('}') ? values.find(name) : nullptr) {
            result += text_of_value(*value, name, is_right_to_left);
            text.remove_prefix(name.size() + 1);
        } else {
            result += '{';
            text.remove_prefix(text.starts_with('{') ? 1 : 0);
        }
    }
    return result + filled_in(text, "}}", "}");
}

}  // namespace tethys::detail
