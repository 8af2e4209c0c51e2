#include <algorithm>
#include <vector>

#include <stb_image_write.h>

#include <tethys/core/error.hpp>
#include <tethys/draw/bitmap.hpp>

#include "assets/files.hpp"
#include "draw/picture_bitmaps.hpp"
#include "draw/png_mark.hpp"

namespace tethys {
Bitmap detail::bitmap_of(const Picture& picture, const PixelRect& area) {
    Bitmap bitmap({area.width, area.height});
    for (int y = 0; y < area.height; ++y) {
        const Color* const row = picture.row(area.y + y) + area.x;
        std::transform(row, row + area.width, bitmap.row(y).begin(),
                       [](Color color) { return color.to_pixel(); });
    }
    return bitmap;
}

Bitmap Bitmap::decode(std::string_view bytes, const std::string& file) {
    return detail::bitmap_of(detail::open_picture(bytes, file)->read_next_frame().picture);
}

void Bitmap::save_png(const std::string& file) const {
    if (bounds().empty()) {
        throw Error(ErrorCode::invalid_argument, {file}, "cannot be written: the picture has no pixels");
    }
    const std::string png = to_png();
    if (png.empty()) {
        throw Error(ErrorCode::io, {file}, "cannot be written: there is not enough memory to compress it");
    }
    detail::write_file(file, png);
}

std::string Bitmap::to_png() const {
    std::vector<Color> straight;
    straight.reserve(static_cast<std::size_t>(size_.width) * size_.height);
    for (int y = 0; y < size_.height; ++y) {
        for (const Pixel pixel : row(y)) {
            straight.push_back(Color::from_pixel(pixel));
        }
    }

    std::string png;
    const auto append = [](void* out, void* data, int length) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), length);
    };
    if (!straight.empty()) {
        stbi_write_png_to_func(append, &png, size_.width, size_.height, sizeof(Color), straight.data(), 0);
    }
    return png.empty() ? png : png.insert(detail::png_mark_offset, detail::png_mark);
}

}  // namespace tethys
