#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <tethys/assets/resource.hpp>
#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/draw/bitmap.hpp>

namespace tethys {

class Archive;
class DisplayList;
class ResourceCache;

namespace detail {
class Texture;
struct ImageAccess;
}  // namespace detail

/// Something to draw: a picture, or a rectangle of one. Copies are cheap and share the pixels.
class Image {
public:
    /// How deep images that are drawings may lie inside each other.
    static constexpr int max_depth = 16;

    /// No picture. It has no size and draws nothing.
    Image() = default;

    explicit Image(Bitmap pixels);

    /// A render target: the picture that `drawing` makes. A renderer draws it once, when it first needs it,
    /// and the GL renderer keeps it on the GPU.
    explicit Image(DisplayList drawing);

    /// The picture at `path`, shared through `cache`. Pixels of the colour `key` become transparent.
    /// An SVG has the size that it states, and is drawn anew from its shapes at any other.
    static Image load(ResourceCache& cache, std::string_view path, std::optional<Color> key = {});

    explicit operator bool() const { return static_cast<bool>(texture_); }
    Size size() const;

    /// A part of this image. Throws unless `area` lies inside it.
    Image region(PixelRect area) const;

    /// Frame `index` of a sheet of equal frames, counted row by row from 0.
    Image frame(int index, Size frame_size) const;

    /// Gives this picture new pixels, in every copy and region of it. Regions keep their rectangles.
    void replace(Bitmap pixels) const;
    void replace(DisplayList drawing) const;

    /// Puts `pixels` in place of those from (x, y) of this image on, in every copy and region of the picture.
    /// It costs as much as they are large. Throws unless they fit, and for a render target.
    void update(int x, int y, const Bitmap& pixels) const;

    /// True if both show the same rectangle of the same picture.
    bool operator==(const Image& other) const { return texture_ == other.texture_ && area_ == other.area_; }

private:
    friend detail::ImageAccess;

    Resource<detail::Texture> texture_;
    /// Cut to the picture's size on each use, as a reload may change that.
    PixelRect area_{0, 0, Bitmap::max_side, Bitmap::max_side};
    /// How opaque this region was found to be, and in which version of the picture.
    std::uint64_t opacity_ : 2 = 0;
    std::uint64_t opacity_version_ : 62 = 0;
};

void transfer(Archive& archive, Image& image);

/// How an image is mirrored. The diagonal goes first, as in Tiled.
struct Flip {
    bool horizontal = false;
    bool vertical = false;
    /// Swaps rows and columns. With one of the other two it makes a quarter turn.
    bool diagonal = false;

    constexpr bool operator==(const Flip&) const = default;
};

void transfer(Archive& archive, Flip& flip);

/// How colours are picked when an image is scaled or rotated.
enum class Sampling : std::uint8_t {
    nearest,    ///< Crisp, for pixel art. Upright images snap to whole pixels.
    bilinear,   ///< Smooth, and positioned between pixels. Below half its size, an image uses a mipmap.
    unsnapped,  ///< Crisp, but positioned between pixels, as Tiled draws a scaled object. Slower than
                ///< `nearest`.
};

}  // namespace tethys
