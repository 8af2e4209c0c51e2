#include <algorithm>

#include <fmt/core.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <tethys/core/error.hpp>

#include "audio/sound_file.hpp"

namespace tethys::detail {
namespace {

class VorbisDecoder final : public Decoder {
public:
    VorbisDecoder(std::string_view bytes, const std::string& file) {
        int error = 0;
        stream_.reset(stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                             static_cast<int>(bytes.size()), &error, nullptr));
        if (!stream_) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("has a damaged Vorbis header (error {})", error));
        }
        const stb_vorbis_info info = stb_vorbis_get_info(stream_.get());
        format_ = {info.channels, static_cast<int>(info.sample_rate),
                   stb_vorbis_stream_length_in_samples(stream_.get())};
    }

    const SoundFormat& format() const { return format_; }

    bool read(std::int64_t frame, std::span<std::int16_t> samples) override {
        if (frame != next_frame_) {
            stb_vorbis_seek(stream_.get(), static_cast<unsigned>(frame));
        }
        const int frames = stb_vorbis_get_samples_short_interleaved(
            stream_.get(), format_.channels, samples.data(), static_cast<int>(samples.size()));
        // A stream may have a few less than it says.
        std::ranges::fill(samples.subspan(frames * format_.channels), 0);
        next_frame_ = frame + std::ssize(samples) / format_.channels;
        return true;
    }

    /// The decoder counts from zero until the end of the first page tells it better.
    bool starts_late() {
        constexpr int packets_in_a_page = 255;
        constexpr int longest_block = 8192;
        std::int64_t decoded = 0;
        for (int packet = 0; packet < packets_in_a_page; ++packet) {
            decoded += stb_vorbis_get_frame_float(stream_.get(), nullptr, nullptr);
        }
        return stb_vorbis_get_sample_offset(stream_.get()) > decoded + longest_block;
    }

private:
    std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> stream_{nullptr, stb_vorbis_close};
    SoundFormat format_;
    std::int64_t next_frame_ = 0;
};

SoundFile read_vorbis(std::string_view bytes, const std::string& file) {
    VorbisDecoder decoder(bytes, file);
    if (decoder.starts_late()) {
        throw Error(ErrorCode::unsupported, {file},
                    "was cut from a longer stream, and its length is wrong; encode it again");
    }
    return {decoder.format(), [bytes, file] { return std::make_unique<VorbisDecoder>(bytes, file); }};
}

}  // namespace

SoundReader* tethys_vorbis_reader() { return read_vorbis; }

}  // namespace tethys::detail
