#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

namespace detail {
struct SoundState;
struct VoiceState;
}  // namespace detail

class Voice;
struct PlayOptions;

struct SoundEvents {
    /// A voice has played it to its end. The handle is good only for comparing.
    Signal<const Voice&> playback_completed;
    Signal<> disposed;
};

/// A handle to a sound or a piece of music. Once it is disposed of, every call but `exists` and `dispose`
/// throws.
class Sound : public detail::Opaque<std::weak_ptr<detail::SoundState>> {
public:
    Sound() = default;

    bool exists() const;

    /// Stops its voices, and leaves its samples to `release_unused`. Its `disposed` and its audio's
    /// `sound_disposed` are raised.
    void dispose() const;
    SoundEvents& events() const;

    Seconds duration() const;

    /// Each call is another voice. If none can be had, the one returned has already ended.
    Voice play(const PlayOptions& options) const;
    Voice play() const;

    bool operator==(const Sound& other) const {
        return !inside_.owner_before(other.inside_) && !other.inside_.owner_before(inside_);
    }
};

void transfer(Archive& archive, Sound& sound);

/// One part of a piece of music, such as its drums. It must have the rate and the channels of the piece.
struct MusicLayer {
    Sound sound{};
    /// From 0 to 1.
    float gain = 1.0F;
};

struct PlayOptions {
    /// Multiplies the samples, from 0 to 1.
    float gain = 1.0F;
    /// From -1 for left to 1 for right. More counts as those.
    float pan = 0.0F;
    /// Multiplies the speed too, from 0.25 to 4.
    float pitch = 1.0F;
    /// At `loop_end` it goes on from `loop_start`, with no gap. If both are zero, the loop is the one that
    /// the file's tags give, or else the whole sound.
    bool loop = false;
    Seconds loop_start{};
    Seconds start_at{};
    Seconds fade_in{};
    /// Empty for none.
    std::string group{};
    /// When there are too many voices, higher ones stay.
    int priority = 0;
    /// Zero for the sound's end.
    Seconds loop_end{};
    /// From 0 to 0.5. Each voice's pitch is up to this share higher or lower, so that a sound which repeats
    /// does not grow stale. It takes nothing from the game's random generator.
    float pitch_variation = 0.0F;
    /// Its place in the world. It is then quieter the farther it is from the listener, and comes from that
    /// side.
    std::optional<Vec2> location{};
    /// With a location: how many pixels away it falls silent. Within a quarter of that it has its full gain.
    float range = 800.0F;
    /// Up to seven more sounds that play in step with it, each at a gain of its own.
    std::vector<MusicLayer> layers{};
};

/// The moments at which a piece of music may change.
struct Beat {
    /// Beats a minute, counted from the start of the sound.
    float tempo = 120.0F;
    /// 1 for any beat, 4 for the start of a bar of four.
    int every = 1;
};

/// A handle to one playing of a sound. A voice ends when it will, so no call throws for that: an ended one
/// ignores what it is told.
class Voice : public detail::Opaque<std::weak_ptr<detail::VoiceState>> {
public:
    Voice() = default;

    /// True until it ends, is stopped or is stolen; while it is paused too.
    bool exists() const;

    /// It fades to silence in that time, whatever gain it is given meanwhile, and then ends without an event.
    void stop(Seconds fade_out = {}) const;

    bool paused() const;
    void set_paused(bool paused) const;

    /// Within the sound.
    Seconds position() const;
    void seek(Seconds position) const;

    /// Setting it ends a fade.
    float gain() const;
    void set_gain(float gain) const;
    void fade_to(float gain, Seconds duration) const;

    void set_pan(float pan) const;
    void set_pitch(float pitch) const;
    /// Moves it in the world.
    void set_location(Vec2 location) const;

    /// Fades one of its layers, or its own sound without the layers. Throws if it plays no such sound.
    void fade_layer(const Sound& layer, float gain, Seconds duration) const;

    /// Starts `next` on this voice's next beat, to the sample, and ends this one there. Over the `fade_in` of
    /// `options` the two cross. If this one has ended, `next` starts at once.
    Voice change_to(const Sound& next, Beat beat, const PlayOptions& options = {}) const;

    bool operator==(const Voice& other) const {
        return !inside_.owner_before(other.inside_) && !other.inside_.owner_before(inside_);
    }
};

void transfer(Archive& archive, Voice& voice);

}  // namespace tethys
