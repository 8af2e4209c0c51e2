#include <algorithm>
#include <utility>

#include "draw/recording.hpp"
#include "engine/surface_state.hpp"
#include "scene/simulation.hpp"

namespace tethys {

const Scene& RenderSurface::scene() const { return state_.scene; }
ViewManager& RenderSurface::views() { return state_.views; }
Size RenderSurface::size() const { return state_.size; }
SurfaceEvents& RenderSurface::events() { return state_.events; }
void RenderSurface::request_redraw() { state_.redraw_requested = true; }
Bitmap RenderSurface::capture() { return state_.adapter->capture(); }

void RenderSurface::bind(const Scene& scene) {
    // Copies, as a handler may bind again.
    const Scene next = scene;  // NOLINT(performance-unnecessary-copy-initialization)
    const Scene previous = std::exchange(state_.scene, next);
    request_redraw();
    state_.update_cameras(Seconds(0));
    state_.events.bind_to_scene.emit(previous, next);
}

namespace detail {

SurfaceState::SurfaceState(std::unique_ptr<SurfaceAdapter> new_adapter)
    : adapter(std::move(new_adapter)), size(adapter->size()) {
    views.resize(size);
    views.add();
}

void SurfaceState::follow_adapter_size() {
    if (const Size latest = adapter->size(); latest != size) {
        size = latest;
        redraw_requested = true;
        views.resize(size);
        events.resized.emit(size);
    }
}

void SurfaceState::update_cameras(Seconds elapsed) {
    for (std::size_t index = 0; index < views.size(); ++index) {
        views[index].update(scene, elapsed);
    }
}

void SurfaceState::render(PluginList& plugins) {
    events.render_backbuffer_begin.emit();
    if (!take_change()) {
        events.render_backbuffer_no_op.emit();
        return;
    }
    DisplayList frame = record(plugins);
    drawn_textures_ = frame.recording().textures;
    spent_ = adapter->present(std::move(frame));
    events.render_backbuffer_end.emit();
}

bool SurfaceState::take_change() {
    current_views_.clear();
    for (std::size_t index = 0; index < views.size(); ++index) {
        const View& view = views[index];
        current_views_.push_back({view.target_rect(), view.camera().position(), view.camera().zoom()});
    }
    const bool changed = redraw_requested || revision_of(scene) != drawn_revision_ ||
                         current_views_ != drawn_views_ ||
                         std::ranges::any_of(drawn_textures_, &TextureUse::outdated);
    redraw_requested = false;
    drawn_revision_ = revision_of(scene);
    std::swap(drawn_views_, current_views_);
    return changed;
}

DisplayList SurfaceState::record(PluginList& plugins) {
    Canvas canvas(size, colors::black, std::move(spent_));
    for (std::size_t index = 0; index < views.size(); ++index) {
        views[index].draw(scene, canvas);
    }
    if (views.size() > 0) {
        {
            const auto untouched = canvas.save();
            events.render_backbuffer_post_scene.emit(canvas);
        }
        plugins.call(&Plugin::on_post_render_canvas, surface, canvas);
    }
    return canvas.finish();
}

}  // namespace detail
}  // namespace tethys
