#include <cmath>

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/view.hpp>

#include "draw/snapping.hpp"
#include "scene/drawing/layer_drawing.hpp"
#include "scene/drawing/outlines.hpp"
#include "scene/scene_state.hpp"

namespace tethys {
namespace {

/// Halves go up, and so do those that rounding errors have left just short of a half.
Vec2 rounded(Vec2 point) {
    constexpr float half = 0.5F + 1.0F / 128.0F;
    return {std::floor(point.x + half), std::floor(point.y + half)};
}

/// Exactly as the canvas rounds an image at `point`.
Vec2 snapped(Vec2 point, float scale) {
    const detail::Axis axis{static_cast<double>(scale)};
    return Size{detail::snap(axis.map(static_cast<double>(point.x))),
                detail::snap(axis.map(static_cast<double>(point.y)))}
        .to_vec2();
}

const LayerOptions& world_plane() {
    static const LayerOptions plain;
    return plain;
}

}  // namespace

void View::set_target_rect(PixelRect rect) {
    camera_.view_size_ = rect.size();
    if (std::exchange(target_rect_, rect) != rect) {
        target_rect_changed.emit(rect);
    }
}

Vec2 View::to_world(Vec2 screen) const {
    return (screen - translation(world_plane(), {}, pixel_ratio_) / pixel_ratio_) / camera_.zoom();
}

Vec2 View::to_screen(Vec2 world) const {
    return world * camera_.zoom() + translation(world_plane(), {}, pixel_ratio_) / pixel_ratio_;
}

Vec2 View::to_layer(const Layer& layer, Vec2 screen) const {
    const detail::SceneHandle& handle = detail::SceneAccess::handle(layer);
    const detail::LayerData& data = detail::layer_data(handle);
    return (screen - translation(data, handle.scene->parallax_origin, pixel_ratio_) / pixel_ratio_) /
           camera_.zoom();
}

void View::update(const Scene& scene, Seconds elapsed) { camera_.update(scene, elapsed); }

void View::draw(const Scene& scene, Canvas& canvas) const {
    const Transform outer = canvas.transform();
    const float ratio = outer.x_axis.x;
    if (!outer.is_upright() || ratio <= 0.0F || outer.y_axis.y != ratio) {
        throw Error(ErrorCode::unsupported,
                    "a view cannot be drawn on a rotated, mirrored or unevenly scaled canvas");
    }
    detail::SceneState& state = detail::SceneAccess::state(scene);
    const auto saved = canvas.save();
    const Rect target{target_rect_.position().x, target_rect_.position().y, target_rect_.size().x,
                      target_rect_.size().y};
    canvas.clip_to(target);
    const auto shaded = shader_ ? canvas.group({.shader = shader_}) : canvas.save();
    canvas.fill_rect(target, state.background);
    if (canvas.clip().empty()) {
        return;
    }

    const auto for_each_layer = [&](const auto& draw_one) {
        for (const auto& layer : state.layers) {
            if (layer->visible) {
                const float scale = camera_.zoom() * ratio;
                canvas.set_transform({{scale, 0.0F},
                                      {0.0F, scale},
                                      outer.origin + translation(*layer, state.parallax_origin, ratio)});
                draw_one(*layer);
            }
        }
    };
    for_each_layer(
        [&](detail::LayerData& layer) { detail::draw_layer(state, layer, camera_.snapping(), canvas); });
    for_each_layer([&](detail::LayerData& layer) { detail::draw_outlines(state, layer, canvas); });
}

Vec2 View::translation(const LayerOptions& layer, Vec2 parallax_origin, float ratio) const {
    const float scale = camera_.zoom() * ratio;
    const Vec2 center = target_rect_.center() * ratio;
    const Vec2 position = camera_.position();
    const Vec2 scrolled = position - (position - parallax_origin) * (Vec2{1.0F, 1.0F} - layer.parallax);

    // Snapped, a layer moves by whole pixels, so all that it holds rounds the same way wherever the camera
    // is.
    const Vec2 riding = layer.parallax == Vec2{1.0F, 1.0F} ? camera_.riding_ : Vec2{};
    const auto scroll = [&](float unit) {
        return snapped(riding, unit) + rounded((scrolled - riding) * unit);
    };
    switch (camera_.snapping()) {
        case PixelSnapping::off: return center + (layer.origin - scrolled) * scale;
        case PixelSnapping::world:
            return rounded((rounded(center / scale) + rounded(layer.origin) - scroll(1.0F)) * scale);
        case PixelSnapping::screen: break;
    }
    return rounded(center) + snapped(layer.origin, scale) - scroll(scale);
}

}  // namespace tethys
