#include "draw/text/typeface.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>
#include <freetype/freetype.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <hb-ot.h>

#include "core/optional_readers.hpp"
#include "draw/text/bitmap_font.hpp"
#include "draw/text/color_glyphs.hpp"
#include "draw/text/font_file.hpp"
#include "draw/texture.hpp"

namespace tethys::detail {

namespace embedded {
std::string_view default_font();
}

namespace {

template <class Made, auto Destroy>
using Owned = std::unique_ptr<Made, decltype([](Made* made) { Destroy(made); })>;

/// No glyph is drawn larger than this many pixels, whatever its file says.
constexpr FT_Pos longest_glyph_side = 4096;

/// With a clear border, and with each pixel grown by `spread` on every side.
Bitmap to_pixels(const FT_Bitmap& from, int spread) {
    const int border = spread + 1;
    Bitmap pixels({static_cast<int>(from.width) + 2 * border, static_cast<int>(from.rows) + 2 * border});
    for (int y = 0; y < static_cast<int>(from.rows); ++y) {
        const unsigned char* const row = from.buffer + y * from.pitch;
        for (int x = 0; x < static_cast<int>(from.width); ++x) {
            const bool one_bit = from.pixel_mode == FT_PIXEL_MODE_MONO;
            const Pixel level = one_bit ? 255 * (row[x / 8] >> (7 - x % 8) & 1) : row[x];
            for (int down = 0; level != 0 && down <= 2 * spread; ++down) {
                std::fill_n(&pixels.row(y + 1 + down)[x + 1], 2 * spread + 1, level * 0x01010101U);
            }
        }
    }
    return pixels;
}

}  // namespace

struct Typeface::Libraries {
    std::string bytes;
    std::string file;
    /// FreeType is for one thread at a time. HarfBuzz's font is never changed, so it needs no lock.
    std::mutex mutex;
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    FT_Stroker stroker = nullptr;
    hb_font_t* shaper = nullptr;

    ~Libraries() {
        hb_font_destroy(shaper);
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(library);
    }

    void check(FT_Error error, std::string_view what) const {
        if (error != 0) {
            throw Error(ErrorCode::malformed, {file},
                        fmt::format("is damaged: {} cannot be read (FreeType error {:#x})", what, error));
        }
    }

    void load_outline(const GlyphKey& key) const {
        const bool crisp = (key.flags & GlyphKey::crisp) != 0;
        check(FT_Set_Char_Size(face, 0, key.size, 72, 72), "its size");
        check(FT_Load_Glyph(face, key.glyph,
                            FT_LOAD_NO_BITMAP | (crisp ? FT_LOAD_TARGET_MONO : FT_LOAD_NO_HINTING)),
              "a glyph");
        FT_Outline& outline = face->glyph->outline;
        if ((key.flags & GlyphKey::bold) != 0) {
            const auto growth = static_cast<FT_Pos>(static_cast<float>(key.size) * bold_growth);
            FT_Outline_EmboldenXY(&outline, crisp ? 64 : growth, 0);
        }
        if ((key.flags & GlyphKey::italic) != 0) {
            const FT_Matrix slant{0x10000, 0x3600, 0, 0x10000};
            FT_Outline_Transform(&outline, &slant);
        }
        FT_Outline_Translate(&outline, key.shift, 0);
        FT_BBox box{};
        FT_Outline_Get_CBox(&outline, &box);
        check(std::max(box.xMax - box.xMin, box.yMax - box.yMin) > 64 * longest_glyph_side
                  ? FT_Err_Raster_Overflow
                  : 0,
              "a glyph");
    }
};

Typeface::Typeface(std::string_view bytes, const std::string& file)
    : libraries_(std::make_shared<Libraries>()), version_(new_version()) {
    Libraries& own = *libraries_;
    own.bytes = unpack_font_file(bytes, file);
    own.file = file;
    const bool outlines_intact = check_font_file(own.bytes, file);

    const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(own.bytes.data(),
                                                                static_cast<unsigned>(own.bytes.size()),
                                                                HB_MEMORY_MODE_READONLY, nullptr, nullptr));
    const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(blob.get(), 0));
    own.shaper = hb_font_create(face.get());
    hb_font_make_immutable(own.shaper);

    has_color_ = has_color_glyphs(face.get(), file);
    if (hb_ot_color_has_png(face.get()) == 0) {
        open_outlines(bytes.data() == embedded::default_font().data(), outlines_intact);
        return;
    }
    hb_font_extents_t extents{};
    hb_font_get_h_extents(own.shaper, &extents);
    units_ = static_cast<float>(hb_face_get_upem(face.get()));
    const auto ems = [this](int length) { return static_cast<float>(length) / units_; };
    metrics_ = {ems(extents.ascender), ems(-extents.descender), ems(extents.line_gap), 0.1F, 0.05F};
}

