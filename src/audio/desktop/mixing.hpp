#pragma once

#include <map>
#include <mutex>
#include <vector>

#include <tethys/core/geometry.hpp>

#include "audio/desktop/effect_chain.hpp"
#include "audio/output.hpp"

namespace tethys::detail {

class MixedChannel;

/// An output that adds its channels up itself, in stereo.
class MixingOutput : public Output {
public:
    std::unique_ptr<Channel> open_channel(const Passage& passage, const ChannelStart& start) override;
    bool set_effects(const SoundGroup* group, const SoundEffects& effects) override;

protected:
    /// Must come before the first channel.
    void set_sample_rate(int sample_rate) { sample_rate_ = sample_rate; }

    /// Fills `samples` with what comes next. Another thread than the engine's may call this.
    void render(std::span<float> samples);

private:
    friend MixedChannel;

    /// A step would click, so a change of level is spread over this many frames.
    int glide_frames() const { return sample_rate_ / 200; }

    /// The last frames of channels that have been cut off, as they die away.
    struct Tail {
        Vec2 level;
        int frames_left = 0;
    };

    /// The mutex must be held.
    void let_fade(const SoundGroup* group, Vec2 frame);
    /// Adds what plays in the groups for which `chosen` is true.
    template <class Chosen>
    void add_groups(std::span<float> samples, const Chosen& chosen);

    void render_block(std::span<float> samples);

    static constexpr std::size_t block_frames = 256;

    int sample_rate_ = 0;
    std::mutex mutex_;
    std::vector<MixedChannel*> channels_;
    /// For the groups that have ever had any. Null is the master.
    std::map<const SoundGroup*, EffectChain> effects_;
    /// For each group that has had a channel.
    std::map<const SoundGroup*, Tail> tails_;
};

}  // namespace tethys::detail
