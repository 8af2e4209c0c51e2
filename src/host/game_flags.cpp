#include "host/game_flags.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/read_number.hpp"
#include "core/text.hpp"

namespace tethys {
namespace {

template <class... Types>
bool holds_one_of(const Property& value) {
    return (std::holds_alternative<Types>(value.variant()) || ...);
}

template <class Number>
bool read_all(std::string_view text, Number& number) {
    const auto [end, problem] = detail::read_number(text, number);
    return problem == std::errc() && end == text.data() + text.size();
}

}  // namespace

void App::add_flag(std::string name, Property fallback, std::string help) {
    const auto refuse = [&](std::string_view why) {
        throw Error(ErrorCode::invalid_argument, fmt::format("the flag \"{}\" {}", name, why));
    };
    if (name.empty() || name.starts_with('-') ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        refuse("must be named with small letters, digits, - and _, and no dash first");
    }
    if (std::ranges::count(flags_, name, &detail::GameFlag::name) > 0) {
        refuse("has been added already");
    }
    if (!holds_one_of<bool, int, std::int64_t, double, std::string>(fallback)) {
        refuse("must fall back to a boolean, a number or text");
    }
    flags_.push_back({std::move(name), std::move(fallback), std::move(help)});
}

Property detail::read_flag(const GameFlag& flag, std::string_view text) {
    std::string_view wanted = "a whole number";
    if (holds_one_of<std::string>(flag.fallback)) {
        return std::string(text);
    }
    if (holds_one_of<bool>(flag.fallback)) {
        wanted = "true or false";
        if (const std::string word = to_lower(text); word.empty() || word == "true" || word == "false") {
            return word != "false";
        }
    } else if (holds_one_of<double>(flag.fallback)) {
        wanted = "a number";
        if (double real = 0.0; read_all(text, real) && std::isfinite(real)) {
            return real;
        }
    } else if (std::int64_t whole = 0; read_all(text, whole) && (std::in_range<int>(whole) ||
                                                                 holds_one_of<std::int64_t>(flag.fallback))) {
        return whole;
    }
    throw Error(ErrorCode::invalid_argument,
                fmt::format("--{}: \"{}\" is not {}", flag.name, first_characters(text, 80), wanted));
}

}  // namespace tethys
