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
    }
};

SavedVoice as_saved(const std::shared_ptr<VoiceState>& voice) {
    const Gain& gain = inside_of(voice->own);
    const auto group =
        std::ranges::find(voice->mixer.groups, voice->group, [](const auto& entry) { return &entry.second; });
    const auto loop_start = static_cast<double>(voice->passage.loop_start.value_or(0));
    return {voice->number,
            handle_to<Sound>(voice->sound),
            {gain.now,
             voice->pan,
             voice->pitch,
             voice->passage.loop_start.has_value(),
             Seconds(loop_start / voice->passage.clip->format().sample_rate),
             handle_to<Voice>(voice).position(),
             {},
             group->first,
             voice->priority},
            gain.target,
            gain.fade_left,
            gain.paused};
}

/// One of `playing` goes on in its place if it can, so that the game's handle to that stays good.
Voice take_up(SavedVoice saved, std::vector<std::shared_ptr<VoiceState>>& playing) {
    // A patch may have shortened it.
    for (Seconds* const time : {&saved.options.start_at, &saved.options.loop_start}) {
        *time = *time < saved.sound.duration() - Seconds(0.01) ? *time : Seconds();
    }
    const auto same = std::ranges::find_if(playing, [&](const std::shared_ptr<VoiceState>& voice) {
        const SavedVoice live = as_saved(voice);
        return live.sound == saved.sound && live.options.loop == saved.options.loop &&
               live.options.group == saved.options.group;
    });
    Voice voice = same == playing.end() ? saved.sound.play(saved.options) : handle_to<Voice>(*same);
    if (same != playing.end()) {
        playing.erase(same);
        voice.seek(saved.options.start_at);
        voice.set_gain(saved.options.gain);
        voice.set_pan(saved.options.pan);
        voice.set_pitch(saved.options.pitch);
    }
    voice.fade_to(saved.target_gain, saved.fade_left);
    voice.set_paused(saved.paused);
    return voice;
}

}  // namespace

void Mixer::describe_music(Archive& archive) {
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
    for (const SavedVoice& one : saved) {
        if (one.sound.exists()) {
            const Voice voice = take_up(one, playing);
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
