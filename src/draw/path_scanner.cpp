#include "draw/path_scanner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/checks.hpp"

namespace tethys::detail {
namespace {

/// Coverage is summed as whole numbers, so the order of the edges does not matter.
constexpr std::int64_t whole_pixel = 1 << 24;

int coverage_of(std::int64_t winding, PathScanner::Rule rule) {
    std::int64_t share = rule.turns == 1 ? std::abs(winding) : std::abs(winding) / rule.turns;
    share = rule.even_odd ? whole_pixel - std::abs(share % (2 * whole_pixel) - whole_pixel) : share;
    return static_cast<int>((std::min(share, whole_pixel) * 255 + whole_pixel / 2) / whole_pixel);
}

}  // namespace

void PathScanner::begin(const Transform& to_frame, const PixelRect& clip) {
    to_frame_ = to_frame;
    clip_ = clip;
    edges_.clear();
    changes_.resize(std::max<std::size_t>(changes_.size(), clip.width + 2));
    changed_.resize(changes_.size() / 64 + 1);
}

void PathScanner::add_outline(std::span<const Vec2> points) {
    const auto placed = [&](Vec2 point) {
        const Vec2 in_frame =
            require_finite(to_frame_ * point, "each position, size and transform on a canvas");
        return std::pair(static_cast<double>(in_frame.x) - clip_.x, static_cast<double>(in_frame.y));
    };
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto [x0, y0] = placed(points[index]);
        const auto [x1, y1] = placed(points[(index + 1) % points.size()]);
        const double top = std::max<double>(std::min(y0, y1), clip_.y);
        const double bottom = std::min<double>(std::max(y0, y1), clip_.bottom());
        if (top < bottom) {
            const double slope = (x1 - x0) / (y1 - y0);
            edges_.push_back({top, bottom, x0 + (top - y0) * slope, slope, y0 < y1 ? 1.0 : -1.0});
        }
    }
}

PixelRect PathScanner::finish(std::vector<Span>& spans, Rule rule) {
    std::ranges::sort(edges_, {}, &Edge::top);
    PixelRect bounds;
    // Those between these two cross the row.
    auto first = edges_.begin();
    auto last = first;
    for (int y = clip_.y; first != edges_.end(); ++y) {
        y = first == last ? static_cast<int>(first->top) : y;
        last = std::find_if(last, edges_.end(), [&](const Edge& edge) { return edge.top >= y + 1; });
        std::for_each(first, last, [&](const Edge& edge) { accumulate(edge, y); });
        first = std::partition(first, last, [&](const Edge& edge) { return edge.bottom <= y + 1; });
        bounds = bounds.united(sweep(y, spans, rule));
    }
    return bounds;
}

void PathScanner::accumulate(const Edge& edge, int y) {
    const double top = std::max<double>(edge.top, y);
    const double bottom = std::min<double>(edge.bottom, y + 1);
    const double height = (bottom - top) * edge.direction;
    const auto [left, right] =
        std::minmax({edge.x + (top - edge.top) * edge.slope, edge.x + (bottom - edge.top) * edge.slope});
    if (left >= clip_.width) {
        return;
    }
    if (right <= 0.0 || std::floor(left) == std::floor(right)) {
        const double middle = std::max((left + right) / 2.0, 0.0);
        add_to_column(static_cast<int>(middle), height, middle);
        return;
    }
    const double per_unit = height / (right - left);
    if (left < 0.0) {
        add_to_column(0, -left * per_unit, 0.0);
    }
    for (auto column = static_cast<int>(std::max(left, 0.0)); column < clip_.width && column < right;
         ++column) {
        const double from = std::max<double>(left, column);
        const double to = std::min<double>(right, column + 1);
        add_to_column(column, (to - from) * per_unit, (from + to) / 2.0);
    }
}

void PathScanner::add_to_column(int column, double height, double middle) {
    const auto all = static_cast<std::int64_t>(height * whole_pixel);
    const auto beyond = static_cast<std::int64_t>(height * (middle - column) * whole_pixel);
    changes_[column] += all - beyond;
    changes_[column + 1] += beyond;
    for (const int touched : {column, column + 1}) {
        changed_[touched / 64] |= std::uint64_t{1} << (touched % 64);
    }
}

PixelRect PathScanner::sweep(int y, std::vector<Span>& spans, Rule rule) {
    const std::size_t first = spans.size();
    std::int64_t winding = 0;
    int start = 0;
    int coverage = 0;
    const auto change_at = [&](int column, int next) {
        if (next == coverage) {
            return;
        }
        if (const int end = std::min(column, clip_.width); coverage != 0 && end > start) {
            spans.push_back({static_cast<std::uint16_t>(clip_.x + start), static_cast<std::uint16_t>(y),
                             static_cast<std::uint16_t>(end - start), static_cast<std::uint16_t>(coverage)});
        }
        start = column;
        coverage = next;
    };
    for (int word = 0; word <= clip_.width / 64; ++word) {
        for (std::uint64_t bits = std::exchange(changed_[word], 0); bits != 0; bits &= bits - 1) {
            const int column = 64 * word + std::countr_zero(bits);
            winding += std::exchange(changes_[column], 0);
            change_at(column, coverage_of(winding, rule));
        }
    }
    change_at(clip_.width, 0);
    return spans.size() == first
               ? PixelRect{}
               : PixelRect::from_edges(spans[first].x, y, spans.back().x + spans.back().width, y + 1);
}

}  // namespace tethys::detail
