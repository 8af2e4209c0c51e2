#include "audio/clip.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "audio/ogg_pages.hpp"

namespace tethys::detail {
namespace {

class SampleDecoder final : public Decoder {
public:
    explicit SampleDecoder(const Clip& clip) : samples_(clip.samples()) { format_ = clip.format(); }

    void read(std::int64_t frame, std::span<std::int16_t> samples) override {
        std::ranges::copy(
            samples_.subspan(static_cast<std::size_t>(frame * format_.channels), samples.size()),
            samples.begin());
    }

private:
    std::span<const std::int16_t> samples_;
};

std::unique_ptr<Decoder> open_file(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("RIFF")) {
        return open_wav(bytes, file);
    }
    if (bytes.starts_with("OggS")) {
        return open_vorbis(bytes, file);
    }
    if (bytes.starts_with("ID3")) {
        throw Error(ErrorCode::unsupported, {file},
                    "starts with an ID3 tag, as MP3 does; save it as WAV or Ogg Vorbis, without one");
    }
    throw Error(bytes.empty() ? ErrorCode::malformed : ErrorCode::unsupported, {file},
                bytes.empty() ? "is empty" : "is neither WAV nor Ogg Vorbis; convert it to one of them");
}

void require_room_for(std::int64_t samples, const std::string& file) {
    if (samples > Clip::max_samples) {
        throw Error(ErrorCode::limit_exceeded, {file},
                    fmt::format("has {} samples, and a sound may have {}; load a file that long as music",
                                samples, Clip::max_samples));
    }
}

}  // namespace

void SoundFormat::check(const std::string& file) const {
    if (channels < 1 || channels > 2) {
        throw Error(ErrorCode::unsupported, {file},
                    fmt::format("has {} channels, and must be mono or stereo", channels));
    }
    if (sample_rate < 1000 || sample_rate > 384'000) {
        throw Error(ErrorCode::unsupported, {file},
                    fmt::format("has {} samples a second, and must have 1000 to 384000", sample_rate));
    }
    if (frames < 1) {
        throw Error(ErrorCode::malformed, {file}, "holds no samples");
    }
}

Clip::Clip(std::string_view bytes, const std::string& file, bool streamed) : file_(file) {
    if (bytes.starts_with("OggS")) {
        check_ogg_pages(bytes, file);
        check_vorbis_start(bytes, file);
    }
    const std::unique_ptr<Decoder> decoder = open_file(bytes, file);
    format_ = decoder->format();
    if (streamed) {
        bytes_ = bytes;
        return;
    }
    require_room_for(format_.frames * format_.channels, file);
    samples_.resize(static_cast<std::size_t>(format_.frames * format_.channels));
    decoder->read(0, samples_);
}

Clip::Clip(std::span<const std::int16_t> samples, int sample_rate, int channels, const std::string& name)
    : format_{channels, sample_rate, std::ssize(samples) / std::max(channels, 1)} {
    format_.check(name);
    require_room_for(std::ssize(samples), name);
    samples_.assign(samples.begin(), samples.end() - std::ssize(samples) % channels);
}

std::unique_ptr<Decoder> Clip::open() const {
    return samples_.empty() ? open_file(bytes_, file_) : std::make_unique<SampleDecoder>(*this);
}

}  // namespace tethys::detail
