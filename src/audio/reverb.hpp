#pragma once

#include <array>
#include <cmath>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/time.hpp>

namespace tethys::detail {

/// For what is fed back. As it dies away it would otherwise become a denormal number, which is slow.
inline float audible(float level) { return std::abs(level) < 1e-12F ? 0.0F : level; }

/// The sound of a room: a network of eight delays, each of which feeds all the others.
class Reverb {
public:
    explicit Reverb(int sample_rate);

    /// How long it takes to fall by 60 dB.
    void set_time(Seconds time);

    /// Takes the next sample, and gives the room's left and right. They have about as much energy in all.
    Vec2 next(float sample);

private:
    struct Line {
        std::vector<float> samples;
        std::size_t place = 0;
        float feedback = 0.0F;
        float smoothed = 0.0F;
    };

    int sample_rate_;
    std::array<Line, 8> lines_;
    float input_gain_ = 0.0F;
};

}  // namespace tethys::detail
