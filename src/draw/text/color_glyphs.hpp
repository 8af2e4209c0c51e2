#pragma once

// Glyphs that are more than one outline.

#include <functional>
#include <string>

#include "draw/text/typeface.hpp"

struct hb_face_t;

namespace tethys::detail {

/// `area` of `pixels` at the size that `key` asks for, or its outline. `corner` is from the glyph's origin,
/// and like `area` is for an em of `own_size`.
GlyphPicture scale_glyph(const Bitmap& pixels, const PixelRect& area, Vec2 corner, float own_size,
                         const GlyphKey& key);

/// Throws if they are of a kind that cannot be drawn.
bool has_color_glyphs(hb_face_t* face, const std::string& file);

/// For a font of pictures, with a CBDT or an sbix table.
GlyphPicture draw_png_glyph(hb_font_t* font, const GlyphKey& key, const std::string& file);

/// For a font with a COLR table, whose glyphs are outlines of one colour each that lie over one another.
GlyphPicture draw_layered_glyph(hb_font_t* font, const GlyphKey& key,
                                const std::function<GlyphPicture(const GlyphKey&)>& draw_outline);

}  // namespace tethys::detail
