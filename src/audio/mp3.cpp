// The library decodes one of MP3's frames at a time. Here they are called packets, and are found beforehand,
// so that a seek is exact and the silence that an encoder adds at both ends can be left out.

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <fmt/core.h>
#include <miniaudio.h>

#include <tethys/core/error.hpp>

#include "audio/sound_file.hpp"
#include "core/binary.hpp"

namespace tethys::detail {
namespace {

struct Mp3Header {
    int channels;
    int sample_rate;
    int frames;
    std::size_t size;
    /// Where an encoder's summary would stand, in place of sound.
    std::size_t summary_offset;

    /// Nothing unless `bytes` start with a packet of layer III.
    static std::optional<Mp3Header> of(std::string_view bytes) {
        constexpr std::array<int, 15> first_kilobits{0,   32,  40,  48,  56,  64,  80, 96,
                                                     112, 128, 160, 192, 224, 256, 320};
        constexpr std::array<int, 15> later_kilobits{0,  8,  16, 24,  32,  40,  48, 56,
                                                     64, 80, 96, 112, 128, 144, 160};
        constexpr std::array rates{44100, 48000, 32000};
        // For MPEG 2.5, none, MPEG 2 and MPEG 1.
        constexpr std::array rate_divisors{4, 0, 2, 1};
        const std::uint32_t bits = big_endian_at(bytes, 0, 4);
        const int divisor = rate_divisors[bits >> 19U & 3U];
        const unsigned bit_rate = bits >> 12U & 15U;
        const unsigned rate = bits >> 10U & 3U;
        if ((bits >> 16U & 0xFFE6U) != 0xFFE2U || divisor == 0 || bit_rate % 15 == 0 || rate == 3) {
            return std::nullopt;
        }
        const bool is_first = divisor == 1;
        const int channels = (bits >> 6U & 3U) == 3 ? 1 : 2;
        const int frames = is_first ? 1152 : 576;
        const int sample_rate = rates[rate] / divisor;
        const int size = frames * 125 * (is_first ? first_kilobits : later_kilobits)[bit_rate] / sample_rate;
        const int side_information = is_first ? 2 + 15 * channels : 1 + 8 * channels;
        return Mp3Header{channels, sample_rate, frames, static_cast<std::size_t>(size) + (bits >> 9U & 1U),
                         static_cast<std::size_t>(4 + side_information)};
    }

    bool sounds_like(const Mp3Header& other) const {
        return channels == other.channels && sample_rate == other.sample_rate;
    }
};

struct Mp3Stream {
    Mp3Header header;
    std::vector<std::string_view> packets{};
    /// The frames before the sound, and after it.
    int delay = 0;
    int padding = 0;
};

/// From the next packet on, after padding or tags. Three must follow each other, as chance makes single ones.
std::string_view skip_to_packets(std::string_view bytes) {
    const auto starts_run = [](std::string_view rest) {
        for (int found = 0; found < 3 && !rest.empty(); ++found) {
            const std::optional<Mp3Header> header = Mp3Header::of(rest);
            if (!header || header->size > rest.size()) {
                return false;
            }
            rest.remove_prefix(header->size);
        }
        return true;
    };
    while (!starts_run(bytes)) {
        bytes = bytes_at(bytes, bytes.find('\xFF', 1));
    }
    return bytes;
}

Mp3Stream find_packets(std::string_view bytes, const std::string& file) {
    std::string_view rest = Mp3Header::of(bytes) ? bytes : skip_to_packets(bytes);
    const std::optional<Mp3Header> first = Mp3Header::of(rest);
    if (!first) {
        throw Error(ErrorCode::malformed, {file},
                    "has no MP3 frames of layer III in it, or is in the free format");
    }
    Mp3Stream stream{*first};
    while (!rest.empty()) {
        const std::optional<Mp3Header> header = Mp3Header::of(rest);
        if (!header) {
            rest = skip_to_packets(rest);
        } else if (!header->sounds_like(*first)) {
            throw Error(ErrorCode::unsupported, {file},
                        "changes its rate or its channels midway; encode it again");
        } else if (header->size > rest.size()) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is cut off in its frame {}", stream.packets.size() + 1));
        } else {
            stream.packets.push_back(rest.substr(0, header->size));
            rest.remove_prefix(header->size);
        }
    }
    return stream;
}

/// An encoder may put a summary in place of the first packet: Xing's, with LAME's additions, or Fraunhofer's.
void read_summary(Mp3Stream& stream, const std::string& file) {
    // What every decoder delays the sound by.
    constexpr int decoder_delay = 529;
    const std::string_view xing = bytes_at(stream.packets.front(), stream.header.summary_offset);
    const bool is_xing = xing.starts_with("Xing") || xing.starts_with("Info");
    if (is_xing || bytes_at(stream.packets.front(), 36).starts_with("VBRI")) {
        stream.packets.erase(stream.packets.begin());
    }
    if (!is_xing) {
        return;
    }
    const std::uint32_t fields = big_endian_at(xing, 4, 4);
    const std::size_t count = (fields & 1U) != 0 ? big_endian_at(xing, 8, 4) : 0;
    // Some encoders count the summary too.
    if (count > stream.packets.size() + 1) {
        throw Error(
            ErrorCode::malformed, {file},
            fmt::format("is cut off or damaged: it has {} of its {} frames", stream.packets.size(), count));
    }
    std::string_view lame = bytes_at(xing, 8);
    for (unsigned field = 1; const std::size_t size : {4, 4, 100, 4}) {
        lame = bytes_at(lame, (fields & std::exchange(field, 2 * field)) != 0 ? size : 0);
    }
    if (lame.starts_with("LAME") || lame.starts_with("Lav")) {
        const auto silences = static_cast<int>(big_endian_at(lame, 21, 3));
        stream.delay = silences / 4096 + decoder_delay;
        stream.padding = std::max(silences % 4096 - decoder_delay, 0);
    }
}

class Mp3Decoder final : public Decoder {
public:
    explicit Mp3Decoder(std::shared_ptr<const Mp3Stream> stream) : stream_(std::move(stream)) {
        ma_dr_mp3dec_init(&state_);
    }

