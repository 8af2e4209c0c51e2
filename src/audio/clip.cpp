#include "audio/clip.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail {
namespace {

class SampleDecoder final : public Decoder {
public:
    explicit SampleDecoder(const Clip& clip) : samples_(clip.samples()), channels_(clip.format().channels) {}

    bool read(std::int64_t frame, std::span<std::int16_t> samples) override {
        std::ranges::copy(samples_.subspan(static_cast<std::size_t>(frame * channels_), samples.size()),
                          samples.begin());
        return true;
    }

private:
    std::span<const std::int16_t> samples_;
    int channels_;
};

void require_room_for(std::int64_t samples, const std::string& file) {
    if (samples > Clip::max_samples) {
        throw Error(ErrorCode::limit_exceeded, {file},
                    fmt::format("has {} samples, and a sound may have {}; load a file that long as music",
                                samples, Clip::max_samples));
    }
}

}  // namespace

Clip::Clip(std::string_view bytes, const std::string& file, bool streamed) {
    auto kept = std::make_unique<std::string>(bytes);
    SoundFile sound = read_sound_file(*kept, file);
    format_ = sound.format;
    loop_ = sound.loop.points_in(format_);
    if (streamed) {
        bytes_ = std::move(kept);
        open_decoder_ = std::move(sound.open_decoder);
        return;
    }
    require_room_for(format_.frames * format_.channels, file);
    samples_.resize(static_cast<std::size_t>(format_.frames * format_.channels));
    if (!sound.open_decoder()->read(0, samples_)) {
        throw Error(ErrorCode::malformed, {file}, "is damaged: some of its samples cannot be decoded");
    }
}

Clip::Clip(std::span<const std::int16_t> samples, int sample_rate, int channels, const std::string& name)
    : format_{channels, sample_rate, std::ssize(samples) / std::max(channels, 1)}, loop_{0, format_.frames} {
    format_.check(name);
    require_room_for(std::ssize(samples), name);
    samples_.assign(samples.begin(), samples.end() - std::ssize(samples) % channels);
}

std::unique_ptr<Decoder> Clip::open() const {
    return samples_.empty() ? open_decoder_() : std::make_unique<SampleDecoder>(*this);
}

}  // namespace tethys::detail
