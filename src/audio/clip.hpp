#pragma once

#include <vector>

#include "audio/sound_file.hpp"

namespace tethys::detail {

/// A sound's data, which never changes.
class Clip {
public:
    /// More samples than this, which is eleven minutes of stereo, must be streamed.
    static constexpr std::int64_t max_samples = std::int64_t{1} << 26U;

    Clip(std::string_view bytes, const std::string& file, bool streamed);
    Clip(std::span<const std::int16_t> samples, int sample_rate, int channels, const std::string& name);

    const SoundFormat& format() const { return format_; }
    /// As its file has them, or else all of it.
    LoopPoints loop() const { return loop_; }

    /// Empty if it is streamed.
    std::span<const std::int16_t> samples() const { return samples_; }

    std::size_t memory_bytes() const { return samples().size_bytes() + (bytes_ ? bytes_->size() : 0); }

    /// It must not outlive the clip.
    std::unique_ptr<Decoder> open() const;

private:
    SoundFormat format_;
    LoopPoints loop_;
    std::vector<std::int16_t> samples_;
    /// These two are for one that is streamed.
    std::unique_ptr<std::string> bytes_;
    std::function<std::unique_ptr<Decoder>()> open_decoder_;
};

}  // namespace tethys::detail
