#include <tethys/draw/canvas.hpp>
#include <tethys/raster/cpu_renderer.hpp>

#include "drawings.hpp"

namespace bench {
namespace {

using namespace tethys;

class TethysDrawings final : public Painter {
public:
    explicit TethysDrawings(const Drawing& drawing) : drawing_(drawing) {
        for (const Bitmap& picture : drawing.pictures) {
            images_.emplace_back(picture);
        }
        for (const Color color : marks::Light::colors) {
            fades_.emplace_back(color, colors::transparent);
        }
    }

    Screenful paint(int frame) override {
        Canvas canvas(screen, background, std::move(list_));
        for (const Mark& mark : drawing_.frames.at(frame)) {
            std::visit([&, this](const auto& one) { this->draw(canvas, one); }, mark);
        }
        list_ = canvas.finish();
        renderer_.invalidate();
        renderer_.render(list_);
        return Screenful::of(renderer_.pixels());
    }

private:
    static void draw(Canvas& canvas, const marks::Block& block) {
        const auto [corner, size] = std::pair(block.rect.position(), block.rect.size());
        canvas.fill_rect({corner.x, corner.y, size.x, size.y}, block.color);
    }

    static void draw(Canvas& canvas, const marks::Panel& panel) {
        canvas.draw_rect(panel.rect, {panel.fill, {panel.border, panel.border_width}}, panel.radius);
    }

    static void draw(Canvas& canvas, const marks::Circle& circle) {
        canvas.draw_circle(circle.center, circle.radius, {circle.fill, {circle.border, circle.border_width}});
    }

    static void draw(Canvas& canvas, const marks::Polyline& line) {
        if (line.points.size() == 2) {
            canvas.draw_line(line.points[0], line.points[1], {line.color, line.width});
        } else {
            canvas.draw_polyline(line.points, {line.color, line.width});
        }
    }

    static void draw(Canvas& canvas, const marks::Polygon& polygon) {
        canvas.draw_polygon(polygon.points, {polygon.color});
    }

    void draw(Canvas& canvas, const marks::Light& light) const {
        canvas.set_blend_mode(BlendMode::add);
        canvas.draw_circle(light.center, light.radius,
                           {Paint::radial(light.center, light.radius, fades_[light.color])});
    }

    void draw(Canvas& canvas, const marks::Sprite& sprite) const {
        canvas.set_blend_mode(sprite.added ? BlendMode::add : BlendMode::normal);
        canvas.draw_image(images_[sprite.picture], Size{sprite.x, sprite.y}.to_vec2());
    }

    void draw(Canvas& canvas, const marks::PlacedSprite& sprite) const {
        canvas.draw_image(images_[sprite.picture],
                          {.position = sprite.center,
                           .anchor = {0.5F, 0.5F},
                           .scale = {sprite.scale, sprite.scale},
                           .rotation = sprite.angle,
                           .sampling = sprite.filtered ? Sampling::bilinear : Sampling::nearest});
    }

    void draw(Canvas& canvas, const marks::Group& group) const {
        const auto faded = canvas.group({Color{255, 255, 255, group.opacity}});
        for (const marks::Sprite& sprite : group.sprites) {
            draw(canvas, sprite);
        }
    }

    static void draw(Canvas& canvas, const marks::Label& label) {
        canvas.draw_text(label.text, label.position,
                         {.size = marks::Label::sizes.at(label.size), .color = label.color});
    }

    const Drawing& drawing_;
    std::vector<Image> images_;
    std::vector<Gradient> fades_;
    DisplayList list_;
    CpuRenderer renderer_{1};
};

}  // namespace

std::unique_ptr<Painter> make_tethys_painter(const Drawing& drawing) {
    return std::make_unique<TethysDrawings>(drawing);
}

}  // namespace bench
