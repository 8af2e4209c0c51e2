#include "draw/text/color_glyphs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <hb-ot.h>

#include <tethys/core/error.hpp>

#include "draw/mipmaps.hpp"

namespace tethys::detail {
namespace {

using Blob = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;

void enlarge(const Bitmap& from, const PixelRect& source, Bitmap& to, const PixelRect& target) {
    const auto middle = [](int index, int length, int parts) {
        return (2 * index + 1) * length / (2 * parts);
    };
    for (int y = 0; y < target.height; ++y) {
        const std::span<const Pixel> row = from.row(source.y + middle(y, source.height, target.height));
        for (int x = 0; x < target.width; ++x) {
            to.row(target.y + y)[target.x + x] = row[source.x + middle(x, source.width, target.width)];
        }
    }
}

/// White, with the greatest opacity that lies within `spread` along a row. Rows and columns are swapped.
Bitmap spread_and_swap(const Bitmap& from, int spread) {
    const Size size = from.size();
    Bitmap to({size.height, size.width});
    for (int y = 0; y < size.height; ++y) {
        const std::span<const Pixel> row = from.row(y);
        for (int x = 0; x < size.width; ++x) {
            // Opacity is the highest byte.
            const Pixel most = *std::max_element(row.begin() + std::max(x - spread, 0),
                                                 row.begin() + std::min(x + spread + 1, size.width));
            to.row(x)[y] = (most >> 24U) * 0x01010101U;
        }
    }
    return to;
}

void paint_layer(const GlyphPicture& layer, Color color, GlyphPicture& whole) {
    const Vec2 offset = layer.corner - whole.corner;
    for (int y = 0; y < layer.pixels.size().height; ++y) {
        Pixel* target = &whole.pixels.row(y + static_cast<int>(offset.y))[static_cast<std::size_t>(offset.x)];
        for (const Pixel covered : layer.pixels.row(y)) {
            const Color above = color * Color{255, 255, 255, static_cast<std::uint8_t>(covered >> 24U)};
            const Color showing{255, 255, 255, static_cast<std::uint8_t>(255 - above.alpha)};
            *target = above.to_pixel() + (Color::from_pixel(*target) * showing).to_pixel();
            ++target;
        }
    }
}

Color color_in_palette(hb_face_t* face, unsigned index) {
    // One that is to have the colour of the text stays white.
    hb_color_t color = ~hb_color_t{0};
    unsigned count = 1;
    hb_ot_color_palette_get_colors(face, 0, index, &count, &color);
    const auto byte = [](unsigned level) { return static_cast<std::uint8_t>(level); };
    return {byte(hb_color_get_red(color)), byte(hb_color_get_green(color)), byte(hb_color_get_blue(color)),
            byte(hb_color_get_alpha(color))};
}

}  // namespace

GlyphPicture scale_glyph(const Bitmap& pixels, const PixelRect& area, Vec2 corner, float own_size,
                         const GlyphKey& key) {
    constexpr float longest_side = 4096.0F;
    if (area.empty()) {
        return {};
    }
    const float scale = static_cast<float>(key.size) / 64.0F / own_size;
    const auto scaled = [&](int length) {
        return static_cast<int>(
            std::clamp(std::round(static_cast<float>(length) * scale), 1.0F, longest_side));
    };
    const int spread = (key.outline + 63) / 64;
    const PixelRect inner{spread + 1, spread + 1, scaled(area.width), scaled(area.height)};
    Bitmap result({inner.right() + spread + 1, inner.bottom() + spread + 1});
    const bool averages = scale < 1.0F && (key.flags & GlyphKey::crisp) == 0;
    (averages ? shrink : enlarge)(pixels, area, result, inner);
    return {spread > 0 ? spread_and_swap(spread_and_swap(result, spread), spread) : std::move(result),
            Vec2{std::round(corner.x * scale), std::round(corner.y * scale)} - inner.position()};
}

bool has_color_glyphs(hb_face_t* face, const std::string& file) {
    if (hb_ot_color_has_png(face) != 0 || hb_ot_color_has_layers(face) != 0) {
        return true;
    }
    if (hb_ot_color_has_paint(face) != 0) {
        throw Error(
            ErrorCode::unsupported, {file},
            "has colour glyphs of the kind COLRv1; use a build of it with bitmaps (CBDT or sbix) or COLRv0");
    }
    return false;
}

GlyphPicture draw_png_glyph(hb_font_t* font, const GlyphKey& key, const std::string& file) {
    const Blob png(hb_ot_color_glyph_reference_png(font, key.glyph), hb_blob_destroy);
    unsigned length = 0;
    const char* const bytes = hb_blob_get_data(png.get(), &length);
    hb_glyph_extents_t extents{};
    if (length == 0 || hb_font_get_glyph_extents(font, key.glyph, &extents) == 0 || extents.width <= 0) {
        return {};
    }
    const Bitmap pixels = Bitmap::decode({bytes, length}, file);
    const float pixels_per_unit = pixels.size().to_vec2().x / static_cast<float>(extents.width);
    const float em = pixels_per_unit * static_cast<float>(hb_face_get_upem(hb_font_get_face(font)));
    const Vec2 corner{static_cast<float>(extents.x_bearing), -static_cast<float>(extents.y_bearing)};
    GlyphPicture picture = scale_glyph(pixels, pixels.bounds(), corner * pixels_per_unit, em, key);
    picture.has_color = true;
    return picture;
}

GlyphPicture draw_layered_glyph(hb_font_t* font, const GlyphKey& key,
                                const std::function<GlyphPicture(const GlyphKey&)>& draw_outline) {
    constexpr unsigned most_layers = 256;
    hb_face_t* const face = hb_font_get_face(font);
    std::array<hb_ot_color_layer_t, most_layers> layers{};
    unsigned count = most_layers;
    if (hb_ot_color_glyph_get_layers(face, key.glyph, 0, &count, layers.data()) == 0) {
        return draw_outline(key);
    }
    const auto draw_layer = [&](const hb_ot_color_layer_t& layer) {
        GlyphKey own = key;
        own.glyph = layer.glyph;
        return draw_outline(own);
    };
    Rect extent;
    for (const hb_ot_color_layer_t& layer : std::span(layers).first(count)) {
        const GlyphPicture picture = draw_layer(layer);
        const Vec2 size = picture.pixels.size().to_vec2();
        extent =
            size == Vec2{} ? extent : extent.united({picture.corner.x, picture.corner.y, size.x, size.y});
    }
    GlyphPicture whole{Bitmap({static_cast<int>(extent.width), static_cast<int>(extent.height)}),
                       extent.position(), true};
    for (const hb_ot_color_layer_t& layer : std::span(layers).first(count)) {
        paint_layer(draw_layer(layer),
                    key.outline > 0 ? colors::white : color_in_palette(face, layer.color_index), whole);
    }
    return whole;
}

}  // namespace tethys::detail
