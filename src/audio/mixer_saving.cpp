// What a save has of the sound.

#include <algorithm>

#include "audio/mixer.hpp"
#include "core/transfer.hpp"

namespace tethys {

namespace {

using namespace detail;

bool is_lasting(const VoiceState& voice) {
    return !voice.ended && !voice.stopping && (voice.sound->streamed || voice.passage.loop_start);
}

/// A voice as `play` would start it again.
struct SavedVoice {
    std::uint64_t number = 0;
    Sound sound;
    PlayOptions options;
    float target_gain = 1.0F;
    Seconds fade_left{};
    bool paused = false;
    /// The gain of each layer, from its own sound on, with its fade.
    std::vector<Gain> layer_gains;
    /// For one that is being replaced: when it falls silent, and how long it fades before that.
    Seconds until_silent{};
    Seconds crossing{};
    /// The number of the voice that it takes over from.
    std::uint64_t follows = 0;

    void transfer(Archive& archive) {
        archive.field("number", number);
        archive.field("sound", sound);
        archive.field("gain", options.gain);
        archive.field("pan", options.pan);
        archive.field("pitch", options.pitch);
        archive.field("loop", options.loop);
        transfer_time(archive, "loop_start", options.loop_start);
        transfer_time(archive, "place", options.start_at);
        archive.field("group", options.group);
        archive.field("priority", options.priority);
        archive.field("target_gain", target_gain);
        transfer_time(archive, "fade_left", fade_left);
        archive.field("paused", paused);
        transfer_time(archive, "loop_end", options.loop_end);
        transfer_unless(archive, "location", options.location, {});
        archive.field("range", options.range);
        transfer_each(archive, "layers", options.layers,
                      [&](MusicLayer& layer) { archive.field("sound", layer.sound); });
        transfer_each(archive, "layer_gains", layer_gains, [&](Gain& gain) {
            archive.field("gain", gain.now);
            archive.field("target_gain", gain.target);
            transfer_time(archive, "fade_left", gain.fade_left);
        });
        transfer_time(archive, "until_silent", until_silent);
        transfer_time(archive, "crossing", crossing);
        archive.field("follows", follows);
    }
};

SavedVoice as_saved(const std::shared_ptr<VoiceState>& voice) {
    const auto group =
        std::ranges::find(voice->mixer.groups, voice->group, [](const auto& entry) { return &entry.second; });
    const Passage& passage = voice->passage;
    // Zeros stand for the file's own loop, which a patch may change.
    const LoopPoints own = passage.layers.front()->loop();
    const bool has_other_loop =
        passage.loop_start && (passage.loop_start != own.start || passage.end != own.end);
    SavedVoice saved{voice->number,
                     handle_to<Sound>(voice->sound),
                     {.gain = voice->own.now,
                      .pan = voice->pan,
                      .pitch = voice->pitch,
                      .loop = passage.loop_start.has_value(),
                      .loop_start = voice->time_of(has_other_loop ? passage.loop_start.value_or(0) : 0),
                      .start_at = handle_to<Voice>(voice).position(),
                      .group = group->first,
                      .priority = voice->priority,
                      .loop_end = voice->time_of(has_other_loop ? passage.end : 0),
                      .location = voice->location,
                      .range = voice->range},
                     voice->own.target,
                     voice->own.fade_left,
                     voice->own.paused,
                     {}};
    for (const VoiceLayer& layer : voice->layers) {
        if (&layer != voice->layers.data()) {
            saved.options.layers.push_back({handle_to<Sound>(layer.sound)});
        }
        saved.layer_gains.push_back(layer.gain);
    }
    if (const Ending& ending = voice->ending) {
        saved.until_silent =
            voice->time_of(std::max<std::int64_t>(ending.silent - std::llround(voice->place), 1));
        saved.crossing = voice->time_of(ending.silent - ending.begins);
    }
    for (const std::shared_ptr<VoiceState>& other : voice->mixer.voices) {
        saved.follows = other->successor.lock() == voice ? other->number : saved.follows;
    }
    return saved;
}

/// A patch may have shortened the sound, or taken a layer away.
void fit_to_its_files(SavedVoice& saved) {
    PlayOptions& options = saved.options;
    const Seconds duration = saved.sound.duration();
    options.start_at = options.start_at < duration - Seconds(0.01) ? options.start_at : Seconds();
    if (options.loop_end > duration) {
        options.loop_start = options.loop_end = {};
    }
    saved.layer_gains.resize(options.layers.size() + 1);
    for (std::size_t index = options.layers.size(); index-- > 0;) {
        if (!options.layers[index].sound.exists()) {
            options.layers.erase(options.layers.begin() + static_cast<std::ptrdiff_t>(index));
            saved.layer_gains.erase(saved.layer_gains.begin() + static_cast<std::ptrdiff_t>(index) + 1);
        }
    }
}

/// One of `playing` goes on in its place if it can, so that the game's handle to that stays good.
Voice take_up(SavedVoice& saved, std::vector<std::shared_ptr<VoiceState>>& playing) {
    fit_to_its_files(saved);
    const auto same = std::ranges::find_if(playing, [&](const std::shared_ptr<VoiceState>& voice) {
        const SavedVoice live = as_saved(voice);
        return live.sound == saved.sound && live.options.loop == saved.options.loop &&
               live.options.loop_start == saved.options.loop_start &&
               live.options.loop_end == saved.options.loop_end && live.options.group == saved.options.group &&
               std::ranges::equal(live.options.layers, saved.options.layers, {}, &MusicLayer::sound,
                                  &MusicLayer::sound);
    });
    Voice voice = same == playing.end() ? saved.sound.play(saved.options) : handle_to<Voice>(*same);
    if (same != playing.end()) {
        (*same)->ending = {};
        (*same)->successor = {};
        playing.erase(same);
        voice.seek(saved.options.start_at);
        voice.set_gain(saved.options.gain);
        voice.set_pan(saved.options.pan);
        voice.set_pitch(saved.options.pitch);
    }
    if (const std::shared_ptr<VoiceState> state = inside_of(voice).lock()) {
        state->location = saved.options.location;
        state->range = std::max(saved.options.range, 1.0F);
        for (std::size_t index = 0; const Gain& gain : saved.layer_gains) {
            start_fade(state->layers[index].gain, gain.now, {});
            start_fade(state->layers[index++].gain, gain.target, gain.fade_left);
        }
    }
    voice.fade_to(saved.target_gain, saved.fade_left);
    voice.set_paused(saved.paused);
    return voice;
}

/// `leader` may be null.
void resume_change(const SavedVoice& saved, const std::shared_ptr<VoiceState>& voice,
                   const std::shared_ptr<VoiceState>& leader) {
    const auto frames = [&](Seconds time) {
        return std::llround(std::clamp(time.count(), 0.0, 1e6) * voice->passage.format().sample_rate);
    };
    if (frames(saved.crossing) > 0) {
        const std::int64_t silent = std::llround(voice->place) + frames(saved.until_silent);
        voice->ending = {silent - frames(saved.crossing), silent};
    }
    if (!leader) {
        return;
    }
    leader->successor = voice;
    if (leader->place < static_cast<double>(leader->ending.begins)) {
        voice->cue = {leader, leader->ending.begins};
        voice->mixer.seek(*voice, saved.options.start_at);
    }
}

}  // namespace

void Mixer::describe_music(Archive& archive) {
    if (is_loading(archive)) {
        end_voices([](const auto& voice) { return voice->cue.has_value(); });
    }
    std::vector<std::shared_ptr<VoiceState>> playing;
    std::ranges::copy_if(voices, std::back_inserter(playing),
                         [](const auto& voice) { return is_lasting(*voice); });
    std::vector<SavedVoice> saved;
    if (!is_loading(archive)) {
        std::ranges::transform(playing, std::back_inserter(saved), as_saved);
    }
    archive.field({}, saved);
    if (!is_loading(archive)) {
        return;
    }
    loaded_voices.clear();
    for (SavedVoice& one : saved) {
        const Voice voice = one.sound.exists() ? take_up(one, playing) : Voice();
        if (voice.exists()) {
            resume_change(one, inside_of(voice).lock(), loaded_voices[one.follows].lock());
            loaded_voices[one.number] = inside_of(voice);
        }
    }
    std::ranges::for_each(playing, [this](const auto& voice) { stop(*voice); });
}

void transfer(Archive& archive, Sound& sound) {
    archive.keep(inside_of(sound));
    if (walk_of(archive).save == nullptr) {
        return;
    }
    const std::shared_ptr<SoundState> state = sound.exists() ? inside_of(sound).lock() : nullptr;
    std::string key = state ? state->key : "";
    bool streamed = state && state->streamed;
    bool generated = state && state->generated;
    archive.field("key", key);
    archive.field("streamed", streamed);
    archive.field("generated", generated);
    if (!is_loading(archive)) {
        return;
    }
    Mixer& mixer = walk_of(archive).save->mixer();
    // One that was made from samples comes back only where the game has made it again.
    const auto known = std::ranges::find(mixer.sounds, key, &SoundState::key);
    if (key.empty() || generated) {
        sound = known == mixer.sounds.end() ? Sound() : handle_to<Sound>(*known);
    } else {
        walk_of(archive).save->load_file(key, [&](const std::string& path) {
            sound = streamed ? mixer.audio.music(path) : mixer.audio.sound(path);
        });
    }
    if (generated && !sound.exists()) {
        walk_of(archive).save->warn("the sound \"" + key +
                                    "\" was made in code, and a load cannot make it again");
    }
}

void transfer(Archive& archive, Voice& voice) {
    archive.keep(inside_of(voice));
    if (SaveContext* const save = walk_of(archive).save; save != nullptr && save->whole) {
        std::uint64_t number = voice.exists() ? inside_of(voice).lock()->number : 0;
        archive.field("number", number);
        if (is_loading(archive)) {
            inside_of(voice) = save->mixer().loaded_voices[number];
        }
    }
}

}  // namespace tethys
