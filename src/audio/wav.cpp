#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "audio/clip.hpp"
#include "audio/little_endian.hpp"

namespace tethys::detail {
namespace {

class WavDecoder final : public Decoder {
public:
    WavDecoder(std::string_view bytes, const std::string& file) {
        const std::string_view header = chunk(bytes, "fmt ", file);
        data_ = chunk(bytes, "data", file);

        constexpr int whole_numbers = 1;
        constexpr int real_numbers = 3;
        constexpr int extensible = 0xFFFE;
        const int encoding =
            number_at<std::uint16_t>(header, number_at<std::uint16_t>(header, 0) == extensible ? 24 : 0);
        const int bits = number_at<std::uint16_t>(header, 14);
        real_ = encoding == real_numbers;
        width_ = (bits + 7) / 8;
        if (real_ ? bits != 32 && bits != 64 : encoding != whole_numbers || width_ < 1 || width_ > 4) {
            throw Error(
                ErrorCode::unsupported, {file},
                fmt::format("has {}-bit samples in encoding {}; save it as plain PCM", bits, encoding));
        }
        const int channels = number_at<std::uint16_t>(header, 2);
        format_ = {channels, number_at<std::int32_t>(header, 4),
                   std::ssize(data_) / width_ / std::max(channels, 1)};
        format_.check(file);
    }

    void read(std::int64_t frame, std::span<std::int16_t> samples) override {
        for (auto offset = static_cast<std::size_t>(frame * format_.channels * width_);
             std::int16_t& sample : samples) {
            sample = sample_at(offset);
            offset += width_;
        }
    }

private:
    static std::string_view chunk(std::string_view bytes, std::string_view name, const std::string& file) {
        // A program that writes to a pipe cannot go back to fill the size in.
        constexpr std::uint32_t unknown_size = 0x7FFF'0000;
        for (std::uint64_t offset = 12; offset + 8 <= bytes.size() && bytes.substr(8, 4) == "WAVE";) {
            const std::string_view rest = bytes.substr(static_cast<std::size_t>(offset));
            const auto size = number_at<std::uint32_t>(rest, 4);
            if (rest.starts_with(name)) {
                if (size < unknown_size && offset + 8 + size > bytes.size()) {
                    throw Error(ErrorCode::malformed, {file},
                                fmt::format("is cut off: it has {} bytes, and needs {}", bytes.size(),
                                            offset + 8 + size));
                }
                return rest.substr(8, size == 0 ? std::string_view::npos : size);
            }
            offset += std::uint64_t{8} + size + size % 2;
        }
        throw Error(ErrorCode::malformed, {file},
                    fmt::format("is not a whole WAV file: it has no \"{}\" chunk", name));
    }

    std::int16_t sample_at(std::size_t offset) const {
        if (real_) {
            const double level = width_ == 4 ? static_cast<double>(number_at<float>(data_, offset))
                                             : number_at<double>(data_, offset);
            return static_cast<std::int16_t>(
                std::isnan(level) ? 0.0 : std::clamp(level * 32768.0, -32768.0, 32767.0));
        }
        return width_ == 1 ? static_cast<std::int16_t>((number_at<std::uint8_t>(data_, offset) - 128) * 256)
                           : number_at<std::int16_t>(data_, offset + width_ - 2);
    }

    std::string_view data_;
    /// The bytes of one sample.
    int width_ = 0;
    bool real_ = false;
};

}  // namespace

std::unique_ptr<Decoder> open_wav(std::string_view bytes, const std::string& file) {
    return std::make_unique<WavDecoder>(bytes, file);
}

}  // namespace tethys::detail
