#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>
#include <miniaudio.h>

#include <tethys/core/error.hpp>

#include "audio/sound_file.hpp"
#include "core/binary.hpp"

namespace tethys::detail {
namespace {

/// The contents of the first chunk of that name. Empty if there is none.
std::string_view chunk_of_wav(std::string_view bytes, std::string_view name) {
    for (std::string_view rest = bytes_at(bytes, 12); !rest.empty();) {
        const std::uint64_t size = number_at<std::uint32_t>(rest, 4);
        if (rest.starts_with(name)) {
            return bytes_at(rest, 8, size);
        }
        rest = bytes_at(rest, 8 + size + size % 2);
    }
    return {};
}

/// The first loop of the chunk for samplers, or else what an ID3 tag says.
LoopTags tags_of_wav(std::string_view bytes) {
    constexpr std::size_t loop_count = 28;
    constexpr std::size_t first_loop = 36;
    LoopTags tags;
    if (const std::string_view sampler = chunk_of_wav(bytes, "smpl");
        number_at<std::uint32_t>(sampler, loop_count) > 0) {
        tags.start = std::to_string(number_at<std::uint32_t>(sampler, first_loop + 8));
        // It names the last frame that is played.
        tags.end = std::to_string(std::uint64_t{1} + number_at<std::uint32_t>(sampler, first_loop + 12));
    } else {
        tags.read_id3(chunk_of_wav(bytes, "id3 "));
        tags.read_id3(chunk_of_wav(bytes, "ID3 "));
    }
    return tags;
}

class WavDecoder final : public Decoder {
public:
    WavDecoder(std::string_view bytes, const std::string& file) {
        constexpr std::uint16_t mp3 = 0x55;
        if (number_at<std::uint16_t>(chunk_of_wav(bytes, "fmt "), 0) == mp3) {
            throw Error(ErrorCode::unsupported, {file},
                        "is a WAV file with MP3 in it; save it as one of the two");
        }
        // With no metadata asked for, it allocates nothing, and so needs no ending.
        if (ma_dr_wav_init_memory(&wav_, bytes.data(), bytes.size(), nullptr) == MA_FALSE) {
            throw Error(ErrorCode::malformed, {file},
                        R"(is not a whole WAV file: it needs a valid "fmt " chunk, and then a "data" chunk)");
        }
        require_known_encoding(file);
        settle_length(bytes, file);
        if (is_adpcm()) {
            settle_blocks(bytes, file);
        }
        format_ = {wav_.channels, static_cast<int>(wav_.sampleRate),
                   static_cast<std::int64_t>(wav_.totalPCMFrameCount)};
    }

    // It points to itself.
    WavDecoder(const WavDecoder&) = delete;
    WavDecoder& operator=(const WavDecoder&) = delete;
    ~WavDecoder() override = default;

    const SoundFormat& format() const { return format_; }

    bool read(std::int64_t frame, std::span<std::int16_t> samples) override {
        if (frame != next_frame_) {
            seek(frame);
        }
        const std::size_t frames = samples.size() / format_.channels;
        next_frame_ = frame + static_cast<std::int64_t>(frames);
        std::ranges::fill(samples, 0);
        if (wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_IEEE_FLOAT) {
            read_real_numbers(samples);
            return true;
        }
        return ma_dr_wav_read_pcm_frames_s16(&wav_, frames, samples.data()) == frames || !is_adpcm();
    }

private:
    bool is_adpcm() const {
        return wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_ADPCM ||
               wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_DVI_ADPCM;
    }

    /// The library gives silence for others.
    void require_known_encoding(const std::string& file) const {
        const int encoding = wav_.translatedFormatTag;
        const int bits = wav_.bitsPerSample;
        const bool known =
            (encoding == MA_DR_WAVE_FORMAT_PCM && bits <= 32) ||
            (encoding == MA_DR_WAVE_FORMAT_IEEE_FLOAT && (bits == 32 || bits == 64)) ||
            ((encoding == MA_DR_WAVE_FORMAT_ALAW || encoding == MA_DR_WAVE_FORMAT_MULAW) && bits == 8) ||
            (is_adpcm() && bits == 4);
        if (!known) {
            throw Error(
                ErrorCode::unsupported, {file},
                fmt::format("has {}-bit samples in encoding {}; save it as plain PCM", bits, encoding));
        }
    }

