// The formats that stb_image reads.

#include <algorithm>
#include <cstring>
#include <limits>

#include <stb_image.h>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::detail {
namespace {

Error undecodable(const std::string& file) {
    const char* const reason = stbi_failure_reason();
    return {ErrorCode::malformed,
            {file},
            fmt::format("is damaged, or not a PNG, JPEG, WebP, SVG, GIF, BMP, TGA or Aseprite image ({})",
                        reason != nullptr && *reason != '\0' ? reason : "it ends too early")};
}

/// Feeds stb_image, and notices when it wants more than there is. For BMP, GIF and TGA it would
/// otherwise make the rest up.
struct Feed {
    /// It fills a buffer of this size, and reads anything larger directly.
    static constexpr std::size_t buffer_size = 128;

    std::string_view rest;
    bool ran_dry = false;

    static int read(void* user, char* to, int size) {
        Feed& feed = *static_cast<Feed*>(user);
        const auto wanted = static_cast<std::size_t>(size);
        const std::size_t given = feed.rest.copy(to, wanted);
        std::fill(to + given, to + wanted, '\0');
        feed.rest.remove_prefix(given);
        feed.ran_dry = feed.ran_dry || (given < wanted && (given == 0 || wanted != buffer_size));
        return static_cast<int>(given);
    }

    static void skip(void* user, int count) {
        std::string_view& text = static_cast<Feed*>(user)->rest;
        text.remove_prefix(std::min(static_cast<std::size_t>(count), text.size()));
    }

    static int at_end(void* user) { return static_cast<Feed*>(user)->rest.empty() ? 1 : 0; }
};

/// How a camera says that its picture is to be shown.
struct Orientation {
    bool swaps_axes = false;
    /// These two come after that.
    bool mirrors_x = false;
    bool mirrors_y = false;

    /// From the TIFF directory in a JPEG's EXIF segment.
    static Orientation in_exif(std::string_view tiff) {
        constexpr std::uint32_t orientation_tag = 0x112;
        constexpr std::size_t entry_size = 12;
        const auto number = [&](std::size_t offset, std::size_t size) {
            return tiff.starts_with("MM") ? big_endian_at(tiff, offset, size)
                                          : number_at<std::uint32_t>(bytes_at(tiff, offset, size), 0);
        };
        const std::size_t directory = std::min<std::size_t>(number(4, 4), tiff.size());
        for (std::size_t index = 0; index < number(directory, 2); ++index) {
            const std::size_t entry = directory + 2 + index * entry_size;
            if (const std::uint32_t code = number(entry + 8, 2);
                number(entry, 2) == orientation_tag && code <= 8) {
                return {code >= 5, code % 4 >= 2, code == 3 || code == 4 || code >= 7};
            }
        }
        return {};
    }

    static Orientation of(std::string_view bytes) {
        using namespace std::string_view_literals;
        constexpr std::uint32_t exif_marker = 0xFFE1;
        constexpr std::uint32_t pixels_marker = 0xFFDA;
        std::string_view rest = bytes.starts_with("\xFF\xD8") ? bytes.substr(2) : "";
        for (; rest.starts_with('\xFF') && big_endian_at(rest, 0, 2) != pixels_marker;
             rest = bytes_at(rest, 2 + big_endian_at(rest, 2, 2))) {
            const std::string_view segment = bytes_at(bytes_at(rest, 2, big_endian_at(rest, 2, 2)), 2);
            if (big_endian_at(rest, 0, 2) == exif_marker && segment.starts_with("Exif\0\0"sv)) {
                return in_exif(segment.substr(6));
            }
        }
        return {};
    }
};

class StillFile final : public PictureFile {
public:
    StillFile(std::string_view bytes, std::string file) : bytes_(bytes), file_(std::move(file)) {
        int channels_in_file = 0;
        if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                  static_cast<int>(bytes.size()), &stored_.width, &stored_.height,
                                  &channels_in_file) == 0) {
            throw undecodable(file_);
        }
        // The header of a top-down BMP gives a negative height.
        stored_.height = std::abs(std::max(stored_.height, -std::numeric_limits<int>::max()));
    }

    Size size() const override { return turn_.swaps_axes ? Size{stored_.height, stored_.width} : stored_; }

    Frame read_next_frame() override {
        static_assert(sizeof(Color) == 4, "an array of Color is what stb calls RGBA");
        int channels_in_file = 0;
        Feed feed{bytes_};
        const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::at_end};
        const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
            stbi_load_from_callbacks(&callbacks, &feed, &stored_.width, &stored_.height, &channels_in_file,
                                     4),
            stbi_image_free);
        // Trying out formats can run past the end of a tiny file.
        if (feed.ran_dry && bytes_.size() >= Feed::buffer_size) {
            throw Error(ErrorCode::malformed, {file_}, "is damaged: it ends too early");
        }
        if (!decoded) {
            throw undecodable(file_);
        }
        turn_upright(reinterpret_cast<const Color*>(decoded.get()));
        return {picture_};
    }

private:
    void turn_upright(const Color* stored) {
        const auto [width, height] = picture_.size = size();
        const std::ptrdiff_t across = turn_.swaps_axes ? height : 1;
        const std::ptrdiff_t down = turn_.swaps_axes ? 1 : width;
        picture_.pixels.clear();
        picture_.pixels.reserve(static_cast<std::size_t>(width) * height);
        for (int y = 0; y < height; ++y) {
            const Color* const line = stored + (turn_.mirrors_y ? height - 1 - y : y) * down;
            if (across == 1 && !turn_.mirrors_x) {
                picture_.pixels.insert(picture_.pixels.end(), line, line + width);
                continue;
            }
            for (int x = 0; x < width; ++x) {
                picture_.pixels.push_back(line[(turn_.mirrors_x ? width - 1 - x : x) * across]);
            }
        }
    }

    std::string_view bytes_;
    std::string file_;
    Orientation turn_ = Orientation::of(bytes_);
    Size stored_;
    Picture picture_;
};

}  // namespace

std::unique_ptr<PictureFile> open_still(std::string_view bytes, const std::string& file) {
    return std::make_unique<StillFile>(bytes, file);
}

}  // namespace tethys::detail
