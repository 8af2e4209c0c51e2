#include <algorithm>

#include <tethys/core/error.hpp>

#include "draw/filters.hpp"
#include "scene/effect_channels.hpp"
#include "view/canvas_sight.hpp"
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
    ScenePainter(const ViewState& view, const SceneState& scene,
                 const std::optional<std::vector<Layer>>& chosen, const Rect& target, Vec2 shake,
                 Canvas& canvas)
        : view_(view), scene_(scene), chosen_(chosen), target_(target), shake_(shake), canvas_(canvas) {}

    void draw() {
        DrawingCosts* const costs = view_.costs;
        Laps laps(costs);
        cache_.filtered_images.next_view();
        const std::size_t count = chosen_ ? chosen_->size() : scene_.layers.size();
        for_each_layer(count, [&](LayerJob job, std::size_t turn, std::size_t index) {
            job.account = costs ? LayerAccount{&laps, &costs->layer(index)} : LayerAccount{};
            draw_layer(job, [this, turn] { draw_normals(turn); });
        });
        for_each_layer(count, [&](const LayerJob& job, std::size_t, std::size_t) {
            draw_outlines(scene_, cache_, job.layer, canvas_);
        });
        if (scene_.shows_colliders) {
            const auto saved = canvas_.save();
            shift_by_whole_pixels(shake_, canvas_);
            enter(world_plane());
            draw_colliders(scene_, canvas_);
        }
    }

private:
    /// Those of the first `count` layers.
    void draw_normals(std::size_t count) const {
        const auto saved = canvas_.save();
        canvas_.set_transform(outside_);
        for_each_layer(count, [](const LayerJob& job, std::size_t, std::size_t) { draw_layer_normals(job); });
    }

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
        const Transform level{
            {scale, 0.0F}, {0.0F, scale}, translation_of(view_, layer, scene_.parallax_origin, ratio)};
        canvas_.set_transform(Transform::translation(outer.origin) * (turn_of(view_, ratio) * level));
    }

    /// Calls `draw_one` for the first `count`, with each one's turn and its index in the scene.
    template <class Draw>
    void for_each_layer(std::size_t count, const Draw& draw_one) const {
        for (std::size_t turn = 0; turn < count; ++turn) {
            const std::size_t index = chosen_ ? place_of((*chosen_)[turn]) : turn;
            const LayerRow& layer = *scene_.layers[index];
            const Effects& effects = scene_.layer_sides.find(layer.id)->effects;
            const auto saved = canvas_.save();
            const float opacity = layer.visible ? apply_effects(effects, target_, canvas_) : 0.0F;
            if (opacity <= 0.0F || canvas_.clip().empty()) {
                continue;
            }
            const auto draw_entered = [&] {
                enter(layer);
                draw_one(LayerJob{scene_, cache_, layer, canvas_, view_.camera.snapping(),
                                  colors::white.faded(opacity)},
                         turn, index);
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
    const std::optional<std::vector<Layer>>& chosen_;
    Rect target_;
    Vec2 shake_;
    Canvas& canvas_;
    Transform outside_ = canvas_.transform();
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
    const Color flash = inside_of(view.effects)->flash();
    const bool is_one_picture =
        view.shader || fade.alpha < 255 || flash.alpha != 0 || !is_plain(view.filters);
    // Its filters count from its corner.
    const Transform placed = canvas.transform();
    canvas.translate(corner);
    const auto grouped = is_one_picture
                             ? SceneCache::of(state).group(canvas, fade, view.shader, view.filters, flash)
                             : canvas.save();
    canvas.set_transform(placed);
    if (const Rect sight = area_in_sight(canvas); parts.background) {
        canvas.fill_rect(sight, state.background.alpha == 255 ? colors::transparent : backing);
        canvas.fill_rect(sight, state.background);
    }
    const Vec2 shake =
        turned_inward(inside_of(view.effects)->shake(), target, extent_of(view, world_plane(), {}, ratio));
    ScenePainter(view, state, parts.layers, target, shake, canvas).draw();
    if (parts.drawings) {
        draw_overlay(view, shake, canvas);
    }
}

}  // namespace tethys
