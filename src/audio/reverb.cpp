#include "audio/reverb.hpp"

namespace tethys::detail {

Reverb::Reverb(int sample_rate) : sample_rate_(sample_rate) {
    // No two are in a simple ratio, so that their echoes seldom coincide.
    constexpr std::array milliseconds{23.3, 29.9, 35.3, 41.9, 47.9, 56.3, 63.7, 73.1};
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        lines_[index].samples.resize(static_cast<std::size_t>(milliseconds[index] * sample_rate / 1000.0));
    }
}

void Reverb::set_time(Seconds time) {
    float kept = 0.0F;
    for (Line& line : lines_) {
        const double delay = static_cast<double>(line.samples.size()) / sample_rate_;
        line.feedback = static_cast<float>(std::pow(0.001, delay / time.count()));
        kept += line.feedback * line.feedback / static_cast<float>(lines_.size());
    }
    // So that a long one is no louder than a short one.
    input_gain_ = std::sqrt((1.0F - kept) / 4.0F);
}

Vec2 Reverb::next(float sample) {
    std::array<float, 8> fed{};
    Vec2 heard;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        Line& line = lines_[index];
        const float delayed = line.samples[line.place];
        (index % 2 == 0 ? heard.x : heard.y) += (index & 2U) == 0 ? delayed : -delayed;
        // Walls swallow high notes first.
        line.smoothed = audible(line.smoothed + 0.7F * (delayed - line.smoothed));
        fed[index] = line.smoothed * line.feedback;
    }
    // A Hadamard matrix spreads each over all, and keeps their energy.
    for (const std::size_t stride : {1U, 2U, 4U}) {
        for (std::size_t index = 0; index < fed.size(); ++index) {
            if ((index & stride) == 0) {
                const float other = std::exchange(fed[index + stride], fed[index] - fed[index + stride]);
                fed[index] += other;
            }
        }
    }
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        constexpr float one_over_root_eight = 0.35355339F;
        Line& line = lines_[index];
        line.samples[line.place] = fed[index] * one_over_root_eight + sample * input_gain_;
        line.place = line.place + 1 == line.samples.size() ? 0 : line.place + 1;
    }
    return heard;
}

}  // namespace tethys::detail
