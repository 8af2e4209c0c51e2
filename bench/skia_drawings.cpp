#include "drawings.hpp"

#ifdef TETHYS_HAS_SKIA

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <include/core/SkCanvas.h>
#include <include/core/SkFont.h>
#include <include/core/SkGraphics.h>
#include <include/core/SkImage.h>
#include <include/core/SkPath.h>
#include <include/core/SkPathBuilder.h>
#include <include/core/SkPixmap.h>
#include <include/utils/SkCustomTypeface.h>

#include "assets/files.hpp"
#include "peer_screen.hpp"

namespace bench {
namespace {

using tethys::Color;
using tethys::Vec2;

/// A stroke, if it has a width.
SkPaint paint_of(Color color, float width = 0.0F) {
    SkPaint paint;
    paint.setARGB(color.alpha, color.red, color.green, color.blue);
    paint.setAntiAlias(true);
    paint.setStroke(width > 0.0F);
    paint.setStrokeWidth(width);
    return paint;
}

SkIRect rect_of(const tethys::PixelRect& rect) {
    return SkIRect::MakeXYWH(rect.x, rect.y, rect.width, rect.height);
}

SkPath glyph_path(FT_Outline& outline) {
    static constexpr auto point = [](const FT_Vector* at) {
        return SkPoint{static_cast<float>(at->x), static_cast<float>(-at->y)};
    };
    static constexpr auto builder = [](void* user) { return static_cast<SkPathBuilder*>(user); };
    // A TrueType font has no cubic curves.
    const FT_Outline_Funcs steps{
        [](const FT_Vector* to, void* user) { return builder(user)->moveTo(point(to)), 0; },
        [](const FT_Vector* to, void* user) { return builder(user)->lineTo(point(to)), 0; },
        [](const FT_Vector* by, const FT_Vector* to, void* user) {
            return builder(user)->quadTo(point(by), point(to)), 0;
        },
        nullptr,
        0,
        0};
    SkPathBuilder path;
    FT_Outline_Decompose(&outline, &steps, &path);
    return path.detach();
}

/// conda-forge's Skia reads no fonts, so it is handed the outlines of Latin-1. It caches their pictures as
/// usual, and does no shaping or kerning.
struct SkiaTypeface {
    SkiaTypeface() {
        FT_Library library = nullptr;
        FT_Face face = nullptr;
        FT_Init_FreeType(&library);
        const std::string file = tethys::detail::read_file(TETHYS_DEFAULT_FONT);
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()), std::ssize(file), 0,
                           &face);
        const float unit = 1.0F / static_cast<float>(face->units_per_EM);
        SkCustomTypefaceBuilder builder;
        for (SkGlyphID letter = 0; letter < 256; ++letter) {
            FT_Load_Char(face, letter, FT_LOAD_NO_SCALE);
            builder.setGlyph(letter, static_cast<float>(face->glyph->advance.x) * unit,
                             glyph_path(face->glyph->outline).makeTransform(SkMatrix::Scale(unit, unit)));
        }
        ascent = static_cast<float>(face->ascender) * unit;
        typeface = builder.detach();
        FT_Done_FreeType(library);
    }

    sk_sp<SkTypeface> typeface;
    float ascent;
};

class SkiaDrawings final : public Painter {
public:
    explicit SkiaDrawings(const Drawing& drawing) : drawing_(drawing) {
        SkGraphics::Init();
        for (const tethys::Bitmap& picture : drawing.pictures) {
            const SkImageInfo info = SkImageInfo::MakeN32Premul(picture.size().width, picture.size().height);
            images_.push_back(SkImages::RasterFromPixmapCopy(
                SkPixmap(info, picture.row(0).data(), sizeof(tethys::Pixel) * picture.stride())));
        }
    }

    Screenful paint(int frame) override {
        canvas_->clear(background.to_pixel());
        for (const Mark& mark : drawing_.frames.at(frame)) {
            std::visit([this](const auto& one) { this->draw(one); }, mark);
        }
        return screen_.view();
    }

private:
    void draw(const marks::Block& block) const {
        SkPaint paint = paint_of(block.color);
        paint.setAntiAlias(false);
        canvas_->drawIRect(rect_of(block.rect), paint);
    }

