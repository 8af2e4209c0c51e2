#include <algorithm>
#include <utility>

#include "core/checks.hpp"
#include "draw/recording.hpp"
#include "engine/surface_state.hpp"
#include "scene/simulation.hpp"

namespace tethys {

const Scene& RenderSurface::scene() const { return state_.scene; }
ViewManager& RenderSurface::views() { return state_.views; }
Size RenderSurface::size() const { return state_.layout.surface; }
bool RenderSurface::fullscreen() const { return state_.adapter->fullscreen(); }

void RenderSurface::set_fullscreen(bool fullscreen) {
    state_.adapter->set_fullscreen(fullscreen);
    request_redraw();
}

SurfaceEvents& RenderSurface::events() { return state_.events; }
void RenderSurface::request_redraw() { state_.redraw_requested = true; }
Bitmap RenderSurface::capture() const { return state_.adapter->capture(); }
RendererInfo RenderSurface::renderer() const { return state_.adapter->renderer(); }
FrameCounters RenderSurface::counters() const { return state_.adapter->counters(); }

void RenderSurface::set_logical_size(Size size, Scaling scaling) {
    state_.logical_size = {detail::require_in_range(size.width, 0, Bitmap::max_side, "a logical width"),
                           detail::require_in_range(size.height, 0, Bitmap::max_side, "a logical height")};
    state_.scaling = scaling;
    state_.follow_adapter_size();
}

void RenderSurface::bind(const Scene& scene) {
    // Copies, as a handler may bind again.
    const Scene next = scene;  // NOLINT(performance-unnecessary-copy-initialization)
    const Scene previous = std::exchange(state_.scene, next);
    request_redraw();
    detail::report_failures_to(next, state_.report_failure);
    state_.views.enter(next);
    state_.events.bind_to_scene.emit(previous, next);
}

namespace detail {

SurfaceState::SurfaceState(std::unique_ptr<SurfaceAdapter> new_adapter,
                           std::function<bool(std::exception_ptr)> report)
    : adapter(std::move(new_adapter)), report_failure(std::move(report)) {
    report_failures_to(scene, report_failure);
    follow_adapter_size();
    views.add();
}

void SurfaceState::follow_adapter_size() {
    const float density =
        require_in_range(adapter->pixel_density(), 0.1F, 16.0F, "an adapter's pixel density");
    const Layout latest = Layout::of(adapter->size(), density, logical_size, scaling);
    if (std::exchange(layout, latest) != latest) {
        redraw_requested = true;
        views.resize(latest.surface, latest.scale);
        events.resized.emit(latest.surface);
    }
}

void SurfaceState::render(PluginList& plugins, Log& log) {
    events.render_backbuffer_begin.emit();
    if (!take_change()) {
        events.render_backbuffer_no_op.emit();
        return;
    }
    DisplayList frame = record(plugins);
    drawn_textures_ = frame.recording().textures;
    drawn_shaders_ = frame.recording().shaders;
    warn_of_shaders(frame, log);
    spent_ = adapter->present(std::move(frame));
    events.render_backbuffer_end.emit();
}

void SurfaceState::warn_of_shaders(const DisplayList& frame, Log& log) {
    const ShaderCode* const code = met_shader_ ? nullptr : frame.recording().first_shader();
    met_shader_ = met_shader_ || code != nullptr;
    if (code != nullptr && adapter->renderer().renderer == Renderer::cpu) {
        log.warning(code->file +
                    ": the CPU renderer runs no shaders, so all is drawn unshaded; --renderer gl runs them");
    }
}

bool SurfaceState::take_change() {
    current_views_.clear();
    for (std::size_t index = 0; index < views.size(); ++index) {
        const View& view = views[index];
        current_views_.push_back({view.target_rect(), view.camera().position(), view.camera().zoom(),
                                  view.camera().snapping(), view.shader()});
    }
    const bool changed = redraw_requested || revision_of(scene) != drawn_revision_ ||
                         current_views_ != drawn_views_ ||
                         std::ranges::any_of(drawn_textures_, &TextureUse::outdated) ||
                         std::ranges::any_of(drawn_shaders_, &ShaderUse::outdated);
    redraw_requested = false;
    drawn_revision_ = revision_of(scene);
    std::swap(drawn_views_, current_views_);
    return changed;
}

DisplayList SurfaceState::record(PluginList& plugins) {
    Canvas canvas(layout.display, colors::black, std::move(spent_));
    canvas.set_transform(layout.to_display());
    canvas.clip_to({0.0F, 0.0F, layout.surface.to_vec2().x, layout.surface.to_vec2().y});
    for (std::size_t index = 0; index < views.size(); ++index) {
        // A scene with no background must not let an earlier view show through.
        if (const PixelRect area = views[index].target_rect(); index > 0) {
            canvas.fill_rect({area.position().x, area.position().y, area.size().x, area.size().y},
                             colors::black);
        }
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
