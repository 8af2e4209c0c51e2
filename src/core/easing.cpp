#include <algorithm>
#include <cmath>
#include <numbers>

#include <tethys/core/easing.hpp>
#include <tethys/core/math.hpp>

namespace tethys {
namespace {

/// Four arcs of a ball that comes to rest, run backwards.
float bounce_in(float t) {
    const auto arc = [t](float middle, float half) {
        return half * half - (11.0F * t - middle) * (11.0F * t - middle);
    };
    return std::max({arc(0.5F, 0.5F), arc(2.0F, 1.0F), arc(5.0F, 2.0F), arc(11.0F, 4.0F)}) / 16.0F;
}

/// `first` is the `in` of its three.
float ease_in(Easing first, float t) {
    const auto growth = [t] { return exp(10.0F * std::numbers::ln2_v<float> * (t - 1.0F)); };
    switch (first) {
        case Easing::in_quad: return t * t;
        case Easing::in_cubic: return t * t * t;
        case Easing::in_quart: return t * t * t * t;
        case Easing::in_quint: return t * t * t * t * t;
        case Easing::in_sine: return 1.0F - cos(Angle::from_degrees(90.0F * t));
        case Easing::in_expo: return growth();
        case Easing::in_circ: return 1.0F - std::sqrt(1.0F - t * t);
        // It overshoots by a tenth.
        case Easing::in_back: return t * t * (2.70158F * t - 1.70158F);
        case Easing::in_elastic: return growth() * cos(Angle::from_degrees(1200.0F * (t - 1.0F)));
        default: return bounce_in(t);
    }
}

}  // namespace

float ease(Easing easing, float progress) {
    const float t = progress;
    if (const bool between = t > 0.0F && t < 1.0F; !between) {
        return t >= 1.0F ? 1.0F : 0.0F;
    }
    switch (easing) {
        case Easing::linear: return t;
        case Easing::smoothstep: return t * t * (3.0F - 2.0F * t);
        case Easing::smootherstep: return t * t * t * (t * (6.0F * t - 15.0F) + 10.0F);
        default: break;
    }
    const int way = static_cast<int>(easing) % 3;
    const auto first = static_cast<Easing>(static_cast<int>(easing) - way);
    if (way == 2) {
        return t < 0.5F ? ease_in(first, 2.0F * t) / 2.0F : 1.0F - ease_in(first, 2.0F - 2.0F * t) / 2.0F;
    }
    return way == 0 ? ease_in(first, t) : 1.0F - ease_in(first, 1.0F - t);
}

}  // namespace tethys
