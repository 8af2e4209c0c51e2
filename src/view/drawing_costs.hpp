#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <tethys/telemetry/source.hpp>

namespace tethys::detail {

struct LayerCosts {
    Nanoseconds query{};
    Nanoseconds sort{};
    Nanoseconds record{};
    /// Tiles are among them.
    std::int64_t drawables = 0;
    std::int64_t tiles = 0;
    std::int64_t transformed_tiles = 0;
};

/// What recording one frame took, in all its views. It is filled only while a profiler is collecting.
struct DrawingCosts {
    static constexpr std::size_t detailed_layers = 8;

    const TelemetryMetric* clock = nullptr;
    /// The last is for all the others together.
    std::array<LayerCosts, detailed_layers + 1> layers{};
    Nanoseconds overlay{};

    LayerCosts& layer(std::size_t index) { return layers[std::min(index, detailed_layers)]; }
};

/// Deals the time that passes out among the parts of a piece of work.
class Laps {
public:
    /// With null it does nothing.
    explicit Laps(const DrawingCosts* costs) : clock_(costs ? costs->clock : nullptr) {
        last_ = clock_ ? clock_->now() : Nanoseconds();
    }

    /// The time since the last call, or since the start.
    Nanoseconds take() {
        const Nanoseconds before = last_;
        last_ = clock_ ? clock_->now() : before;
        return last_ - before;
    }

private:
    const TelemetryMetric* clock_;
    Nanoseconds last_{};
};

}  // namespace tethys::detail
