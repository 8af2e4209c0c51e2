#include <array>
#include <cmath>

#include <fmt/core.h>

#include <tethys/draw/canvas.hpp>

#include "draw/outlining.hpp"
#include "draw/paint_access.hpp"
#include "draw/placing.hpp"
#include "draw/recording.hpp"

namespace tethys {
namespace {

using namespace detail;

bool shows(const Stroke& stroke) {
    check_stroke(stroke);
    return stroke.width > 0.0F && stroke.paint;
}

/// A box can stand for it.
bool is_plain(const Stroke& stroke) {
    return stroke.gap == 0.0F && stroke.cap == Cap::butt && stroke.join == Join::miter;
}

/// Records shapes in one state of a canvas: as boxes where that can be done, as they cost next to nothing to
/// record, and otherwise as edges.
class ShapeRecorder {
public:
    ShapeRecorder(Recording& out, const Canvas& canvas)
        : out_(out), transform_(canvas.transform()), clip_(canvas.clip()), blend_(canvas.blend_mode()) {}

    void rounded_rect(const Rect& rect, Vec2 radii, const ShapeStyle& style) const {
        require_finite(rect.center() + radii, "each position, size and transform on a canvas");
        if (rect.width < 0.0F || rect.height < 0.0F) {
            return;
        }
        const Vec2 half = rect.size() / 2.0F;
        const float width = shows(style.stroke) ? style.stroke.width : 0.0F;
        if (radii.x != radii.y || !is_plain(style.stroke) ||
            !suits_boxes(rect.center(), half + Vec2{width, width})) {
            outline_rounded_rect(rect, radii, zoom_, out_.path);
            polygon(out_.path, true, style);
            return;
        }
        const Vec2 across{1.0F, 0.0F};
        box(rect.center(), across, half, radii.x, Box::reach, style.fill);
        const float radius = radii.x > 0.0F || style.stroke.round ? radii.x + width / 2.0F : 0.0F;
        box(rect.center(), across, half + Vec2{width, width} / 2.0F, radius, width, style.stroke.paint);
    }

    void line(Vec2 from, Vec2 to, const Stroke& stroke) const {
        const float length = (to - from).length();
        const float radius = stroke.round ? stroke.width / 2.0F : 0.0F;
        const Vec2 half{length / 2.0F + radius, stroke.width / 2.0F};
        if (shows(stroke) && is_plain(stroke) && length > 0.0F && suits_boxes((from + to) / 2.0F, half)) {
            box((from + to) / 2.0F, (to - from) / length, half, radius, Box::reach, stroke.paint);
        } else {
            polygon(std::array{from, to}, false, {.stroke = stroke});
        }
    }

    void polygon(std::span<const Vec2> points, bool closed, const ShapeStyle& style) const {
        if (points.size() > Canvas::max_points) {
            throw Error(ErrorCode::limit_exceeded, fmt::format("a shape has {} points, and the limit is {}",
                                                               points.size(), Canvas::max_points));
        }
        pieces([&](const auto& take) { take(points, closed); }, style);
    }

    void path(const Path& path, const ShapeStyle& style) const {
        out_.outlines.flatten(path, zoom_);
        pieces([this](const auto& take) { out_.outlines.for_each(take); }, style);
    }

    void overlap(const Outlines& outlines, const Paint& paint) const {
        fill([&](const auto& take) { outlines.for_each(take); }, paint,
             {false, std::max(static_cast<int>(outlines.pieces.size()), 1)});
    }

private:
    /// `for_each_piece` calls its argument with the points of each piece, and with whether that is closed.
    template <class Pieces>
    void pieces(const Pieces& for_each_piece, const ShapeStyle& style) const {
        fill(for_each_piece, style.fill, {style.even_odd, 1});
        if (shows(style.stroke)) {
            Stroke stroke = style.stroke;
            float length = 0.0F;
            if (stroke.gap > 0.0F) {
                for_each_piece(
                    [&](std::span<const Vec2> points, bool closed) { length += length_of(points, closed); });
                stroke.gap = shows_dashes(stroke, length) ? stroke.gap : 0.0F;
            }
            shape(stroke.paint, {}, [&](EdgeWriter& edges) {
                for_each_piece([&](std::span<const Vec2> points, bool closed) {
                    outline_stroke(points, closed, stroke, zoom_, edges);
                });
            });
        }
    }

    template <class Pieces>
    void fill(const Pieces& for_each_piece, const Paint& paint, FillRule rule) const {
        if (paint) {
            shape(paint, rule, [&](EdgeWriter& edges) {
                for_each_piece([&](std::span<const Vec2> points, bool) { edges.add_outline(points); });
            });
        }
    }

