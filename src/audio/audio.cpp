#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "audio/mixer.hpp"
#include "audio/running.hpp"
#include "core/checks.hpp"
#include "core/first_failure.hpp"

namespace tethys {
namespace {

using namespace detail;

Sound add_sound(Mixer& mixer, std::string key, Resource<Clip> clip) {
    mixer.open_output_if_wanted();
    auto found = std::ranges::find(mixer.sounds, clip, &SoundState::clip);
    if (found == mixer.sounds.end()) {
        found =
            mixer.sounds.insert(found, std::make_shared<SoundState>(mixer, std::move(key), std::move(clip)));
        (*found)->number = ++mixer.sounds_added;
    }
    return handle_to<Sound>(*found);
}

Sound load_sound(Mixer& mixer, std::string_view path, bool streamed) {
    const auto decode = [streamed](std::string_view bytes, const std::string& file) {
        return Clip(bytes, file, streamed);
    };
    Sound added = add_sound(mixer, std::string(path),
                            mixer.cache.load<Clip>(path, streamed ? "music" : "sound", decode));
    inside_of(added).lock()->streamed = streamed;
    return added;
}

}  // namespace

void SoundGroup::set_gain(float gain) { fade_to(gain, {}); }

void SoundGroup::fade_to(float gain, Seconds duration) { start_fade(inside_.gain, gain, duration); }

void SoundGroup::set_effects(const SoundEffects& effects) {
    if (effects.low_pass_hz != 0.0F) {
        require_in_range(effects.low_pass_hz, 20.0F, 20'000.0F, "the hertz of a low-pass filter");
    }
    require_in_range(effects.echo, 0.0F, 0.9F, "an echo");
    require_in_range(effects.echo_delay.count(), 0.01, 2.0, "the seconds between echoes");
    require_in_range(effects.reverb, 0.0F, 1.0F, "a reverb");
    require_in_range(effects.reverb_time.count(), 0.1, 10.0, "the seconds that a reverb lasts");
    inside_.effects = effects;
}

void SoundGroup::set_ducking(Ducking ducking) {
    require_in_range(ducking.gain, 0.0F, 1.0F, "the gain of a group that ducks");
    for (const Seconds time : {ducking.attack, ducking.release}) {
        require_in_range(time.count(), 0.0, 1e9, "the seconds that ducking takes");
    }
    inside_.ducking = std::move(ducking);
}

void detail::start_fade(Gain& gain, float target, Seconds duration) {
    require_in_range(duration.count(), 0.0, 1e9, "the seconds that a fade takes");
    gain.target = require_in_range(target, 0.0F, 1.0F, "a gain");
    gain.fade_left = duration;
    advance_fade(gain, {});
}

bool detail::advance_fade(Gain& gain, Seconds elapsed) {
    // Many short updates add up to a hair less than their sum.
    const bool over = elapsed + Nanoseconds(1) >= gain.fade_left;
    gain.now = std::lerp(gain.now, gain.target, over ? 1.0F : static_cast<float>(elapsed / gain.fade_left));
    gain.fade_left = over ? Seconds() : gain.fade_left - elapsed;
    return over;
}

Audio::Audio(const AudioSources& sources)
    : Opaque(std::make_unique<Mixer>(*this, sources.cache, sources.log)) {}
Audio::~Audio() = default;

Sound Audio::sound(std::string_view path) { return load_sound(*inside_, path, false); }
Sound Audio::music(std::string_view path) { return load_sound(*inside_, path, true); }

Sound Audio::add(std::string key, std::span<const std::int16_t> samples, int sample_rate, int channels) {
    if (std::ranges::count(inside_->sounds, key, &SoundState::key) > 0) {
        throw Error(ErrorCode::invalid_argument, fmt::format("there is already a sound \"{}\"", key));
    }
    Resource clip(Clip(samples, sample_rate, channels, key));
    Sound added = add_sound(*inside_, std::move(key), std::move(clip));
    inside_of(added).lock()->generated = true;
    return added;
}

SoundGroup& Audio::group(std::string_view name) {
    const auto found = inside_->groups.find(name);
    return found != inside_->groups.end() ? found->second : inside_->groups[std::string(name)];
}

SoundGroup& Audio::master() { return inside_->master; }

std::optional<Vec2> Audio::listener() const { return inside_->listener; }

void Audio::set_listener(std::optional<Vec2> location) {
    require_finite(location.value_or(Vec2{}), "the listener's location");
    inside_->listener = location;
}

int Audio::voice_limit() const { return inside_->voice_limit; }

void Audio::set_voice_limit(int limit) {
    inside_->voice_limit = require_in_range(limit, 1, max_voices, "the limit of voices");
    inside_->thin_out(limit, std::numeric_limits<int>::max());
}

int Audio::voice_count() const { return static_cast<int>(inside_->voices.size()); }

void Audio::use_device() {
    inside_->set_output(nullptr);
    inside_->open_output = open_default_output;
    if (!inside_->sounds.empty()) {
        inside_->open_output_if_wanted();
    }
}

void Audio::use_loopback(int sample_rate) {
    inside_->set_output(
        open_loopback_output(require_in_range(sample_rate, 8000, 192'000, "the sample rate of a loopback")));
    inside_->open_output = nullptr;
}

void Audio::mix(std::span<float> samples) {
    if (!inside_->output) {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }
    inside_->output->mix(samples);
    for (const auto& voice : inside_->voices) {
        inside_->refresh(*voice);
    }
}

std::string Audio::device() const { return inside_->output ? inside_->output->name() : std::string(); }

Audio detail::make_audio(ResourceCache& cache, Log& log) { return Audio({cache, log}); }

void detail::hear_from_camera(Audio& audio, Vec2 center, Vec2 right) {
    inside_of(audio)->camera_center = center;
    inside_of(audio)->camera_right = right;
}

void detail::update_audio(Audio& audio, Seconds elapsed) { inside_of(audio)->update(elapsed); }

void detail::close_audio(Audio& audio) {
    Mixer& mixer = *inside_of(audio);
    FirstFailure outcome;
    for (const auto& sound : std::vector(mixer.sounds)) {
        outcome.attempt([&] { handle_to<Sound>(sound).dispose(); });
    }
    mixer.open_output = nullptr;
    mixer.set_output(nullptr);
    outcome.rethrow();
}

}  // namespace tethys
