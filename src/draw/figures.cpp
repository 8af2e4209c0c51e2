#include "draw/figures.hpp"

#include "core/checks.hpp"
#include "core/outline.hpp"

namespace tethys::detail {
namespace {

void check_figure(const figure::Rectangle& rectangle) {
    require_finite(rectangle.area.center(), "each edge of a rectangle");
    require_in_range(rectangle.corner_radius, 0.0F, 1e9F, "the radius of a corner");
}

void check_figure(const figure::Circle& circle) {
    require_finite(circle.center, "a circle's center");
    require_in_range(circle.radius, 0.0F, 1e9F, "a circle's radius");
}

void check_figure(const figure::Ellipse& ellipse) {
    require_finite(ellipse.area.center(), "each edge of an ellipse");
}

void check_figure(const figure::Capsule& capsule) {
    require_finite(capsule.from + capsule.to, "each end of a capsule");
    require_in_range(capsule.radius, 0.0F, 1e9F, "a capsule's radius");
}

template <class Path>
void check_figure(const Path& path) {
    require_in_range(path.points.size(), std::size_t{0}, Canvas::max_points,
                     "the number of a shape's points");
    for (const Vec2 point : path.points) {
        require_finite(point, "each point of a shape");
    }
}

struct FigurePainter {
    Canvas& canvas;
    const ShapeStyle& style;

    void operator()(const figure::Rectangle& box) const {
        canvas.draw_rect(box.area, style, box.corner_radius);
    }
    void operator()(const figure::Circle& circle) const {
        canvas.draw_circle(circle.center, circle.radius, style);
    }
    void operator()(const figure::Ellipse& ellipse) const { canvas.draw_ellipse(ellipse.area, style); }
    void operator()(const figure::Polygon& polygon) const { canvas.draw_polygon(polygon.points, style); }
    void operator()(const figure::Polyline& line) const { canvas.draw_polyline(line.points, style.stroke); }
    void operator()(const figure::Capsule& capsule) const { canvas.draw_polygon(outline_of(capsule), style); }
};

}  // namespace

void check_drawable(const Figure& figure) {
    std::visit([](const auto& kind) { check_figure(kind); }, figure);
}

void draw_figure(const Figure& figure, const ShapeStyle& style, Canvas& canvas) {
    std::visit(FigurePainter{canvas, style}, figure);
}

}  // namespace tethys::detail
