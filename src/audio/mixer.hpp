#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/audio/audio.hpp>
#include <tethys/core/log.hpp>

#include "audio/output.hpp"

namespace tethys::detail {

struct SoundState {
    SoundState(Mixer& owner, std::string name, Resource<Clip> data)
        : mixer(owner), key(std::move(name)), clip(std::move(data)) {}

    Mixer& mixer;
    std::string key;
    Resource<Clip> clip;
    SoundEvents events{};
    bool disposed = false;
    /// The game has made it from samples, and not from a file.
    bool generated = false;
    bool streamed = false;
    /// Sounds are numbered as they are added, in any future.
    std::uint64_t number = 0;
};

struct VoiceState {
    Mixer& mixer;
    std::shared_ptr<SoundState> sound;
    Passage passage;
    /// Its own gain, fade and pause.
    SoundGroup own;
    const SoundGroup* group;
    float pan;
    float pitch;
    int priority;
    /// On its passage. With no channel, the clock moves it on.
    double place;
    /// Voices are numbered as they are played.
    std::uint64_t number = 0;
    bool stopping = false;
    /// Null while there is no device.
    std::unique_ptr<Channel> channel{};
    /// It has left the mixer, and only a snapshot keeps it.
    bool ended = false;
};

float checked_pan(float pan);

/// The inside of an `Audio`.
struct Mixer {
    Mixer(Audio& owner, ResourceCache& resources, Log& engine_log)
        : audio(owner), cache(resources), log(engine_log) {}

    Audio& audio;
    ResourceCache& cache;
    Log& log;
    std::vector<std::shared_ptr<SoundState>> sounds;
    std::uint64_t sounds_added = 0;
    std::map<std::string, SoundGroup, std::less<>> groups;
    SoundGroup master;
    int voice_limit = 32;

    /// Is called when an output is needed, and again if that one is lost. Empty once it has failed.
    std::function<std::unique_ptr<Output>()> open_output;
    std::unique_ptr<Output> output;
    /// From the oldest on.
    std::vector<std::shared_ptr<VoiceState>> voices;

    /// Is given the voices that have reached their ends in an update, and may name others instead.
    std::function<void(std::vector<std::uint64_t>&)> settle_endings;

    /// Voices go on from where they are. Null is silence.
    void set_output(std::unique_ptr<Output> next);
    void open_output_if_wanted();

    /// Null if no voice can be had.
    std::shared_ptr<VoiceState> play(const std::shared_ptr<SoundState>& sound, const PlayOptions& options);

    /// Ends the least important voices until `count` are left, but none above `priority`. False if more are
    /// left.
    bool thin_out(int count, int priority);
    void stop(const VoiceState& voice);
    void seek(VoiceState& voice, Seconds position) const;

    /// Tells its channel what has changed, and notes how far that has come.
    void refresh(VoiceState& voice) const;

    void update(Seconds elapsed);

    /// Takes the voices for which `ends` gives true out.
    void end_voices(const std::function<bool(const std::shared_ptr<VoiceState>&)>& ends);

    /// A restore sets the channels aside, and they play on. Until `rejoin_channels`, no voice is heard of.
    void transfer(Archive& archive);
    /// Likewise, and they stop, so that nothing is heard.
    void silence_channels();
    /// Gives each channel back to its voice, or to the one that has been played again in its place. The
    /// others stop, and voices that have none start where they are.
    void rejoin_channels();

    // mixer_saving.cpp

    /// For a save or a load: the music and the loops, with their places. Other voices play on to their ends.
    void describe_music(Archive& archive);
    /// Those of the last load, by the numbers that they were saved with.
    std::map<std::uint64_t, std::weak_ptr<VoiceState>> loaded_voices;

private:
    bool is_paused(const VoiceState& voice) const {
        return voice.own.paused() || voice.group->paused() || master.paused();
    }
    void replace_lost_output(Seconds elapsed);
    void find_endings(Seconds elapsed);
    void transfer_sounds(Archive& archive);

    struct Aside {
        std::uint64_t number;
        std::shared_ptr<const Clip> clip;
        std::unique_ptr<Channel> channel;
    };

    std::vector<Aside> aside_;
    bool restored_ = false;
    Seconds output_age_{};
    bool last_was_short_lived_ = false;
    std::uint64_t played_ = 0;
    std::vector<std::uint64_t> ended_;
    std::vector<std::pair<std::shared_ptr<SoundState>, Voice>> completed_;
};

template <class Public, class State>
Public handle_to(const std::shared_ptr<State>& state) {
    Public handle;
    inside_of(handle) = state;
    return handle;
}

/// Moves its fade on. True if that is over.
bool advance_fade(SoundGroup& group, Seconds elapsed);

}  // namespace tethys::detail
