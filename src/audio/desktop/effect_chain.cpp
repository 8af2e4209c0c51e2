#include "audio/desktop/effect_chain.hpp"

#include <algorithm>
#include <numbers>

namespace tethys::detail {
namespace {

Vec2 audible_frame(Vec2 frame) { return {audible(frame.x), audible(frame.y)}; }

}  // namespace

EffectChain::EffectChain(int sample_rate, const SoundEffects& effects)
    : sample_rate_(sample_rate),
      echoes_(2 * static_cast<std::size_t>(sample_rate) + 1),
      reverb_(sample_rate) {
    set(effects);
}

void EffectChain::set(const SoundEffects& effects) {
    wanted_ = {effects.low_pass_hz > 0.0F ? 1.0F : 0.0F, effects.echo, effects.reverb};
    if (effects.low_pass_hz > 0.0F) {
        const float share = std::min(effects.low_pass_hz / static_cast<float>(sample_rate_), 0.49F);
        warped_cutoff_ = std::tan(std::numbers::pi_v<float> * share);
    }
    echo_frames_ = static_cast<std::size_t>(std::llround(effects.echo_delay.count() * sample_rate_));
    reverb_.set_time(effects.reverb_time);
}

Vec2 EffectChain::low_passed(Vec2 frame) {
    // With this damping it is a Butterworth filter: as flat as can be below the cutoff.
    constexpr float damping = std::numbers::sqrt2_v<float>;
    const float step = warped_cutoff_;
    const Vec2 band = (band_ + (frame - low_) * step) / (1.0F + step * (step + damping));
    const Vec2 low = low_ + band * step;
    band_ = audible_frame(band * 2.0F - band_);
    low_ = audible_frame(low * 2.0F - low_);
    return frame + (low - frame) * now_.low_pass;
}

Vec2 EffectChain::with_echo(Vec2 frame) {
    frame += echoes_[(echo_place_ + echoes_.size() - echo_frames_) % echoes_.size()] * now_.echo;
    echoes_[echo_place_] = audible_frame(frame);
    echo_place_ = (echo_place_ + 1) % echoes_.size();
    return frame;
}

void EffectChain::apply(std::span<float> samples) {
    // A step would click, so each takes some 5 ms.
    const float share = 200.0F / static_cast<float>(sample_rate_);
    for (std::size_t index = 0; index + 1 < samples.size(); index += 2) {
        for (float Amounts::* const amount : {&Amounts::low_pass, &Amounts::echo, &Amounts::reverb}) {
            now_.*amount = audible(now_.*amount + (wanted_.*amount - now_.*amount) * share);
        }
        Vec2 frame = with_echo(low_passed({samples[index], samples[index + 1]}));
        frame += reverb_.next((frame.x + frame.y) / 2.0F) * now_.reverb;
        samples[index] = frame.x;
        samples[index + 1] = frame.y;
    }
}

}  // namespace tethys::detail
