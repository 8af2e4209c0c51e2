#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "audio/clip.hpp"

namespace tethys::detail {

/// What a voice plays, from start to end. Places on it count frames as they are heard, through every loop.
struct Passage {
    std::shared_ptr<const Clip> clip;
    /// Nothing unless it loops.
    std::optional<std::int64_t> loop_start;

    /// The clip's frame that is heard at `place`.
    std::int64_t frame_at(std::int64_t place) const {
        const std::int64_t frames = clip->format().frames;
        return loop_start && place >= frames ? *loop_start + (place - frames) % (frames - *loop_start)
                                             : place;
    }

    bool is_over_at(std::int64_t place) const { return !loop_start && place >= clip->format().frames; }

    /// Fills `samples` with what is heard from `place` on. Gives the frames read, which are fewer at the end.
    std::int64_t read(Decoder& decoder, std::int64_t place, std::span<std::int16_t> samples) const {
        const SoundFormat& format = clip->format();
        const std::int64_t wanted = std::ssize(samples) / format.channels;
        std::int64_t filled = 0;
        while (filled < wanted && !is_over_at(place + filled)) {
            const std::int64_t frame = frame_at(place + filled);
            const std::int64_t count = std::min(wanted - filled, format.frames - frame);
            const auto size = static_cast<std::size_t>(count * format.channels);
            decoder.read(frame, samples.first(size));
            samples = samples.subspan(size);
            filled += count;
        }
        return filled;
    }
};

struct ChannelSettings {
    float gain;
    float pan;
    float pitch;
    bool paused;

    bool operator==(const ChannelSettings&) const = default;
};

/// One voice on a device. It must not outlive its output.
class Channel {
public:
    virtual ~Channel() = default;

    /// Applies the settings, keeps it playing, and gives the place on its passage that it has reached.
    virtual std::int64_t update(const ChannelSettings& settings) = 0;
};

/// A device that mixes voices. One thread at a time may use it.
class Output {
public:
    virtual ~Output() = default;

    virtual std::string name() const = 0;
    virtual bool connected() = 0;

    /// Silent until its first update. Null if the device has no more.
    virtual std::unique_ptr<Channel> open_channel(const Passage& passage, std::int64_t place) = 0;

    /// Only a loopback device does this.
    virtual void mix(std::span<float> samples) = 0;
};

/// These throw if there is none.
std::unique_ptr<Output> open_default_output();
std::unique_ptr<Output> open_loopback_output(int sample_rate);

}  // namespace tethys::detail
