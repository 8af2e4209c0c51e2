#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tethys::detail {

/// A frame is one sample for each channel.
struct SoundFormat {
    int channels = 1;
    int sample_rate = 48000;
    std::int64_t frames = 0;

    /// Throws unless it can be played. `file` names it.
    void check(const std::string& file) const;
};

/// Reads a sound from any place on.
class Decoder {
public:
    virtual ~Decoder() = default;

    const SoundFormat& format() const { return format_; }

    /// Fills `samples` from that frame on. They must not reach beyond the end.
    virtual void read(std::int64_t frame, std::span<std::int16_t> samples) = 0;

protected:
    SoundFormat format_;
};

/// These throw if the file is damaged. `bytes` must outlive the decoder.
std::unique_ptr<Decoder> open_wav(std::string_view bytes, const std::string& file);
std::unique_ptr<Decoder> open_vorbis(std::string_view bytes, const std::string& file);

/// Throws if it was cut from a longer stream and still counts its samples from the start of that.
void check_vorbis_start(std::string_view bytes, const std::string& file);

/// A sound's data, which never changes.
class Clip {
public:
    /// More samples than this, which is eleven minutes of stereo, must be streamed.
    static constexpr std::int64_t max_samples = std::int64_t{1} << 26U;

    Clip(std::string_view bytes, const std::string& file, bool streamed);
    Clip(std::span<const std::int16_t> samples, int sample_rate, int channels, const std::string& name);

    const SoundFormat& format() const { return format_; }

    /// Empty if it is streamed.
    std::span<const std::int16_t> samples() const { return samples_; }

    std::size_t memory_bytes() const { return samples().size_bytes() + bytes_.size(); }

    /// It must not outlive the clip.
    std::unique_ptr<Decoder> open() const;

private:
    SoundFormat format_;
    std::vector<std::int16_t> samples_;
    std::string bytes_;
    std::string file_;
};

}  // namespace tethys::detail
