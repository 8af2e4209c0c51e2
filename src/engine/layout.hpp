#pragma once

#include <algorithm>
#include <cmath>

#include <tethys/core/transform.hpp>
#include <tethys/engine/scaling.hpp>

namespace tethys::detail {

/// How a surface's own pixels lie on those of its display.
struct Layout {
    Size display;
    Size surface;
    float scale = 1.0F;
    Vec2 offset;
    /// It is drawn at its own size, and then enlarged by `scale`.
    bool pixelated = false;

    /// Along an axis on which `logical` is zero, the surface is as long as fills the display.
    static Layout of(Size display, float density, Size logical, Scaling scaling) {
        const Vec2 room = display.to_vec2();
        const Vec2 wanted = logical.to_vec2();
        float scale = density;
        if (logical != Size{} && std::min(display.width, display.height) > 0) {
            const float across = logical.width > 0 ? room.x / wanted.x : room.y / wanted.y;
            const float fit = std::min(across, logical.height > 0 ? room.y / wanted.y : across);
            scale = scaling != Scaling::letterbox && fit >= 1.0F ? std::floor(fit) : fit;
        }
        const auto length = [&](int given, float available) {
            return given > 0 ? given : static_cast<int>(std::ceil(available / scale - 0.001F));
        };
        const Size surface{length(logical.width, room.x), length(logical.height, room.y)};
        const Vec2 spare = (room - surface.to_vec2() * scale) / 2.0F;
        return {
            display,
            surface,
            scale,
            {std::floor(std::max(spare.x, 0.0F)), std::floor(std::max(spare.y, 0.0F))},
            scaling == Scaling::pixelated && logical != Size{} && scale > 1.0F && scale == std::floor(scale)};
    }

    /// How many pixels are drawn for each of the surface's, along a side.
    float drawing_scale() const { return pixelated ? 1.0F : scale; }

    Rect area() const { return {0.0F, 0.0F, surface.to_vec2().x, surface.to_vec2().y}; }
    Transform to_display() const { return {{scale, 0.0F}, {0.0F, scale}, offset}; }
    Transform to_surface() const {
        return Transform::scaling({1.0F / scale, 1.0F / scale}) * Transform::translation(-offset);
    }

    bool operator==(const Layout&) const = default;
};

}  // namespace tethys::detail
