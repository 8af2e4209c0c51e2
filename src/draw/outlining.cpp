#include "draw/outlining.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <tethys/core/math.hpp>

#include "core/checks.hpp"

namespace tethys::detail {
namespace {

/// So many edges keep a quarter turn within about a twentieth of a pixel.
int edges_for_quarter(float radius_in_pixels) {
    return static_cast<int>(std::ceil(std::min(128.0F, 2.5F * std::sqrt(radius_in_pixels))));
}

Vec2 direction_of(Angle angle) { return {cos(angle), sin(angle)}; }
Vec2 left_of(Vec2 direction) { return {direction.y, -direction.x}; }

/// Traces both sides of a stroke, with a pen for each. The outlines wind the same way all along, so where the
/// stroke overlaps itself they do not cancel.
class Stroker {
public:
    Stroker(const Stroke& stroke, float zoom, EdgeWriter& edges)
        : half_(stroke.width / 2.0F),
          zoomed_half_(half_ * zoom),
          cap_(stroke.round ? Cap::round : stroke.cap),
          join_(stroke.round ? Join::round : stroke.join),
          quarter_(std::max(edges_for_quarter(zoomed_half_), 1)),
          edges_(edges) {
        if (cap_ == Cap::round || join_ == Join::round) {
            step_ = direction_of(Angle::from_degrees(90.0F / static_cast<float>(quarter_)));
        }
    }

    /// Puts the pens down beside `point`.
    void begin(Vec2 point, Vec2 direction) {
        pens_ = {edges_.place(point + left_of(direction) * half_),
                 edges_.place(point - left_of(direction) * half_)};
    }

    /// Takes them on to beside `point`.
    void reach(Vec2 point, Vec2 direction) {
        draw_to(left, point, left_of(direction));
        draw_to(right, point, -left_of(direction));
    }

    /// Takes them round a corner. The stroke goes straight for at least `room` on either side of it.
    void turn(Vec2 point, Vec2 before, Vec2 after, float room = 0.0F) {
        const float sine = before.x * after.y - before.y * after.x;
        const float cosine = before.x * after.x + before.y * after.y;
        // A point that would be more than four times as long as the line is wide is cut off.
        const bool has_tip = cosine > -0.875F;
        // The inner sides can stop where they meet if both parts of the stroke cover what that cuts off.
        const bool inner_sides_meet =
            has_tip && half_ * std::abs(sine) <= room * std::min(1.0F + cosine, 1.0F);
        const Vec2 left_tip = left_of(before + after) / std::max(1.0F + cosine, 0.125F);
        // The corners of a curve are mostly so slight that no join differs from a mitre.
        const bool is_mitred = join_ == Join::miter || zoomed_half_ * (1.0F - cosine) < 0.02F;
        if (inner_sides_meet && is_mitred) {
            draw_to(left, point, left_tip);
            draw_to(right, point, -left_tip);
            return;
        }
        const auto [outer, inner] = sine >= 0.0F ? std::pair(left, right) : std::pair(right, left);
        const float way = outer == left ? 1.0F : -1.0F;
        const Vec2 first = left_of(before) * way;
        const Vec2 last = left_of(after) * way;
        const Vec2 tip = left_tip * way;
        if (has_tip && join_ == Join::miter) {
            draw_to(outer, point, tip);
        } else {
            draw_to(outer, point, first);
            if (join_ == Join::round) {
                draw_towards(outer, point, first, last, way);
            }
            draw_to(outer, point, last);
        }
        if (inner_sides_meet) {
            draw_to(inner, point, -tip);
        } else {
            for (const Vec2 offset : {-first, Vec2{}, -last}) {
                draw_to(inner, point, offset);
            }
        }
    }

