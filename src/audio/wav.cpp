#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>
#include <miniaudio.h>

#include <tethys/core/error.hpp>

#include "audio/clip.hpp"

namespace tethys::detail {
namespace {

class WavDecoder final : public Decoder {
public:
    WavDecoder(std::string_view bytes, const std::string& file) {
        // With no metadata asked for, it allocates nothing, and so needs no ending.
        if (ma_dr_wav_init_memory(&wav_, bytes.data(), bytes.size(), nullptr) == MA_FALSE) {
            throw Error(ErrorCode::malformed, {file},
                        R"(is not a whole WAV file: it needs a valid "fmt " chunk, and then a "data" chunk)");
        }
        require_known_encoding(file);
        settle_length(bytes, file);
        format_ = {wav_.channels, static_cast<int>(wav_.sampleRate),
                   static_cast<std::int64_t>(wav_.totalPCMFrameCount)};
        format_.check(file);
    }

    // It points to itself.
    WavDecoder(const WavDecoder&) = delete;
    WavDecoder& operator=(const WavDecoder&) = delete;
    ~WavDecoder() override = default;

    void read(std::int64_t frame, std::span<std::int16_t> samples) override {
        if (frame != next_frame_) {
            ma_dr_wav_seek_to_pcm_frame(&wav_, frame);
        }
        const std::size_t frames = samples.size() / format_.channels;
        next_frame_ = frame + static_cast<std::int64_t>(frames);
        std::ranges::fill(samples, 0);
        if (wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_IEEE_FLOAT) {
            read_real_numbers(samples);
        } else {
            ma_dr_wav_read_pcm_frames_s16(&wav_, frames, samples.data());
        }
    }

private:
    /// The library gives silence for most others, and can seek in the rest only by decoding from the start.
    void require_known_encoding(const std::string& file) const {
        const int encoding = wav_.translatedFormatTag;
        const int bits = wav_.bitsPerSample;
        const bool known = (encoding == MA_DR_WAVE_FORMAT_PCM && bits <= 32) ||
                           (encoding == MA_DR_WAVE_FORMAT_IEEE_FLOAT && (bits == 32 || bits == 64));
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
    std::int64_t next_frame_ = 0;
};

}  // namespace

std::unique_ptr<Decoder> open_wav(std::string_view bytes, const std::string& file) {
    return std::make_unique<WavDecoder>(bytes, file);
}

}  // namespace tethys::detail
