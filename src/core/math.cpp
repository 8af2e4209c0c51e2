// Series in double precision, built only from operations that IEEE 754 defines exactly.

#include <algorithm>
#include <cmath>
#include <limits>

#include <tethys/core/math.hpp>

#include "core/radians.hpp"

namespace tethys {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180.0;

/// The Taylor series of the cosine (`first_power` 0) or the sine (1), for |x| up to 45 degrees.
double alternating_series(double x, int first_power) {
    const double square = x * x;
    double sum = 1.0;
    for (int power = first_power + 12; power > 1 && square != 0.0; power -= 2) {
        sum = 1.0 - sum * (square / (power * (power - 1)));
    }
    return first_power == 1 ? x * sum : sum;
}

float shifted_sine(double any_degrees, int extra_quarter_turns) {
    if (!std::isfinite(any_degrees)) {
        return std::numeric_limits<float>::quiet_NaN();
    }
    const double degrees = std::abs(any_degrees) < 360.0 ? any_degrees : std::fmod(any_degrees, 360.0);
    const int quarter_turns = static_cast<int>((degrees + 405.0) / 90.0) - 4;
    const double rest = (degrees - 90.0 * quarter_turns) * radians_per_degree;
    const int quadrant = (quarter_turns + extra_quarter_turns + 4) % 4;
    const double value = alternating_series(rest, quadrant % 2 == 0 ? 1 : 0);
    return static_cast<float>(quadrant < 2 ? value : 0.0 - value);
}

/// The arc tangent in degrees, for a ratio from 0 to 1.
double arc_tangent(double ratio) {
    // Halving the angle twice brings it to where a short series is exact.
    for (int halving = 0; halving < 2; ++halving) {
        ratio /= 1.0 + std::sqrt(1.0 + ratio * ratio);
    }
    double sum = 0.0;
    for (int power = 15; power > 0; power -= 2) {
        sum = 1.0 / power - sum * ratio * ratio;
    }
    return 4.0 * ratio * sum / radians_per_degree;
}

}  // namespace

float sin(Angle angle) { return shifted_sine(static_cast<double>(angle.degrees()), 0); }

float cos(Angle angle) { return shifted_sine(static_cast<double>(angle.degrees()), 1); }

float detail::sin_of_radians(float radians) {
    return shifted_sine(static_cast<double>(radians) / radians_per_degree, 0);
}

float detail::cos_of_radians(float radians) {
    return shifted_sine(static_cast<double>(radians) / radians_per_degree, 1);
}

Angle atan2(float y, float x) {
    const auto across = static_cast<double>(std::abs(x));
    const auto down = static_cast<double>(std::abs(y));
    if (across == 0.0 && down == 0.0) {
        return {};
    }
    const double acute = down <= across ? arc_tangent(down / across) : 90.0 - arc_tangent(across / down);
    const double degrees = x < 0.0F ? 180.0 - acute : acute;
    return Angle::from_degrees(static_cast<float>(y < 0.0F ? -degrees : degrees));
}

float exp(float power) {
    if (std::isnan(power)) {
        return power;
    }
    // Beyond this range a float is zero or infinite anyway.
    const double x = std::clamp(static_cast<double>(power), -110.0, 110.0);
    const double doublings = std::round(x / std::numbers::ln2);
    const double rest = x - doublings * std::numbers::ln2;
    double sum = 1.0;
    for (int term = 12; term > 0; --term) {
        sum = 1.0 + sum * rest / term;
    }
    return static_cast<float>(std::ldexp(sum, static_cast<int>(doublings)));
}

}  // namespace tethys
