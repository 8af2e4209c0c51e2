#include <algorithm>
#include <cmath>

#include <tethys/draw/canvas.hpp>

#include "core/checks.hpp"
#include "core/transfer.hpp"
#include "draw/outlines.hpp"

namespace tethys {

Path& Path::add(const Step& step) {
    for (const Vec2 point : {step.first_control, step.second_control, step.point}) {
        detail::require_finite(point, "each point of a path");
    }
    detail::require_in_range(steps_.size() + 1, std::size_t{1}, Canvas::max_points,
                             "the number of a path's lines and curves");
    start_ = step.kind == Step::Kind::move ? step.point : start_;
    steps_.push_back(step);
    return *this;
}

Path& Path::move_to(Vec2 point) { return add({.kind = Step::Kind::move, .point = point}); }
Path& Path::line_to(Vec2 point) { return add({.kind = Step::Kind::line, .point = point}); }
Path& Path::close() { return add({.kind = Step::Kind::close, .point = start_}); }

Path& Path::curve_to(Vec2 control, Vec2 point) {
    const Vec2 from = empty() ? Vec2{} : steps_.back().point;
    return curve_to(lerp(from, control, 2.0F / 3.0F), lerp(point, control, 2.0F / 3.0F), point);
}

Path& Path::curve_to(Vec2 first_control, Vec2 second_control, Vec2 point) {
    return add({Step::Kind::curve, first_control, second_control, point});
}

Path Path::spline(std::span<const Vec2> points, bool closed) {
    const auto count = std::ssize(points);
    const auto at = [&](std::ptrdiff_t index) {
        return points[static_cast<std::size_t>(closed ? (index + count) % count
                                                      : std::clamp<std::ptrdiff_t>(index, 0, count - 1))];
    };
    // The control point beside `from`, on its way to `to`.
    const auto control = [](Vec2 before, Vec2 from, Vec2 to) {
        const float behind = std::sqrt(before.distance_to(from));
        const float ahead = std::sqrt(from.distance_to(to));
        if (behind == 0.0F || ahead == 0.0F) {
            return lerp(from, to, 1.0F / 3.0F);
        }
        return from + ((from - before) * (ahead * ahead / behind) + (to - from) * behind) /
                          (3.0F * (behind + ahead));
    };
    Path path;
    if (count > 0) {
        path.move_to(points.front());
    }
    if (count == 1) {
        path.line_to(points.front());
    }
    for (std::ptrdiff_t index = 0; index < (closed ? count : count - 1); ++index) {
        path.curve_to(control(at(index - 1), at(index), at(index + 1)),
                      control(at(index + 2), at(index + 1), at(index)), at(index + 1));
    }
    if (closed && count > 0) {
        path.close();
    }
    return path;
}

std::vector<Vec2> Path::points() const {
    detail::Outlines outlines;
    outlines.flatten(*this, 1.0F);
    return std::move(outlines.points);
}

void Path::transfer(Archive& archive) {
    if (detail::keep_whole(archive, *this)) {
        return;
    }
    detail::transfer_each(archive, {}, steps_, [&](Step& step) {
        detail::transfer_choice(archive, "kind", step.kind, Step::Kind::close);
        detail::transfer_unless(archive, "first_control", step.first_control, {});
        detail::transfer_unless(archive, "second_control", step.second_control, {});
        archive.field("point", step.point);
    });
    if (detail::is_loading(archive)) {
        start_ = {};
        std::ranges::for_each(std::exchange(steps_, {}), [this](const Step& step) { add(step); });
    }
}

void detail::Outlines::flatten(const Path& path, float zoom) {
    using Kind = Path::Step::Kind;
    clear();
    // The curves of a vast path share what those of a large one would have.
    const float most_edges = std::min(256.0F, 262144.0F / static_cast<float>(path.steps_.size() + 1));
    Vec2 from;
    bool has_begun = false;
    for (const auto& [kind, first, second, to] : path.steps_) {
        if (kind == Kind::move) {
            end_piece(false);
            has_begun = false;
        } else if (!std::exchange(has_begun, true)) {
            points.push_back(from);
        }
        if (kind == Kind::curve) {
            // Wang's formula, for a tenth of a pixel.
            const float bend =
                std::max((from - first * 2.0F + second).length(), (first - second * 2.0F + to).length());
            const float edges = std::ceil(std::min(most_edges, std::sqrt(7.5F * bend * zoom)));
            for (int edge = 1; edge < static_cast<int>(edges); ++edge) {
                const float ahead = static_cast<float>(edge) / edges;
                const Vec2 middle = lerp(first, second, ahead);
                points.push_back(lerp(lerp(lerp(from, first, ahead), middle, ahead),
                                      lerp(middle, lerp(second, to, ahead), ahead), ahead));
            }
        }
        if (kind != Kind::move && (kind != Kind::close || to != from)) {
            points.push_back(to);
        }
        if (kind == Kind::close) {
            end_piece(true);
            has_begun = false;
        }
        from = to;
    }
    end_piece(false);
}

}  // namespace tethys
