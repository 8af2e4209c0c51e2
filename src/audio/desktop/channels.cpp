#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <tethys/core/math.hpp>

#include "audio/desktop/device.hpp"

namespace tethys::detail {
namespace {

class SourceChannel : public Channel {
public:
    SourceChannel(OpenAlDevice& device, ALuint source, Track track)
        : device_(device), source_(source), track_(std::move(track)) {
        alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
    }

    SourceChannel(const SourceChannel&) = delete;
    SourceChannel& operator=(const SourceChannel&) = delete;

    ~SourceChannel() override {
        const OpenAlDevice::Current current(device_);
        alDeleteSources(1, &source_);
    }

    std::int64_t update(const ChannelSettings& settings) final {
        const OpenAlDevice::Current current(device_);
        if (std::exchange(settings_, settings) != settings) {
            apply(settings);
        }
        // The state first: if it ends between the two, it is found to have done so next time.
        const bool stopped = number(AL_SOURCE_STATE) == AL_STOPPED;
        const std::int64_t place = keep_fed(stopped, settings.pitch);
        const ALint state = number(AL_SOURCE_STATE);
        if (settings.paused && state == AL_PLAYING) {
            alSourcePause(source_);
        } else if (!settings.paused && (state == AL_INITIAL || state == AL_PAUSED) &&
                   !track_.is_over_at(place)) {
            alSourcePlay(source_);
        }
        return place;
    }

protected:
    /// Gives the place that it has reached.
    virtual std::int64_t keep_fed(bool stopped, float pitch) = 0;

    ALint number(ALenum name) const {
        ALint value = 0;
        alGetSourcei(source_, name, &value);
        return value;
    }

    OpenAlDevice& device_;
    ALuint source_;
    Track track_;

private:
    /// The speakers stand 30 degrees to each side, and the far channel of a stereo sound moves over to the
    /// near one. OpenAL Soft has a mono sound wholly in one speaker only at twice that angle.
    void apply(const ChannelSettings& settings) const {
        constexpr Angle side = Angle::from_degrees(30.0F);
        alSourcef(source_, AL_GAIN, settings.gain);
        alSourcef(source_, AL_PITCH, settings.pitch);
        const Angle bearing = side * 2.0F * settings.pan;
        alSource3f(source_, AL_POSITION, sin(bearing), 0.0F, -cos(bearing));
        const auto leftward = [&](float home) {
            return -side.radians() * std::clamp(home + 2.0F * settings.pan, -1.0F, 1.0F);
        };
        alSourcefv(source_, AL_STEREO_ANGLES, std::array{leftward(-1.0F), leftward(1.0F)}.data());
    }

    std::optional<ChannelSettings> settings_;
};

/// Plays one buffer that holds the whole clip.
class WholeChannel final : public SourceChannel {
public:
    WholeChannel(OpenAlDevice& device, ALuint source, const Track& track, std::int64_t place)
        : SourceChannel(device, source, track), start_(track.frame_at(place)) {
        alSourcei(source, AL_BUFFER, static_cast<ALint>(device.buffer_of(track.clip)));
        alSourcei(source, AL_LOOPING, track.loop_start ? AL_TRUE : AL_FALSE);
        alSourcei(source, AL_SAMPLE_OFFSET, static_cast<ALint>(start_));
    }

private:
    std::int64_t keep_fed(bool stopped, float) override {
        if (stopped) {
            return track_.clip->format().frames;
        }
        return number(AL_SOURCE_STATE) == AL_INITIAL ? start_ : number(AL_SAMPLE_OFFSET);
    }

    std::int64_t start_;
};

/// Queues short buffers. A loop goes on inside one, so it has no gap.
class StreamChannel final : public SourceChannel {
public:
    StreamChannel(OpenAlDevice& device, ALuint source, const Track& track, std::int64_t place)
        : SourceChannel(device, source, track), queue_start_(place), queue_end_(place) {}

    StreamChannel(const StreamChannel&) = delete;
    StreamChannel& operator=(const StreamChannel&) = delete;

    ~StreamChannel() override {
        const OpenAlDevice::Current current(device_);
        alSourceStop(source_);
        alSourcei(source_, AL_BUFFER, AL_NONE);
        alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
    }

private:
    /// The engine thread may stall for this many seconds, as it does to load a level, before a gap is heard.
    static constexpr float lead = 2.0F;

    std::int64_t keep_fed(bool stopped, float pitch) override {
        for (ALint done = number(AL_BUFFERS_PROCESSED); done > 0; --done) {
            alSourceUnqueueBuffers(source_, 1, &spare_.emplace_back());
            queue_start_ = std::min(queue_start_ + buffer_frames_, queue_end_);
        }
        const ALint offset = number(AL_SAMPLE_OFFSET);
        if (!stopped && number(AL_SOURCE_STATE) == AL_STOPPED) {
            // Buffers that are added now would count as played.
            return queue_start_;
        }
        if (stopped) {
            alSourceRewind(source_);
        }
        const auto wanted =
            static_cast<std::int64_t>(lead * pitch * static_cast<float>(format().sample_rate));
        while (queue_end_ - queue_start_ < wanted && !track_.is_over_at(queue_end_)) {
            queue_next();
        }
        return queue_start_ + offset;
    }

    const SoundFormat& format() const { return track_.clip->format(); }

    void queue_next() {
        const std::int64_t filled = track_.read(*decoder_, queue_end_, samples_);
        queue_end_ += filled;
        if (spare_.empty()) {
            alGenBuffers(1, &buffers_.emplace_back());
            spare_.push_back(buffers_.back());
        }
        fill_buffer(spare_.back(), format(), std::span(samples_).first(filled * format().channels));
        alSourceQueueBuffers(source_, 1, &spare_.back());
        spare_.pop_back();
    }

    std::unique_ptr<Decoder> decoder_ = track_.clip->open();
    std::int64_t buffer_frames_ = format().sample_rate / 8;
    std::vector<std::int16_t> samples_ = std::vector<std::int16_t>(buffer_frames_ * format().channels);
    std::vector<ALuint> buffers_;
    std::vector<ALuint> spare_;
    /// The places on the track between which buffers are queued.
    std::int64_t queue_start_;
    std::int64_t queue_end_;
};

}  // namespace

std::unique_ptr<Channel> make_openal_channel(OpenAlDevice& device, ALuint source, const Track& track,
                                             std::int64_t place) {
    if (track.clip->samples().empty() || track.loop_start.value_or(0) != 0) {
        return std::make_unique<StreamChannel>(device, source, track, place);
    }
    return std::make_unique<WholeChannel>(device, source, track, place);
}

}  // namespace tethys::detail