Typeface::Typeface(BitmapFont font)
    : bitmap_font_(std::make_shared<const BitmapFont>(std::move(font))), version_(new_version()) {
    const BitmapFont& own = *bitmap_font_;
    metrics_ = {own.base / own.size, (own.line_height - own.base) / own.size, 0.0F, 0.1F, 0.05F};
}

void Typeface::open_outlines(bool is_built_in, bool known_to_be_intact) {
    Libraries& own = *libraries_;
    own.check(FT_Init_FreeType(&own.library), "it");
    if (!is_built_in) {
        require_reader(tethys_opentype_reader(), "OpenType", own.file)(own.library);
    }
    own.check(FT_Stroker_New(own.library, &own.stroker), "it");
    own.check(FT_New_Memory_Face(own.library, reinterpret_cast<const FT_Byte*>(own.bytes.data()),
                                 static_cast<FT_Long>(own.bytes.size()), 0, &own.face),
              "its header");
    const FT_FaceRec& face = *own.face;
    if (!FT_IS_SCALABLE(own.face) || face.units_per_EM == 0) {
        throw Error(ErrorCode::unsupported, {own.file},
                    "holds bitmaps that are not in colour; convert it to a BMFont");
    }
    // Some good fonts have wrong checksums, so that alone refuses none. Reading every glyph of every font is
    // slow.
    for (FT_Long glyph = 0; !known_to_be_intact && glyph < face.num_glyphs; ++glyph) {
        own.check(FT_Load_Glyph(own.face, static_cast<FT_UInt>(glyph), FT_LOAD_NO_SCALE), "a glyph");
    }

    units_ = face.units_per_EM;
    const auto ems = [this](int length) { return static_cast<float>(length) / units_; };
    metrics_ = {ems(face.ascender), ems(-face.descender), ems(face.height - face.ascender + face.descender),
                ems(-face.underline_position), std::max(ems(face.underline_thickness), 0.05F)};
}

const Resource<Typeface>& Typeface::built_in() {
    static const Resource<Typeface> typeface(Typeface(embedded::default_font(), "the default font"));
    return typeface;
}

bool Typeface::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return bitmap_font_ ? bitmap_font_->glyphs.contains(character)
                        : hb_font_get_nominal_glyph(libraries_->shaper, character, &glyph) != 0;
}

hb_font_t* Typeface::shaper() const { return libraries_->shaper; }

GlyphPicture Typeface::draw(const GlyphKey& key) const {
    if (bitmap_font_) {
        return bitmap_font_->draw(key);
    }
    if (libraries_->face == nullptr) {
        return draw_png_glyph(libraries_->shaper, key, libraries_->file);
    }
    const auto draw_layer = [this](const GlyphKey& layer) { return draw_outline(layer); };
    return has_color_ ? draw_layered_glyph(libraries_->shaper, key, draw_layer) : draw_outline(key);
}

GlyphPicture Typeface::draw_outline(const GlyphKey& key) const {
    const std::scoped_lock lock(libraries_->mutex);
    const Libraries& own = *libraries_;
    own.load_outline(key);
    if (own.face->glyph->outline.n_points == 0) {
        return {};
    }

    const bool crisp = (key.flags & GlyphKey::crisp) != 0;
    FT_Glyph glyph = nullptr;
    own.check(FT_Get_Glyph(own.face->glyph, &glyph), "a glyph");
    if (key.outline > 0 && !crisp) {
        FT_Stroker_Set(own.stroker, key.outline, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, own.stroker, 0, 1);
    }
    const FT_Error error =
        FT_Glyph_To_Bitmap(&glyph, crisp ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL, nullptr, 1);
    const Owned<FT_GlyphRec, FT_Done_Glyph> owner(glyph);
    own.check(error, "a glyph");

    const auto& drawn = *reinterpret_cast<FT_BitmapGlyph>(glyph);
    const int spread = crisp ? (key.outline + 63) / 64 : 0;
    return {to_pixels(drawn.bitmap, spread),
            Size{drawn.left - spread - 1, -drawn.top - spread - 1}.to_vec2()};
}

}  // namespace tethys::detail
