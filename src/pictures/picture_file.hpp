// What the reader of each format makes of a picture's file.

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/time.hpp>

#include "pictures/picture_limits.hpp"

namespace tethys::detail {

struct SheetNotes;

/// Pixels row by row, whose colours are not multiplied by their alpha.
struct Picture {
    Size size;
    std::vector<Color> pixels;

    Picture() = default;
    explicit Picture(Size sides)
        : size(sides), pixels(static_cast<std::size_t>(sides.width) * sides.height, colors::transparent) {}

    Color* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * size.width; }
    const Color* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * size.width; }
    PixelRect bounds() const { return {0, 0, size.width, size.height}; }
};

/// A picture that is made of shapes. Any thread may draw it.
class VectorPicture {
public:
    virtual ~VectorPicture() = default;

    /// The part `area` of its natural size, enlarged by `scale` onto a picture of `size`.
    virtual Picture draw(const PixelRect& area, float scale, Size size) const = 0;
    /// Beyond this, drawing would take too long.
    virtual float largest_scale() const = 0;
};

/// An open file, with one frame or more. It points into the file's bytes.
class PictureFile {
public:
    virtual ~PictureFile() = default;

    virtual Size size() const = 0;
    virtual int frame_count() const { return 1; }

    struct Frame {
        /// Good until the next frame is read.
        const Picture& picture;
        Seconds duration{0.1};
    };

    /// Throws if it is damaged.
    virtual Frame read_next_frame() = 0;

    /// Null unless it is an SVG.
    virtual std::shared_ptr<const VectorPicture> shapes() const { return nullptr; }

    /// Null unless it is Aseprite's. It lasts as long as this does.
    virtual const SheetNotes* notes() const { return nullptr; }
    /// From now on only the layer or the group at that place among the notes is drawn, even if it is hidden.
    virtual void show_only(std::size_t /*layer*/) {}
};

/// Throws if the file is damaged. No pixels are decoded yet.
using PictureReader = std::unique_ptr<PictureFile>(std::string_view bytes, const std::string& file);

/// For PNG, JPEG, BMP and TGA, and a GIF's first frame.
PictureReader open_still;
PictureReader open_gif;

// See core/optional_readers.hpp.
extern "C" {
PictureReader* tethys_aseprite_reader();
PictureReader* tethys_svg_reader();
PictureReader* tethys_webp_reader();
}

/// The name of the optional reader that a file with this start needs. Empty if it needs none, or is no
/// picture.
std::string_view picture_reader_for(std::string_view bytes);

/// For a file of any format. It also throws if the picture is too large.
PictureReader open_picture;

/// Throws an error about `file` if no picture can have that size.
void require_picture_size(std::int64_t width, std::int64_t height, const std::string& file);

/// As browsers do, it takes a hundredth of a second or less for a tenth.
Seconds frame_duration_of(std::int64_t milliseconds);

}  // namespace tethys::detail
