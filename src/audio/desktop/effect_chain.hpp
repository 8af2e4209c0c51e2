#pragma once

#include <span>
#include <vector>

#include <tethys/audio/audio.hpp>

#include "audio/reverb.hpp"

namespace tethys::detail {

/// A group's low-pass filter, echo and reverb. web/sound.js builds the same from the browser's parts.
class EffectChain {
public:
    EffectChain(int sample_rate, const SoundEffects& effects);

    /// The amounts glide to their new values.
    void set(const SoundEffects& effects);

    /// Left and right take turns.
    void apply(std::span<float> samples);

private:
    struct Amounts {
        float low_pass = 0.0F;
        float echo = 0.0F;
        float reverb = 0.0F;
    };

    Vec2 low_passed(Vec2 frame);
    Vec2 with_echo(Vec2 frame);

    int sample_rate_;
    Amounts wanted_;
    Amounts now_;
    /// Of a state-variable filter, which stays stable while its cutoff moves.
    float warped_cutoff_ = 1.0F;
    Vec2 band_;
    Vec2 low_;
    std::vector<Vec2> echoes_;
    std::size_t echo_place_ = 0;
    std::size_t echo_frames_ = 1;
    Reverb reverb_;
};

}  // namespace tethys::detail
