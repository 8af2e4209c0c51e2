#pragma once

#include <mutex>
#include <vector>

#include <tethys/core/geometry.hpp>

#include "audio/output.hpp"

namespace tethys::detail {

class MixedChannel;

/// An output that adds its channels up itself, in stereo.
class MixingOutput : public Output {
public:
    std::unique_ptr<Channel> open_channel(const Passage& passage, std::int64_t place) override;

protected:
    /// Must come before the first channel.
    void set_sample_rate(int sample_rate) { sample_rate_ = sample_rate; }

    /// Fills `samples` with what comes next. Another thread than the engine's may call this.
    void render(std::span<float> samples);

private:
    friend MixedChannel;

    /// A step would click, so a change of level is spread over this many frames.
    int glide_frames() const { return sample_rate_ / 200; }

    /// Lets the last frame of a channel that has been cut off die away. The mutex must be held.
    void let_fade(Vec2 frame);

    int sample_rate_ = 0;
    std::mutex mutex_;
    std::vector<MixedChannel*> channels_;
    Vec2 fading_;
    int fade_left_ = 0;
};

}  // namespace tethys::detail
