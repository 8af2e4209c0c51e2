#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include <tethys/draw/canvas.hpp>
#include <tethys/telemetry/snapshot.hpp>

namespace tethys::detail {

/// A bar for each of the latest windows: bright up to the mean of a metric, and dim up to its greatest value.
class ProfilerGraph {
public:
    /// From the first source that has `key`.
    void update(std::span<const std::shared_ptr<const TelemetrySnapshot>> history, const std::string& key);

    void draw(Canvas& canvas, const Rect& area, const TextStyle& style, Color color) const;

private:
    static constexpr std::size_t most_bars = 120;

    struct Bar {
        double mean = 0.0;
        double max = 0.0;
    };

    std::string key_;
    std::vector<Bar> bars_;
};

}  // namespace tethys::detail
