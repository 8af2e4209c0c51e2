#include "draw/sheet_filters.hpp"

#include <cmath>

#include "draw/snapping.hpp"

namespace tethys::detail {

Blur Blur::of(float radius) {
    constexpr int most_cell_bits = 4;
    // With fewer than half of these, the squares would show as things move across them.
    constexpr float enough_taps = 8.0F;
    Blur blur;
    for (; radius > enough_taps && blur.cell_bits < most_cell_bits; ++blur.cell_bits) {
        radius /= 2.0F;
    }
    radius = std::min(radius, float{most_taps});
    blur.taps = static_cast<int>(std::ceil(radius));

    // A bell that reaches zero, so that it has no cut-off to show.
    const auto bell = [radius](int tap) {
        const float place = static_cast<float>(tap) / (radius + 1.0F);
        return (1.0F - place * place) * (1.0F - place * place);
    };
    float sum = bell(0);
    for (int tap = 1; tap <= blur.taps; ++tap) {
        sum += 2.0F * bell(tap);
    }
    for (int tap = 1; tap <= blur.taps; ++tap) {
        blur.weights[tap] = snap(static_cast<double>(bell(tap) / sum) * (1 << weight_bits));
        blur.weights[0] -= 2 * blur.weights[tap];
    }
    return blur;
}

int SheetFilter::reach() const {
    return std::visit(
        [](const auto& filter) {
            if constexpr (requires { filter.reach(); }) {
                return filter.reach();
            } else {
                return 0;
            }
        },
        kind);
}

PixelRect SheetFilter::source_of(const PixelRect& area) const {
    const auto* const enlarged = as<Enlarged>();
    return enlarged ? enlarged->source_of(area) : expanded(area, reach());
}

PixelRect SheetFilter::target_of(const PixelRect& area) const {
    const auto* const enlarged = as<Enlarged>();
    return enlarged ? enlarged->target_of(area) : expanded(area, reach());
}

}  // namespace tethys::detail
