#include <webp/demux.h>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::detail {
namespace {

class WebpFile final : public PictureFile {
public:
    WebpFile(std::string_view bytes, std::string file) : file_(std::move(file)) {
        if (const std::uint64_t needed = std::uint64_t{8} + number_at<std::uint32_t>(bytes, 4);
            needed > bytes.size()) {
            throw Error(ErrorCode::malformed, {file_},
                        fmt::format("is cut off: it has {} bytes, and needs {}", bytes.size(), needed));
        }
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
        // The decoder takes its memory as it is made.
        if (Size claimed; WebPGetInfo(data.bytes, data.size, &claimed.width, &claimed.height) != 0) {
            require_picture_size(claimed.width, claimed.height, file_);
            decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
        }
        if (!decoder_ || WebPAnimDecoderGetInfo(decoder_.get(), &information_) == 0 ||
            information_.frame_count == 0) {
            throw Error(ErrorCode::malformed, {file_}, "has a damaged WebP header");
        }
    }

    Size size() const override {
        return {static_cast<int>(information_.canvas_width), static_cast<int>(information_.canvas_height)};
    }

    int frame_count() const override { return static_cast<int>(information_.frame_count); }

    Frame read_next_frame() override {
        const std::int64_t count = std::int64_t{size().width} * size().height;
        // Each may have to be decoded whole.
        decoded_ += count;
        if (decoded_ > max_picture_pixels) {
            throw Error(ErrorCode::limit_exceeded, {file_},
                        fmt::format("has more than {} pixels in all its frames, which is the limit",
                                    max_picture_pixels));
        }
        std::uint8_t* pixels = nullptr;
        const std::int64_t start = time_;
        if (WebPAnimDecoderGetNext(decoder_.get(), &pixels, &time_) == 0) {
            throw Error(ErrorCode::malformed, {file_}, "is damaged: its pixels cannot be decoded");
        }
        picture_.size = size();
        picture_.pixels.assign(reinterpret_cast<const Color*>(pixels),
                               reinterpret_cast<const Color*>(pixels) + count);
        if (WebPAnimDecoderHasMoreFrames(decoder_.get()) == 0) {
            decoder_.reset();
        }
        return {picture_, frame_duration_of(time_ - start)};
    }

private:
    std::string file_;
    std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder_{nullptr,
                                                                                WebPAnimDecoderDelete};
    WebPAnimInfo information_{};
    /// In milliseconds, the end of the last frame.
    int time_ = 0;
    std::int64_t decoded_ = 0;
    Picture picture_;
};

std::unique_ptr<PictureFile> open_webp(std::string_view bytes, const std::string& file) {
    return std::make_unique<WebpFile>(bytes, file);
}

}  // namespace

PictureReader* tethys_webp_reader() { return open_webp; }

}  // namespace tethys::detail
