#include "scene/sight/horizon.hpp"

#include <array>

#include <tethys/core/math.hpp>

namespace tethys::detail {

namespace {

constexpr double full_turn = 4.0;

/// It grows with the angle, clockwise from 0 to 4, and needs no trigonometry.
double bearing_of(Point ray) {
    const double level = ray.x / (std::abs(ray.x) + std::abs(ray.y));
    return ray.y >= 0.0 ? 1.0 - level : 3.0 + level;
}

Point ray_of(double bearing) {
    const double level = bearing <= 2.0 ? 1.0 - bearing : bearing - 3.0;
    return {level, (1.0 - std::abs(level)) * (bearing <= 2.0 ? 1.0 : -1.0)};
}

/// The corners of a polygon around a circle of radius 1.
const std::array<Point, 32>& rim() {
    static const std::array<Point, 32> corners = [] {
        std::array<Point, 32> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index] =
                Point::of(Vec2::from_angle(Angle::from_degrees(11.25F * static_cast<float>(index))) * 1.005F);
        }
        return all;
    }();
    return corners;
}

}  // namespace

Point place_eye(Point center, Point shift, std::span<const SightEdge> edges) {
    constexpr double margin = 0.05;
    Point outward;
    Point upmost{0.0, 1.0};
    for (const auto& [from, to, is_ground] : edges) {
        const Point along = to - from;
        const double length = along.length();
        const double ahead = (center - from).dot(along);
        if (is_ground && length > 0.0 && std::abs(along.cross(center - from)) <= margin * length &&
            ahead >= 0.0 && ahead <= length * length) {
            const Point normal = along.perpendicular() * (-1.0 / length);
            outward = outward + normal;
            upmost = normal.y <= upmost.y ? normal : upmost;
            // The two sides of a line undo each other, and then it is on top.
            outward = outward.extent() < 1e-6 ? upmost : outward;
        }
    }
    const Point start = outward == Point{} ? center : center + outward * (2.0 * margin / outward.length());
    double share = 1.0;
    for (const SightEdge& edge : shift == Point{} ? std::span<const SightEdge>() : edges) {
        const Point along = edge.to - edge.from;
        const double inward = along.cross(shift);
        const double reached = inward > 0.0 ? along.cross(edge.from - start) / inward : -1.0;
        if (const double ahead = (start + shift * reached - edge.from).dot(along);
            reached >= 0.0 && ahead >= 0.0 && ahead <= along.dot(along)) {
            share = std::min(share, 0.9 * reached);
        }
    }
    return start + shift * share;
}

void Horizon::Nearest::offer(const Facing& other, double here, double there) {
    // Edges that meet in a corner are equally near there.
    const bool is_tie = std::abs(here - distance) <= 1e-9 * distance;
    if (edge == nullptr || (is_tie ? there < other_distance : here < distance)) {
        *this = {&other, here, there};
    }
}

void Horizon::add_facing(Point start, Point end, bool is_rim) {
    if (start.cross(end) > 1e-9 * start.extent() * end.extent()) {
        facing_.push_back({start, end - start, bearing_of(start), bearing_of(end), is_rim});
    }
}

void Horizon::make_sectors(double widest) {
    sectors_.assign({{0.0, {}}, {widest, {}}});
    for (const Facing& edge : facing_) {
        for (const double bearing : {edge.first, edge.last}) {
            if (bearing < widest) {
                sectors_.push_back({bearing, {}});
            }
        }
    }
    std::ranges::sort(sectors_, {}, &Sector::bearing);
    const auto twins = std::ranges::unique(sectors_, {}, &Sector::bearing);
    sectors_.erase(twins.begin(), twins.end());
    std::ranges::for_each(sectors_, [](Sector& sector) { sector.ray = ray_of(sector.bearing); });
}

