#pragma once

#include <cstdint>

namespace tethys {

/// How a change is spread over its time. `in` starts slowly, and `out` ends slowly.
enum class Easing : std::uint8_t {
    // clang-format off
    linear, smoothstep, smootherstep,
    in_quad, out_quad, in_out_quad,
    in_cubic, out_cubic, in_out_cubic,
    in_quart, out_quart, in_out_quart,
    in_quint, out_quint, in_out_quint,
    in_sine, out_sine, in_out_sine,
    in_expo, out_expo, in_out_expo,
    in_circ, out_circ, in_out_circ,
    in_back, out_back, in_out_back,
    in_elastic, out_elastic, in_out_elastic,
    in_bounce, out_bounce, in_out_bounce,
    // clang-format on
};

/// Exactly 0 up to 0, and exactly 1 from 1 on. Between them, `back` and `elastic` overshoot.
float ease(Easing easing, float progress);

}  // namespace tethys
