#pragma once

#include <memory>
#include <string>

#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>

namespace tethys {

namespace detail {
struct SoundState;
struct VoiceState;
}  // namespace detail

struct PlayOptions {
    /// Multiplies the samples, from 0 to 1.
    float gain = 1.0F;
    /// From -1 for left to 1 for right. More counts as those.
    float pan = 0.0F;
    /// Multiplies the speed too, from 0.25 to 4.
    float pitch = 1.0F;
    /// After its end it goes on from `loop_start`, with no gap.
    bool loop = false;
    Seconds loop_start{};
    Seconds start_at{};
    Seconds fade_in{};
    /// Empty for none.
    std::string group{};
    /// When there are too many voices, higher ones stay.
    int priority = 0;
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

    bool operator==(const Voice& other) const {
        return !inside_.owner_before(other.inside_) && !other.inside_.owner_before(inside_);
    }
};

void transfer(Archive& archive, Voice& voice);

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
    Voice play(const PlayOptions& options = {}) const;

    bool operator==(const Sound& other) const {
        return !inside_.owner_before(other.inside_) && !other.inside_.owner_before(inside_);
    }
};

void transfer(Archive& archive, Sound& sound);

}  // namespace tethys
