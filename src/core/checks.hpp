#pragma once

#include <cmath>
#include <string_view>

#include <tethys/core/geometry.hpp>

namespace tethys::detail {

[[noreturn]] void throw_not_finite(std::string_view what);
[[noreturn]] void throw_out_of_range(std::string_view what, double value, double low, double high);

/// Returns `value`, or throws an error that names `what`.
inline float require_finite(float value, std::string_view what) {
    if (!std::isfinite(value)) {
        throw_not_finite(what);
    }
    return value;
}

inline Vec2 require_finite(Vec2 value, std::string_view what) {
    return {require_finite(value.x, what), require_finite(value.y, what)};
}

template <class Number>
Number require_in_range(Number value, Number low, Number high, std::string_view what) {
    const bool inside = value >= low && value <= high;
    if (!inside) {
        throw_out_of_range(what, static_cast<double>(value), static_cast<double>(low),
                           static_cast<double>(high));
    }
    return value;
}

}  // namespace tethys::detail
