#include <memory>
#include <vector>

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <tethys/core/error.hpp>
#include <tethys/draw/bitmap.hpp>

#include "assets/files.hpp"
#include "draw/bitmap_limits.hpp"

namespace tethys {
namespace {

constexpr int channels = 4;
static_assert(sizeof(Color) == channels, "an array of Color is what stb calls RGBA");

Error undecodable(const std::string& file) {
    const char* const reason = stbi_failure_reason();
    return {ErrorCode::malformed,
            {file},
            fmt::format("is damaged, or not a PNG, JPEG, BMP, GIF or TGA image ({})",
                        reason != nullptr && *reason != '\0' ? reason : "it ends too early")};
}

}  // namespace

Bitmap Bitmap::decode(std::string_view bytes, const std::string& file) {
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    int channels_in_file = 0;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, &channels_in_file) == 0) {
        throw undecodable(file);
    }
    // The header of a top-down BMP gives a negative height.
    if (const auto problem = detail::bitmap_size_problem(size.width, std::abs(std::int64_t{size.height}))) {
        throw Error(ErrorCode::limit_exceeded, {file}, "has " + *problem);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, length, &size.width, &size.height, &channels_in_file, channels),
        stbi_image_free);
    if (!decoded) {
        throw undecodable(file);
    }

    Bitmap bitmap(size);
    const stbi_uc* next = decoded.get();
    for (int y = 0; y < size.height; ++y) {
        for (Pixel& pixel : bitmap.row(y)) {
            pixel = Color{next[0], next[1], next[2], next[3]}.to_pixel();
            next += channels;
        }
    }
    return bitmap;
}

void Bitmap::save_png(const std::string& file) const {
    if (bounds().empty()) {
        throw Error(ErrorCode::invalid_argument, {file}, "cannot be written: the picture has no pixels");
    }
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
    if (stbi_write_png_to_func(append, &png, size_.width, size_.height, channels, straight.data(), 0) == 0) {
        throw Error(ErrorCode::io, {file}, "cannot be written: there is not enough memory to compress it");
    }
    detail::write_file(file, png);
}

}  // namespace tethys
