#include "widgets/profiler/graph.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/sorting.hpp"
#include "widgets/look.hpp"

namespace tethys::detail {
namespace {

/// The least of 1, 2 and 5 times a power of ten that is not below `value`.
double round_scale(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= value) {
            return factor * decade;
        }
    }
    return 10.0 * decade;
}

}  // namespace

void ProfilerGraph::update(std::span<const std::shared_ptr<const TelemetrySnapshot>> history,
                           const std::string& key) {
    key_ = key;
    bars_.clear();
    for (const auto& window : history.last(std::min(history.size(), most_bars))) {
        Bar& bar = bars_.emplace_back();
        for (const TelemetrySourceSnapshot& source : window->sources) {
            if (const auto found = source.metrics.find(key); found != source.metrics.end()) {
                bar = {found->second.mean.value_or(0.0), found->second.max.value_or(0.0)};
                break;
            }
        }
    }
}

void ProfilerGraph::draw(Canvas& canvas, const Rect& area, const TextStyle& style, Color color) const {
    // The highest tenth may go off the top, so that one hitch does not flatten all the rest.
    std::vector<Bar> sorted = bars_;
    sort_compactly(sorted, {}, &Bar::max);
    const double highest = sorted.empty() ? 0.0 : sorted[(sorted.size() - 1) * 9 / 10].max;
    const double top = round_scale(std::clamp(highest, 0.001, 1e30));
    const float width = area.width / static_cast<float>(most_bars);
    const auto draw_bar = [&](float x, double value, Color fill) {
        const float height = area.height * static_cast<float>(std::clamp(value / top, 0.0, 1.0));
        canvas.fill_rect({x, area.bottom() - height, width, height}, fill);
    };
    canvas.fill_rect(area, color.faded(0.08F));
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        const float x = area.right() - width * static_cast<float>(bars_.size() - index);
        draw_bar(x, bars_[index].max, color.faded(0.3F));
        draw_bar(x, bars_[index].mean, color);
    }
    canvas.draw_text(fmt::format("{:.96}: mean and max, up to {:g}", on_one_line(key_), top),
                     area.position() + Vec2{style.size / 3.0F, 0.0F}, style);
}

}  // namespace tethys::detail
