#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

namespace detail {
struct PaintAccess;
}

/// Colours that change from 0 to 1. Making one makes a small picture, so keep it for as long as it is used.
class Gradient {
public:
    struct Stop {
        float at = 0.0F;
        Color color{};
    };

    /// White all along.
    Gradient() = default;
    Gradient(Color from, Color to) : Gradient({{0.0F, from}, {1.0F, to}}) {}

    /// The stops must be in order. Two at one place make a hard edge.
    explicit Gradient(std::span<const Stop> stops);
    Gradient(std::initializer_list<Stop> stops) : Gradient(std::span(stops.begin(), stops.size())) {}

    /// Colours mix premultiplied, so a fade to transparent does not darken.
    Color at(float place) const;

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    friend detail::PaintAccess;

    Image ramp_;
};

/// What a shape is coloured with: a colour, or a gradient that is laid out in the shape's own coordinates.
class Paint {
public:
    /// Nothing.
    Paint() = default;
    Paint(Color color) : tint_(color) {}

    /// Beyond its ends, a gradient keeps their colours.
    static Paint linear(Vec2 from, Vec2 to, const Gradient& gradient);
    static Paint radial(Vec2 center, float radius, const Gradient& gradient);

    /// This paint with its colours multiplied by `tint`.
    Paint tinted(Color tint) const;

    /// False if it paints nothing.
    explicit operator bool() const { return tint_.alpha != 0; }

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    friend detail::PaintAccess;

    Gradient gradient_;
    Color tint_ = colors::transparent;
    bool radial_ = false;
    Vec2 from_{};
    Vec2 to_{};
};

/// How a stroke ends: at its last point, half its width further on, or in a half circle.
enum class Cap : std::uint8_t { butt, square, round };
/// How a stroke turns a corner. A point that would be over four times as long as the stroke is wide is cut
/// off.
enum class Join : std::uint8_t { miter, bevel, round };

/// A line, centred on the path that it follows.
struct Stroke {
    Paint paint{};
    float width = 1.0F;
    /// Rounds both its ends and its corners, whatever `cap` and `join` say.
    bool round = false;
    Cap cap = Cap::butt;
    Join join = Join::miter;
    /// If `gap` is above zero, it is drawn for the length of `dash`, left out for that of `gap`, and so on.
    /// Each dash has caps, so round ones with no length are dots.
    float dash = 0.0F;
    float gap = 0.0F;
    /// How far into that pattern it begins.
    float dash_offset = 0.0F;
};

/// The stroke is drawn over the fill.
struct ShapeStyle {
    Paint fill{};
    Stroke stroke{};
    /// What a polygon or a path winds around twice is a hole, whichever way it runs.
    bool even_odd = false;
};

/// The widths of a rectangle's four borders.
struct Insets {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr bool operator==(const Insets&) const = default;
};

}  // namespace tethys
