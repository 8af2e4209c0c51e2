#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys {

class Archive;

namespace detail {
struct Outlines;
}

/// Lines and curves, in one or more pieces. It has up to 65,536 of them, and each point must be finite.
class Path {
public:
    /// From the `d` attribute of SVG, such as "M 0 0 Q 20 -30 40 0 Z". Throws with the place of a mistake.
    static Path from_svg(std::string_view text);
    /// A smooth curve through all the points: a centripetal Catmull-Rom spline, which makes no loops.
    static Path spline(std::span<const Vec2> points, bool closed = false);

    /// Begins a new piece. Without this, the first begins at (0, 0).
    Path& move_to(Vec2 point);
    Path& line_to(Vec2 point);
    /// Bezier curves, with one control point and with two.
    Path& curve_to(Vec2 control, Vec2 point);
    Path& curve_to(Vec2 first_control, Vec2 second_control, Vec2 point);
    /// Joins the piece's end to its start.
    Path& close();

    bool empty() const { return steps_.empty(); }

    /// Points along all its pieces, whose straight lines stay within a tenth of a pixel of it. They are for
    /// `Sprite::follow_path`, a rope or a figure.
    std::vector<Vec2> points() const;

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    friend detail::Outlines;

    struct Step {
        enum class Kind : std::uint8_t { move, line, curve, close } kind = Kind::move;
        Vec2 first_control{};
        Vec2 second_control{};
        Vec2 point{};
    };

    Path& add(const Step& step);

    std::vector<Step> steps_;
    /// Where the last piece has begun.
    Vec2 start_{};
};

}  // namespace tethys
