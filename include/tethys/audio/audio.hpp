#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tethys/audio/sound.hpp>

namespace tethys {

namespace detail {

struct AudioSources;
struct Mixer;

struct Gain {
    float now = 1.0F;
    float target = 1.0F;
    Seconds fade_left{};
    bool paused = false;
};

}  // namespace detail

/// What some voices share. It acts on them from the next update on.
class SoundGroup : public detail::Opaque<detail::Gain> {
public:
    SoundGroup() = default;

    /// From 0 to 1. Setting it ends a fade.
    float gain() const { return inside_.now; }
    void set_gain(float gain);
    void fade_to(float gain, Seconds duration);

    bool paused() const { return inside_.paused; }
    void set_paused(bool paused) { inside_.paused = paused; }
};

/// An engine's sounds and voices. With no device they run silently on the clock, and still end on time.
class Audio : public detail::Opaque<std::unique_ptr<detail::Mixer>> {
public:
    static constexpr int max_voices = 255;

    explicit Audio(const detail::AudioSources& sources);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// A WAV or Ogg Vorbis file, decoded once and shared from then on. Its key is `path`.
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
