#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/edges.hpp"

namespace tethys::detail::gl {

/// Pixels of one row that a shape covers equally.
struct Span {
    PixelRect pixels;
    /// From 1 to 255.
    int coverage;
};

/// Turns a shape into spans. The time goes with the length of its edges, and not with its area.
class SpanScanner {
public:
    /// The result lasts until the next call.
    std::span<const Span> scan(std::span<const Edge> edges, FillRule rule, const PixelRect& bounds);

private:
    void accumulate(const Crossing& crossing);
    void sweep(int y, FillRule rule);

    PixelRect bounds_;
    std::vector<Edge> edges_;
    /// For one row: how the winding changes at each column, and a bit for each column where it does.
    std::vector<std::uint32_t> changes_;
    std::vector<std::uint64_t> changed_;
    std::vector<Span> spans_;
};

}  // namespace tethys::detail::gl
