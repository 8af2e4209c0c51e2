#include "audio/loudspeaker.hpp"

#include "core/thread_modes.hpp"

namespace tethys::detail {
namespace {

float volume_of(const VoiceState& voice, const Mixer& volumes) {
    const auto own =
        std::ranges::find(voice.mixer.groups, voice.group, [](const auto& entry) { return &entry.second; });
    const auto set = volumes.groups.find(own->first);
    return volumes.master.gain() * (set == volumes.groups.end() ? 1.0F : set->second.gain());
}

}  // namespace

Loudspeaker::Loudspeaker(Mixer& mixer) : mixer_(mixer) {
    mixer.on_played = [this](const std::shared_ptr<VoiceState>& voice) { note_played(voice); };
    mixer.before_output_changes = [this] { stay_silent(); };
}

Loudspeaker::~Loudspeaker() {
    mixer_.on_played = [](const std::shared_ptr<VoiceState>&) {};
    mixer_.before_output_changes = nullptr;
}

void Loudspeaker::take_back_guesses() {
    for (Heard& heard : heard_) {
        if (heard.guessed) {
            heard.voice.reset();
        }
    }
}

void Loudspeaker::note_played(const std::shared_ptr<VoiceState>& voice) {
    auto same = std::ranges::find_if(heard_, [&](const Heard& heard) {
        return !heard.voice && heard.passage.layers == voice->passage.layers &&
               heard.passage.loop_start == voice->passage.loop_start &&
               heard.passage.end == voice->passage.end;
    });
    if (same == heard_.end()) {
        same = heard_.insert(same, {nullptr, voice->passage, std::llround(voice->place)});
    }
    same->voice = voice;
    same->guessed = Rerun::is_on();
}

void Loudspeaker::update(const Mixer& volumes) {
    std::erase_if(heard_, [](const Heard& heard) { return !heard.voice; });
    for (const std::shared_ptr<VoiceState>& voice : mixer_.voices) {
        // Its start was not shown, or a wrong guess has stopped it.
        if (std::ranges::count(heard_, voice, &Heard::voice) == 0) {
            heard_.push_back({voice, voice->passage, std::llround(voice->place), false, voice->seeks});
        }
    }
    for (Heard& heard : heard_) {
        play(heard, volumes);
    }
    // One that is over stays for as long as a rollback could play it again.
    std::erase_if(heard_, [](const Heard& heard) {
        return heard.voice->ended && !heard.channel && !heard.guessed && heard.voice.use_count() == 1;
    });
}

void Loudspeaker::play(Heard& heard, const Mixer& volumes) const {
    const VoiceState& voice = *heard.voice;
    const std::int64_t place = std::llround(voice.place);
    if (std::exchange(heard.seeks, voice.seeks) != voice.seeks) {
        heard.channel.reset();
        heard.over = false;
        heard.start = place;
    }
    // One that has come to its end in the game is heard to its end, however late it has started.
    const bool was_stopped = voice.ended && !heard.passage.is_over_at(place);
    if (was_stopped || voice.cue) {
        heard.channel.reset();
        heard.start = place;
        return;
    }
    ChannelSettings settings = mixer_.settings_of(voice);
    settings.gain *= volume_of(voice, volumes);
    if (!heard.channel && !heard.over && mixer_.output) {
        heard.channel = mixer_.output->open_channel(heard.passage, {heard.start, settings, voice.group});
    }
    if (heard.channel && heard.passage.is_over_at(heard.channel->update(settings))) {
        heard.channel.reset();
        heard.over = true;
    }
}

}  // namespace tethys::detail
