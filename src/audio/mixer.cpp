#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "core/first_failure.hpp"

namespace tethys::detail {
namespace {

std::int64_t frame_of(Seconds time, const Clip& clip, std::string_view what) {
    const SoundFormat& format = clip.format();
    require_in_range(time.count(), 0.0, static_cast<double>(format.frames) / format.sample_rate, what);
    return std::min<std::int64_t>(std::llround(time.count() * format.sample_rate), format.frames - 1);
}

}  // namespace

float checked_pan(float pan) { return std::clamp(require_finite(pan, "a voice's pan"), -1.0F, 1.0F); }

void Mixer::set_output(std::unique_ptr<Output> next) {
    aside_.clear();
    for (const auto& voice : voices) {
        voice->channel.reset();
    }
    output = std::move(next);
    output_age_ = {};
    last_was_short_lived_ = false;
    for (const auto& voice : voices) {
        refresh(*voice);
    }
}

void Mixer::open_output_if_wanted() {
    if (output || !open_output) {
        return;
    }
    try {
        set_output(open_output());
    } catch (const Error& reason) {
        open_output = nullptr;
        log.info(std::string("playing without sound: ") + reason.what());
    }
}

void Mixer::replace_lost_output(Seconds elapsed) {
    output_age_ += elapsed;
    if (!output || output->connected()) {
        return;
    }
    log.info("the sound device has gone");
    // Another is often there, as when headphones are pulled out; but one that keeps failing is given up.
    const bool short_lived = output_age_ < Seconds(5.0);
    if (short_lived && last_was_short_lived_) {
        open_output = nullptr;
    }
    set_output(nullptr);
    open_output_if_wanted();
    last_was_short_lived_ = short_lived;
}

std::shared_ptr<VoiceState> Mixer::play(const std::shared_ptr<SoundState>& sound,
                                        const PlayOptions& options) {
    const Clip& clip = *sound->clip;
    const std::int64_t loop_start = frame_of(options.loop_start, clip, "the second at which a loop starts");
    if (loop_start > 0 && clip.format().frames - loop_start < clip.format().sample_rate / 100) {
        throw Error(ErrorCode::invalid_argument,
                    "a loop must start at least 0.01 seconds before its sound ends");
    }
    auto voice = std::make_shared<VoiceState>(VoiceState{
        *this,
        sound,
        {sound->clip.snapshot(), options.loop ? std::optional(loop_start) : std::nullopt},
        {},
        &audio.group(options.group),
        checked_pan(options.pan),
        require_in_range(options.pitch, 0.25F, 4.0F, "a voice's pitch"),
        options.priority,
        static_cast<double>(frame_of(options.start_at, clip, "the second at which a voice starts"))});
    voice->number = ++played_;
    voice->own.set_gain(0.0F);
    voice->own.fade_to(options.gain, options.fade_in);
    if (!thin_out(voice_limit - 1, options.priority)) {
        return nullptr;
    }
    refresh(*voices.emplace_back(voice));
    return voice;
}

bool Mixer::thin_out(int count, int priority) {
    while (std::ssize(voices) > count) {
        const auto least = std::ranges::min_element(voices, {}, [](const auto& voice) {
            return std::tuple(!voice->stopping, voice->priority, voice->passage.loop_start.has_value());
        });
        if (!(*least)->stopping && (*least)->priority > priority) {
            return false;
        }
        stop(**least);
    }
    return true;
}

void Mixer::stop(const VoiceState& voice) {
    end_voices([&](const auto& other) { return other.get() == &voice; });
}

void Mixer::end_voices(const std::function<bool(const std::shared_ptr<VoiceState>&)>& ends) {
    std::erase_if(voices, [&](const std::shared_ptr<VoiceState>& voice) {
        voice->ended = ends(voice);
        if (voice->ended) {
            voice->channel.reset();
        }
        return voice->ended;
    });
}

void Mixer::seek(VoiceState& voice, Seconds position) const {
    voice.place =
        static_cast<double>(frame_of(position, *voice.passage.clip, "the second to which a voice seeks"));
    voice.channel.reset();
    refresh(voice);
}

void Mixer::refresh(VoiceState& voice) const {
    const auto place = static_cast<std::int64_t>(voice.place);
    if (output && !restored_ && !voice.channel && !voice.passage.is_over_at(place)) {
        voice.channel = output->open_channel(voice.passage, place);
    }
    if (voice.channel) {
        const float gain = voice.own.gain() * voice.group->gain() * master.gain();
        voice.place =
            static_cast<double>(voice.channel->update({gain, voice.pan, voice.pitch, is_paused(voice)}));
    }
}

void Mixer::find_endings(Seconds elapsed) {
    ended_.clear();
    for (const auto& voice : voices) {
        if (!voice->channel && !is_paused(*voice)) {
            voice->place += elapsed.count() * static_cast<double>(voice->pitch) *
                            voice->passage.clip->format().sample_rate;
        }
        advance_fade(voice->own, is_paused(*voice) && !voice->stopping ? Seconds() : elapsed);
        refresh(*voice);
        if (voice->passage.is_over_at(std::llround(voice->place))) {
            ended_.push_back(voice->number);
        }
    }
    if (settle_endings) {
        settle_endings(ended_);
    }
}

void Mixer::update(Seconds elapsed) {
    if (!restored_) {
        replace_lost_output(elapsed);
    }
    advance_fade(master, elapsed);
    for (auto& [name, group] : groups) {
        advance_fade(group, elapsed);
    }
    find_endings(elapsed);
    end_voices([&](const std::shared_ptr<VoiceState>& voice) {
        const bool faded = advance_fade(voice->own, {});
        const bool over = std::ranges::count(ended_, voice->number) > 0;
        if (over && !voice->stopping) {
            completed_.emplace_back(voice->sound, handle_to<Voice>(voice));
        }
        return over || (faded && voice->stopping);
    });
    FirstFailure outcome;
    for (const auto& ended : std::exchange(completed_, {})) {
        outcome.attempt([&] { ended.first->events.playback_completed.emit(ended.second); });
    }
    outcome.rethrow();
}

}  // namespace tethys::detail
