#include <algorithm>
#include <array>

#include "core/checks.hpp"
#include "draw/nine_slice.hpp"
#include "scene/drawings/node.hpp"
#include "scene/wobble.hpp"

namespace tethys {
namespace {

using namespace detail;

void check_figure(const figure::Rectangle& rectangle) {
    require_finite(rectangle.area.center(), "each edge of a rectangle");
    require_in_range(rectangle.corner_radius, 0.0F, 1e9F, "the radius of a corner");
}

void check_figure(const figure::Circle& circle) {
    require_finite(circle.center, "a circle's center");
    require_in_range(circle.radius, 0.0F, 1e9F, "a circle's radius");
}

void check_figure(const figure::Ellipse& ellipse) {
    require_finite(ellipse.area.center(), "each edge of an ellipse");
}

template <class Path>
void check_figure(const Path& path) {
    require_in_range(path.points.size(), std::size_t{0}, Canvas::max_points,
                     "the number of a shape's points");
    for (const Vec2 point : path.points) {
        require_finite(point, "each point of a shape");
    }
}

void check_figure(const ShapeOptions& shape) {
    require_in_range(shape.style.stroke.width, 0.0F, 1e9F, "the width of a stroke");
    std::visit([](const auto& figure) { check_figure(figure); }, shape.figure);
}

void check_figure(const ImageOptions& image) {
    require_finite(image.anchor, "an image's anchor");
    require_in_range(image.size.x, 0.0F, 1e9F, "an image's width");
    require_in_range(image.size.y, 0.0F, 1e9F, "an image's height");
    if (image.fit == ImageFit::nine_slice && image.image) {
        check_borders(image.borders, image.image.size());
    }
}

void check_figure(const LightOptions& light) {
    require_in_range(light.radius, 0.0F, 1e9F, "a light's radius");
    require_in_range(light.flicker, 0.0F, 1.0F, "a light's flicker");
}

/// Checks its options when they are set, so that a mistake is an error of the call that made it.
template <class Options>
class FigureNode : public DrawingNode {
public:
    explicit FigureNode(Options initial) : figure_(std::move(initial)) { check_figure(figure_); }

    const Options& figure() const { return figure_; }

    void set(Options next) {
        check_figure(next);
        figure_ = std::move(next);
        touch();
    }

private:
    Options figure_;
};

class ShapeNode final : public FigureNode<ShapeOptions> {
    using FigureNode::FigureNode;

    struct Painter {
        Canvas& canvas;
        ShapeStyle style;

        void operator()(const figure::Rectangle& box) const {
            canvas.draw_rect(box.area, style, box.corner_radius);
        }
        void operator()(const figure::Circle& circle) const {
            canvas.draw_circle(circle.center, circle.radius, style);
        }
        void operator()(const figure::Ellipse& ellipse) const { canvas.draw_ellipse(ellipse.area, style); }
        void operator()(const figure::Polygon& polygon) const { canvas.draw_polygon(polygon.points, style); }
        void operator()(const figure::Polyline& line) const {
            canvas.draw_polyline(line.points, style.stroke);
        }
    };

    void draw(Canvas& canvas, Color tint) override {
        const auto& [fill, stroke] = figure().style;
        std::visit(
            Painter{canvas, {fill.tinted(tint), {stroke.paint.tinted(tint), stroke.width, stroke.round}}},
            figure().figure);
    }

    bool layered() const override { return figure().style.fill && figure().style.stroke.paint; }
};

class ImageNode final : public FigureNode<ImageOptions> {
    using FigureNode::FigureNode;

    Vec2 size_for(Vec2 own) const {
        const Vec2 given = figure().size;
        if (std::min(given.x, given.y) > 0.0F || own == Vec2{}) {
            return given;
        }
        return given == Vec2{} ? own : own * (given.x / own.x + given.y / own.y);
    }

