#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys {

class Archive;

/// A rectangle of pixels in memory. A copy copies them.
class Bitmap {
public:
    static constexpr int max_side = 16384;
    static constexpr std::int64_t max_pixels = std::int64_t{1} << 27U;

    Bitmap() = default;
    explicit Bitmap(Size size, Color color = colors::transparent);
    Bitmap(const Bitmap& other);
    Bitmap(Bitmap&& other) noexcept;
    Bitmap& operator=(Bitmap other) noexcept;
    ~Bitmap() = default;

    /// Decodes a PNG, JPEG, WebP, SVG, GIF, BMP, TGA or Aseprite file; of an animation, the first frame.
    /// `file` names it in errors.
    static Bitmap decode(std::string_view bytes, const std::string& file);

    void save_png(const std::string& file) const;
    /// The bytes of that file. Empty if it has no pixels, or memory has run out.
    std::string to_png() const;

    Size size() const { return size_; }
    PixelRect bounds() const { return {0, 0, size_.width, size_.height}; }

    /// These two throw if (x, y) is outside.
    Color get(int x, int y) const;
    void set(int x, int y, Color color);

    /// Makes the pixels of exactly that colour transparent.
    void erase_color(Color key);

    /// Row `y`, which is not checked.
    std::span<Pixel> row(int y) { return {row_start(y), static_cast<std::size_t>(size_.width)}; }
    std::span<const Pixel> row(int y) const { return {row_start(y), static_cast<std::size_t>(size_.width)}; }

    /// The distance between rows, in pixels. It is more than the width.
    std::ptrdiff_t stride() const { return (size_.width + 2 * padding - 1) / padding * padding; }

    bool operator==(const Bitmap& other) const;

private:
    // Spare pixels before the first row and after each one, with a spare row at the end, let the
    // rasteriser use whole vectors at every edge.
    static constexpr std::ptrdiff_t padding = 16;

    struct Free {
        void operator()(Pixel* pixels) const noexcept;
    };

    Pixel* row_start(int y) const { return storage_.get() + padding + y * stride(); }

    Size size_{};
    std::unique_ptr<Pixel, Free> storage_;
};

void transfer(Archive& archive, Bitmap& bitmap);

}  // namespace tethys
