#include <algorithm>
#include <array>

#include <miniaudio.h>

#include <tethys/core/error.hpp>

#include "audio/ogg_pages.hpp"
#include "audio/sound_file.hpp"
#include "core/binary.hpp"

namespace tethys::detail {
namespace {

class FlacDecoder final : public Decoder {
public:
    FlacDecoder(std::string_view bytes, const std::string& file)
        : bytes_(bytes), stream_(ma_dr_flac_open(take_bytes, move_to, this, nullptr), ma_dr_flac_close) {
        if (!stream_) {
            throw Error(ErrorCode::malformed, {file}, "has a damaged FLAC header, or is cut off in it");
        }
        if (stream_->totalPCMFrameCount == 0 && bytes.starts_with("OggS")) {
            stream_->totalPCMFrameCount = frames_in_ogg(bytes);
        }
    }

    // The library points to it.
    FlacDecoder(const FlacDecoder&) = delete;
    FlacDecoder& operator=(const FlacDecoder&) = delete;
    ~FlacDecoder() override = default;

    SoundFormat format() const {
        return {stream_->channels, static_cast<int>(stream_->sampleRate),
                static_cast<std::int64_t>(stream_->totalPCMFrameCount)};
    }

    bool read(std::int64_t frame, std::span<std::int16_t> samples) override {
        taken_ = 0;
        const bool is_there = frame == next_frame_ || ma_dr_flac_seek_to_pcm_frame(stream_.get(), frame) != 0;
        const std::size_t wanted = samples.size() / stream_->channels;
        const auto frames = static_cast<std::size_t>(
            is_there ? ma_dr_flac_read_pcm_frames_s16(stream_.get(), wanted, samples.data()) : 0);
        std::ranges::fill(samples.subspan(frames * stream_->channels), 0);
        next_frame_ = frame + static_cast<std::int64_t>(wanted);
        return frames == wanted;
    }

private:
    /// The library's search would read a damaged stretch many times over, so the file ends for it after one
    /// pass.
    static std::size_t take_bytes(void* decoder, void* into, std::size_t wanted) {
        constexpr std::size_t spare = std::size_t{16} << 20U;
        auto& own = *static_cast<FlacDecoder*>(decoder);
        const std::size_t count = own.bytes_.copy(
            static_cast<char*>(into), own.taken_ < own.bytes_.size() + spare ? wanted : 0, own.place_);
        own.place_ += count;
        own.taken_ += count;
        return count;
    }

    static ma_bool32 move_to(void* decoder, int offset, ma_dr_flac_seek_origin origin) {
        auto& own = *static_cast<FlacDecoder*>(decoder);
        const std::size_t place = (origin == ma_dr_flac_seek_origin_current ? own.place_ : 0) + offset;
        if (place > own.bytes_.size()) {
            return MA_FALSE;
        }
        own.place_ = place;
        return MA_TRUE;
    }

    std::string_view bytes_;
    std::size_t place_ = 0;
    /// In this call.
    std::size_t taken_ = 0;
    std::unique_ptr<ma_dr_flac, decltype(&ma_dr_flac_close)> stream_;
    std::int64_t next_frame_ = 0;
};

LoopTags tags_of_flac(std::string_view bytes, const std::string& file) {
    constexpr unsigned last_block = 0x80;
    constexpr unsigned comments = 4;
    LoopTags tags;
    for (std::string_view rest = bytes.starts_with("fLaC") ? bytes.substr(4) : ""; !rest.empty();) {
        const unsigned kind = number_at<std::uint8_t>(rest, 0);
        const std::uint32_t size = big_endian_at(rest, 1, 3);
        if ((kind & ~last_block) == comments) {
            tags.read_comments(bytes_at(rest, 4, size), file);
        }
        rest = (kind & last_block) != 0 ? "" : bytes_at(rest, 4 + size);
    }
    return tags;
}

SoundFile read_flac(std::string_view bytes, const std::string& file) {
    FlacDecoder decoder(bytes, file);
    const SoundFormat format = decoder.format();
    if (format.frames == 0) {
        throw Error(ErrorCode::unsupported, {file},
                    "does not say how long it is, as when it was written to a pipe; encode it again");
    }
    format.check(file);
    if (std::array<std::int16_t, 2> last{};
        !decoder.read(format.frames - 1, std::span(last).first(format.channels))) {
        throw Error(ErrorCode::malformed, {file}, "is cut off or damaged: its last sample cannot be decoded");
    }
    return {format, [bytes, file] { return std::make_unique<FlacDecoder>(bytes, file); },
            tags_of_flac(bytes, file)};
}

}  // namespace

SoundReader* tethys_flac_reader() { return read_flac; }

}  // namespace tethys::detail
