#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <opusfile.h>

#include <tethys/core/error.hpp>

#include "audio/sound_file.hpp"

namespace tethys::detail {
namespace {

class OggOpusDecoder final : public Decoder {
public:
    OggOpusDecoder(std::string_view bytes, const std::string& file) {
        int error = 0;
        stream_.reset(
            op_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), &error));
        if (!stream_) {
            throw Error(ErrorCode::malformed, {file}, fmt::format("is damaged Opus (error {})", error));
        }
        // Opus is always decoded at this rate.
        format_ = {op_channel_count(stream_.get(), 0), 48000, op_pcm_total(stream_.get(), 0)};
    }

    const SoundFormat& format() const { return format_; }

    bool read(std::int64_t frame, std::span<std::int16_t> samples) override {
        if (frame != next_frame_) {
            seek(frame);
        }
        next_frame_ = frame + std::ssize(samples) / format_.channels;
        return read_on(samples);
    }

private:
    /// The library's own 80 ms of lead leave the level some percent off, which would click in a loop.
    void seek(std::int64_t frame) {
        constexpr std::int64_t lead = 9600;
        op_pcm_seek(stream_.get(), std::max<std::int64_t>(frame - lead, 0));
        std::array<std::int16_t, 1920> unheard{};
        for (std::int64_t left = std::min(frame, lead) * format_.channels; left > 0;
             left -= std::ssize(unheard)) {
            read_on(std::span(unheard).first(
                static_cast<std::size_t>(std::min<std::int64_t>(left, std::ssize(unheard)))));
        }
    }

    bool read_on(std::span<std::int16_t> samples) {
        for (int frames = 1; frames > 0 && !samples.empty();) {
            frames = op_read(stream_.get(), samples.data(), static_cast<int>(samples.size()), nullptr);
            samples = samples.subspan(std::max(frames, 0) * format_.channels);
        }
        std::ranges::fill(samples, 0);
        return samples.empty();
    }

    std::unique_ptr<OggOpusFile, decltype(&op_free)> stream_{nullptr, op_free};
    SoundFormat format_;
    std::int64_t next_frame_ = 0;
};

SoundFile read_opus(std::string_view bytes, const std::string& file) {
    return {OggOpusDecoder(bytes, file).format(),
            [bytes, file] { return std::make_unique<OggOpusDecoder>(bytes, file); }};
}

}  // namespace

SoundReader* tethys_opus_reader() { return read_opus; }

}  // namespace tethys::detail
