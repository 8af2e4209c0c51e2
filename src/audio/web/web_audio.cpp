#include <algorithm>
#include <map>
#include <vector>

#include <tethys/core/error.hpp>

#include "audio/output.hpp"
#include "audio/reverb.hpp"

// See web/sound.js. Places and lengths are in frames.
extern "C" {
/// Zero until the player's first gesture has let sound start. A `leader` of zero is none.
int tethys_channel_open(int sample_rate, double place, bool streamed, const void* group, int leader,
                        double leader_place);
void tethys_channel_close(int channel, bool let_ring);
/// A negative `loop_start` means no loop.
void tethys_channel_add(int channel, int layer, int buffer, double from, double length, double loop_start);
void tethys_channel_set_layer(int channel, int layer, float gain);
void tethys_channel_set_ending(int channel, double begins, double silent);
double tethys_channel_update(int channel, float gain, float pan, float pitch, bool paused);
/// The device's. Zero until sound may start.
int tethys_sound_rate();
void tethys_group_set_effects(const void* group, float low_pass_hz, float echo, double echo_delay,
                              float reverb);
/// What its reverb makes of a click, with left and right taking turns.
void tethys_group_set_room(const void* group, const float* samples, int frames);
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
            tethys_channel_add(id_, 0, whole->id(), 0.0, static_cast<double>(passage_.end),
                               static_cast<double>(passage_.loop_start.value_or(-1)));
            return;
        }
        const auto piece = static_cast<std::size_t>(format().sample_rate / 4 + 1) * format().channels;
        for (const auto& layer : passage_.layers) {
            streams_.push_back({PassageReader(passage_, *layer), std::vector<std::int16_t>(piece)});
        }
    }

    WebChannel(const WebChannel&) = delete;
    WebChannel& operator=(const WebChannel&) = delete;

    // It may have begun a little later than it was told to.
    ~WebChannel() override { tethys_channel_close(id_, passage_.is_over_at(place_)); }

    int id() const { return id_; }

    std::int64_t update(const ChannelSettings& settings) override {
        for (int layer = 0; layer < std::ssize(passage_.layers); ++layer) {
            tethys_channel_set_layer(id_, layer, settings.layer_gains[layer]);
        }
        if (!streams_.empty()) {
            keep_fed(settings.pitch);
        }
        if (std::exchange(has_ending_, settings.ending.silent > 0) || has_ending_) {
            tethys_channel_set_ending(id_, static_cast<double>(settings.ending.begins),
                                      static_cast<double>(settings.ending.silent));
        }
        place_ = static_cast<std::int64_t>(
            tethys_channel_update(id_, settings.gain, settings.pan, settings.pitch, settings.paused));
        return place_;
    }

private:
    struct Stream {
        PassageReader reader;
        std::vector<std::int16_t> samples;
    };

    /// The page may stall for this many seconds, as it does to load a level, before a gap is heard.
    static constexpr float lead = 2.0F;

    const SoundFormat& format() const { return passage_.format(); }

    /// Each piece begins with the last frame of the one before, which the browser needs to resample the seam.
    void keep_fed(float pitch) {
        const auto wanted =
            static_cast<std::int64_t>(lead * pitch * static_cast<float>(format().sample_rate));
        const int channels = format().channels;
        queue_end_ = std::max(queue_end_, place_);
        while (queue_end_ - place_ < wanted && !passage_.is_over_at(queue_end_)) {
            std::int64_t filled = 0;
            for (int layer = 0; auto& [reader, samples] : streams_) {
                std::copy(samples.end() - channels, samples.end(), samples.begin());
                filled = reader.read(queue_end_, std::span(samples).subspan(channels));
                const SoundBuffer piece(
                    std::span(samples).first(static_cast<std::size_t>(filled + 1) * channels), channels);
                tethys_channel_add(id_, layer++, piece.id(), static_cast<double>(queue_end_),
                                   static_cast<double>(filled), -1.0);
            }
            queue_end_ += filled;
        }
    }

    int id_;
    Passage passage_;
    std::int64_t place_;
    bool has_ending_ = false;
    std::int64_t queue_end_;
    /// One for each layer.
    std::vector<Stream> streams_;
};

class WebOutput final : public Output {
public:
    std::string name() const override { return "Web Audio"; }

    bool connected() override {
        std::erase_if(buffers_, [](const auto& entry) { return entry.first.expired(); });
        return true;
    }

    std::unique_ptr<Channel> open_channel(const Passage& passage, const ChannelStart& start) override {
        const std::shared_ptr<const Clip>& clip = passage.layers.front();
        const bool streamed = clip->samples().empty() || passage.layers.size() > 1;
        const int id = tethys_channel_open(
            clip->format().sample_rate, static_cast<double>(start.place), streamed, start.group,
            start.leader ? static_cast<const WebChannel*>(start.leader)->id() : 0,
            static_cast<double>(start.leader_place));
        if (id == 0) {
            return nullptr;
        }
        const SoundBuffer* const whole =
            streamed ? nullptr
                     : &buffers_.try_emplace(clip, clip->samples(), clip->format().channels).first->second;
        return std::make_unique<WebChannel>(id, passage, start.place, whole);
    }

    bool set_effects(const SoundGroup* group, const SoundEffects& effects) override {
        const int rate = tethys_sound_rate();
        if (rate == 0) {
            return false;
        }
        tethys_group_set_effects(group, effects.low_pass_hz, effects.echo, effects.echo_delay.count(),
                                 effects.reverb);
        if (effects.reverb > 0.0F &&
            std::exchange(room_times_[group], effects.reverb_time) != effects.reverb_time) {
            // The browser convolves with the desktop's reverb, so both sound alike.
            Reverb reverb(rate);
            reverb.set_time(effects.reverb_time);
            std::vector<Vec2> room(static_cast<std::size_t>(effects.reverb_time.count() * rate));
            for (float click = 1.0F; Vec2 & frame : room) {
                frame = reverb.next(std::exchange(click, 0.0F));
            }
            tethys_group_set_room(group, &room.front().x, static_cast<int>(room.size()));
        }
        return true;
    }

    void mix(std::span<float> /*samples*/) override {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }

private:
    std::map<std::weak_ptr<const Clip>, SoundBuffer, std::owner_less<>> buffers_;
    std::map<const SoundGroup*, Seconds> room_times_;
};

}  // namespace

std::unique_ptr<Output> open_default_output() { return std::make_unique<WebOutput>(); }

std::unique_ptr<Output> open_loopback_output(int /*sample_rate*/) {
    throw Error(ErrorCode::unsupported, "a page has no loopback device");
}

}  // namespace tethys::detail