    void draw(Canvas& canvas, Color tint) override {
        const ImageOptions& shown = figure();
        const Vec2 own = shown.image.size().to_vec2();
        const Vec2 size = size_for(own);
        const Rect area{-shown.anchor.x * size.x, -shown.anchor.y * size.y, size.x, size.y};
        if (shown.fit == ImageFit::nine_slice || own == Vec2{}) {
            canvas.draw_nine_slice(shown.image, shown.borders, area, shown.tint * tint);
            return;
        }
        Vec2 scale{size.x / own.x, size.y / own.y};
        if (shown.fit == ImageFit::contain) {
            scale.x = scale.y = std::min(scale.x, scale.y);
        } else if (shown.fit == ImageFit::cover) {
            scale.x = scale.y = std::max(scale.x, scale.y);
            canvas.clip_to(area);
        }
        canvas.draw_image(shown.image, {.position = area.center(),
                                        .anchor = {0.5F, 0.5F},
                                        .scale = scale,
                                        .tint = shown.tint * tint,
                                        .sampling = shown.sampling});
    }

    bool layered() const override { return false; }
};

class LightNode final : public FigureNode<LightOptions> {
    using FigureNode::FigureNode;

    static Gradient make_falloff() {
        std::array<Gradient::Stop, 17> stops;
        for (float place = 0.0F; Gradient::Stop & stop : stops) {
            stop = {place, colors::white.faded(smoothed(1.0F - place))};
            place += 1.0F / 16.0F;
        }
        return Gradient(stops);
    }

    bool advance(Seconds elapsed) override {
        if (figure().flicker > 0.0F && elapsed > Seconds()) {
            age_ += elapsed;
            touch();
        }
        return false;
    }

    void draw(Canvas& canvas, Color tint) override {
        static const Gradient falloff = make_falloff();
        constexpr double flickers_a_second = 9.0;
        const LightOptions& light = figure();
        const float radius =
            light.radius * (1.0F - light.flicker * wobble(sequence(), age_.count() * flickers_a_second));
        if (options.blend_mode == BlendMode::normal) {
            canvas.set_blend_mode(BlendMode::add);
        }
        // The gradient ends in nothing, and a square is cheaper than a circle.
        canvas.draw_rect({-radius, -radius, 2.0F * radius, 2.0F * radius},
                         {Paint::radial({}, radius, falloff).tinted(light.color * tint)});
    }

    bool layered() const override { return false; }
    bool blends() const override { return true; }

    Seconds age_{};
};

}  // namespace

ShapeDrawing Drawings::add_shape(ShapeOptions shape, const DrawingOptions& options) const {
    return DrawingAccess::add<ShapeDrawing>(*this, std::make_shared<ShapeNode>(std::move(shape)), options);
}

ImageDrawing Drawings::add_image(ImageOptions image, const DrawingOptions& options) const {
    return DrawingAccess::add<ImageDrawing>(*this, std::make_shared<ImageNode>(std::move(image)), options);
}

Light Drawings::add_light(const LightOptions& light, const DrawingOptions& options) const {
    return DrawingAccess::add<Light>(*this, std::make_shared<LightNode>(light), options);
}

const ShapeOptions& ShapeDrawing::options() const { return DrawingAccess::node<ShapeNode>(*this).figure(); }
void ShapeDrawing::set_options(ShapeOptions options) const {
    DrawingAccess::node<ShapeNode>(*this).set(std::move(options));
}

const ImageOptions& ImageDrawing::options() const { return DrawingAccess::node<ImageNode>(*this).figure(); }
void ImageDrawing::set_options(ImageOptions options) const {
    DrawingAccess::node<ImageNode>(*this).set(std::move(options));
}

const LightOptions& Light::options() const { return DrawingAccess::node<LightNode>(*this).figure(); }
void Light::set_options(const LightOptions& options) const {
    DrawingAccess::node<LightNode>(*this).set(options);
}

}  // namespace tethys
