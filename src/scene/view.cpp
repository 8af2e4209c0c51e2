#include <cmath>

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/view.hpp>

#include "scene/layer_drawing.hpp"
#include "scene/scene_state.hpp"

namespace tethys {

void View::set_target_rect(PixelRect rect) {
    target_rect_ = rect;
    camera_.view_size_ = rect.size();
}

Vec2 View::to_world(Vec2 screen) const { return (screen - translation({})) / camera_.zoom(); }

Vec2 View::to_screen(Vec2 world) const { return world * camera_.zoom() + translation({}); }

void View::update(const Scene& scene, Seconds elapsed) { camera_.update(scene.bounds(), elapsed); }

void View::draw(const Scene& scene, Canvas& canvas) const {
    detail::SceneState& state = detail::SceneAccess::state(scene);
    const auto saved = canvas.save();
    const Rect target{target_rect_.position().x, target_rect_.position().y, target_rect_.size().x,
                      target_rect_.size().y};
    canvas.clip_to(target);
    canvas.fill_rect(target, state.background);

    const Vec2 from_parallax_origin = camera_.position() - state.parallax_origin;
    for (const auto& layer : state.layers) {
        if (layer->visible && !canvas.clip().empty()) {
            const auto outside_layer = canvas.save();
            canvas.translate(
                translation(layer->origin + from_parallax_origin * (Vec2{1.0F, 1.0F} - layer->parallax)));
            canvas.scale({camera_.zoom(), camera_.zoom()});
            detail::draw_layer(state, *layer, canvas);
        }
    }
}

Vec2 View::translation(Vec2 origin) const {
    // A layer moves by whole pixels, so that all it holds rounds the same way wherever the camera is.
    const Vec2 exact = target_rect_.center() + (origin - camera_.position()) * camera_.zoom();
    return {std::floor(exact.x + 0.5F), std::floor(exact.y + 0.5F)};
}

}  // namespace tethys
