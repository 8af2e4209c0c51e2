// What a snapshot has of the sound: which voices there are, and nothing of what the device does with them.

#include <algorithm>

#include "audio/mixer.hpp"
#include "core/transfer.hpp"

namespace tethys::detail {

namespace {

void transfer_voice(Archive& archive, VoiceState& voice) {
    archive.keep(voice.own);
    archive.keep(voice.layers);
    archive.keep(voice.location);
    archive.keep(voice.cue);
    archive.keep(voice.ending);
    archive.keep(voice.successor);
    archive.keep(voice.pan);
    archive.keep(voice.pitch);
    archive.keep(voice.place);
    archive.keep(voice.stopping);
    archive.keep(voice.seeks);
    archive.keep(voice.ended);
}

void transfer_sound(Archive& archive, SoundState& sound) {
    archive.keep(sound.clip);
    archive.keep(sound.disposed);
    archive.field({}, sound.events.playback_completed);
    archive.field({}, sound.events.disposed);
}

/// Voices point to their groups, so none is erased.
void transfer_groups(Archive& archive, std::map<std::string, SoundGroup, std::less<>>& groups) {
    auto kept = groups;
    archive.keep(kept);
    for (auto& [name, group] : groups) {
        group = kept[name];
    }
}

}  // namespace

/// A file that was loaded later stays loaded, as a picture does, and only loses its handlers.
void Mixer::transfer_sounds(Archive& archive) {
    const auto before = archive.restoring() ? sounds : std::vector<std::shared_ptr<SoundState>>();
    for (const std::shared_ptr<SoundState>& sound : before) {
        sound->events.playback_completed.disconnect_all();
        sound->events.disposed.disconnect_all();
        sound->disposed = true;
    }
    std::uint64_t newest = sounds_added;
    archive.keep(newest);
    archive.keep(sounds);
    for (const std::shared_ptr<SoundState>& sound : sounds) {
        transfer_sound(archive, *sound);
    }
    for (const std::shared_ptr<SoundState>& later : before) {
        const auto is_the_same_file = [&](const auto& sound) { return sound->key == later->key; };
        if (later->number > newest && !later->generated && std::ranges::none_of(sounds, is_the_same_file)) {
            sounds.emplace_back(later)->disposed = false;
        }
    }
}

void Mixer::transfer(Archive& archive) {
    if (walk_of(archive).inspecting()) {
        // How far a voice has come depends on the device.
        return;
    }
    if (archive.restoring()) {
        restored_ = true;
        end_voices([this](const std::shared_ptr<VoiceState>& voice) {
            if (voice->channel) {
                aside_.push_back({voice->number, voice->passage.layers, std::move(voice->channel)});
            }
            return true;
        });
    }
    transfer_sounds(archive);
    archive.keep(voices);
    for (const std::shared_ptr<VoiceState>& voice : voices) {
        transfer_voice(archive, *voice);
    }
    archive.keep(played_);
    archive.keep(listener);
    archive.field({}, audio.sound_disposed);
    transfer_surroundings(archive, [&] {
        transfer_groups(archive, groups);
        archive.keep(master);
        archive.keep(voice_limit);
    });
}

void Mixer::silence_channels() {
    restored_ = true;
    aside_.clear();
    std::ranges::for_each(voices, [](const auto& voice) { voice->channel.reset(); });
}

void Mixer::rejoin_channels() {
    restored_ = false;
    for (const std::shared_ptr<VoiceState>& voice : voices) {
        const auto own = std::ranges::find(aside_, voice->number, &Aside::number);
        // One that waits again keeps time with its leader, so if that starts anew, it must too.
        const std::shared_ptr<VoiceState> leader = voice->leader();
        if (own != aside_.end() && own->layers == voice->passage.layers && (!leader || leader->channel)) {
            voice->channel = std::move(own->channel);
        }
    }
    aside_.clear();
    for (const std::shared_ptr<VoiceState>& voice : voices) {
        refresh(*voice);
    }
}

}  // namespace tethys::detail
