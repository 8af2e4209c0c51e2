#include "view/outlines.hpp"

#include <cmath>
#include <span>

#include "view/canvas_sight.hpp"
#include "world/collisions/collisions.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

constexpr Color grid_color{20, 20, 30, 160};
constexpr Color collision_color{255, 60, 200};

/// Smaller cells than this, in pixels of the frame, would be nothing but outlines.
constexpr float smallest_cell = 6.0F;

/// One pixel of the frame wide, at any zoom.
void draw_line(Vec2 from, Vec2 to, Color color, Canvas& canvas) {
    const auto saved = canvas.save();
    const Vec2 start = canvas.transform() * from;
    const Vec2 along = canvas.transform() * to - start;
    // Across the shorter axis, so that a slanted line has one pixel in each row or column.
    const Vec2 across = std::abs(along.x) >= std::abs(along.y) ? Vec2{0.0F, 1.0F} : Vec2{1.0F, 0.0F};
    canvas.set_transform({along, across, start - across * 0.25F});
    canvas.fill_rect({0.0F, 0.0F, 1.0F, 1.0F}, color);
}

void draw_path(std::span<const Vec2> points, bool closed, const Transform& transform, Color color,
               Canvas& canvas) {
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        draw_line(transform * points[(i + points.size() - 1) % points.size()], transform * points[i], color,
                  canvas);
    }
}

void draw_collision_shapes(const SceneState& scene, const LayerRow& layer, Cell cell, Canvas& canvas) {
    const TileCode code = layer.tiles.get(wrapped(cell, layer.wrapping));
    for (const CollisionShape& part : scene.tiles.definition({code.index()}).collision_shapes) {
        const Transform placed =
            Transform::translation(layer.grid.tile_anchor(cell)) * scene.tiles.placement(code);
        draw_path(part.shape.points, part.shape.kind != ShapeKind::polyline, placed, collision_color, canvas);
    }
}

}  // namespace

void draw_colliders(const SceneState& scene, Canvas& canvas) {
    constexpr Color trigger_color{255, 220, 60};
    constexpr Color rigid_color{80, 255, 140};
    const Rect sight = area_in_sight(canvas);
    const auto outline = [&](const PlacedShape& shape, ColliderKind kind, const Periods& periods) {
        const Rect box = shape.bounds.to_rect();
        const Rect corners{sight.x - box.width, sight.y - box.height, sight.width + box.width,
                           sight.height + box.height};
        periods.for_each_shift(box.position(), corners, [&](Vec2 shift) {
            if (corners.contains(box.position() + shift)) {
                draw_path(shape.outline(), true, Transform::translation(shift),
                          kind == ColliderKind::trigger ? trigger_color : collision_color, canvas);
            }
        });
    };
    if (scene.collision_state) {
        scene.collision_state->for_each_shape(outline);
    }
    if (scene.rigid) {
        scene.rigid->trace([&](std::span<const Vec2> points, bool closed) {
            draw_path(points, closed, {}, rigid_color, canvas);
        });
    }
}

void draw_outlines(const SceneState& scene, SceneCache& cache, const LayerRow& layer, Canvas& canvas) {
    const Vec2 size = layer.grid.cell_size().to_vec2();
    if ((!layer.show_grid_lines && !layer.show_collision_boxes) ||
        std::min(size.x, size.y) * canvas.transform().x_axis.length() < smallest_cell) {
        return;
    }
    const Rect reach = cache[layer]
                           .follow(layer.tiles, *cache.palettes.current(scene.tiles))
                           .united({0.0F, -size.y, size.x, size.y});
    const PixelRect cells = cells_in_sight(layer, area_in_sight(canvas), reach);
    const auto for_each_cell = [&](const auto& draw) {
        for (int row = cells.y; row < cells.bottom(); ++row) {
            for (int column = cells.x; column < cells.right(); ++column) {
                draw(Cell{column, row});
            }
        }
    };
    if (layer.show_grid_lines) {
        for_each_cell(
            [&](Cell cell) { draw_path(layer.grid.cell_outline(cell), true, {}, grid_color, canvas); });
    }
    if (layer.show_collision_boxes) {
        for_each_cell([&](Cell cell) { draw_collision_shapes(scene, layer, cell, canvas); });
    }
}

}  // namespace tethys::detail
