#pragma once

#include <array>
#include <string>

#include <tethys/audio/audio.hpp>

#include "audio/passage.hpp"

namespace tethys::detail {

/// Between these two places on its passage a voice fades out, to the sample.
struct Ending {
    std::int64_t begins = 0;
    std::int64_t silent = 0;

    explicit operator bool() const { return silent > 0; }
};

struct ChannelSettings {
    float gain;
    float pan;
    float pitch;
    bool paused;
    std::array<float, max_sound_layers> layer_gains;
    Ending ending;
};

/// One voice on a device. It must not outlive its output.
class Channel {
public:
    virtual ~Channel() = default;

    /// Applies the settings, keeps it playing, and gives the place on its passage that it has reached.
    virtual std::int64_t update(const ChannelSettings& settings) = 0;
};

struct ChannelStart {
    std::int64_t place;
    ChannelSettings settings;
    /// Whose effects it goes through.
    const SoundGroup* group;
    /// If there is one, it waits until that channel would reach `leader_place` at its present speed.
    const Channel* leader = nullptr;
    std::int64_t leader_place = 0;
};

/// A device that mixes voices. One thread at a time may use it.
class Output {
public:
    virtual ~Output() = default;

    virtual std::string name() const = 0;
    virtual bool connected() = 0;

    /// It must be updated at once. Null if the device has no more.
    virtual std::unique_ptr<Channel> open_channel(const Passage& passage, const ChannelStart& start) = 0;

    /// Null stands for the master. False if the device is not ready for them yet.
    virtual bool set_effects(const SoundGroup* group, const SoundEffects& effects) = 0;

    /// Only a loopback device does this.
    virtual void mix(std::span<float> samples) = 0;
};

/// These throw if there is none.
std::unique_ptr<Output> open_default_output();
std::unique_ptr<Output> open_loopback_output(int sample_rate);

}  // namespace tethys::detail