    void settle_length(std::string_view bytes, const std::string& file) {
        const std::size_t file_size = bytes.size();
        // A program that writes to a pipe cannot go back to fill the size in.
        constexpr std::uint32_t unknown_size = 0x7FFF'0000;
        const bool tags_follow =
            wav_.dataChunkDataPos < file_size &&
            bytes.substr(static_cast<std::size_t>(wav_.dataChunkDataPos)).starts_with("LIST");
        if ((wav_.dataChunkDataSize == 0 && !tags_follow) || wav_.dataChunkDataSize >= unknown_size) {
            wav_.bytesRemaining = wav_.dataChunkDataSize = file_size - wav_.dataChunkDataPos;
            wav_.totalPCMFrameCount = wav_.dataChunkDataSize / wav_.fmt.blockAlign;
        }
        if (const std::uint64_t needed = wav_.dataChunkDataPos + wav_.dataChunkDataSize; needed > file_size) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is cut off: it has {} bytes, and needs {}", file_size, needed));
        }
    }

    /// How many frames lie in a block of ADPCM of that size. Its header has the first one or two.
    std::int64_t frames_in_block(std::uint64_t size) const {
        const bool is_ima = wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_DVI_ADPCM;
        const std::int64_t body =
            static_cast<std::int64_t>(size) - std::int64_t{is_ima ? 4 : 7} * wav_.channels;
        if (body < 0) {
            return 0;
        }
        return is_ima ? 1 + body / (std::int64_t{4} * wav_.channels) * 8 : 2 + body * 2 / wav_.channels;
    }

    /// The last block is filled up with silence, which only the "fact" chunk tells from the sound.
    void settle_blocks(std::string_view bytes, const std::string& file) {
        const std::uint64_t size = wav_.fmt.blockAlign;
        const bool is_ima = wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_DVI_ADPCM;
        if (frames_in_block(size) < 3 || (is_ima && size % (std::uint64_t{4} * wav_.channels) != 0)) {
            throw Error(ErrorCode::malformed, {file}, fmt::format("has ADPCM in blocks of {} bytes", size));
        }
        const std::uint64_t held = wav_.dataChunkDataSize / size * frames_in_block(size) +
                                   frames_in_block(wav_.dataChunkDataSize % size);
        const std::uint64_t stated = number_at<std::uint32_t>(chunk_of_wav(bytes, "fact"), 0);
        // Some programs write nonsense there.
        wav_.totalPCMFrameCount =
            stated > 0 && stated <= held && stated + frames_in_block(size) > held ? stated : held;
    }

    void seek(std::int64_t frame) {
        if (is_adpcm()) {
            // The library would decode from the start, though each block stands alone.
            const std::int64_t block = frame / frames_in_block(wav_.fmt.blockAlign);
            wav_.memoryStream.currentReadPos =
                static_cast<std::size_t>(wav_.dataChunkDataPos + block * wav_.fmt.blockAlign);
            wav_.readCursorInPCMFrames = block * frames_in_block(wav_.fmt.blockAlign);
            wav_.msadpcm = {};
            wav_.ima = {};
        }
        ma_dr_wav_seek_to_pcm_frame(&wav_, frame);
    }

    /// The library's own conversion makes -1 of silence, and a click of NaN.
    void read_real_numbers(std::span<std::int16_t> samples) {
        for (std::array<float, 512> levels{}; !samples.empty(); levels = {}) {
            const std::size_t count = std::min(samples.size(), levels.size());
            ma_dr_wav_read_pcm_frames_f32(&wav_, count / format_.channels, levels.data());
            std::transform(levels.begin(), levels.begin() + count, samples.begin(), [](float level) {
                return static_cast<std::int16_t>(
                    std::isnan(level) ? 0.0F : std::clamp(level * 32768.0F, -32768.0F, 32767.0F));
            });
            samples = samples.subspan(count);
        }
    }

    ma_dr_wav wav_{};
    SoundFormat format_;
    std::int64_t next_frame_ = 0;
};

}  // namespace

SoundFile read_wav(std::string_view bytes, const std::string& file) {
    return {WavDecoder(bytes, file).format(),
            [bytes, file] { return std::make_unique<WavDecoder>(bytes, file); }, tags_of_wav(bytes)};
}

}  // namespace tethys::detail
