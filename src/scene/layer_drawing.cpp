#include "scene/layer_drawing.hpp"

#include <cmath>

#include "scene/tile_drawing.hpp"

namespace tethys::detail {
namespace {

/// The canvas's clip, in the coordinates that it is drawing in.
Rect area_in_sight(const Canvas& canvas) {
    const Transform& transform = canvas.transform();
    const Vec2 shrink{1.0F / transform.x_axis.x, 1.0F / transform.y_axis.y};
    const Vec2 corner = (canvas.clip().position() - transform.origin) * shrink;
    const Vec2 size = canvas.clip().size() * shrink;
    return {corner.x, corner.y, size.x, size.y};
}

struct Copies {
    float first = 0.0F;
    int count = 1;
};

/// The copies of something `period` long that show between `low` and `high`.
Copies copies_between(float low, float high, float period) {
    const float first = std::floor(low / period) * period;
    return {first, static_cast<int>(std::ceil((high - first) / period))};
}

void draw_backdrop(const Backdrop& backdrop, const Rect& sight, Color tint, Canvas& canvas) {
    const Vec2 size = backdrop.image.size().to_vec2();
    if (size == Vec2{}) {
        return;
    }
    const Copies across = backdrop.repeat_x ? copies_between(sight.x, sight.right(), size.x) : Copies{};
    const Copies down = backdrop.repeat_y ? copies_between(sight.y, sight.bottom(), size.y) : Copies{};
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            const Vec2 position = Vec2{across.first, down.first} + Size{column, row}.to_vec2() * size;
            canvas.draw_image(backdrop.image, {.position = position, .tint = tint});
        }
    }
}

void draw_sprite(const SceneState& scene, const SpriteData& sprite, Color tint, Canvas& canvas) {
    if (sprite.visible) {
        canvas.draw_image(sprite.image, {.position = scene.drawn_position(sprite),
                                         .anchor = sprite.anchor,
                                         .scale = sprite.scale,
                                         .rotation = sprite.rotation,
                                         .flip = sprite.flip,
                                         .tint = tint == colors::white ? sprite.tint : sprite.tint * tint,
                                         .sampling = sprite.sampling});
    }
}

}  // namespace

void draw_layer(SceneState& scene, LayerData& layer, Canvas& canvas) {
    const Color tint = layer.tint.faded(layer.opacity);
    if (tint.alpha == 0) {
        return;
    }
    const Rect sight = area_in_sight(canvas);
    draw_backdrop(layer.backdrop, sight, tint, canvas);
    draw_tiles(layer, scene.tiles, sight, tint, canvas);
    for (const SpriteData& sprite : layer.sprites) {
        draw_sprite(scene, sprite, tint, canvas);
    }
}

}  // namespace tethys::detail
