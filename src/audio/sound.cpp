#include <algorithm>
#include <cmath>

#include "audio/mixer.hpp"
#include "core/checks.hpp"

namespace tethys {
namespace {

using namespace detail;

/// Null once it has ended.
std::shared_ptr<VoiceState> voice_of(const Voice& handle) {
    std::shared_ptr<VoiceState> voice = inside_of(handle).lock();
    return voice && !voice->ended ? voice : nullptr;
}

template <class Change>
void change_voice(const Voice& handle, const Change& change) {
    if (const auto voice = voice_of(handle)) {
        change(*voice);
        voice->mixer.refresh(*voice);
    }
}

}  // namespace

std::shared_ptr<SoundState> detail::sound_of(const Sound& sound) {
    if (!sound.exists()) {
        throw Error(ErrorCode::stale_handle, "this sound has been disposed of, or was never loaded");
    }
    return inside_of(sound).lock();
}

bool Sound::exists() const {
    const auto sound = inside_.lock();
    return sound && !sound->disposed;
}

void Sound::dispose() const {
    if (!exists()) {
        return;
    }
    const auto sound = inside_.lock();
    Mixer& mixer = sound->mixer;
    sound->disposed = true;
    sound->clip = {};
    sound->events.playback_completed.disconnect_all();
    mixer.end_voices(
        [&](const auto& voice) { return std::ranges::count(voice->layers, sound, &VoiceLayer::sound) > 0; });
    std::erase(mixer.sounds, sound);
    sound->events.disposed.emit();
    mixer.audio.sound_disposed.emit(sound->key, handle_to<Sound>(sound));
    sound->events.disposed.disconnect_all();
}

SoundEvents& Sound::events() const { return sound_of(*this)->events; }

Seconds Sound::duration() const {
    const SoundFormat format = sound_of(*this)->clip->format();
    return Seconds(static_cast<double>(format.frames) / format.sample_rate);
}

Voice Sound::play(const PlayOptions& options) const {
    const auto sound = sound_of(*this);
    return handle_to<Voice>(sound->mixer.play(sound, options));
}

Voice Sound::play() const { return play({}); }

bool Voice::exists() const { return voice_of(*this) != nullptr; }

void Voice::stop(Seconds fade_out) const {
    if (const auto voice = voice_of(*this)) {
        start_fade(voice->own, 0.0F, fade_out);
        voice->stopping = true;
        if (fade_out == Seconds() || voice->cue) {
            voice->mixer.stop(*voice);
        }
    }
}

bool Voice::paused() const {
    const auto voice = voice_of(*this);
    return voice && voice->own.paused;
}

void Voice::set_paused(bool paused) const {
    change_voice(*this, [&](VoiceState& voice) { voice.own.paused = paused; });
}

Seconds Voice::position() const {
    const auto voice = voice_of(*this);
    if (!voice) {
        return {};
    }
    return voice->time_of(voice->passage.frame_at(std::llround(voice->place)));
}

void Voice::seek(Seconds position) const {
    change_voice(*this, [&](VoiceState& voice) { voice.mixer.seek(voice, position); });
}

float Voice::gain() const {
    const auto voice = voice_of(*this);
    return voice ? voice->own.now : 0.0F;
}

void Voice::set_gain(float gain) const { fade_to(gain, {}); }

void Voice::fade_to(float gain, Seconds duration) const {
    change_voice(*this, [&](VoiceState& voice) {
        if (!voice.stopping) {
            start_fade(voice.own, gain, duration);
        }
    });
}

void Voice::set_pan(float pan) const {
    change_voice(*this, [&](VoiceState& voice) { voice.pan = checked_pan(pan); });
}

void Voice::set_pitch(float pitch) const {
    change_voice(*this, [&](VoiceState& voice) {
        voice.pitch = require_in_range(pitch, 0.25F, 4.0F, "a voice's pitch");
    });
}

void Voice::set_location(Vec2 location) const {
    change_voice(*this,
                 [&](VoiceState& voice) { voice.location = require_finite(location, "a voice's location"); });
}

void Voice::fade_layer(const Sound& layer, float gain, Seconds duration) const {
    change_voice(*this, [&](VoiceState& voice) {
        const std::shared_ptr<SoundState> sound = sound_of(layer);
        const auto found = std::ranges::find(voice.layers, sound, &VoiceLayer::sound);
        if (found == voice.layers.end()) {
            throw Error(ErrorCode::not_found, "\"" + sound->key + "\" is not among the layers of this voice");
        }
        start_fade(found->gain, gain, duration);
    });
}

Voice Voice::change_to(const Sound& next, Beat beat, const PlayOptions& options) const {
    const auto sound = sound_of(next);
    return handle_to<Voice>(sound->mixer.change(voice_of(*this), sound, beat, options));
}

}  // namespace tethys
