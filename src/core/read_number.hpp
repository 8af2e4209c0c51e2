#pragma once

#include <charconv>
#include <concepts>
#include <string_view>

#ifndef __cpp_lib_to_chars
#include <cmath>
#include <cstdlib>
#include <string>
#endif

namespace tethys::detail {

/// `std::from_chars`, which Emscripten's library has only for whole numbers.
template <class Number>
std::from_chars_result read_number(std::string_view text, Number& number) {
#ifndef __cpp_lib_to_chars
    if constexpr (std::floating_point<Number>) {
        const std::string digits(
            text.substr(0, text.starts_with('+') ? 0 : text.find_first_not_of("+-.0123456789eE")));
        char* end = nullptr;
        Number read = 0;
        if constexpr (std::same_as<Number, float>) {
            read = std::strtof(digits.c_str(), &end);
        } else {
            read = std::strtod(digits.c_str(), &end);
        }
        if (end == digits.c_str()) {
            return {text.data(), std::errc::invalid_argument};
        }
        number = std::isinf(read) ? number : read;
        return {text.data() + (end - digits.c_str()),
                std::isinf(read) ? std::errc::result_out_of_range : std::errc()};
    } else
#endif
    {
        return std::from_chars(text.data(), text.data() + text.size(), number);
    }
}

}  // namespace tethys::detail
