#include "core/checks.hpp"
#include "physics/shapes.hpp"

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
Convex make_convex(Outline corners) {
    Convex convex{{Point::of(corners[0]), Point::of(corners[0])}, {}, {}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point from = Point::of(corners[index]);
        const Point edge = Point::of(corners[(index + 1) % corners.size()]) - from;
        convex.bounds = convex.bounds.united({from, from});
        if (edge.x != 0.0 && edge.y != 0.0) {
            const Point normal = Point{edge.y, -edge.x} * (1.0 / std::sqrt(edge.dot(edge)));
            convex.slopes.push_back({normal, normal.dot(from)});
        }
    }
    convex.points = std::move(corners);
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

}  // namespace

std::vector<Convex> convex_pieces(std::span<const Vec2> points, bool closed) {
    // Beyond this, cutting a polygon up would take long, and its edges alone stop all that comes from
    // outside.
    constexpr std::size_t most_corners = 256;
    Outline outline;
    for (const Vec2 point : points) {
        if (outline.empty() || outline.back() != point) {
            outline.push_back(require_finite(point, "each point of a shape"));
        }
    }
    std::vector<Convex> pieces;
    if (closed && outline.size() >= 3) {
        pieces = outline.size() <= most_corners ? pieces_of_polygon(outline) : pieces;
        outline.push_back(outline.front());
    }
    for (std::size_t index = pieces.empty() ? 1 : outline.size(); index < outline.size(); ++index) {
        pieces.push_back(make_convex({outline[index - 1], outline[index]}));
    }
    return pieces;
}

}  // namespace tethys::detail
