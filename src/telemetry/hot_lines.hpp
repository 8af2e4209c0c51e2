#pragma once

#include <algorithm>
#include <map>
#include <tuple>

#include <tethys/telemetry/snapshot.hpp>

namespace tethys::detail {

/// Adds up the time of each line.
class HotLines {
public:
    static constexpr std::size_t max_lines = 100'000;

    void add(const TelemetryHotLine& line) {
        const auto place = std::tuple(line.function, line.file, line.line);
        if (times_.size() < max_lines || times_.contains(place)) {
            times_[place] += line.milliseconds;
        }
    }

    /// The costliest first.
    std::vector<TelemetryHotLine> sorted() const {
        std::multimap<double, TelemetryHotLine, std::greater<>> by_time;
        for (const auto& [place, time] : times_) {
            by_time.emplace(
                time, TelemetryHotLine{std::get<0>(place), std::get<1>(place), std::get<2>(place), time});
        }
        std::vector<TelemetryHotLine> lines;
        std::ranges::transform(by_time, std::back_inserter(lines),
                               [](const auto& entry) { return entry.second; });
        return lines;
    }

private:
    std::map<std::tuple<std::string, std::string, int>, double> times_;
};

}  // namespace tethys::detail
