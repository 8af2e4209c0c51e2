#include "audio/desktop/mixing.hpp"

#include <array>
#include <atomic>
#include <cmath>
#include <functional>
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
    MixedChannel(MixingOutput& output, Passage passage, const ChannelStart& start)
        : output_(output),
          passage_(std::move(passage)),
          group_(start.group),
          shared_settings_(start.settings),
          place_(start.place),
          settings_(start.settings),
          layer_gains_(start.settings.layer_gains),
          decoded_to_(start.place) {
        for (const auto& layer : passage_.layers) {
            layers_.emplace_back(passage_, *layer);
        }
        ma_linear_resampler_config config = ma_linear_resampler_config_init(
            ma_format_f32, format().channels, format().sample_rate, output.sample_rate_);
        // Its filter does not stay stable while the pitch changes.
        config.lpfOrder = 0;
        if (ma_linear_resampler_init(&config, nullptr, &resampler_) != MA_SUCCESS) {
            throw std::bad_alloc();
        }
        const std::scoped_lock lock(output_.mutex_);
        if (start.leader != nullptr) {
            wait_ = static_cast<const MixedChannel&>(*start.leader).frames_until(start.leader_place);
        }
        output_.tails_.try_emplace(group_);
        output_.channels_.push_back(this);
    }

    MixedChannel(const MixedChannel&) = delete;
    MixedChannel& operator=(const MixedChannel&) = delete;

    ~MixedChannel() override {
        const std::scoped_lock lock(output_.mutex_);
        std::erase(output_.channels_, this);
        output_.let_fade(group_, last_frame_);
        ma_linear_resampler_uninit(&resampler_, nullptr);
    }

    std::int64_t update(const ChannelSettings& settings) override {
        const std::scoped_lock lock(settings_mutex_);
        shared_settings_ = settings;
        return place_;
    }

    const SoundGroup* group() const { return group_; }

    void add_to(std::span<float> samples) {
        const std::size_t waited = std::min(wait_, samples.size() / 2);
        wait_ -= waited;
        samples = samples.subspan(2 * waited);
        settings_ = latest_settings();
        if (settings_.paused) {
            output_.let_fade(group_, std::exchange(last_frame_, {}));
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
    static constexpr std::size_t block_frames = MixingOutput::block_frames;

    const SoundFormat& format() const { return passage_.format(); }

    ChannelSettings latest_settings() const {
        const std::scoped_lock lock(settings_mutex_);
        return shared_settings_;
    }

    /// How many the output will give before this channel is at `place`.
    std::size_t frames_until(std::int64_t place) const {
        const double speed = static_cast<double>(latest_settings().pitch) * format().sample_rate;
        const auto ahead = static_cast<double>(std::max<std::int64_t>(place - place_, 0));
        return static_cast<std::size_t>(std::llround(ahead / speed * output_.sample_rate_));
    }

    void follow_settings() {
        const auto rate =
            static_cast<ma_uint32>(std::lround(settings_.pitch * static_cast<float>(format().sample_rate)));
        if (std::exchange(rate_, rate) != rate) {
            ma_linear_resampler_set_rate(&resampler_, rate, output_.sample_rate_);
        }
        const SpeakerGains wanted = speaker_gains(settings_.gain, settings_.pan, format().channels);
        if (std::exchange(wanted_gains_, wanted) != wanted) {
            glide_left_ = output_.glide_frames();
        }
        if (!std::exchange(begun_, true)) {
            gains_ = wanted;
        }
    }

    void decode_block() {
        const std::size_t channels = format().channels;
        std::array<std::int16_t, 2 * block_frames> whole{};
        std::int64_t frames = 0;
        decoded_ = {};
        for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
            frames = layers_[layer].read(decoded_to_, std::span(whole).first(block_frames * channels));
            // Its gain glides over the block.
            const float wanted = settings_.layer_gains[layer];
            const float first = std::exchange(layer_gains_[layer], wanted) / 32768.0F;
            const float step = (wanted / 32768.0F - first) / static_cast<float>(block_frames * channels);
            for (int index = 0; index < static_cast<int>(whole.size()); ++index) {
                decoded_[index] +=
                    static_cast<float>(whole[index]) * (first + step * static_cast<float>(index));
            }
        }
        unheard_ = std::span(decoded_).first(frames * channels);
        fade_for_ending();
        decoded_to_ += frames;
    }

    void fade_for_ending() {
        const Ending& ending = settings_.ending;
        for (std::int64_t index = 0; ending && index < std::ssize(unheard_); ++index) {
            const std::int64_t place = decoded_to_ + index / format().channels;
            const auto left = static_cast<float>(ending.silent - place);
            unheard_[index] *=
                std::clamp(left / static_cast<float>(ending.silent - ending.begins), 0.0F, 1.0F);
        }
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
    const SoundGroup* group_;

    // The engine's thread and the mixing one share these. This lock is held only to copy the settings.
    mutable std::mutex settings_mutex_;
    ChannelSettings shared_settings_;
    std::atomic<std::int64_t> place_;

    ChannelSettings settings_;
    /// The frames of the output before it starts.
    std::size_t wait_ = 0;
    std::vector<PassageReader> layers_;
    std::array<float, max_sound_layers> layer_gains_;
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

std::unique_ptr<Channel> MixingOutput::open_channel(const Passage& passage, const ChannelStart& start) {
    return std::make_unique<MixedChannel>(*this, passage, start);
}

bool MixingOutput::set_effects(const SoundGroup* group, const SoundEffects& effects) {
    const std::scoped_lock lock(mutex_);
    effects_.try_emplace(group, sample_rate_, effects).first->second.set(effects);
    return true;
}

void MixingOutput::let_fade(const SoundGroup* group, Vec2 frame) {
    if (frame != Vec2{}) {
        tails_[group] = {tails_[group].level + frame, glide_frames()};
    }
}

void MixingOutput::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (samples = samples.first(samples.size() / 2 * 2); !samples.empty();) {
        const std::size_t size = std::min(samples.size(), 2 * block_frames);
        render_block(samples.first(size));
        samples = samples.subspan(size);
    }
}

template <class Chosen>
void MixingOutput::add_groups(std::span<float> samples, const Chosen& chosen) {
    for (MixedChannel* const channel : channels_) {
        if (chosen(channel->group())) {
            channel->add_to(samples);
        }
    }
    for (auto& [group, tail] : tails_) {
        const std::size_t end = chosen(group) ? samples.size() : 0;
        for (std::size_t index = 0; tail.frames_left > 0 && index < end; index += 2) {
            tail.level -= tail.level / static_cast<float>(tail.frames_left--);
            samples[index] += tail.level.x;
            samples[index + 1] += tail.level.y;
        }
    }
}

void MixingOutput::render_block(std::span<float> samples) {
    add_groups(samples, [this](const SoundGroup* group) { return !effects_.contains(group); });
    for (auto treated = effects_.upper_bound(nullptr); treated != effects_.end(); ++treated) {
        std::array<float, 2 * block_frames> block{};
        const std::span<float> sum = std::span(block).first(samples.size());
        add_groups(sum, [&](const SoundGroup* group) { return group == treated->first; });
        treated->second.apply(sum);
        std::ranges::transform(samples, sum, samples.begin(), std::plus());
    }
    if (const auto master = effects_.find(nullptr); master != effects_.end()) {
        master->second.apply(samples);
    }
}

}  // namespace tethys::detail
