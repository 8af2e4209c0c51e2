#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/image.hpp>

namespace tethys::detail {

/// A number that no other content in this process has had, and never 0.
std::uint64_t new_version();

/// Pixels that no longer change, with what renderers want to know about them.
class Texture {
public:
    explicit Texture(Bitmap pixels);

    const Bitmap& pixels() const { return pixels_; }
    std::uint64_t version() const { return version_; }
    bool opaque() const { return opaque_; }
    bool opaque(const PixelRect& area) const;

    /// The pixels with rows and columns swapped, so that turned tiles are read row by row like any
    /// other. Made on first use, from any thread.
    const Bitmap& transposed() const;

private:
    struct Transposed {
        std::once_flag made;
        Bitmap pixels;
    };

    Bitmap pixels_;
    std::uint64_t version_ = new_version();
    bool opaque_ = false;
    std::unique_ptr<Transposed> transposed_ = std::make_unique<Transposed>();
};

/// What an image shows at this moment.
struct TextureRegion {
    const Texture* texture = nullptr;
    PixelRect area{};
    bool opaque = false;
};

/// Keeps a texture alive, and can tell when its image has moved on to another.
struct TextureUse {
    Resource<Texture> handle;
    std::shared_ptr<const Texture> texture;

    explicit TextureUse(const Resource<Texture>& current) : handle(current), texture(current.snapshot()) {}

    bool outdated() const { return &*handle != texture.get(); }
};

struct ImageAccess {
    static const Resource<Texture>& texture(const Image& image) { return image.texture_; }

    /// The area is empty if there is nothing to draw.
    static TextureRegion region(const Image& image) {
        if (!image) {
            return {};
        }
        const Texture& texture = *image.texture_;
        return {&texture, image.area_.intersection(texture.pixels().bounds()),
                texture.opaque() || image.opaque_version_ == texture.version()};
    }
};

}  // namespace tethys::detail
