#include "physics/convex_pieces.hpp"

#include <array>

#include <tethys/core/error.hpp>

#include "core/checks.hpp"

namespace tethys::detail {
namespace {

using Outline = std::vector<Vec2>;

/// Positive for a turn that is clockwise on the screen.
double turn_of(Vec2 from, Vec2 corner, Vec2 to) {
    return (Point::of(corner) - Point::of(from)).cross(Point::of(to) - Point::of(corner));
}

double turn_at(const Outline& outline, std::size_t index) {
    return turn_of(outline[(index + outline.size() - 1) % outline.size()], outline[index],
                   outline[(index + 1) % outline.size()]);
}

/// `corners` are clockwise, or are the two ends of a line.
Convex make_convex(Outline corners, float radius = 0.0F) {
    Convex convex{{}, {}, std::move(corners), radius};
    convex.measure();
    return convex;
}

bool is_convex(const Outline& outline) {
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 next = outline[(index + 1) % outline.size()];
        if (std::ranges::any_of(outline,
                                [&](Vec2 point) { return turn_of(outline[index], next, point) < -1e-3; })) {
            return false;
        }
    }
    return true;
}

/// True if the corner can be cut off as a triangle that holds no other.
bool is_ear(const Outline& outline, std::size_t index) {
    const Vec2 a = outline[(index + outline.size() - 1) % outline.size()];
    const Vec2 b = outline[index];
    const Vec2 c = outline[(index + 1) % outline.size()];
    return turn_of(a, b, c) > 0.0 && std::ranges::none_of(outline, [&](Vec2 point) {
               return point != a && point != b && point != c && turn_of(a, b, point) >= 0.0 &&
                      turn_of(b, c, point) >= 0.0 && turn_of(c, a, point) >= 0.0;
           });
}

/// Empty if it crosses itself.
std::vector<Convex> triangles_of(Outline outline) {
    std::vector<Convex> pieces;
    for (std::size_t index = 0, failures = 0; outline.size() >= 3; index %= outline.size()) {
        const bool straight = turn_at(outline, index) == 0.0;
        if (!straight && !is_ear(outline, index)) {
            ++index;
            if (++failures > outline.size()) {
                return {};
            }
            continue;
        }
        if (!straight) {
            pieces.push_back(make_convex({outline[(index + outline.size() - 1) % outline.size()],
                                          outline[index], outline[(index + 1) % outline.size()]}));
        }
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
        failures = 0;
    }
    return pieces;
}

std::vector<Convex> pieces_of_polygon(Outline outline) {
    double area = 0.0;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        area += turn_of(outline[0], outline[index - 1], outline[index]);
    }
    if (area < 0.0) {
        std::ranges::reverse(outline);
    }
    return area != 0.0 && is_convex(outline) ? std::vector{make_convex(std::move(outline))}
                                             : triangles_of(std::move(outline));
}

/// Without a corner that repeats the one before.
Outline distinct_corners(std::span<const Vec2> points) {
    Outline outline;
    for (const Vec2 point : points) {
        if (outline.empty() || outline.back() != point) {
            outline.push_back(require_finite(point, "each point of a shape"));
        }
    }
    return outline;
}

bool crosses_itself(const Outline& outline) {
    const auto parts = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        return turn_of(from, to, one) * turn_of(from, to, other) < 0.0;
    };
    for (std::size_t first = 1; first < outline.size(); ++first) {
        for (std::size_t second = first + 1; second < outline.size(); ++second) {
            const Vec2 end = outline[(second + 1) % outline.size()];
            if (parts(outline[first - 1], outline[first], outline[second], end) &&
                parts(outline[second], end, outline[first - 1], outline[first])) {
                return true;
            }
        }
    }
    return false;
}

class FigureCutter {
public:
    using Pieces = std::vector<Convex>;

    Pieces operator()(const figure::Rectangle& rectangle) const {
        const Rect area = checked(rectangle.area);
        const float radius =
            std::min(require_in_range(rectangle.corner_radius, 0.0F, farthest, "the radius of a corner"),
                     std::min(area.width, area.height) / 2.0F);
        const Vec2 low = area.position() + Vec2{radius, radius};
        const Vec2 high = low + (area.size() - Vec2{radius, radius} * 2.0F);
        Outline corners = distinct_corners(std::array{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}});
        corners.resize(corners.size() == 3 ? 2 : corners.size());
        return {make_convex(std::move(corners), radius)};
    }

    Pieces operator()(const figure::Circle& circle) const {
        return (*this)(figure::Capsule{circle.center, circle.center, circle.radius});
    }

    Pieces operator()(const figure::Capsule& capsule) const {
        return {
            make_convex(checked(std::array{capsule.from, capsule.to}),
                        require_in_range(capsule.radius, smallest / 2.0F, farthest, "a figure's radius"))};
    }

    Pieces operator()(const figure::Ellipse& ellipse) const {
        const Rect area = checked(ellipse.area);
        Outline corners(24);
        for (float degrees = 0.0F; Vec2 & corner : corners) {
            corner = area.center() + area.size() * Vec2::from_angle(Angle::from_degrees(degrees)) / 2.0F;
            degrees += 15.0F;
        }
        return convex_pieces(corners, true);
    }

    Pieces operator()(const figure::Polygon& polygon) const {
        Outline corners = checked(polygon.points);
        if (corners.size() > 1 && corners.front() == corners.back()) {
            corners.pop_back();
        }
        const bool solid = corners.size() <= most_solid_corners;
        if (solid && crosses_itself(corners)) {
            refuse("a polygon must not cross itself");
        }
        Pieces pieces = convex_pieces(corners, true);
        if (solid && (pieces.empty() || pieces.front().points.size() < 3)) {
            refuse("a polygon needs three corners that are not on one line");
        }
        return pieces;
    }

    Pieces operator()(const figure::Polyline& line) const {
        const Outline corners = checked(line.points);
        if (corners.size() < 2) {
            refuse("a polyline needs two different points");
        }
        return convex_pieces(corners, false);
    }

private:
    static constexpr float smallest = 0.0625F;
    static constexpr float farthest = 1e7F;

    [[noreturn]] static void refuse(const char* cause) { throw Error(ErrorCode::invalid_argument, cause); }

    static Outline checked(std::span<const Vec2> points) {
        require_in_range<std::size_t>(points.size(), 0, 100'000, "the number of a figure's points");
        for (const Vec2 point : points) {
            require_in_range(Point::of(require_finite(point, "each point of a figure")).extent(), 0.0, 1e7,
                             "the distance of a figure's point from its origin");
        }
        return distinct_corners(points);
    }

    static Rect checked(const Rect& area) {
        for (const float side : {area.width, area.height}) {
            require_in_range(side, smallest, 2.0F * farthest, "each side of a figure");
        }
        checked(std::array{area.position()});
        return area;
    }
};

}  // namespace

std::vector<Convex> convex_pieces(std::span<const Vec2> points, bool closed) {
    Outline outline = distinct_corners(points);
    std::vector<Convex> pieces;
    if (closed && outline.size() >= 3) {
        pieces = outline.size() <= most_solid_corners ? pieces_of_polygon(outline) : pieces;
        if (outline.back() != outline.front()) {
            outline.push_back(outline.front());
        }
    }
    for (std::size_t index = pieces.empty() ? 1 : outline.size(); index < outline.size(); ++index) {
        pieces.push_back(make_convex({outline[index - 1], outline[index]}));
    }
    return pieces;
}

std::vector<Convex> convex_pieces(const Figure& figure) { return std::visit(FigureCutter(), figure); }

}  // namespace tethys::detail
