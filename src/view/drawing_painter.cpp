#include "view/drawing_painter.hpp"

#include <algorithm>
#include <array>

#include "core/outline.hpp"
#include "scene/wobble.hpp"

namespace tethys::detail {

namespace {

struct FigurePainter {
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
    void operator()(const figure::Polyline& line) const { canvas.draw_polyline(line.points, style.stroke); }
    void operator()(const figure::Capsule& capsule) const { canvas.draw_polygon(outline_of(capsule), style); }
};

void draw_shape(const ShapeOptions& shape, Canvas& canvas, Color tint) {
    const auto& [fill, stroke] = shape.style;
    std::visit(
        FigurePainter{canvas, {fill.tinted(tint), {stroke.paint.tinted(tint), stroke.width, stroke.round}}},
        shape.figure);
}

Vec2 size_for(Vec2 given, Vec2 own) {
    if (std::min(given.x, given.y) > 0.0F || own == Vec2{}) {
        return given;
    }
    return given == Vec2{} ? own : own * (given.x / own.x + given.y / own.y);
}

void draw_fitted_image(const ImageOptions& shown, Canvas& canvas, Color tint) {
    const Vec2 own = shown.image.size().to_vec2();
    const Vec2 size = size_for(shown.size, own);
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

Gradient make_falloff() {
    std::array<Gradient::Stop, 17> stops;
    for (float place = 0.0F; Gradient::Stop & stop : stops) {
        stop = {place, colors::white.faded(smoothed(1.0F - place))};
        place += 1.0F / 16.0F;
    }
    return Gradient(stops);
}

void draw_light(const DrawingRow& row, const LightContent& content, Canvas& canvas, Color tint) {
    static const Gradient falloff = make_falloff();
    constexpr double flickers_a_second = 9.0;
    const LightOptions& light = content.options;
    const float radius =
        light.radius * (1.0F - light.flicker * wobble(row.sequence, content.age.count() * flickers_a_second));
    if (row.options.blend_mode == BlendMode::normal) {
        canvas.set_blend_mode(BlendMode::add);
    }
    // The gradient ends in nothing, and a square is cheaper than a circle.
    canvas.draw_rect({-radius, -radius, 2.0F * radius, 2.0F * radius},
                     {Paint::radial({}, radius, falloff).tinted(light.color * tint)});
}

void draw_text_block(const TextContent& text, Canvas& canvas, Color tint) {
    const TextLayout& layout = text.layout;
    const float width = layout.style().width > 0.0F ? layout.style().width : layout.size().x;
    canvas.draw_text(layout, -text.anchor * Vec2{width, layout.size().y}, tint, text.shown_bytes());
}

/// `tint` carries the opacity. The canvas is in the coordinates of its parent.
void draw_content(const DrawingSet& set, const DrawingRow& row, Canvas& canvas, Color tint) {
    if (const auto* const emitter = std::get_if<EmitterContent>(&row.content)) {
        draw_particles(*emitter, canvas, tint);
        return;
    }
    canvas.apply(set.placement(row));
    if (const auto* const shape = std::get_if<ShapeOptions>(&row.content)) {
        draw_shape(*shape, canvas, tint);
    } else if (const auto* const image = std::get_if<ImageOptions>(&row.content)) {
        draw_fitted_image(*image, canvas, tint);
    } else if (const auto* const light = std::get_if<LightContent>(&row.content)) {
        draw_light(row, *light, canvas, tint);
    } else if (const auto* const text = std::get_if<TextContent>(&row.content)) {
        draw_text_block(*text, canvas, tint);
    } else {
        draw_children(set, row, canvas, true, tint);
        draw_children(set, row, canvas, false, tint);
    }
}

/// True if its parts overlap, so that it must be faded as one picture.
bool is_layered(const DrawingSet& set, const DrawingRow& row) {
    if (const auto* const shape = std::get_if<ShapeOptions>(&row.content)) {
        return shape->style.fill && shape->style.stroke.paint;
    }
    if (const auto* const text = std::get_if<TextContent>(&row.content)) {
        return text->layout.style().outline_width > 0.0F || text->layout.style().shadow_offset != Vec2{};
    }
    return row.content.index() == 0 && !has_blending_child(set, row);
}

void show_drawing(const DrawingSet& set, const DrawingRow& row, Canvas& canvas, Color parent_tint) {
    const Color tint = parent_tint.faded(row.options.opacity);
    if (!row.options.visible || tint.alpha == 0) {
        return;
    }
    const auto saved = canvas.save();
    if (row.options.blend_mode != BlendMode::normal) {
        canvas.set_blend_mode(row.options.blend_mode);
    }
    if (tint.alpha < 255 && is_layered(set, row)) {
        const auto group = canvas.group({.tint = tint});
        draw_content(set, row, canvas, colors::white);
    } else {
        draw_content(set, row, canvas, tint);
    }
}

}  // namespace

void draw_children(const DrawingSet& set, const DrawingRow& holder, Canvas& canvas, bool behind, Color tint) {
    // They are in order unless a handler has changed them since the set last moved on.
    std::vector<Id> ordered;
    if (!holder.sorted) {
        ordered = holder.children;
        set.put_in_order(ordered);
    }
    for (const Id id : holder.sorted ? holder.children : ordered) {
        if (const DrawingRow* const child = set.rows.find(id);
            child && (child->options.z_order < 0) == behind) {
            show_drawing(set, *child, canvas, tint);
        }
    }
}

bool has_blending_child(const DrawingSet& set, const DrawingRow& holder) {
    return std::ranges::any_of(holder.children, [&](Id id) {
        const DrawingRow* const child = set.rows.find(id);
        return child != nullptr &&
               (child->options.blend_mode != BlendMode::normal ||
                std::holds_alternative<LightContent>(child->content) || has_blending_child(set, *child));
    });
}

}  // namespace tethys::detail
