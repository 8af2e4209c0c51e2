#include <algorithm>
#include <map>
#include <vector>

#include <tethys/core/error.hpp>

#include "audio/output.hpp"

// See web/sound.js. Places and lengths are in frames.
extern "C" {
/// Zero until the player's first gesture has let sound start.
int tethys_channel_open(int sample_rate, double place, bool streamed);
void tethys_channel_close(int channel, bool let_ring);
/// A negative `loop_start` means no loop.
void tethys_channel_add(int channel, int buffer, double from, double length, double loop_start);
double tethys_channel_update(int channel, float gain, float pan, float pitch, bool paused);
int tethys_buffer_make(const std::int16_t* samples, int frames, int channels);
/// Channels that play it keep it.
void tethys_buffer_release(int buffer);
}

namespace tethys::detail {
namespace {

class SoundBuffer {
public:
    SoundBuffer(std::span<const std::int16_t> samples, int channels)
        : id_(tethys_buffer_make(samples.data(), static_cast<int>(samples.size()) / channels, channels)) {}
    SoundBuffer(const SoundBuffer&) = delete;
    SoundBuffer& operator=(const SoundBuffer&) = delete;
    ~SoundBuffer() { tethys_buffer_release(id_); }

    int id() const { return id_; }

private:
    int id_;
};

class WebChannel final : public Channel {
public:
    /// With no `whole` buffer, it streams.
    WebChannel(int id, Passage passage, std::int64_t place, const SoundBuffer* whole)
        : id_(id), passage_(std::move(passage)), place_(place), queue_end_(place) {
        if (whole) {
            tethys_channel_add(id_, whole->id(), 0.0, static_cast<double>(format().frames),
                               static_cast<double>(passage_.loop_start.value_or(-1)));
        } else {
            decoder_ = passage_.clip->open();
            samples_.resize(static_cast<std::size_t>(format().sample_rate / 4 + 1) * format().channels);
        }
    }

    WebChannel(const WebChannel&) = delete;
    WebChannel& operator=(const WebChannel&) = delete;

    // It may have begun a little later than it was told to.
    ~WebChannel() override { tethys_channel_close(id_, passage_.is_over_at(place_)); }

    std::int64_t update(const ChannelSettings& settings) override {
        if (decoder_) {
            keep_fed(settings.pitch);
        }
        place_ = static_cast<std::int64_t>(
            tethys_channel_update(id_, settings.gain, settings.pan, settings.pitch, settings.paused));
        return place_;
    }

private:
    /// The page may stall for this many seconds, as it does to load a level, before a gap is heard.
    static constexpr float lead = 2.0F;

    const SoundFormat& format() const { return passage_.clip->format(); }

    /// Each piece begins with the last frame of the one before, which the browser needs to resample the seam.
    void keep_fed(float pitch) {
        const auto wanted =
            static_cast<std::int64_t>(lead * pitch * static_cast<float>(format().sample_rate));
        const int channels = format().channels;
        queue_end_ = std::max(queue_end_, place_);
        while (queue_end_ - place_ < wanted && !passage_.is_over_at(queue_end_)) {
            std::copy(samples_.end() - channels, samples_.end(), samples_.begin());
            const std::int64_t filled =
                passage_.read(*decoder_, queue_end_, std::span(samples_).subspan(channels));
            const SoundBuffer piece(
                std::span(samples_).first(static_cast<std::size_t>(filled + 1) * channels), channels);
            tethys_channel_add(id_, piece.id(), static_cast<double>(queue_end_), static_cast<double>(filled),
                               -1.0);
            queue_end_ += filled;
        }
    }

    int id_;
    Passage passage_;
    std::int64_t place_;
    std::int64_t queue_end_;
    std::unique_ptr<Decoder> decoder_;
    std::vector<std::int16_t> samples_;
};

class WebOutput final : public Output {
public:
    std::string name() const override { return "Web Audio"; }

    bool connected() override {
        std::erase_if(buffers_, [](const auto& entry) { return entry.first.expired(); });
        return true;
    }

    std::unique_ptr<Channel> open_channel(const Passage& passage, std::int64_t place) override {
        const Clip& clip = *passage.clip;
        const bool streamed = clip.samples().empty();
        const int id = tethys_channel_open(clip.format().sample_rate, static_cast<double>(place), streamed);
        if (id == 0) {
            return nullptr;
        }
        const SoundBuffer* const whole =
            streamed
                ? nullptr
                : &buffers_.try_emplace(passage.clip, clip.samples(), clip.format().channels).first->second;
        return std::make_unique<WebChannel>(id, passage, place, whole);
    }

    void mix(std::span<float> /*samples*/) override {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }

private:
    std::map<std::weak_ptr<const Clip>, SoundBuffer, std::owner_less<>> buffers_;
};

}  // namespace

std::unique_ptr<Output> open_default_output() { return std::make_unique<WebOutput>(); }

std::unique_ptr<Output> open_loopback_output(int /*sample_rate*/) {
    throw Error(ErrorCode::unsupported, "a page has no loopback device");
}

}  // namespace tethys::detail
