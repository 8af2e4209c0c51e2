#include "draw/edges.hpp"

#include <array>
#include <utility>

#include "core/checks.hpp"

namespace tethys::detail {

EdgeWriter::EdgeWriter(std::vector<Edge>& edges, const Transform& to_frame, const PixelRect& clip)
    : edges_(edges), to_frame_(to_frame), least_(clip.position()), most_(clip.position() + clip.size()) {}

void EdgeWriter::add_outline(std::span<const Vec2> points) {
    if (points.empty()) {
        return;
    }
    for (Vec2 last = place(points.back()); const Vec2 point : points) {
        const Vec2 next = place(point);
        add_line(std::exchange(last, next), next);
    }
}

void EdgeWriter::add_clipped(Vec2 from, Vec2 to) {
    for (const Vec2 point : {from, to}) {
        require_finite(point, "each position, size and transform on a canvas");
    }
    const auto wide = [](float value) { return static_cast<double>(value); };
    const double first = wide(std::max(std::min(from.y, to.y), least_.y));
    const double last = wide(std::min(std::max(from.y, to.y), most_.y));
    if (first >= last || least_.x >= most_.x) {
        return;
    }
    const double slope = (wide(to.x) - wide(from.x)) / (wide(to.y) - wide(from.y));
    const auto point_at = [&](double y) {
        const double x = std::clamp(wide(from.x) + (y - wide(from.y)) * slope, wide(least_.x), wide(most_.x));
        return Vec2{static_cast<float>(x), static_cast<float>(y)};
    };
    const auto meeting = [&](float side) {
        const double y = slope == 0.0 ? first : wide(from.y) + (wide(side) - wide(from.x)) / slope;
        return y > first && y < last ? Vec2{side, static_cast<float>(y)}
                                     : point_at(std::clamp(y, first, last));
    };
    const auto [enters, leaves] = slope > 0.0 ? std::pair(least_.x, most_.x) : std::pair(most_.x, least_.x);
    std::array points{point_at(first), meeting(enters), meeting(leaves), point_at(last)};
    if (to.y < from.y) {
        std::ranges::reverse(points);
    }
    for (std::size_t index = 1; index < points.size(); ++index) {
        add_inside(points[index - 1], points[index]);
    }
}

PixelRect EdgeWriter::bounds() const {
    return PixelRect::from_edges(static_cast<int>(least_seen_.x), static_cast<int>(least_seen_.y),
                                 static_cast<int>(std::ceil(most_seen_.x)),
                                 static_cast<int>(std::ceil(most_seen_.y)));
}

}  // namespace tethys::detail
