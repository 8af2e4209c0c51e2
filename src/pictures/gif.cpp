// stb_image gets some ways of clearing a frame wrong, and decodes all frames at once. So it is given each
// frame as a file of its own, and they are put together here.

#include <algorithm>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::detail {
namespace {

class GifFile final : public PictureFile {
public:
    GifFile(std::string_view bytes, std::string file) : rest_(bytes), file_(std::move(file)) {
        const std::string_view header = take(13);
        size_ = {number_at<std::uint16_t>(header, 6), number_at<std::uint16_t>(header, 8)};
        palette_flags_ = header[10];
        palette_ = take_palette(header[10]);
        // Some files lack the mark of their end.
        for (std::string_view control; !rest_.empty() && !rest_.starts_with(';');) {
            if (rest_.starts_with(',')) {
                add_part(std::exchange(control, {}));
            } else if (rest_.starts_with('!')) {
                const bool is_control = take(2)[1] == '\xF9';
                const std::string_view blocks = take_blocks();
                control = is_control ? bytes_at(blocks, 1, 4) : control;
            } else {
                fail("is damaged after its frame " + std::to_string(parts_.size()));
            }
        }
        if (parts_.empty() || size_.width == 0 || size_.height == 0) {
            fail("has no picture in it");
        }
    }

    Size size() const override { return size_; }
    int frame_count() const override { return static_cast<int>(parts_.size()); }

    Frame read_next_frame() override {
        if (next_ == 0) {
            canvas_ = Picture(size_);
        } else {
            dispose_of(parts_[next_ - 1]);
        }
        const Part& part = parts_[next_++];
        if (part.disposal() == restores) {
            before_ = canvas_;
        }
        if (const PixelRect shown = part.area.intersection(canvas_.bounds()); !shown.empty()) {
            const std::string alone = as_file(part);
            const std::unique_ptr<PictureFile> still = open_still(alone, file_);
            const Picture& picture = still->read_next_frame().picture;
            for (int y = 0; y < shown.height; ++y) {
                Color* const target = canvas_.row(shown.y + y) + shown.x;
                std::transform(picture.row(y), picture.row(y) + shown.width, target, target,
                               [](Color own, Color under) { return own.alpha != 0 ? own : under; });
            }
        }
        return {canvas_, frame_duration_of(std::int64_t{10} * number_at<std::uint16_t>(part.control, 1))};
    }

private:
    static constexpr unsigned clears = 2;
    static constexpr unsigned restores = 3;

    struct Part {
        PixelRect area;
        /// Flags, the delay and the transparent index. It may be empty.
        std::string_view control;
        /// From its width on: the descriptor, any palette of its own, and the data.
        std::string_view picture;

        unsigned disposal() const { return number_at<std::uint8_t>(control, 0) >> 2U & 7U; }
    };

    [[noreturn]] void fail(const std::string& cause, ErrorCode code = ErrorCode::malformed) const {
        throw Error(code, {file_}, cause);
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            fail("is damaged: it ends too early");
        }
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    std::string_view take_palette(char flags) {
        const auto bits = static_cast<std::uint8_t>(flags);
        return take((bits & 0x80U) != 0 ? std::size_t{6} << (bits & 7U) : 0);
    }

    /// Each starts with its length, and the last is empty.
    std::string_view take_blocks() {
        const std::string_view start = rest_;
        while (const std::size_t size = static_cast<std::uint8_t>(take(1)[0])) {
            take(size);
        }
        return start.substr(0, start.size() - rest_.size());
    }

    void add_part(std::string_view control) {
        const std::string_view start = rest_;
        const std::string_view descriptor = take(10);
        const auto field = [&](std::size_t offset) {
            return int{number_at<std::uint16_t>(descriptor, offset)};
        };
        const PixelRect area{field(1), field(3), field(5), field(7)};
        take_palette(descriptor[9]);
        take(1);
        take_blocks();
        require_picture_size(area.width, area.height, file_);
        pixels_ += std::int64_t{area.width} * area.height;
        // Decoding a pixel takes several times as long as copying one.
        if (parts_.size() >= max_animation_frames || pixels_ > max_picture_pixels) {
            fail(fmt::format("has more than {} frames, or they draw more than {} pixels, which is the limit",
                             max_animation_frames, max_picture_pixels),
                 ErrorCode::limit_exceeded);
        }
        parts_.push_back({area, control, start.substr(5, start.size() - rest_.size() - 5)});
    }

    std::string as_file(const Part& part) const {
        using namespace std::string_view_literals;
        std::string bytes = "GIF89a";
        bytes.append(part.picture.substr(0, 4)).append(1, palette_flags_).append(2, '\0').append(palette_);
        if (part.control.size() == 4) {
            bytes.append("!\xF9\4").append(part.control).append(1, '\0');
        }
        return bytes.append(",\0\0\0\0"sv).append(part.picture).append(";");
    }

    void dispose_of(const Part& part) {
        if (part.disposal() == restores) {
            std::swap(canvas_, before_);
        } else if (part.disposal() == clears) {
            // To transparent, as browsers do, and not to the background's colour.
            const PixelRect area = part.area.intersection(canvas_.bounds());
            for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
                std::fill_n(canvas_.row(y) + area.x, area.width, colors::transparent);
            }
        }
    }

    std::string_view rest_;
    std::string file_;
    Size size_;
    char palette_flags_ = 0;
    std::string_view palette_;
    std::vector<Part> parts_;
    std::int64_t pixels_ = 0;
    std::size_t next_ = 0;
    Picture canvas_;
    Picture before_;
};

}  // namespace

std::unique_ptr<PictureFile> open_gif(std::string_view bytes, const std::string& file) {
    return std::make_unique<GifFile>(bytes, file);
}

}  // namespace tethys::detail
