#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <tethys/audio/sound.hpp>

namespace tethys {

/// What is done to the sum of a group's voices, in this order.
struct SoundEffects {
    /// Muffles what is higher than this many hertz, from 20 to 20,000. Zero is off.
    float low_pass_hz = 0.0F;
    /// How loud each echo is beside the one before it, from 0 to 0.9. Zero is off.
    float echo = 0.0F;
    /// From 0.01 to 2 seconds.
    Seconds echo_delay{0.25};
    /// How much of a room's sound is added, from 0 to 1. Zero is off.
    float reverb = 0.0F;
    /// How long that takes to fall by 60 dB, from 0.1 to 10 seconds.
    Seconds reverb_time{1.5};

    bool operator==(const SoundEffects&) const = default;
};

/// How a group makes way for another, as music does for speech.
struct Ducking {
    /// The other group's name. Empty for none.
    std::string under{};
    /// What the gain is multiplied by while any voice of that group plays, from 0 to 1.
    float gain = 0.3F;
    /// How long it takes to go down, and to come back.
    Seconds attack{0.1};
    Seconds release{0.5};
};

namespace detail {

struct AudioSources;
struct Mixer;

struct Gain {
    float now = 1.0F;
    float target = 1.0F;
    Seconds fade_left{};
    bool paused = false;
};

struct GroupState {
    Gain gain{};
    SoundEffects effects{};
    Ducking ducking{};
    /// How far it has made way, from 0 to 1.
    float ducked = 0.0F;
};

}  // namespace detail

/// What some voices share. It acts on them from the next update on.
class SoundGroup : public detail::Opaque<detail::GroupState> {
public:
    SoundGroup() = default;

    /// From 0 to 1. Setting it ends a fade.
    float gain() const { return inside_.gain.now; }
    void set_gain(float gain);
    void fade_to(float gain, Seconds duration);

    bool paused() const { return inside_.gain.paused; }
    void set_paused(bool paused) { inside_.gain.paused = paused; }

    const SoundEffects& effects() const { return inside_.effects; }
    void set_effects(const SoundEffects& effects);

    const Ducking& ducking() const { return inside_.ducking; }
    void set_ducking(Ducking ducking);
};

/// An engine's sounds and voices. With no device they run silently on the clock, and still end on time.
class Audio : public detail::Opaque<std::unique_ptr<detail::Mixer>> {
public:
    static constexpr int max_voices = 255;

    explicit Audio(const detail::AudioSources& sources);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// A WAV, Ogg Vorbis, Opus, FLAC or MP3 file, decoded once and shared from then on. Its key is `path`.
    Sound sound(std::string_view path);

    /// The same, but decoded as it plays.
    Sound music(std::string_view path);

    /// Short for `sound(path).play(options)`.
    Voice play(std::string_view path, const PlayOptions& options = {}) { return sound(path).play(options); }

    /// A sound from samples, with left and right taking turns if it has two channels. Throws if `key` is
    /// taken.
    Sound add(std::string key, std::span<const std::int16_t> samples, int sample_rate, int channels = 1);

    /// Made when it is first named.
    SoundGroup& group(std::string_view name);
    /// Acts on every voice.
    SoundGroup& master();

    /// Where voices with a location are heard from, in the world. With nothing, as at first, that is the
    /// centre of the main view's camera.
    std::optional<Vec2> listener() const;
    void set_listener(std::optional<Vec2> location);

    /// 32 at first. A voice beyond it ends one that is stopping, or else another that has no higher priority:
    /// one of the lowest, one that does not loop if there is any, and of those the oldest.
    int voice_limit() const;
    void set_voice_limit(int limit);
    int voice_count() const;

    /// Plays on the system's device, which is opened when a sound is first loaded. A host with a window calls
    /// this.
    void use_device();

    /// Plays into memory instead, as fast as `mix` asks: for tests and recordings.
    void use_loopback(int sample_rate = 48000);
    /// Fills `samples` with what comes next, with left and right taking turns.
    void mix(std::span<float> samples);

    /// The device's name. Empty while there is none.
    std::string device() const;

    /// With the sound's key, and its handle, which is good only for comparing.
    Signal<const std::string&, const Sound&> sound_disposed;
};

}  // namespace tethys
