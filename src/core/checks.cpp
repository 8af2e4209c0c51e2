#include "core/checks.hpp"

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail {

void throw_not_finite(std::string_view what) {
    throw Error(ErrorCode::invalid_argument, fmt::format("{} must be a finite number", what));
}

void throw_out_of_range(std::string_view what, double value, double low, double high) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{} must be from {:.9g} to {:.9g}, not {:.9g}", what, low, high, value));
}

}  // namespace tethys::detail