    /// True if circles stay circles, and the shape is not vast.
    bool suits_boxes(Vec2 center, Vec2 half) const {
        const auto [x, y, origin] = transform_;
        const float skew = std::min((y - Vec2{-x.y, x.x}).length(), (y + Vec2{-x.y, x.x}).length());
        return zoom_ > 0.0F && skew <= 1e-5F * zoom_ &&
               (transform_ * center).length() + 2.0F * half.length() * zoom_ < Box::reach;
    }

    void box(Vec2 center, Vec2 direction, Vec2 half, float radius, float thickness,
             const Paint& paint) const {
        if (!paint || thickness == 0.0F || half.x == 0.0F || half.y == 0.0F) {
            return;
        }
        Vec2 axis = transform_.x_axis * direction.x + transform_.y_axis * direction.y;
        axis = axis / axis.length();
        half = half * zoom_;
        if (std::abs(axis.y) > std::abs(axis.x)) {
            axis = {axis.y, -axis.x};
            half = {half.y, half.x};
        }
        axis = axis.x < 0.0F ? -axis : axis;
        center = transform_ * center;
        const float side = 2.0F * std::min(half.x, half.y);
        const Vec2 reach = half * axis.x + Vec2{half.y, half.x} * std::abs(axis.y);
        const PixelRect bounds =
            pixels_around({center.x - reach.x, center.y - reach.y, 2.0F * reach.x, 2.0F * reach.y});
        out_.add(bounds.intersection(clip_), blend_,
                 Box{center, axis, half, std::min(radius * zoom_, side / 2.0F),
                     thickness == Box::reach ? side : std::min(thickness * zoom_, side), brush_of(paint)});
    }

    /// `outline` is given the writer of its edges.
    template <class Outline>
    void shape(const Paint& paint, FillRule rule, const Outline& outline) const {
        const auto first = static_cast<std::uint32_t>(out_.edges.size());
        EdgeWriter edges(out_.edges, transform_, clip_);
        outline(edges);
        if (edges.bounds().empty()) {
            out_.edges.resize(first);
        } else {
            const auto count = static_cast<std::uint32_t>(out_.edges.size()) - first;
            out_.add(edges.bounds(), blend_, FilledPath{first, count, rule, brush_of(paint)});
        }
    }

    Brush brush_of(const Paint& paint) const {
        if (const Image& ramp = PaintAccess::ramp(paint)) {
            out_.keep(ImageAccess::texture(ramp));
        }
        return PaintAccess::brush(paint, transform_);
    }

    Recording& out_;
    const Transform& transform_;
    PixelRect clip_;
    BlendMode blend_;
    float zoom_ = std::max(transform_.x_axis.length(), transform_.y_axis.length());
};

}  // namespace

void Canvas::draw_rect(const Rect& rect, const ShapeStyle& style, float corner_radius) {
    require_in_range(corner_radius, 0.0F, 1e9F, "the radius of a corner");
    const float radius = std::min({corner_radius, rect.width / 2.0F, rect.height / 2.0F});
    ShapeRecorder(recording(), *this).rounded_rect(rect, {radius, radius}, style);
}

void Canvas::draw_ellipse(const Rect& bounds, const ShapeStyle& style) {
    ShapeRecorder(recording(), *this).rounded_rect(bounds, bounds.size() / 2.0F, style);
}

void Canvas::draw_circle(Vec2 center, float radius, const ShapeStyle& style) {
    draw_ellipse({center.x - radius, center.y - radius, 2.0F * radius, 2.0F * radius}, style);
}

void Canvas::draw_line(Vec2 from, Vec2 to, const Stroke& stroke) {
    ShapeRecorder(recording(), *this).line(from, to, stroke);
}

void Canvas::draw_polyline(std::span<const Vec2> points, const Stroke& stroke) {
    ShapeRecorder(recording(), *this).polygon(points, false, {.stroke = stroke});
}

void Canvas::draw_polygon(std::span<const Vec2> points, const ShapeStyle& style) {
    ShapeRecorder(recording(), *this).polygon(points, true, style);
}

void Canvas::draw_path(const Path& path, const ShapeStyle& style) {
    ShapeRecorder(recording(), *this).path(path, style);
}

void Canvas::draw_overlap(const Outlines& outlines, const Paint& paint) {
    ShapeRecorder(recording(), *this).overlap(outlines, paint);
}

}  // namespace tethys
