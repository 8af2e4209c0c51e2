#include "audio/desktop/mixing.hpp"

#include <array>
#include <atomic>
#include <cmath>
#include <new>

#include <miniaudio.h>

#include <tethys/core/math.hpp>

namespace tethys::detail {
namespace {

/// How much of a voice's left and right goes to the left speaker, and then to the right one.
using SpeakerGains = std::array<float, 4>;

/// At equal power, as a browser pans. The far channel of a stereo sound moves over to the near one.
SpeakerGains speaker_gains(float gain, float pan, int channels) {
    const auto shares = [gain](float rightward) {
        const Angle angle = Angle::from_degrees(90.0F * rightward);
        return Vec2{cos(angle), sin(angle)} * gain;
    };
    if (channels == 1) {
        const Vec2 only = shares((pan + 1.0F) / 2.0F);
        return {only.x, 0.0F, only.y, 0.0F};
    }
    const Vec2 left = shares(std::max(pan, 0.0F));
    const Vec2 right = shares(std::min(pan, 0.0F) + 1.0F);
    return {left.x, right.x, left.y, right.y};
}

}  // namespace

/// It decodes on the thread that mixes, so no stall of the game is heard.
class MixedChannel final : public Channel {
public:
    MixedChannel(MixingOutput& output, Passage passage, std::int64_t place)
        : output_(output), passage_(std::move(passage)), place_(place), decoded_to_(place) {
        ma_linear_resampler_config config = ma_linear_resampler_config_init(
            ma_format_f32, format().channels, format().sample_rate, output.sample_rate_);
        // Its filter does not stay stable while the pitch changes.
        config.lpfOrder = 0;
        if (ma_linear_resampler_init(&config, nullptr, &resampler_) != MA_SUCCESS) {
            throw std::bad_alloc();
        }
        const std::scoped_lock lock(output_.mutex_);
        output_.channels_.push_back(this);
    }

    MixedChannel(const MixedChannel&) = delete;
    MixedChannel& operator=(const MixedChannel&) = delete;

    ~MixedChannel() override {
        const std::scoped_lock lock(output_.mutex_);
        std::erase(output_.channels_, this);
        output_.let_fade(last_frame_);
        ma_linear_resampler_uninit(&resampler_, nullptr);
    }

    std::int64_t update(const ChannelSettings& settings) override {
        gain_ = settings.gain;
        pan_ = settings.pan;
        pitch_ = settings.pitch;
        paused_ = settings.paused;
        return place_;
    }

    void add_to(std::span<float> samples) {
        if (paused_) {
            output_.let_fade(std::exchange(last_frame_, {}));
            gains_ = wanted_gains_ = {};
            return;
        }
        follow_settings();
        std::array<float, 2 * block_frames> block{};
        while (!samples.empty() && !passage_.is_over_at(place_)) {
            const std::size_t frames = resample(block.data(), std::min(samples.size() / 2, block_frames));
            spread(block.data(), samples.first(2 * frames));
            samples = samples.subspan(2 * frames);
        }
        if (passage_.is_over_at(place_)) {
            last_frame_ = {};
        }
    }

private:
    static constexpr std::size_t block_frames = 256;

    const SoundFormat& format() const { return passage_.clip->format(); }

    void follow_settings() {
        const auto rate =
            static_cast<ma_uint32>(std::lround(pitch_ * static_cast<float>(format().sample_rate)));
        if (std::exchange(rate_, rate) != rate) {
            ma_linear_resampler_set_rate(&resampler_, rate, output_.sample_rate_);
        }
        const SpeakerGains wanted = speaker_gains(gain_, pan_, format().channels);
        if (std::exchange(wanted_gains_, wanted) != wanted) {
            glide_left_ = output_.glide_frames();
        }
        if (!std::exchange(begun_, true)) {
            gains_ = wanted;
        }
    }

    void decode_block() {
        std::array<std::int16_t, 2 * block_frames> whole{};
        const std::int64_t frames =
            passage_.read(*decoder_, decoded_to_, std::span(whole).first(block_frames * format().channels));
        decoded_to_ += frames;
        unheard_ = std::span(decoded_).first(frames * format().channels);
        ma_pcm_s16_to_f32(unheard_.data(), whole.data(), unheard_.size(), ma_dither_mode_none);
    }

    /// Gives how many frames it has made, which may be none.
    std::size_t resample(float* block, ma_uint64 frames) {
        if (unheard_.empty()) {
            decode_block();
        }
        ma_uint64 taken = unheard_.size() / format().channels;
        ma_linear_resampler_process_pcm_frames(&resampler_, unheard_.data(), &taken, block, &frames);
        unheard_ = unheard_.subspan(taken * format().channels);
        place_ += static_cast<std::int64_t>(taken);
        return frames;
    }

    void spread(const float* block, std::span<float> samples) {
        const int channels = format().channels;
        for (std::size_t index = 0; index < samples.size(); index += 2, block += channels) {
            if (glide_left_ > 0) {
                glide();
            }
            last_frame_ = {block[0] * gains_[0] + block[channels - 1] * gains_[1],
                           block[0] * gains_[2] + block[channels - 1] * gains_[3]};
            samples[index] += last_frame_.x;
            samples[index + 1] += last_frame_.y;
        }
    }

    void glide() {
        for (std::size_t index = 0; index < gains_.size(); ++index) {
            gains_[index] =
                std::lerp(gains_[index], wanted_gains_[index], 1.0F / static_cast<float>(glide_left_));
        }
        --glide_left_;
    }

    MixingOutput& output_;
    const Passage passage_;

    // The engine's thread and the mixing one share these.
    std::atomic<float> gain_ = 0.0F;
    std::atomic<float> pan_ = 0.0F;
    std::atomic<float> pitch_ = 1.0F;
    std::atomic<bool> paused_ = true;
    std::atomic<std::int64_t> place_;

    std::unique_ptr<Decoder> decoder_ = passage_.clip->open();
    std::int64_t decoded_to_;
    std::array<float, 2 * block_frames> decoded_{};
    std::span<float> unheard_;
    ma_linear_resampler resampler_{};
    ma_uint32 rate_ = 0;
    SpeakerGains gains_{};
    SpeakerGains wanted_gains_{};
    Vec2 last_frame_;
    int glide_left_ = 0;
    bool begun_ = false;
};

std::unique_ptr<Channel> MixingOutput::open_channel(const Passage& passage, std::int64_t place) {
    return std::make_unique<MixedChannel>(*this, passage, place);
}

void MixingOutput::let_fade(Vec2 frame) {
    if (frame != Vec2{}) {
        fading_ += frame;
        fade_left_ = glide_frames();
    }
}

void MixingOutput::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (MixedChannel* const channel : channels_) {
        channel->add_to(samples.first(samples.size() / 2 * 2));
    }
    for (std::size_t index = 0; fade_left_ > 0 && index + 1 < samples.size(); index += 2, --fade_left_) {
        fading_ -= fading_ / static_cast<float>(fade_left_);
        samples[index] += fading_.x;
        samples[index + 1] += fading_.y;
    }
}

}  // namespace tethys::detail