    /// Closes one end.
    void cap(Vec2 point, Vec2 outward) {
        begin(point, outward);
        if (cap_ == Cap::square) {
            draw_to(left, point, left_of(outward) + outward);
            draw_to(left, point, outward - left_of(outward));
        } else if (cap_ == Cap::round) {
            draw_towards(left, point, left_of(outward), -left_of(outward), 1.0F);
        }
        draw_to(left, point, -left_of(outward));
    }

private:
    enum Side : std::uint8_t { left, right };

    /// `offset` is in halves of the width. The right side's outline runs backwards.
    void draw_to(Side side, Vec2 point, Vec2 offset) {
        const Vec2 next = edges_.place(point + offset * half_);
        const Vec2 last = std::exchange(pens_[side], next);
        edges_.add_line(side == left ? last : next, side == left ? next : last);
    }

    /// Round an arc, until `last` is within a step. `way` is 1 for clockwise, and -1 for the other way.
    void draw_towards(Side side, Vec2 center, Vec2 offset, Vec2 last, float way) {
        for (int left_over = 2 * quarter_ - 1;
             left_over > 0 && offset.x * last.x + offset.y * last.y < step_.x; --left_over) {
            offset = offset * step_.x - left_of(offset) * (way * step_.y);
            draw_to(side, center, offset);
        }
    }

    float half_;
    float zoomed_half_;
    Cap cap_;
    Join join_;
    /// The edges in a quarter of a circle, and the cosine and the sine of the turn from one to the next.
    int quarter_;
    Vec2 step_;
    EdgeWriter& edges_;
    /// In the frame.
    std::array<Vec2, 2> pens_{};
};

/// Walks along a path, and strokes only its dashes.
class Dasher {
public:
    Dasher(const Stroke& stroke, Stroker& stroker)
        : stroker_(stroker), dash_(static_cast<double>(stroke.dash)), gap_(static_cast<double>(stroke.gap)) {
        const auto offset = static_cast<double>(stroke.dash_offset);
        const double into = std::fmod(offset, dash_ + gap_) + (offset < 0.0 ? dash_ + gap_ : 0.0);
        is_on_ = into <= dash_;
        left_ = (is_on_ ? dash_ : dash_ + gap_) - into;
    }

    void segment(Vec2 from, Vec2 to) {
        const auto length = static_cast<double>((to - from).length());
        if (length == 0.0) {
            return;
        }
        const Vec2 direction = (to - from) / static_cast<float>(length);
        if (is_on_ && direction_ == Vec2{}) {
            first_direction_ = direction;
            stroker_.begin(from, direction);
        } else if (is_on_) {
            stroker_.turn(from, direction_, direction);
        }
        direction_ = direction;
        for (; left_ < length; left_ += is_on_ ? dash_ : gap_) {
            const Vec2 point = from + direction * static_cast<float>(left_);
            if (is_on_) {
                stroker_.reach(point, direction);
            }
            stroker_.cap(point, is_on_ ? direction : -direction);
            stroker_.begin(point, direction);
            is_on_ = !is_on_;
        }
        left_ -= length;
    }

