#include <algorithm>
#include <array>
#include <cmath>

#include "core/checks.hpp"
#include "draw/paint_access.hpp"

namespace tethys {
namespace {

using detail::Brush;

Pixel mixed(Pixel from, Pixel to, float amount) {
    Pixel result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const auto first = static_cast<float>(from >> shift & 255U);
        const auto last = static_cast<float>(to >> shift & 255U);
        result |= static_cast<Pixel>(std::lround(first + (last - first) * amount)) << shift;
    }
    return result;
}

Pixel color_among(std::span<const Gradient::Stop> stops, float place) {
    const auto next = std::ranges::upper_bound(stops, place, {}, &Gradient::Stop::at);
    if (next == stops.begin() || next == stops.end()) {
        return (next == stops.begin() ? stops.front() : stops.back()).color.to_pixel();
    }
    const Gradient::Stop& before = *(next - 1);
    return mixed(before.color.to_pixel(), next->color.to_pixel(),
                 (place - before.at) / (next->at - before.at));
}

/// Keeps a gradient of no length finite: it becomes a hard edge.
float inverse_of(float length) { return std::isnan(length) ? 0.0F : 1.0F / std::max(length, 1e-6F); }

}  // namespace

Gradient::Gradient(std::span<const Stop> stops) {
    if (stops.empty()) {
        throw Error(ErrorCode::invalid_argument, "a gradient needs at least one stop");
    }
    for (float least = 0.0F; const Stop& stop : stops) {
        least = detail::require_in_range(stop.at, least, 1.0F, "the place of a gradient's next stop");
    }
    Bitmap ramp({Brush::ramp_length, 1});
    for (int x = 0; x < Brush::ramp_length; ++x) {
        ramp.row(0)[x] = color_among(stops, static_cast<float>(x) / (Brush::ramp_length - 1));
    }
    ramp_ = Image(std::move(ramp));
}

Color Gradient::at(float place) const {
    detail::require_finite(place, "a place on a gradient");
    return Color::from_pixel(detail::PaintAccess::colors(*this)[Brush::index_of(place)]);
}

Paint Paint::linear(Vec2 from, Vec2 to, const Gradient& gradient) {
    Paint paint(colors::white);
    paint.gradient_ = gradient;
    paint.from_ = detail::require_finite(from, "the start of a gradient");
    paint.to_ = detail::require_finite(to, "the end of a gradient");
    return paint;
}

Paint Paint::radial(Vec2 center, float radius, const Gradient& gradient) {
    Paint paint = linear(center, center + Vec2{radius, 0.0F}, gradient);
    paint.radial_ = true;
    return paint;
}

Paint Paint::tinted(Color tint) const {
    Paint paint = *this;
    paint.tint_ = tint_ * tint;
    return paint;
}

namespace detail {

std::span<const Pixel> PaintAccess::colors(const Gradient& gradient) {
    static const Gradient white(colors::white, colors::white);
    return ImageAccess::texture(gradient.ramp_ ? gradient.ramp_ : white.ramp_)->pixels().row(0);
}

Brush PaintAccess::brush(const Paint& paint, const Transform& to_frame) {
    Brush brush{.ramp = ImageAccess::region(ramp(paint)).texture, .color = paint.tint_.to_pixel()};
    if (!brush.ramp) {
        return brush;
    }
    const Vec2 along = paint.to_ - paint.from_;
    const auto [x, y, origin] = to_frame;
    brush.radial = paint.radial_;
    brush.origin = to_frame * paint.from_;
    const float area = x.x * y.y - x.y * y.x;
    if (paint.radial_) {
        // The inverse transform, turned until it is triangular. Turning changes no distance.
        const float height = Vec2{x.y, y.y}.length();
        const float across = inverse_of(along.length() * std::abs(area));
        brush.scale = {height * across, inverse_of(along.length() * height)};
        brush.skew = -(x.x * x.y + y.x * y.y) * inverse_of(height) * across;
    } else {
        // Lines of one colour stay parallel under a transform, but not at right angles to the gradient.
        const Vec2 normal{y.y * along.x - x.y * along.y, x.x * along.y - y.x * along.x};
        brush.scale =
            normal * std::copysign(inverse_of(std::abs(area) * along.length() * along.length()), area);
    }
    require_finite(brush.origin + brush.scale + Vec2{brush.skew, 0.0F},
                   "each number of a gradient on a canvas");
    return brush;
}

}  // namespace detail
}  // namespace tethys
