#include <algorithm>

#include <tethys/core/error.hpp>

#include "scene/effect_channels.hpp"
#include "view/drawing_painter.hpp"
#include "view/effect_drawing.hpp"
#include "view/layer_drawing.hpp"
#include "view/outlines.hpp"
#include "view/projection.hpp"
#include "view/shaking.hpp"

namespace tethys {

namespace {

using namespace detail;

/// Records the layers of a scene through one view.
class ScenePainter {
public:
    ScenePainter(const ViewState& view, const SceneState& scene, const Rect& target, Vec2 shake,
                 Canvas& canvas)
        : view_(view), scene_(scene), target_(target), shake_(shake), canvas_(canvas) {}

    void draw(const std::optional<std::vector<Layer>>& chosen) {
        DrawingCosts* const costs = view_.costs;
        Laps laps(costs);
        for_each_layer(chosen, [&](const LayerRow& layer, std::size_t index, float opacity) {
            draw_layer(scene_, cache_, layer, view_.camera.snapping(), opacity, canvas_,
                       costs ? LayerAccount{&laps, &costs->layer(index)} : LayerAccount{});
        });
        for_each_layer(chosen, [&](const LayerRow& layer, std::size_t, float) {
            draw_outlines(scene_, cache_, layer, canvas_);
        });
        if (scene_.shows_colliders) {
            const auto saved = canvas_.save();
            shift_by_whole_pixels(shake_, canvas_);
            enter(world_plane());
            draw_colliders(scene_, canvas_);
        }
    }

private:
    std::size_t place_of(const Layer& layer) const {
        const auto found = std::ranges::find(scene_.layers, &layer_of(inside_of(layer)));
        if (found == scene_.layers.end()) {
            throw Error(ErrorCode::invalid_argument,
                        "the layer \"" + layer.name() + "\" is not in the scene that is being drawn");
        }
        return found - scene_.layers.begin();
    }

    /// Puts the canvas into the layer's coordinates.
    void enter(const LayerOptions& layer) const {
        const Transform outer = canvas_.transform();
        const float ratio = outer.x_axis.x;
        const float scale = view_.camera.zoom() * ratio;
        canvas_.set_transform({{scale, 0.0F},
                               {0.0F, scale},
                               outer.origin + translation_of(view_, layer, scene_.parallax_origin, ratio)});
    }

    template <class Draw>
    void for_each_layer(const std::optional<std::vector<Layer>>& chosen, const Draw& draw_one) const {
        for (std::size_t turn = 0; turn < (chosen ? chosen->size() : scene_.layers.size()); ++turn) {
            const std::size_t index = chosen ? place_of((*chosen)[turn]) : turn;
            const LayerRow& layer = *scene_.layers[index];
            const Effects& effects = scene_.layer_sides.find(layer.id)->effects;
            const auto saved = canvas_.save();
            const float opacity = layer.visible ? apply_effects(effects, target_, canvas_) : 0.0F;
            if (opacity <= 0.0F || canvas_.clip().empty()) {
                continue;
            }
            const auto draw_entered = [&] {
                enter(layer);
                draw_one(layer, index, opacity);
            };
            const Vec2 moved = shake_ + inside_of(effects)->shake();
            const float ratio = canvas_.transform().x_axis.x;
            moved == Vec2{}
                ? draw_entered()
                : draw_shaken(canvas_, moved, target_, extent_of(view_, layer, scene_.parallax_origin, ratio),
                              draw_entered);
        }
    }

    const ViewState& view_;
    const SceneState& scene_;
    SceneCache& cache_ = SceneCache::of(scene_);
    Rect target_;
    Vec2 shake_;
    Canvas& canvas_;
};

void draw_overlay(const ViewState& view, Vec2 shake, Canvas& canvas) {
    Laps laps(view.costs);
    shift_by_whole_pixels(shake, canvas);
    canvas.translate(view.target_rect.position());
    if (const DrawingRow* const root = view.drawings->rows.find(view.root)) {
        draw_children(*view.drawings, *root, canvas, true);
        draw_children(*view.drawings, *root, canvas, false);
    }
    if (view.costs) {
        view.costs->overlay += laps.take();
    }
}

}  // namespace

void View::draw(const Scene& scene, Canvas& canvas, Color backing, const ViewParts& parts) const {
    const Transform outer = canvas.transform();
    const float ratio = outer.x_axis.x;
    if (!outer.is_upright() || ratio <= 0.0F || outer.y_axis.y != ratio) {
        throw Error(ErrorCode::unsupported,
                    "a view cannot be drawn on a rotated, mirrored or unevenly scaled canvas");
    }
    const ViewState& view = *inside_;
    const SceneState& state = state_of(scene);
    const auto saved = canvas.save();
    const Vec2 corner = view.target_rect.position();
    const Rect target{corner.x, corner.y, view.target_rect.size().x, view.target_rect.size().y};
    canvas.clip_to(target);
    const Color fade = colors::white.faded(apply_effects(view.effects, target, canvas));
    if (canvas.clip().empty() || fade.alpha == 0) {
        return;
    }
    const auto grouped = view.shader || fade.alpha < 255 ? canvas.group({fade, view.shader}) : canvas.save();
    if (const Rect sight = area_in_sight(canvas); parts.background) {
        canvas.fill_rect(sight, state.background.alpha == 255 ? colors::transparent : backing);
        canvas.fill_rect(sight, state.background);
    }
    const Vec2 shake =
        turned_inward(inside_of(view.effects)->shake(), target, extent_of(view, world_plane(), {}, ratio));
    ScenePainter(view, state, target, shake, canvas).draw(parts.layers);
    if (parts.drawings) {
        draw_overlay(view, shake, canvas);
    }
}

}  // namespace tethys