    bool read(std::int64_t frame, std::span<std::int16_t> samples) override {
        const Mp3Header& header = stream_->header;
        for (frame += stream_->delay; !samples.empty();) {
            go_to(static_cast<std::size_t>(frame / header.frames));
            const auto within = static_cast<int>(frame % header.frames);
            const auto count =
                std::min<std::size_t>((header.frames - within) * header.channels, samples.size());
            std::ranges::copy(std::span(decoded_).subspan(within * header.channels, count), samples.begin());
            samples = samples.subspan(count);
            frame += header.frames - within;
        }
        return true;
    }

private:
    /// Makes `decoded_` that packet's samples.
    void go_to(std::size_t packet) {
        if (packet + 1 < next_packet_ || packet > next_packet_) {
            // Its samples overlap those of the two packets before, whose data may begin 511 bytes earlier.
            constexpr std::size_t most_without_data = 38;
            next_packet_ = packet - std::min<std::size_t>(packet, 2);
            for (std::size_t data = 0; data < 511 && next_packet_ > 0;) {
                data += std::max(stream_->packets[--next_packet_].size(), most_without_data + 1) -
                        most_without_data;
            }
            ma_dr_mp3dec_init(&state_);
        }
        for (; next_packet_ <= packet; ++next_packet_) {
            const std::string_view bytes = stream_->packets[next_packet_];
            ma_dr_mp3dec_frame_info information{};
            // It gives nothing for one whose data began before the file did.
            if (ma_dr_mp3dec_decode_frame(&state_, reinterpret_cast<const ma_uint8*>(bytes.data()),
                                          static_cast<int>(bytes.size()), decoded_.data(),
                                          &information) == 0) {
                decoded_ = {};
            }
        }
    }

    std::shared_ptr<const Mp3Stream> stream_;
    ma_dr_mp3dec state_{};
    std::size_t next_packet_ = 0;
    std::array<std::int16_t, std::size_t{2} * 1152> decoded_{};
};

SoundFile read_mp3(std::string_view bytes, const std::string& file) {
    const auto stream = std::make_shared<Mp3Stream>(find_packets(bytes, file));
    read_summary(*stream, file);
    const Mp3Header& header = stream->header;
    return {{header.channels, header.sample_rate,
             std::int64_t{header.frames} * std::ssize(stream->packets) - stream->delay - stream->padding},
            [stream] { return std::make_unique<Mp3Decoder>(stream); }};
}

}  // namespace

SoundReader* tethys_mp3_reader() { return read_mp3; }

}  // namespace tethys::detail
