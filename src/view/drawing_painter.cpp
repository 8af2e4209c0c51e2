#include "view/drawing_painter.hpp"

#include <algorithm>

#include "draw/figures.hpp"
#include "view/light_drawing.hpp"

namespace tethys::detail {

namespace {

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

void draw_rope(const RopeOptions& rope, Canvas& canvas, Color tint) {
    RopeStyle style = rope.style;
    style.color = style.color * tint;
    canvas.draw_rope(rope.points, style);
}

void draw_text_block(const TextContent& text, Canvas& canvas, Color tint) {
    canvas.draw_text(text.layout, text.corner(), tint, text.shown_bytes(), text.age);
}

/// `tint` carries the opacity. The canvas is in the coordinates of its parent.
void draw_content(const DrawingSet& set, const DrawingRow& row, Canvas& canvas, Color tint,
                  LightScene* around) {
    if (const auto* const emitter = std::get_if<EmitterContent>(&row.content)) {
        draw_particles(*emitter, canvas, tint);
        return;
    }
    const auto* const rope = std::get_if<RopeContent>(&row.content);
    if (rope == nullptr || !rope->is_trail()) {
        canvas.apply(set.placement(row));
    }
    if (const auto* const shape = std::get_if<ShapeOptions>(&row.content)) {
        draw_shape(*shape, canvas, tint);
    } else if (const auto* const image = std::get_if<ImageOptions>(&row.content)) {
        draw_fitted_image(*image, canvas, tint);
    } else if (const auto* const light = std::get_if<LightContent>(&row.content)) {
        draw_light(row, *light, canvas, tint, around);
    } else if (const auto* const text = std::get_if<TextContent>(&row.content)) {
        draw_text_block(*text, canvas, tint);
    } else if (const auto* const mesh = std::get_if<Mesh>(&row.content)) {
        canvas.draw_mesh(*mesh, tint);
    } else if (rope != nullptr) {
        draw_rope(rope->options, canvas, tint);
    } else {
        draw_children(set, row, canvas, true, tint, around);
        draw_children(set, row, canvas, false, tint, around);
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

void show_drawing(const DrawingSet& set, const DrawingRow& row, Canvas& canvas, Color parent_tint,
                  LightScene* around) {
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
        draw_content(set, row, canvas, colors::white, around);
    } else {
        draw_content(set, row, canvas, tint, around);
    }
}

}  // namespace

void draw_shape(const ShapeOptions& shape, Canvas& canvas, Color tint) {
    ShapeStyle style = shape.style;
    style.fill = style.fill.tinted(tint);
    style.stroke.paint = style.stroke.paint.tinted(tint);
    shape.path.empty() ? draw_figure(shape.figure, style, canvas) : canvas.draw_path(shape.path, style);
}

void draw_children(const DrawingSet& set, const DrawingRow& holder, Canvas& canvas, bool behind, Color tint,
                   LightScene* around) {
    // They are in order unless a handler has changed them since the set last moved on.
    std::vector<Id> ordered;
    if (!holder.sorted) {
        ordered = holder.children;
        set.put_in_order(ordered);
    }
    for (const Id id : holder.sorted ? holder.children : ordered) {
        if (const DrawingRow* const child = set.rows.find(id);
            child && (child->options.z_order < 0) == behind) {
            show_drawing(set, *child, canvas, tint, around);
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
