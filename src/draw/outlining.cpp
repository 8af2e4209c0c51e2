#include "draw/outlining.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

/// Adds a stroke piece by piece. The pieces all wind the same way, so where they overlap they do not cancel.
class Stroker {
public:
    Stroker(const Stroke& stroke, float zoom, PathScanner& scanner)
        : half_(stroke.width / 2.0F),
          cap_(stroke.round ? Cap::round : stroke.cap),
          join_(stroke.round ? Join::round : stroke.join),
          quarter_(std::max(edges_for_quarter(half_ * zoom), 1)),
          scanner_(scanner) {}

    void segment(Vec2 from, Vec2 to, Vec2 direction) const {
        const Vec2 side = left_of(direction) * half_;
        scanner_.add_outline(std::array{from + side, to + side, to - side, from - side});
    }

    /// Fills the wedge that opens on the outside of a turn.
    void join(Vec2 point, Vec2 before, Vec2 after) const {
        const float sine = before.x * after.y - before.y * after.x;
        const float cosine = before.x * after.x + before.y * after.y;
        const Vec2 first = sine >= 0.0F ? left_of(before) : -left_of(after);
        const Vec2 last = sine >= 0.0F ? left_of(after) : -left_of(before);
        if (join_ == Join::round) {
            fan(point, first, last, atan2(std::abs(sine), cosine));
            return;
        }
        // A point that would be more than four times as long as the line is wide is cut off.
        const Vec2 tip = join_ == Join::miter && cosine > -0.875F ? (first + last) / (1.0F + cosine) : last;
        scanner_.add_outline(
            std::array{point, point + first * half_, point + tip * half_, point + last * half_});
    }

    void end(Vec2 point, Vec2 outward) const {
        if (cap_ == Cap::round) {
            fan(point, left_of(outward), -left_of(outward), Angle::from_degrees(180.0F));
        } else if (cap_ == Cap::square) {
            segment(point, point + outward * half_, outward);
        }
    }

private:
    void fan(Vec2 center, Vec2 first, Vec2 last, Angle sweep) const {
        const auto count =
            static_cast<int>(std::ceil(sweep.degrees() / 90.0F * static_cast<float>(quarter_)));
        Vec2 from = first;
        for (int step = 1; step <= count; ++step) {
            const Vec2 turn = direction_of(sweep * (static_cast<float>(step) / static_cast<float>(count)));
            const Vec2 to = step == count ? last : first * turn.x - left_of(first) * turn.y;
            scanner_.add_outline(std::array{center, center + from * half_, center + to * half_});
            from = to;
        }
    }

    float half_;
    Cap cap_;
    Join join_;
    int quarter_;
    PathScanner& scanner_;
};

/// Walks along a path, and strokes only its dashes.
class Dasher {
public:
    Dasher(const Stroke& stroke, const Stroker& stroker)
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
        } else if (is_on_) {
            stroker_.join(from, direction_, direction);
        }
        direction_ = direction;
        Vec2 start = from;
        for (; left_ < length; left_ += is_on_ ? dash_ : gap_) {
            const Vec2 point = from + direction * static_cast<float>(left_);
            if (is_on_) {
                stroker_.segment(start, point, direction);
            }
            stroker_.end(point, is_on_ ? direction : -direction);
            start = point;
            is_on_ = !is_on_;
        }
        if (is_on_) {
            stroker_.segment(start, to, direction);
        }
        left_ -= length;
    }

    /// A dash that runs through the start of a closed path turns its corner.
    void end(Vec2 first, Vec2 last, bool closed) const {
        const bool began_on = first_direction_ != Vec2{};
        if (closed && began_on && is_on_) {
            stroker_.join(first, direction_, first_direction_);
            return;
        }
        if (began_on) {
            stroker_.end(first, -first_direction_);
        }
        if (is_on_ && direction_ != Vec2{}) {
            stroker_.end(last, direction_);
        }
    }

private:
    const Stroker& stroker_;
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

void add_dashes(std::span<const Vec2> path, bool closed, const Stroke& stroke, const Stroker& stroker) {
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

void outline_stroke(std::span<const Vec2> path, bool closed, const Stroke& stroke, float zoom,
                    PathScanner& scanner) {
    const Stroker stroker(stroke, zoom, scanner);
    if (stroke.gap > 0.0F && !path.empty()) {
        add_dashes(path, closed, stroke, stroker);
        return;
    }
    Vec2 first_direction{1.0F, 0.0F};
    Vec2 direction = first_direction;
    bool begun = false;
    for (std::size_t index = 0; index + (closed ? 0 : 1) < path.size(); ++index) {
        const Vec2 from = path[index];
        const Vec2 to = path[(index + 1) % path.size()];
        const float length = (to - from).length();
        if (length == 0.0F) {
            continue;
        }
        const Vec2 before = std::exchange(direction, (to - from) / length);
        if (std::exchange(begun, true)) {
            stroker.join(from, before, direction);
        } else {
            first_direction = direction;
        }
        stroker.segment(from, to, direction);
    }
    if (closed && begun) {
        stroker.join(path.front(), direction, first_direction);
    } else if (!path.empty()) {
        stroker.end(path.front(), -first_direction);
        stroker.end(path.back(), direction);
    }
}

}  // namespace tethys::detail
