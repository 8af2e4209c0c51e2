#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/commands.hpp"

namespace tethys::detail {

/// Finds how much of each pixel some outlines cover. The time goes
/// with the length of the outlines, and not with their area.
class PathScanner {
public:
    void begin(const Transform& to_frame, const PixelRect& clip);

    /// The last point joins the first.
    void add_outline(std::span<const Vec2> points);

    /// How the turns of the outlines around a pixel give its coverage.
    struct Rule {
        /// Two turns undo each other.
        bool even_odd;
        /// So many turns cover it fully.
        int turns;
    };

    /// Adds the spans, and gives the rectangle around them.
    PixelRect finish(std::vector<Span>& spans, Rule rule = {false, 1});

private:
    /// From top to bottom, with x counted from the clip's left.
    struct Edge {
        double top;
        double bottom;
        double x;
        double slope;
        double direction;
    };

    void accumulate(const Edge& edge, int y);
    void add_to_column(int column, double height, double middle);
    PixelRect sweep(int y, std::vector<Span>& spans, Rule rule);

    Transform to_frame_;
    PixelRect clip_;
    std::vector<Edge> edges_;
    /// For one row: how coverage changes at each column, and a bit for each column where it does.
    std::vector<std::int64_t> changes_;
    std::vector<std::uint64_t> changed_;
};

}  // namespace tethys::detail