    /// A dash that runs through the start of a closed path turns its corner.
    void end(Vec2 first, Vec2 last, bool closed) const {
        const bool began_on = first_direction_ != Vec2{};
        if (closed && began_on && is_on_) {
            stroker_.turn(first, direction_, first_direction_);
            stroker_.reach(first, first_direction_);
            return;
        }
        if (is_on_ && direction_ != Vec2{}) {
            stroker_.reach(last, direction_);
            stroker_.cap(last, direction_);
        }
        if (began_on) {
            stroker_.cap(first, -first_direction_);
        }
    }

private:
    Stroker& stroker_;
    double dash_;
    double gap_;
    bool is_on_;
    /// From the start of the next segment to where the dash or the gap ends.
    double left_;
    /// That of the last segment.
    Vec2 direction_;
    /// That of the first, if the path begins in a dash.
    Vec2 first_direction_;
};

void add_dashes(std::span<const Vec2> path, bool closed, const Stroke& stroke, Stroker& stroker) {
    Dasher dasher(stroke, stroker);
    for (std::size_t index = 0; index + (closed ? 0 : 1) < path.size(); ++index) {
        dasher.segment(path[index], path[(index + 1) % path.size()]);
    }
    dasher.end(path.front(), closed ? path.front() : path.back(), closed);
}

}  // namespace

void check_stroke(const Stroke& stroke) {
    require_in_range(stroke.width, 0.0F, 1e9F, "the width of a stroke");
    require_in_range(stroke.dash, 0.0F, 1e9F, "the dash of a stroke");
    require_in_range(stroke.gap, 0.0F, 1e9F, "the gap of a stroke");
    require_in_range(stroke.dash_offset, -1e9F, 1e9F, "the dash_offset of a stroke");
}

float length_of(std::span<const Vec2> path, bool closed) {
    float length = 0.0F;
    for (std::size_t index = 0; index + (closed ? 0 : 1) < path.size(); ++index) {
        length += path[index].distance_to(path[(index + 1) % path.size()]);
    }
    return length;
}

bool shows_dashes(const Stroke& stroke, float length) {
    constexpr float most_dashes = 16384.0F;
    const bool has_caps = stroke.round || stroke.cap != Cap::butt;
    return stroke.gap > (has_caps ? stroke.width / 8.0F : 0.0F) &&
           length <= most_dashes * (stroke.dash + stroke.gap);
}

void outline_rounded_rect(const Rect& rect, Vec2 radii, float zoom, std::vector<Vec2>& path) {
    const int edges = edges_for_quarter(std::max(radii.x, radii.y) * zoom);
    const Vec2 straight = rect.size() / 2.0F - radii;
    path.clear();
    for (float start = 0.0F;
         const Vec2 side : {Vec2{1.0F, 1.0F}, Vec2{-1.0F, 1.0F}, Vec2{-1.0F, -1.0F}, Vec2{1.0F, -1.0F}}) {
        for (int step = 0; step <= edges; ++step) {
            const float degrees =
                start + 90.0F * static_cast<float>(step) / static_cast<float>(std::max(edges, 1));
            path.push_back(rect.center() + side * straight +
                           direction_of(Angle::from_degrees(degrees)) * radii);
        }
        start += 90.0F;
    }
}

[[gnu::flatten]] void outline_stroke(std::span<const Vec2> path, bool closed, const Stroke& stroke,
                                     float zoom, EdgeWriter& edges) {
    if (path.empty()) {
        return;
    }
    Stroker stroker(stroke, zoom, edges);
    if (stroke.gap > 0.0F) {
        add_dashes(path, closed, stroke, stroker);
        return;
    }
    Vec2 first_direction{1.0F, 0.0F};
    Vec2 direction = first_direction;
    float last_length = 0.0F;
    for (std::size_t index = 0; index + (closed ? 0 : 1) < path.size(); ++index) {
        const Vec2 from = path[index];
        const Vec2 to = index + 1 < path.size() ? path[index + 1] : path.front();
        const float length = std::sqrt((to - from).length_squared());
        if (length == 0.0F) {
            continue;
        }
        const Vec2 before = std::exchange(direction, (to - from) / length);
        if (last_length != 0.0F) {
            stroker.turn(from, before, direction, std::min(last_length, length));
        } else {
            first_direction = direction;
            stroker.begin(from, direction);
        }
        last_length = length;
    }
    if (last_length != 0.0F && closed) {
        // With no room, as a small ring would get a hole if each of its corners were cut off.
        stroker.turn(path.front(), direction, first_direction);
        stroker.reach(path.front(), first_direction);
        return;
    }
    if (last_length != 0.0F) {
        stroker.reach(path.back(), direction);
    }
    stroker.cap(path.front(), -first_direction);
    stroker.cap(path.back(), direction);
}

}  // namespace tethys::detail
