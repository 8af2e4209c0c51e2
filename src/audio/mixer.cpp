#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "core/first_failure.hpp"

namespace tethys::detail {
namespace {

float gain_with_ducking(const SoundGroup& group) {
    const GroupState& state = inside_of(group);
    return state.gain.now * std::lerp(1.0F, state.ducking.gain, state.ducked);
}

/// Of the pieces that have changed into each other, the newest that has started. Null if that has ended.
std::shared_ptr<VoiceState> leading_piece(std::shared_ptr<VoiceState> voice) {
    for (auto next = voice; next && !next->ended; next = next->successor.lock()) {
        voice = next;
    }
    if (voice && voice->cue) {
        voice = voice->leader();
    }
    return voice && !voice->ended ? voice : nullptr;
}

void call_off(const Cue& cue) {
    if (const auto leader = cue.leader.lock(); leader && leader->place < static_cast<double>(cue.place)) {
        leader->ending = {};
    }
}

}  // namespace

void Mixer::set_output(std::unique_ptr<Output> next) {
    if (before_output_changes) {
        before_output_changes();
    }
    aside_.clear();
    for (const auto& voice : voices) {
        voice->channel.reset();
    }
    output = std::move(next);
    applied_effects_.clear();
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
    auto voice = make_voice(sound, options, played_ + 1);
    ++played_;
    if (!thin_out(voice_limit - 1, options.priority)) {
        return nullptr;
    }
    refresh(*voices.emplace_back(voice));
    if (on_played) {
        on_played(voice);
    }
    return voice;
}

std::shared_ptr<VoiceState> Mixer::change(std::shared_ptr<VoiceState> voice,
                                          const std::shared_ptr<SoundState>& next, Beat beat,
                                          const PlayOptions& options) {
    require_in_range(beat.tempo, 1.0F, 1000.0F, "a tempo");
    require_in_range(beat.every, 1, 1024, "the beats between changes");
    voice = leading_piece(std::move(voice));
    if (!voice) {
        return play(next, options);
    }
    auto successor = make_voice(next, options, played_ + 1);
    ++played_;
    const Cue cue{voice, next_beat(*voice, beat)};
    end_voices([&](const auto& other) { return other->leader() == voice; });
    // The two count as one, as this one is on its way out.
    if (!thin_out(voice_limit, options.priority, voice.get())) {
        return nullptr;
    }
    // Without any fade it would click.
    const double seconds = std::max(options.fade_in.count(), 0.005) * static_cast<double>(voice->pitch);
    if (!voice->ending) {
        voice->ending = {cue.place, cue.place + std::llround(seconds * voice->passage.format().sample_rate)};
    }
    voice->successor = successor;
    successor->cue = cue;
    refresh(*voices.emplace_back(successor));
    refresh(*voice);
    if (on_played) {
        on_played(successor);
    }
    return successor;
}

bool Mixer::thin_out(int count, int priority, const VoiceState* spared) {
    while (std::ssize(voices) > count) {
        const auto least = std::ranges::min_element(voices, {}, [spared](const auto& voice) {
            return std::tuple(voice.get() == spared, !voice->stopping, voice->priority,
                              voice->passage.loop_start.has_value());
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
        if (voice->ended && voice->cue) {
            call_off(*voice->cue);
        }
        return voice->ended;
    });
}

void Mixer::seek(VoiceState& voice, Seconds position) const {
    const std::int64_t frame =
        frame_of(position, voice.passage.format(), "the second to which a voice seeks");
    if (!voice.ending) {
        voice.place = static_cast<double>(frame);
        ++voice.seeks;
        voice.channel.reset();
        refresh(voice);
    }
}

ChannelSettings Mixer::settings_of(const VoiceState& voice) const {
    ChannelSettings settings{voice.own.now * gain_with_ducking(*voice.group) * gain_with_ducking(master),
                             voice.pan,
                             voice.pitch,
                             is_paused(voice),
                             {},
                             voice.ending};
    std::ranges::transform(voice.layers, settings.layer_gains.begin(),
                           [](const VoiceLayer& layer) { return layer.gain.now; });
    if (voice.location) {
        const Vec2 away = (*voice.location - listener.value_or(camera_center)) / voice.range;
        const float nearness = std::clamp((1.0F - away.length()) / 0.75F, 0.0F, 1.0F);
        settings.gain *= nearness * nearness;
        settings.pan =
            nearness > 0.0F ? std::clamp(voice.pan + 2.0F * away.dot(camera_right), -1.0F, 1.0F) : 0.0F;
    }
    return settings;
}

bool Mixer::follow_cue(VoiceState& voice) const {
    if (!voice.cue) {
        return true;
    }
    const std::shared_ptr<VoiceState> leader = voice.cue->leader.lock();
    const double late = leader ? leader->place - static_cast<double>(voice.cue->place) : -1.0;
    if (late < 0.0 && leader && !leader->ended) {
        const float pitch = is_paused(*leader) || is_paused(voice) ? 0.0F : leader->pitch;
        if (std::exchange(voice.cue->pitch, pitch) != pitch) {
            voice.channel.reset();
        }
        return pitch > 0.0F && leader->channel != nullptr;
    }
    voice.cue.reset();
    if (late < 0.0) {
        // The leader was stopped, and the channel would wait on.
        voice.channel.reset();
    } else if (!voice.channel && !is_paused(voice)) {
        voice.place += late * static_cast<double>(voice.pitch / leader->pitch) *
                       voice.passage.format().sample_rate / leader->passage.format().sample_rate;
    }
    return true;
}

void Mixer::refresh(VoiceState& voice) const {
    const bool may_sound = follow_cue(voice) && output && !restored_ && !on_played;
    const auto place = static_cast<std::int64_t>(voice.place);
    if (may_sound && !voice.channel && !voice.passage.is_over_at(place)) {
        ChannelStart start{place, settings_of(voice), voice.group};
        if (voice.cue) {
            start.leader = voice.cue->leader.lock()->channel.get();
            start.leader_place = voice.cue->place;
        }
        voice.channel = output->open_channel(voice.passage, start);
    }
    if (voice.channel) {
        voice.place = static_cast<double>(voice.channel->update(settings_of(voice)));
    }
}

void Mixer::advance_group(SoundGroup& group, Seconds elapsed) {
    GroupState& state = inside_of(group);
    advance_fade(state.gain, elapsed);

    const auto other = state.ducking.under.empty() ? groups.end() : groups.find(state.ducking.under);
    const bool ducks = other != groups.end() && std::ranges::any_of(voices, [&](const auto& voice) {
                           return voice->group == &other->second && !voice->cue && !is_paused(*voice);
                       });
    const Seconds whole = ducks ? state.ducking.attack : state.ducking.release;
    const float step = elapsed < whole ? static_cast<float>(elapsed / whole) : 1.0F;
    state.ducked = std::clamp(state.ducked + (ducks ? step : -step), 0.0F, 1.0F);

    SoundEffects& applied = applied_effects_[&group];
    if (applied != state.effects && output &&
        output->set_effects(&group == &master ? nullptr : &group, state.effects)) {
        applied = state.effects;
    }
}

void Mixer::find_endings(Seconds elapsed) {
    ended_.clear();
    for (const auto& voice : voices) {
        const bool stands = is_paused(*voice) || voice->cue;
        if (!voice->channel && !stands) {
            voice->place +=
                elapsed.count() * static_cast<double>(voice->pitch) * voice->passage.format().sample_rate;
        }
        advance_fade(voice->own, stands && !voice->stopping ? Seconds() : elapsed);
        for (VoiceLayer& layer : voice->layers) {
            advance_fade(layer.gain, stands ? Seconds() : elapsed);
        }
        refresh(*voice);
        const std::int64_t place = std::llround(voice->place);
        if (voice->passage.is_over_at(place) || (voice->ending && place >= voice->ending.silent)) {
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
    advance_group(master, elapsed);
    for (auto& [name, group] : groups) {
        advance_group(group, elapsed);
    }
    find_endings(elapsed);
    end_voices([&](const std::shared_ptr<VoiceState>& voice) {
        const bool faded = advance_fade(voice->own, {});
        const bool over = std::ranges::count(ended_, voice->number) > 0;
        if (over && !voice->stopping && !voice->ending) {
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
