#pragma once

#include <cmath>
#include <numbers>

#include <tethys/core/figure.hpp>
#include <tethys/core/transform.hpp>

#include "support/dice.hpp"

namespace tethys::test {

/// All that is within a radius of the hull of some points. Nothing here uses the engine's geometry.
struct Blob {
    std::vector<Vec2> points;
    double radius = 0;

    Blob placed(const Transform& pose) const {
        Blob blob = *this;
        std::ranges::for_each(blob.points, [&](Vec2& point) { point = pose * point; });
        return blob;
    }
    Blob moved(Vec2 by) const { return placed(Transform::translation(by)); }
};

inline Blob blob_of(const Rect& area, float radius = 0) {
    return {{{area.x + radius, area.y + radius},
             {area.right() - radius, area.y + radius},
             {area.right() - radius, area.bottom() - radius},
             {area.x + radius, area.bottom() - radius}},
            radius};
}

inline Blob blob_of(const Figure& figure) {
    if (const auto* const box = std::get_if<figure::Rectangle>(&figure)) {
        return blob_of(box->area, box->corner_radius);
    }
    if (const auto* const circle = std::get_if<figure::Circle>(&figure)) {
        return {{circle->center}, circle->radius};
    }
    if (const auto* const capsule = std::get_if<figure::Capsule>(&figure)) {
        return {{capsule->from, capsule->to}, capsule->radius};
    }
    if (const auto* const ellipse = std::get_if<figure::Ellipse>(&figure)) {
        Blob blob;
        for (int corner = 0; corner < 24; ++corner) {
            const float turn = std::numbers::pi_v<float> * static_cast<float>(corner) / 12;
            blob.points.push_back(ellipse->area.center() +
                                  ellipse->area.size() * Vec2{std::cos(turn), std::sin(turn)} / 2);
        }
        return blob;
    }
    const auto* const line = std::get_if<figure::Polyline>(&figure);
    return {line ? line->points : std::get<figure::Polygon>(figure).points};
}

/// How far `one` lies beyond `other` in a direction, which may have any length.
inline double gap_along(const Blob& one, const Blob& other, double x, double y) {
    double least = 1e300;
    double most = -1e300;
    for (const Vec2& point : one.points) {
        const double along = x * point.x + y * point.y;
        least = along < least ? along : least;
    }
    for (const Vec2& point : other.points) {
        const double along = x * point.x + y * point.y;
        most = along > most ? along : most;
    }
    return (least - most) / std::sqrt(x * x + y * y) - one.radius - other.radius;
}

/// Negative if they overlap. It is the widest gap in any direction, which is across an edge or between two
/// corners.
inline double distance_of(const Blob& one, const Blob& other) {
    double widest = gap_along(one, other, 1, 0);
    const auto look = [&](double x, double y) {
        widest = x == 0 && y == 0 ? widest : std::max(widest, gap_along(one, other, x, y));
    };
    for (const Blob* const blob : {&one, &other}) {
        for (Vec2 last = blob->points.back(); const Vec2 point : blob->points) {
            look(double{point.y} - last.y, double{last.x} - point.x);
            look(double{last.y} - point.y, double{point.x} - last.x);
            last = point;
        }
    }
    for (const Vec2 point : one.points) {
        const Vec2 nearest = std::ranges::min(other.points, {},
                                              [&](Vec2 corner) { return (corner - point).length_squared(); });
        look(double{point.x} - nearest.x, double{point.y} - nearest.y);
    }
    return widest;
}

/// The least distance of the two while `one` goes that way. It is convex, so thirds can be ruled out.
inline double closest_approach(const Blob& one, Vec2 way, const Blob& other) {
    float low = 0;
    float high = 1;
    const auto at = [&](float fraction) { return distance_of(one.moved(way * fraction), other); };
    for (int turn = 0; turn < 24; ++turn) {
        const float third = (high - low) / 3;
        at(low + third) < at(high - third) ? high -= third : low += third;
    }
    return at(low);
}

inline constexpr int figure_kinds = 7;

/// Around the origin: a box, a rounded one, a circle, a capsule, a polygon, an ellipse or a line.
inline Figure random_figure(Dice& dice, int kind, float size = 12) {
    const Vec2 half = dice.point(size / 4, size);
    const Rect area{-half.x, -half.y, 2 * half.x, 2 * half.y};
    const Vec2 end = dice.one_in(3) ? Vec2{0, half.y} : Vec2{half.x, dice.between(-size, size)};
    switch (kind) {
        case 0: return figure::Rectangle{area};
        case 1: return figure::Rectangle{area, dice.between(0.2F, 1.0F) * std::min(half.x, half.y)};
        case 2: return figure::Circle{half.x, dice.point(-2, 2)};
        case 3: return figure::Capsule{-end / 2, end / 2, half.x / 2};
        case 5: return figure::Ellipse{area};
        case 6: return figure::Polyline{{-end, end}};
        default: break;
    }
    figure::Polygon polygon;
    const float turning = dice.one_in(2) ? 1.0F : -1.0F;
    for (int corner = 0, count = dice.between(3, 7); corner < count; ++corner) {
        const float turn = turning * 6.283F * (static_cast<float>(corner) + dice.between(0.0F, 0.4F)) /
                           static_cast<float>(count);
        polygon.points.push_back(half * Vec2{std::cos(turn), std::sin(turn)});
    }
    return polygon;
}

}  // namespace tethys::test
