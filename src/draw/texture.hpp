#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/draw/image.hpp>

namespace tethys::detail {

/// A number that no other content in this process has had, and never 0.
std::uint64_t new_version();

class VectorPicture;

/// What is known of all the pixels of a picture. A greater value implies the lesser ones, and is painted
/// faster.
enum class Opacity : std::uint8_t {
    mixed,
    /// Each is opaque or wholly transparent, as in most pixel art.
    cutout,
    opaque
};

/// Where a frame of a sheet has its pixels.
struct Packing {
    /// A region of the sheet's page. Empty if the frame is all transparent.
    Image pixels{};
    /// Where those lie in the frame. The margin around them was trimmed off.
    PixelRect place{};
    /// On the page they are turned clockwise by a quarter.
    bool turned = false;
};

/// A picture that no longer changes, with what renderers want to know about it. It is either pixels or a
/// drawing, which each renderer turns into pixels in its own way.
///
/// A frame of a sheet is a drawing of its packing. What knows that draws from the page instead, with no copy.
class Texture : public std::enable_shared_from_this<Texture> {
public:
    /// How it can be loaded again.
    struct Source {
        std::string path;
        std::optional<Color> key{};
        /// The file's own pixels, if the game has changed them.
        std::shared_ptr<const Texture> unedited{};
        /// For a frame: its name in the sheet at `path`, and the layer that the sheet was loaded for.
        std::string frame{};
        std::string layer{};
    };

    /// What an `Image::update` has changed in an earlier texture.
    struct Edit {
        std::uint64_t version_before;
        PixelRect area;
    };

    /// For `mipmap_of` and `at_its_scale`.
    struct Mipmaps {
        /// A drawing holds the texture that it is a copy of, so only display lists keep one.
        struct Copy {
            Image pixels;
            std::weak_ptr<const Texture> drawing;
        };

        std::mutex mutex;
        /// By their areas and sizes.
        std::map<std::array<int, 6>, Copy> copies;
        std::size_t bytes = 0;
        /// The same for those that were drawn from shapes, with whether each was used since the last sweep.
        std::map<std::array<int, 6>, std::pair<Image, bool>> drawn;
        /// What has been added since then.
        std::size_t drawn_bytes = 0;
    };

    /// `name` is the file that it came from.
    Texture(Bitmap pixels, std::string name, Source source, std::shared_ptr<const VectorPicture> shapes = {});
    explicit Texture(Bitmap pixels) : Texture(std::move(pixels), {}, {}) {}
    Texture(Size size, Packing packing, Source source);
    explicit Texture(DisplayList drawing);

    /// `current` with `part` in place of the pixels of `area`, which must lie inside it. It takes
    /// over the pixels of that or of an earlier texture if nothing else holds one, and so copies little.
    Texture(const std::shared_ptr<const Texture>& current, const Bitmap& part, const PixelRect& area);

    Size size() const { return size_; }
    PixelRect bounds() const { return {0, 0, size_.width, size_.height}; }
    std::uint64_t version() const { return version_; }
    const std::string& name() const { return name_; }
    const Source& source() const { return source_; }
    /// For a texture that the game has made by changing this one.
    Source source_once_edited() const;
    std::size_t memory_bytes() const { return sizeof(Pixel) * size_.width * size_.height; }

    Opacity opacity() const { return opacity_; }
    Opacity opacity(const PixelRect& area) const;

    /// Null if it is pixels.
    const DisplayList* drawing() const {
        if (packing_) {
            return &unpacked();
        }
        return depth_ > 0 ? &drawing_ : nullptr;
    }

    /// Null unless it is a frame of a sheet.
    const Packing* packing() const { return packing_.get(); }
    /// Null unless it is an SVG, whose pixels are those of its natural size.
    const VectorPicture* shapes() const { return shapes_.get(); }

    /// How many drawings lie inside each other here.
    int depth() const { return depth_; }

    /// The latest that have led to it, from the oldest on.
    std::span<const Edit> edits() const { return edits_; }
    /// Those since that version. None if it is not among them.
    std::span<const Edit> edits_since(std::uint64_t version) const;

    Mipmaps& mipmaps() const { return lazy_->mipmaps; }

    /// A drawing has none until `rasterise_once` has returned.
    const Bitmap& pixels() const { return pixels_; }

    /// Gives a drawing the pixels that `rasterise()` returns, unless it has some. Any thread may call this.
    template <class Rasterise>
    void rasterise_once(const Rasterise& rasterise) const {
        std::call_once(lazy_->rasterised, [&] { pixels_ = rasterise(); });
    }

    /// The pixels with rows and columns swapped, so that turned tiles are read row by row like any
    /// other. Made on first use, from any thread.
    const Bitmap& transposed() const;

private:
    struct Lazy {
        std::once_flag rasterised;
        std::once_flag unpacked;
        std::once_flag swapped;
        Bitmap transposed;
        /// What a frame is unpacked from. Its opacity would not hold for a page that the game has changed
        /// since.
        Image pixels_as_loaded;
        Mipmaps mipmaps;
    };

    const DisplayList& unpacked() const;

    /// A copy of the pixels, from an earlier texture that nothing else holds if there is one.
    Bitmap copy_pixels() const;

    Size size_;
    std::uint64_t version_ = new_version();
    Opacity opacity_ = Opacity::mixed;
    mutable Bitmap pixels_;
    mutable DisplayList drawing_;
    std::unique_ptr<const Packing> packing_;
    std::shared_ptr<const VectorPicture> shapes_;
    int depth_ = 0;
    std::vector<Edit> edits_;
    /// Those that it was updated from while something still held them. Only the latest texture has any.
    mutable std::vector<std::shared_ptr<const Texture>> earlier_;
    std::string name_;
    Source source_;
    std::unique_ptr<Lazy> lazy_ = std::make_unique<Lazy>();
};

/// What an image shows at this moment.
struct TextureRegion {
    const Texture* texture = nullptr;
    PixelRect area{};
    Opacity opacity = Opacity::mixed;
};

/// Keeps a texture alive, and can tell when its image has moved on to another.
struct TextureUse {
    Resource<Texture> handle;
    std::shared_ptr<const Texture> texture;

    explicit TextureUse(const Resource<Texture>& current) : handle(current), texture(current.snapshot()) {}

    bool outdated() const { return handle && &*handle != texture.get(); }
};

struct ImageAccess {
    static const Resource<Texture>& texture(const Image& image) { return image.texture_; }
    static const PixelRect& area(const Image& image) { return image.area_; }

    static Image of(std::shared_ptr<const Texture> texture) {
        Image image;
        image.texture_ = Resource<Texture>::of(std::move(texture));
        return image;
    }

    /// All of the picture that `image` is a region of.
    static Image whole(const Image& image) {
        Image all;
        all.texture_ = image.texture_;
        return all;
    }

    /// `Image::region`, without its checks or its look at the pixels.
    static Image part(Image image, const PixelRect& area) {
        image.area_ = {image.area_.x + area.x, image.area_.y + area.y, area.width, area.height};
        return image;
    }

    /// The area is empty if there is nothing to draw.
    [[gnu::always_inline]] static TextureRegion region(const Image& image) {
        if (!image) {
            return {};
        }
        const Texture& texture = *image.texture_;
        const PixelRect& area = image.area_;
        return {&texture,
                {area.x, area.y, std::min(area.width, texture.size().width - area.x),
                 std::min(area.height, texture.size().height - area.y)},
                image.opacity_version_ == texture.version() ? static_cast<Opacity>(image.opacity_)
                                                            : texture.opacity()};
    }
};

}  // namespace tethys::detail
