#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>
#include <tethys/draw/image.hpp>

#include "core/checks.hpp"
#include "draw/picture_bitmaps.hpp"
#include "draw/texture.hpp"

namespace tethys {

using detail::ImageAccess;
using detail::Texture;

namespace {

void require_part(const PixelRect& area, Size whole) {
    if (area.empty() || area.x < 0 || area.y < 0 || area.width > whole.width - area.x ||
        area.height > whole.height - area.y) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("a region of {}x{} at ({}, {}) is not a part of an image of {}x{}",
                                area.width, area.height, area.x, area.y, whole.width, whole.height));
    }
}

}  // namespace

Image::Image(Bitmap pixels) : texture_(Texture(std::move(pixels))) {}
Image::Image(DisplayList drawing) : texture_(Texture(std::move(drawing))) {}

Image Image::load(ResourceCache& cache, std::string_view path, std::optional<Color> key) {
    const auto decode = [key, asked = std::string(path)](std::string_view bytes, const std::string& file) {
        const std::unique_ptr<detail::PictureFile> picture = detail::open_picture(bytes, file);
        Bitmap pixels = detail::bitmap_of(picture->read_next_frame().picture);
        if (key) {
            pixels.erase_color(*key);
        }
        return Texture(std::move(pixels), file, {asked, key}, key ? nullptr : picture->shapes());
    };
    Image image;
    image.texture_ =
        cache.load<Texture>(path, key ? fmt::format("image {:08x}", key->to_pixel()) : "image", decode);
    return image;
}

Size Image::size() const {
    const PixelRect area = ImageAccess::region(*this).area;
    return area.empty() ? Size{} : Size{area.width, area.height};
}

Image Image::region(PixelRect area) const {
    require_part(area, size());
    Image part = *this;
    part.area_ = {area_.x + area.x, area_.y + area.y, area.width, area.height};
    part.opacity_ = static_cast<unsigned>(texture_->opacity(part.area_)) & 3U;
    part.opacity_version_ = texture_->version() & ~0ULL >> 2U;
    return part;
}

Image Image::frame(int index, Size frame_size) const {
    const Size whole = size();
    const int columns =
        whole.width / detail::require_in_range(frame_size.width, 1, whole.width, "a frame's width");
    const int rows =
        whole.height / detail::require_in_range(frame_size.height, 1, whole.height, "a frame's height");
    detail::require_in_range(index, 0, columns * rows - 1, "a frame's index");
    return region({index % columns * frame_size.width, index / columns * frame_size.height, frame_size.width,
                   frame_size.height});
}

void Image::replace(Bitmap pixels) const {
    texture_.replace(Texture(std::move(pixels), texture_->name(), texture_->source_once_edited()));
}
void Image::replace(DisplayList drawing) const { texture_.replace(Texture(std::move(drawing))); }

void Image::update(int x, int y, const Bitmap& pixels) const {
    const auto [width, height] = pixels.size();
    require_part({x, y, width, height}, size());
    if (texture_->packing()) {
        throw Error(ErrorCode::unsupported, "a frame of a sheet has no pixels of its own to update");
    }
    if (texture_->drawing()) {
        throw Error(ErrorCode::unsupported,
                    "a render target has no pixels to update: give it a new drawing with `replace`");
    }
    texture_.replace(Texture(texture_.snapshot(), pixels, {area_.x + x, area_.y + y, width, height}));
}

}  // namespace tethys
