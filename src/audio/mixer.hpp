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

struct VoiceState;

/// What a voice waits for before it starts: that another reaches a place on its passage.
struct Cue {
    std::weak_ptr<VoiceState> leader;
    std::int64_t place = 0;
    /// The leader's pitch when the channel was told how long to wait. Zero while either is paused.
    float pitch = 0.0F;
};

struct VoiceLayer {
    std::shared_ptr<SoundState> sound;
    Gain gain;
};

struct VoiceState {
    Mixer& mixer;
    std::shared_ptr<SoundState> sound;
    Passage passage;
    /// One for each of the passage's.
    std::vector<VoiceLayer> layers{};
    /// Its own gain, fade and pause.
    Gain own{};
    const SoundGroup* group = nullptr;
    float pan = 0.0F;
    float pitch = 1.0F;
    std::optional<Vec2> location{};
    float range = 0.0F;
    int priority = 0;
    /// On its passage. With no channel, the clock moves it on.
    double place = 0.0;
    /// Voices are numbered as they are played.
    std::uint64_t number = 0;
    std::optional<Cue> cue{};
    /// Where another takes over.
    Ending ending{};
    std::weak_ptr<VoiceState> successor{};
    bool stopping = false;
    /// How often it has been moved to another place.
    std::uint32_t seeks = 0;
    /// Null while there is no device.
    std::unique_ptr<Channel> channel{};
    /// It has left the mixer, and only a snapshot keeps it.
    bool ended = false;

    /// The voice that it waits for, if any.
    std::shared_ptr<VoiceState> leader() const { return cue ? cue->leader.lock() : nullptr; }

    Seconds time_of(std::int64_t frames) const {
        return Seconds(static_cast<double>(frames) / passage.format().sample_rate);
    }
};

// voice_options.cpp

float checked_pan(float pan);
/// The frame at that time. Throws, and names `what`, unless it lies in the sound.
std::int64_t frame_of(Seconds time, const SoundFormat& format, std::string_view what);
/// One that is not yet in its mixer. Throws if an option is out of range.
std::shared_ptr<VoiceState> make_voice(const std::shared_ptr<SoundState>& sound, const PlayOptions& options,
                                       std::uint64_t number);
/// The place at which a voice can next give way to another.
std::int64_t next_beat(const VoiceState& voice, Beat beat);

/// Throws if the sound has been disposed of.
std::shared_ptr<SoundState> sound_of(const Sound& sound);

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
    std::optional<Vec2> listener;
    /// The main view's camera: where it looks, and which way its right lies in the world.
    Vec2 camera_center;
    Vec2 camera_right{1.0F, 0.0F};

    /// Is called when an output is needed, and again if that one is lost. Empty once it has failed.
    std::function<std::unique_ptr<Output>()> open_output;
    std::unique_ptr<Output> output;
    /// From the oldest on.
    std::vector<std::shared_ptr<VoiceState>> voices;

    /// Is given the voices that have reached their ends in an update, and may name others instead.
    std::function<void(std::vector<std::uint64_t>&)> settle_endings;

    /// These two are a `Loudspeaker`'s. With one, voices have no channels of their own, and go by the clock.
    std::function<void(const std::shared_ptr<VoiceState>&)> on_played;
    std::function<void()> before_output_changes;

    /// Voices go on from where they are. Null is silence.
    void set_output(std::unique_ptr<Output> next);
    void open_output_if_wanted();

    /// Null if no voice can be had.
    std::shared_ptr<VoiceState> play(const std::shared_ptr<SoundState>& sound, const PlayOptions& options);
    /// The same, for one that takes over from `voice` on a beat.
    std::shared_ptr<VoiceState> change(std::shared_ptr<VoiceState> voice,
                                       const std::shared_ptr<SoundState>& next, Beat beat,
                                       const PlayOptions& options);

    /// Ends the least important voices until `count` are left, but none above `priority`. False if more are
    /// left. `spared` comes last.
    bool thin_out(int count, int priority, const VoiceState* spared = nullptr);
    void stop(const VoiceState& voice);
    void seek(VoiceState& voice, Seconds position) const;

    ChannelSettings settings_of(const VoiceState& voice) const;
    /// Tells its channel what has changed, and notes how far that has come.
    void refresh(VoiceState& voice) const;

    void update(Seconds elapsed);

    /// Takes the voices for which `ends` gives true out. What one of them was to replace plays on.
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
        return voice.own.paused || voice.group->paused() || master.paused();
    }
    /// Ends its wait if the time has come. False while it can have no channel.
    bool follow_cue(VoiceState& voice) const;
    void advance_group(SoundGroup& group, Seconds elapsed);
    void replace_lost_output(Seconds elapsed);
    void find_endings(Seconds elapsed);
    void transfer_sounds(Archive& archive);

    struct Aside {
        std::uint64_t number;
        std::vector<std::shared_ptr<const Clip>> layers;
        std::unique_ptr<Channel> channel;
    };

    std::vector<Aside> aside_;
    /// What the output has been told.
    std::map<const SoundGroup*, SoundEffects> applied_effects_;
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

/// Throws if either is out of range.
void start_fade(Gain& gain, float target, Seconds duration);
/// Moves its fade on. True if that is over.
bool advance_fade(Gain& gain, Seconds elapsed);

}  // namespace tethys::detail
