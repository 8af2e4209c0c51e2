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
    }
    return AudioAccess::make<Sound>(*found);
}

Sound load_sound(Mixer& mixer, std::string_view path, bool streamed) {
    const auto decode = [streamed](std::string_view bytes, const std::string& file) {
        return Clip(bytes, file, streamed);
    };
    return add_sound(mixer, std::string(path),
                     mixer.cache.load<Clip>(path, streamed ? "music" : "sound", decode));
}

}  // namespace

void SoundGroup::set_gain(float gain) { fade_to(gain, {}); }

void SoundGroup::fade_to(float gain, Seconds duration) {
    require_in_range(duration.count(), 0.0, 1e9, "the seconds that a fade takes");
    target_ = require_in_range(gain, 0.0F, 1.0F, "a gain");
    fade_left_ = duration;
    AudioAccess::advance(*this, {});
}

bool AudioAccess::advance(SoundGroup& group, Seconds elapsed) {
    // Many short updates add up to a hair less than their sum.
    const bool over = elapsed + Nanoseconds(1) >= group.fade_left_;
    group.gain_ =
        std::lerp(group.gain_, group.target_, over ? 1.0F : static_cast<float>(elapsed / group.fade_left_));
    group.fade_left_ = over ? Seconds() : group.fade_left_ - elapsed;
    return over;
}

Audio::Audio(ResourceCache& cache, Log& log) : mixer_(std::make_unique<Mixer>(*this, cache, log)) {}
Audio::~Audio() = default;

Sound Audio::sound(std::string_view path) { return load_sound(*mixer_, path, false); }
Sound Audio::music(std::string_view path) { return load_sound(*mixer_, path, true); }

Sound Audio::add(std::string key, std::span<const std::int16_t> samples, int sample_rate, int channels) {
    if (std::ranges::count(mixer_->sounds, key, &SoundState::key) > 0) {
        throw Error(ErrorCode::invalid_argument, fmt::format("there is already a sound \"{}\"", key));
    }
    Resource clip(Clip(samples, sample_rate, channels, key));
    return add_sound(*mixer_, std::move(key), std::move(clip));
}

SoundGroup& Audio::group(std::string_view name) {
    const auto found = mixer_->groups.find(name);
    return found != mixer_->groups.end() ? found->second : mixer_->groups[std::string(name)];
}

SoundGroup& Audio::master() { return mixer_->master; }

int Audio::voice_limit() const { return mixer_->voice_limit; }

void Audio::set_voice_limit(int limit) {
    mixer_->voice_limit = require_in_range(limit, 1, max_voices, "the limit of voices");
    mixer_->thin_out(limit, std::numeric_limits<int>::max());
}

int Audio::voice_count() const { return static_cast<int>(mixer_->voices.size()); }

void Audio::use_device() {
    mixer_->set_output(nullptr);
    mixer_->open_output = open_default_output;
    if (!mixer_->sounds.empty()) {
        mixer_->open_output_if_wanted();
    }
}

void Audio::use_loopback(int sample_rate) {
    mixer_->set_output(
        open_loopback_output(require_in_range(sample_rate, 8000, 192'000, "the sample rate of a loopback")));
    mixer_->open_output = nullptr;
}

void Audio::mix(std::span<float> samples) {
    if (!mixer_->output) {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }
    mixer_->output->mix(samples);
    for (const auto& voice : mixer_->voices) {
        mixer_->refresh(*voice);
    }
}

std::string Audio::device() const { return mixer_->output ? mixer_->output->name() : std::string(); }

Audio detail::make_audio(ResourceCache& cache, Log& log) { return AudioAccess::create(cache, log); }

void detail::update_audio(Audio& audio, Seconds elapsed) { AudioAccess::mixer(audio).update(elapsed); }

void detail::close_audio(Audio& audio) {
    Mixer& mixer = AudioAccess::mixer(audio);
    FirstFailure outcome;
    for (const auto& sound : std::vector(mixer.sounds)) {
        outcome.attempt([&] { AudioAccess::make<Sound>(sound).dispose(); });
    }
    mixer.open_output = nullptr;
    mixer.set_output(nullptr);
    outcome.rethrow();
}

}  // namespace tethys
