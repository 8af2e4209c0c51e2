#include <cstdio>

#include "core/describe.hpp"
#include "draw/filters.hpp"
#include "scene/effect_channels.hpp"
#include "scene/scene_state.hpp"
#include "view/projection.hpp"

namespace tethys {

namespace {

/// Where a layer's point (0, 0) lands, in surface pixels.
Vec2 origin_on_surface(const detail::ViewState& view, const LayerOptions& layer, Vec2 parallax_origin = {}) {
    return translation_of(view, layer, parallax_origin, view.pixel_ratio) / view.pixel_ratio;
}

/// Where a point of the screen would be if the camera were not turned.
Vec2 unturned(const detail::ViewState& view, Vec2 screen) {
    const Vec2 center = view.target_rect.center();
    const Angle rotation = view.camera.rotation();
    return rotation == Angle{} ? screen : center + Transform::rotation(rotation) * (screen - center);
}

}  // namespace

View::View(PixelRect target_rect) : Opaque(std::make_unique<detail::ViewState>()) {
    inside_->drawings = std::make_shared<detail::DrawingSet>();
    inside_->root = inside_->drawings->add_root();
    set_target_rect(target_rect);
}

View::~View() {
    try {
        inside_->drawings->dispose(inside_->root);
    } catch (...) {
        std::fprintf(stderr, "while a view was disposed of: %s\n",
                     detail::describe(std::current_exception()).c_str());
    }
}

Camera& View::camera() { return inside_->camera; }
const Camera& View::camera() const { return inside_->camera; }
Drawings View::drawings() const { return detail::make_handle<Drawings>(inside_->drawings, inside_->root); }
Effects& View::effects() const { return inside_->effects; }
const Shader& View::shader() const { return inside_->shader; }
void View::set_shader(Shader shader) { inside_->shader = std::move(shader); }
const Filters& View::filters() const { return inside_->filters; }

void View::set_filters(const Filters& filters) {
    if (inside_->filters != detail::checked(filters)) {
        inside_->filters = filters;
        ++inside_->filters_revision;
    }
}

PixelRect View::target_rect() const { return inside_->target_rect; }

void View::set_target_rect(PixelRect rect) {
    inside_of(camera())->view_size = rect.size();
    if (detail::DrawingRow* const root = inside_->drawings->rows.find(inside_->root)) {
        root->pinboard = rect.size();
    }
    if (std::exchange(inside_->target_rect, rect) != rect) {
        target_rect_changed.emit(rect);
    }
}

Vec2 View::to_world(Vec2 screen) const {
    return (unturned(*inside_, screen) - origin_on_surface(*inside_, detail::world_plane())) /
           camera().zoom();
}

Vec2 View::to_screen(Vec2 world) const {
    return turn_of(*inside_, 1.0F) *
           (world * camera().zoom() + origin_on_surface(*inside_, detail::world_plane()));
}

Vec2 View::to_layer(const Layer& layer, Vec2 screen) const {
    const detail::LayerRow& row = layer_of(inside_of(layer));
    return (unturned(*inside_, screen) -
            origin_on_surface(*inside_, row, inside_of(layer).owner->parallax_origin)) /
           camera().zoom();
}

void View::update(const Scene& scene, Seconds elapsed) { detail::update_camera(camera(), scene, elapsed); }

void transfer(Archive& archive, View& view) {
    detail::ViewState& state = *inside_of(view);
    archive.field("camera", *inside_of(state.camera));
    detail::inspect(archive, "target_rect", state.target_rect);
    archive.keep(state.target_rect);
    archive.field("shader", state.shader);
    detail::transfer_filters(archive, state.filters);
    archive.field("effects", state.effects);
    archive.keep(state.pixel_ratio);
    if (detail::walk_of(archive).inspecting()) {
        archive.field("drawing_serials", state.drawings->serials);
        describe_drawings(archive, *state.drawings, state.root);
    } else if (!detail::is_loading(archive)) {
        archive.field("drawings", *state.drawings);
    }
    archive.field({}, state.camera.zoom_changed);
    archive.field({}, view.target_rect_changed);
}

void detail::update_drawings(View& view, FrameTime time) {
    const ViewState& state = *inside_of(view);
    state.drawings->advance_children(state.root, time);
    inside_of(state.effects)->advance(time);
    state.drawings->raise_events();
    while (announce_an_effect(view.effects())) {
    }
}

std::uint64_t detail::revision_of(const View& view) {
    return inside_of(view)->drawings->revision + inside_of(view)->filters_revision +
           inside_of(view.effects())->revision;
}

}  // namespace tethys
