// Shapes as the straight edges of their outlines, and how much of each pixel those cover.
//
// Each edge adds to every pixel the part of it that lies to its right, or takes that away if it runs upwards.
// The sum is how often the outlines wind around the pixel. It is a whole number, so the order of the edges
// does not matter, and outside a shape it is exactly zero.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include <tethys/core/transform.hpp>

namespace tethys::detail {

/// What one turn of an outline adds to a pixel that is all inside it.
inline constexpr std::int32_t whole_turn = 1 << 16;

/// In the frame's pixels, and inside the clip.
struct Edge {
    /// These two are multiples of 1 / `whole_turn`.
    float top;
    float bottom;
    /// At its top.
    float x;
    /// How far it goes right for each pixel down.
    float slope;
    /// `whole_turn`, or minus that if it runs upwards.
    float weight;

    float x_at(float y) const { return x + (y - top) * slope; }
};

/// The part of an edge that lies in one row. The kernels take the same steps for many rows at once.
struct Crossing {
    /// A narrower one counts as that wide, which keeps `per_column` finite.
    static constexpr float least_width = 1e-6F;

    float left;
    float right;
    /// Half of what a pixel gets that is all to its right.
    float half_weight;
    float per_column = half_weight / std::max(right - left, least_width);

    static Crossing of(const Edge& edge, int row) {
        const float top = std::max(edge.top, static_cast<float>(row));
        const float bottom = std::min(edge.bottom, static_cast<float>(row + 1));
        const auto [left, right] = std::minmax({edge.x_at(top), edge.x_at(bottom)});
        return {left, right, (bottom - top) * (edge.weight / 2.0F)};
    }

    std::int32_t winding_at(int column) const {
        const auto passed_by = [this](float x) {
            return std::clamp((x - left) * per_column, std::min(half_weight, 0.0F),
                              std::max(half_weight, 0.0F));
        };
        // What has passed by the pixel's left side covers all its width, and what passes in it a trapezium.
        const auto end = static_cast<float>(column + 1);
        const float before = passed_by(static_cast<float>(column));
        const float widths = std::min(end - left, 1.0F) + std::max(end - right, 0.0F);
        return static_cast<std::int32_t>(
            std::nearbyint(before + before + (passed_by(end) - before) * widths));
    }
};

/// How the turns of the outlines around a pixel give its coverage.
struct FillRule {
    /// Two turns undo each other.
    bool even_odd = false;
    /// So many turns cover it fully.
    int turns = 1;

    float levels_per_winding() const { return 255.0F / (float{whole_turn} * static_cast<float>(turns)); }

    /// From 0 to 255. The sum may have wrapped around.
    int coverage_of(std::uint32_t winding) const {
        const std::uint32_t folded = ((winding + whole_turn) & (2 * whole_turn - 1)) - whole_turn;
        const auto turned = static_cast<float>(static_cast<std::int32_t>(even_odd ? folded : winding));
        return static_cast<int>(std::nearbyint(std::min(std::abs(turned) * levels_per_winding(), 255.0F)));
    }
};

/// Turns the outlines of one shape into edges.
class EdgeWriter {
public:
    EdgeWriter(std::vector<Edge>& edges, const Transform& to_frame, const PixelRect& clip);

    /// From the shape's coordinates to the frame's.
    Vec2 place(Vec2 point) const { return to_frame_ * point; }

    /// Between two points that have been placed. In the end, as many lines must leave each point as reach it.
    /// Throws unless both are finite.
    void add_line(Vec2 from, Vec2 to) {
        if (is_inside(from) && is_inside(to)) {
            add_inside(from, to);
        } else {
            add_clipped(from, to);
        }
    }

    /// In the shape's coordinates. The last point joins the first.
    void add_outline(std::span<const Vec2> points);

    /// Of the edges so far.
    PixelRect bounds() const;

private:
    bool is_inside(Vec2 point) const {
        return point.x >= least_.x && point.x <= most_.x && point.y >= least_.y && point.y <= most_.y;
    }

    /// A float that is large has no finer bits than the ends of an edge may have.
    static float coarsened(float y) {
        constexpr float large = static_cast<float>(1 << 23) / whole_turn;
        return y < large ? (y + large) - large : y;
    }

    void add_inside(Vec2 from, Vec2 to) {
        const float start = coarsened(from.y);
        const float end = coarsened(to.y);
        if (start == end) {
            return;
        }
        // By arithmetic, as a branch on the way that it runs would be mispredicted.
        const float way = std::copysign(1.0F, end - start);
        const float x = std::max(way, 0.0F) * from.x + std::max(-way, 0.0F) * to.x;
        const Edge edge{std::min(start, end), std::max(start, end), x, (to.x - from.x) / (end - start),
                        way * whole_turn};
        edges_.emplace_back() = edge;
        least_seen_ = {std::min({least_seen_.x, from.x, to.x}), std::min(least_seen_.y, edge.top)};
        most_seen_ = {std::max({most_seen_.x, from.x, to.x}), std::max(most_seen_.y, edge.bottom)};
    }

    /// All that lies beside the clip is moved onto its sides.
    void add_clipped(Vec2 from, Vec2 to);

    std::vector<Edge>& edges_;
    Transform to_frame_;
    /// The corners of the clip, and those of the box around the edges.
    Vec2 least_;
    Vec2 most_;
    Vec2 least_seen_ = most_;
    Vec2 most_seen_ = least_;
};

}  // namespace tethys::detail