    void draw(const marks::Panel& panel) const {
        const SkRect rect = SkRect::MakeXYWH(panel.rect.x, panel.rect.y, panel.rect.width, panel.rect.height);
        canvas_->drawRoundRect(rect, panel.radius, panel.radius, paint_of(panel.fill));
        canvas_->drawRoundRect(rect, panel.radius, panel.radius, paint_of(panel.border, panel.border_width));
    }

    void draw(const marks::Circle& circle) const {
        for (const SkPaint& paint : {paint_of(circle.fill), paint_of(circle.border, circle.border_width)}) {
            if (paint.getAlpha() > 0) {
                canvas_->drawCircle(circle.center.x, circle.center.y, circle.radius, paint);
            }
        }
    }

    SkPath path_of(const std::vector<Vec2>& points, bool closed) {
        points_.resize(points.size());
        std::ranges::transform(points, points_.begin(), [](Vec2 point) { return SkPoint{point.x, point.y}; });
        return SkPath::Polygon(points_, closed, SkPathFillType::kWinding, true);
    }

    void draw(const marks::Polyline& line) {
        canvas_->drawPath(path_of(line.points, false), paint_of(line.color, line.width));
    }
    void draw(const marks::Polygon& polygon) {
        canvas_->drawPath(path_of(polygon.points, true), paint_of(polygon.color));
    }
    static void draw(const marks::Light& /*see make_skia_painter*/) {}

    void draw(const marks::Sprite& sprite) const {
        const Vec2 corner = tethys::Size{sprite.x, sprite.y}.to_vec2();
        SkPaint paint;
        paint.setBlendMode(sprite.added ? SkBlendMode::kPlus : SkBlendMode::kSrcOver);
        canvas_->drawImage(images_[sprite.picture], corner.x, corner.y, {}, &paint);
    }

    void draw(const marks::PlacedSprite& sprite) const {
        const sk_sp<SkImage>& image = images_[sprite.picture];
        const Vec2 corner = tethys::Size{image->width(), image->height()}.to_vec2() * -0.5F;
        const Vec2 axis = Vec2{cos(sprite.angle), sin(sprite.angle)} * sprite.scale;
        canvas_->setMatrix(
            SkMatrix::MakeAll(axis.x, -axis.y, sprite.center.x, axis.y, axis.x, sprite.center.y, 0, 0, 1));
        canvas_->drawImage(
            image, corner.x, corner.y,
            SkSamplingOptions(sprite.filtered ? SkFilterMode::kLinear : SkFilterMode::kNearest));
        canvas_->resetMatrix();
    }

    void draw(const marks::Group& group) const {
        const SkRect bounds = SkRect::Make(rect_of(group.bounds));
        canvas_->saveLayerAlpha(&bounds, group.opacity);
        for (const marks::Sprite& sprite : group.sprites) {
            draw(sprite);
        }
        canvas_->restore();
    }

    void draw(const marks::Label& label) const {
        SkFont font(typeface_.typeface, marks::Label::sizes.at(label.size));
        font.setSubpixel(true);
        canvas_->drawString(label.text.c_str(), label.position.x,
                            label.position.y + std::round(typeface_.ascent * font.getSize()), font,
                            paint_of(label.color));
    }

    const Drawing& drawing_;
    SkiaTypeface typeface_;
    PeerScreen screen_{screen};
    std::unique_ptr<SkCanvas> canvas_ = SkCanvas::MakeRasterDirectN32(
        screen.width, screen.height, screen_.pixels(), sizeof(tethys::Pixel) * screen.width);
    std::vector<sk_sp<SkImage>> images_;
    std::vector<SkPoint> points_;
};

}  // namespace

std::unique_ptr<Painter> make_skia_painter(const Drawing& drawing) {
    // The headers for gradients need one that conda-forge's package lacks.
    const bool has_lights = std::holds_alternative<marks::Light>(drawing.frames[0].front());
    return has_lights ? nullptr : std::make_unique<SkiaDrawings>(drawing);
}

}  // namespace bench

#else

std::unique_ptr<bench::Painter> bench::make_skia_painter(const Drawing& /*drawing*/) { return nullptr; }

#endif
