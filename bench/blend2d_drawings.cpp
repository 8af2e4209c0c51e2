#include "drawings.hpp"

#ifdef TETHYS_HAS_BLEND2D

#include <cmath>

#include <blend2d/blend2d.h>

#include "peer_screen.hpp"

namespace bench {
namespace {

using tethys::Color;
using tethys::Vec2;

BLRgba32 style_of(Color color) { return {color.red, color.green, color.blue, color.alpha}; }
BLPoint point_of(Vec2 point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
BLRectI rect_of(const tethys::PixelRect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

class Blend2dDrawings final : public Painter {
public:
    explicit Blend2dDrawings(const Drawing& drawing) : drawing_(drawing) {
        for (const tethys::Bitmap& picture : drawing.pictures) {
            // It only reads them.
            auto* const pixels = const_cast<tethys::Pixel*>(picture.row(0).data());
            images_.emplace_back().create_from_data(picture.size().width, picture.size().height,
                                                    BL_FORMAT_PRGB32, pixels, 4 * picture.stride(),
                                                    BL_DATA_ACCESS_READ);
        }
        for (const Color color : marks::Light::colors) {
            BLGradient& fade = fades_.emplace_back(BLRadialGradientValues(0, 0, 0, 0, 1));
            fade.add_stop(0.0, style_of(color));
            fade.add_stop(1.0, style_of({color.red, color.green, color.blue, 0}));
        }
        BLFontFace face;
        face.create_from_file(TETHYS_DEFAULT_FONT);
        for (const float size : marks::Label::sizes) {
            fonts_.emplace_back().create_from_face(face, size);
        }
        target_.create_from_data(screen.width, screen.height, BL_FORMAT_PRGB32, screen_.pixels(),
                                 std::intptr_t{4} * screen.width);
        context_.begin(target_);
        context_.set_stroke_join(BL_STROKE_JOIN_MITER_BEVEL);
        context_.set_stroke_miter_limit(4.0);
        layer_context_.begin(layer_);
    }

    Screenful paint(int frame) override {
        context_.set_comp_op(BL_COMP_OP_SRC_OVER);
        context_.fill_all(style_of(background));
        for (const Mark& mark : drawing_.frames.at(frame)) {
            std::visit([this](const auto& one) { this->draw(one); }, mark);
        }
        context_.flush(BL_CONTEXT_FLUSH_SYNC);
        return screen_.view();
    }

private:
    void draw(const marks::Block& block) { context_.fill_rect(rect_of(block.rect), style_of(block.color)); }

    void draw(const marks::Panel& panel) {
        const BLPoint corner = point_of(panel.rect.position());
        const BLPoint size = point_of(panel.rect.size());
        const BLRoundRect shape(corner.x, corner.y, size.x, size.y, static_cast<double>(panel.radius));
        context_.fill_round_rect(shape, style_of(panel.fill));
        context_.set_stroke_width(static_cast<double>(panel.border_width));
        context_.stroke_round_rect(shape, style_of(panel.border));
    }

    void draw(const marks::Circle& circle) {
        const BLPoint center = point_of(circle.center);
        const BLCircle shape(center.x, center.y, static_cast<double>(circle.radius));
        if (circle.fill.alpha > 0) {
            context_.fill_circle(shape, style_of(circle.fill));
        }
        if (circle.border.alpha > 0) {
            context_.set_stroke_width(static_cast<double>(circle.border_width));
            context_.stroke_circle(shape, style_of(circle.border));
        }
    }

    const BLPoint* converted(const std::vector<Vec2>& points) {
        points_.resize(points.size());
        std::ranges::transform(points, points_.begin(), point_of);
        return points_.data();
    }

    void draw(const marks::Polyline& line) {
        context_.set_stroke_width(static_cast<double>(line.width));
        context_.stroke_polyline(converted(line.points), line.points.size(), style_of(line.color));
    }

    void draw(const marks::Polygon& polygon) {
        context_.fill_polygon(converted(polygon.points), polygon.points.size(), style_of(polygon.color));
    }

    /// The gradient stays as it is, so that its table of colours is kept.
    void draw(const marks::Light& light) {
        context_.set_comp_op(BL_COMP_OP_PLUS);
        context_.translate(point_of(light.center));
        context_.scale(static_cast<double>(light.radius));
        context_.fill_circle(0.0, 0.0, 1.0, fades_[light.color]);
        context_.reset_transform();
    }

    void draw(const marks::Sprite& sprite) {
        if (sprite.added && context_.comp_op() != BL_COMP_OP_PLUS) {
            context_.set_comp_op(BL_COMP_OP_PLUS);
        }
        context_.blit_image(BLPointI(sprite.x, sprite.y), images_[sprite.picture]);
    }

    void draw(const marks::PlacedSprite& sprite) {
        const BLImage& image = images_[sprite.picture];
        context_.set_pattern_quality(sprite.filtered ? BL_PATTERN_QUALITY_BILINEAR
                                                     : BL_PATTERN_QUALITY_NEAREST);
        context_.translate(point_of(sprite.center));
        if (sprite.angle != tethys::Angle()) {
            context_.rotate(static_cast<double>(sprite.angle.radians()));
        }
        context_.scale(static_cast<double>(sprite.scale));
        context_.blit_image(BLPoint(-0.5 * image.width(), -0.5 * image.height()), image);
        context_.reset_transform();
    }

    /// It has no groups, so one layer is used again and again.
    void draw(const marks::Group& group) {
        const BLRectI used(0, 0, group.bounds.width, group.bounds.height);
        layer_context_.clear_rect(used);
        for (const marks::Sprite& sprite : group.sprites) {
            layer_context_.blit_image(BLPointI(sprite.x - group.bounds.x, sprite.y - group.bounds.y),
                                      images_[sprite.picture]);
        }
        context_.set_global_alpha(group.opacity / 255.0);
        context_.blit_image(BLPointI(group.bounds.x, group.bounds.y), layer_, used);
        context_.set_global_alpha(1.0);
    }

    void draw(const marks::Label& label) {
        const BLFont& font = fonts_[label.size];
        context_.fill_utf8_text(point_of(label.position + Vec2{0.0F, std::round(font.metrics().ascent)}),
                                font, label.text.data(), label.text.size(), style_of(label.color));
    }

    const Drawing& drawing_;
    std::vector<BLFont> fonts_;
    PeerScreen screen_{screen};
    std::vector<BLImage> images_;
    std::vector<BLGradient> fades_;
    std::vector<BLPoint> points_;
    BLImage target_;
    BLImage layer_{240, 240, BL_FORMAT_PRGB32};
    BLContext context_;
    BLContext layer_context_;
};

}  // namespace

std::unique_ptr<Painter> make_blend2d_painter(const Drawing& drawing) {
    return std::make_unique<Blend2dDrawings>(drawing);
}

}  // namespace bench

#else

std::unique_ptr<bench::Painter> bench::make_blend2d_painter(const Drawing& /*drawing*/) { return nullptr; }

#endif
