#include "gl/span_scanner.hpp"

#include <bit>
#include <utility>

namespace tethys::detail::gl {

std::span<const Span> SpanScanner::scan(std::span<const Edge> edges, FillRule rule, const PixelRect& bounds) {
    bounds_ = bounds;
    spans_.clear();
    edges_.assign(edges.begin(), edges.end());
    std::ranges::sort(edges_, {}, &Edge::top);
    changes_.resize(std::max<std::size_t>(changes_.size(), bounds.width));
    changed_.resize(changes_.size() / 64 + 1);
    // Those between these two cross the row.
    auto first = edges_.begin();
    auto last = first;
    for (int y = bounds.y; first != edges_.end(); ++y) {
        y = first == last ? static_cast<int>(first->top) : y;
        const auto below = static_cast<float>(y + 1);
        last = std::find_if(last, edges_.end(), [&](const Edge& edge) { return edge.top >= below; });
        std::for_each(first, last, [&](const Edge& edge) { accumulate(Crossing::of(edge, y)); });
        first = std::partition(first, last, [&](const Edge& edge) { return edge.bottom <= below; });
        sweep(y, rule);
    }
    return spans_;
}

void SpanScanner::accumulate(const Crossing& crossing) {
    const int first = std::max(static_cast<int>(crossing.left) - bounds_.x, 0);
    const int last = std::min(static_cast<int>(crossing.right) + 1 - bounds_.x, bounds_.width - 1);
    std::int32_t before = 0;
    for (int column = first; column <= last; ++column) {
        const std::int32_t winding = crossing.winding_at(bounds_.x + column);
        changes_[column] += winding - std::exchange(before, winding);
        changed_[column / 64] |= std::uint64_t{1} << (column % 64);
    }
}

void SpanScanner::sweep(int y, FillRule rule) {
    std::uint32_t winding = 0;
    int start = 0;
    int coverage = 0;
    const auto change_at = [&](int column, int next) {
        if (next == coverage) {
            return;
        }
        if (coverage != 0) {
            spans_.push_back({{bounds_.x + start, y, column - start, 1}, coverage});
        }
        start = column;
        coverage = next;
    };
    for (int word = 0; word <= bounds_.width / 64; ++word) {
        for (std::uint64_t bits = std::exchange(changed_[word], 0); bits != 0; bits &= bits - 1) {
            const int column = 64 * word + std::countr_zero(bits);
            winding += std::exchange(changes_[column], 0);
            change_at(column, rule.coverage_of(winding));
        }
    }
    change_at(bounds_.width, 0);
}

}  // namespace tethys::detail::gl