void Horizon::find_nearest() {
    const auto cover = [this](const Facing& edge, double first, double last) {
        const auto end = sectors_.end() - 1;
        for (auto sector = std::ranges::lower_bound(sectors_.begin(), end, first, {}, &Sector::bearing);
             sector != end && sector->bearing < last; ++sector) {
            const double at_start = edge.distance(sector->ray);
            const double at_end = edge.distance(sector[1].ray);
            sector->at_start.offer(edge, at_start, at_end);
            sector->at_end.offer(edge, at_end, at_start);
        }
    };
    for (const Facing& edge : facing_) {
        cover(edge, edge.first, edge.first <= edge.last ? edge.last : full_turn);
        if (edge.first > edge.last) {
            cover(edge, 0.0, edge.last);
        }
    }
}

template <class Take>
void Horizon::for_each_crossing(const Facing& one, const Facing& other, const Take& take, int depth) const {
    constexpr int deepest = 6;
    const double turn = one.along.cross(other.along);
    if (&one == &other || turn == 0.0) {
        return;
    }
    const double ahead = (other.start - one.start).cross(other.along) / turn;
    const Point crossing = one.start + one.along * std::clamp(ahead, 0.0, 1.0);
    // A third edge may cut that corner off.
    Nearest third;
    for (const Facing& edge : facing_) {
        if (edge.start.cross(crossing) > 0.0 && crossing.cross(edge.start + edge.along) > 0.0) {
            third.offer(edge, edge.distance(crossing), 0.0);
        }
    }
    if (third.edge != nullptr && third.distance < 1.0 - 1e-6 && depth < deepest) {
        for_each_crossing(one, *third.edge, take, depth + 1);
        for_each_crossing(*third.edge, other, take, depth + 1);
    } else {
        take(crossing, one.is_rim ? other : one);
    }
}

void Horizon::trace(const Gaze& gaze, std::span<const SightEdge> edges, std::vector<Vec2>& corners) {
    const auto seen = [&](Point way) { return Point{way.dot(gaze.first), gaze.first.cross(way)}; };
    facing_.clear();
    for (std::size_t index = 0; index < rim().size(); ++index) {
        add_facing(rim()[index] * gaze.range, rim()[(index + 1) % rim().size()] * gaze.range, true);
    }
    for (const SightEdge& edge : edges) {
        add_facing(seen(edge.to - gaze.eye), seen(edge.from - gaze.eye), false);
    }
    const bool is_cone = gaze.first != gaze.last;
    make_sectors(is_cone ? bearing_of(seen(gaze.last)) : full_turn);
    find_nearest();

    const std::size_t before = corners.size();
    const auto add_corner = [&](Point point, const Facing& edge) {
        if (gaze.depth > 0.0 && !edge.is_rim && point != Point{}) {
            const double square_on = edge.start.cross(edge.along) / edge.along.length();
            point = point * (1.0 + gaze.depth / std::max(square_on, point.length() / 2.0));
        }
        const Vec2 corner =
            (gaze.eye + gaze.first * point.x + gaze.first.perpendicular() * point.y).to_vec2();
        if (corners.size() == before || corners.back() != corner) {
            corners.push_back(corner);
        }
    };
    if (is_cone) {
        corners.push_back(gaze.eye.to_vec2());
    }
    const Facing* last = nullptr;
    // So many corners stay, whatever follows.
    std::size_t settled = 0;
    for (auto sector = sectors_.begin(); sector + 1 < sectors_.end(); ++sector) {
        const Facing* const one = sector->at_start.edge;
        const Facing* const other = sector->at_end.edge;
        if (one == nullptr || other == nullptr) {
            continue;
        }
        // Along one edge only its ends are corners, unless the depth bends it.
        if (one == last && (gaze.depth == 0.0 || one->is_rim)) {
            corners.resize(settled);
        } else {
            add_corner(sector->ray * sector->at_start.distance, *one);
        }
        for_each_crossing(*one, *other, add_corner);
        settled = corners.size();
        add_corner(sector[1].ray * sector->at_end.distance, *other);
        last = other;
    }
}

}  // namespace tethys::detail
