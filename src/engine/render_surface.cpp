#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/checks.hpp"
#include "draw/recording.hpp"
#include "engine/surface_state.hpp"
#include "scene/scene_state.hpp"
#include "scene/simulation.hpp"
#include "view/view_state.hpp"

namespace tethys {

const Scene& RenderSurface::scene() const { return state_.scene; }
ViewManager& RenderSurface::views() { return state_.views; }
Size RenderSurface::size() const { return state_.layout.surface; }
bool RenderSurface::fullscreen() const { return state_.display.fullscreen; }

void RenderSurface::set_fullscreen(bool fullscreen) {
    if (!detail::Rerun::is_on()) {
        state_.adapter->set_fullscreen(fullscreen);
    }
    state_.follow_adapter();
    request_redraw();
}

bool RenderSurface::hidden() const { return state_.display.minimized; }
Window& RenderSurface::window() { return state_.window; }
SurfaceEvents& RenderSurface::events() { return state_.events; }
void RenderSurface::request_redraw() { state_.redraw_requested = true; }

void RenderSurface::set_render_script(std::function<void(Canvas&)> script) {
    state_.render_script = std::move(script);
    request_redraw();
}

Bitmap RenderSurface::capture() const {
    // A cycle that is run again would see a later frame.
    ++state_.journal.captures;
    state_.journal.machine_was_read = true;
    return state_.adapter->capture();
}

RendererInfo RenderSurface::renderer() const {
    state_.journal.machine_was_read = true;
    return state_.adapter->renderer();
}

FrameCounters RenderSurface::counters() const {
    state_.journal.machine_was_read = true;
    return state_.adapter->counters();
}

void RenderSurface::set_logical_size(Size size, Scaling scaling) {
    state_.logical_size = {detail::require_in_range(size.width, 0, Bitmap::max_side, "a logical width"),
                           detail::require_in_range(size.height, 0, Bitmap::max_side, "a logical height")};
    state_.scaling = scaling;
    state_.follow_adapter();
}

void RenderSurface::bind(const Scene& scene) { state_.bind(scene, nullptr); }

void RenderSurface::bind(const Scene& scene, const Transition& transition) {
    // A picture that holds a change is a level deeper than that change's own, so a long chain is cut.
    constexpr int longest_chain = 4;
    state_.chained_changes = state_.scene_change ? (state_.chained_changes + 1) % longest_chain : 0;
    if (state_.chained_changes == 0) {
        state_.scene_change.reset();
    }
    state_.bind(scene, std::make_unique<detail::SceneChange>(state_.record_views(), transition));
}

namespace detail {

SurfaceState::SurfaceState(std::unique_ptr<SurfaceAdapter> new_adapter,
                           std::function<bool(std::exception_ptr)> report, Journal& engines_journal,
                           RuntimeProfiler& profiler, int surface_number)
    : adapter(std::move(new_adapter)),
      journal(engines_journal),
      number(surface_number),
      metrics(profiler, number == 1 ? "Render surface" : fmt::format("Render surface {}", number), *adapter),
      report_failure(std::move(report)) {
    report_failures_to(scene, report_failure);
    follow_adapter();
    views.add();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param)
void SurfaceState::bind(Scene next, std::unique_ptr<SceneChange> change) {
    const Scene previous = std::exchange(scene, next);
    scene_change = std::move(change);
    redraw_requested = true;
    report_failures_to(next, report_failure);
    inside_of(views)->enter(next);
    events.bind_to_scene.emit(previous, next);
}

void SurfaceState::update_drawings(FrameTime time) {
    // By index, as a handler may add and remove views.
    for (std::size_t index = 0; index < views.size(); ++index) {
        detail::update_drawings(views[index], time);
    }
    redraw_requested = redraw_requested || scene_change;
    if (scene_change && !scene_change->advance(time.real)) {
        scene_change.reset();
        events.transition_completed.emit();
    }
}

void SurfaceState::follow_adapter() {
    const Display last = std::exchange(
        display, {adapter->size(), adapter->pixel_density(), adapter->minimized(), adapter->fullscreen()});
    const Size last_adapter_size = adapter_size_;
    adapter_size_ = Rerun::is_on() ? adapter_size_ : display.size;
    journal.exchange(Topic::display, display, last);
    if (journal.replayer && !Rerun::is_on() && display.size != last.size) {
        adapter->resize(display.size);
        adapter_size_ = adapter->size();
    }
    if (fitted_ && adapter_size_ != last_adapter_size) {
        // Not by drawing anew, which the game would notice.
        adapter->present(fitted_frame());
    }

    const float density = require_in_range(display.density, 0.1F, 16.0F, "an adapter's pixel density");
    const Layout latest = Layout::of(display.size, density, logical_size, scaling);
    if (std::exchange(layout, latest) != latest) {
        redraw_requested = true;
        inside_of(views)->resize(latest.surface, latest.drawing_scale());
        events.resized.emit(latest.surface);
    }
    if (display.minimized != last.minimized) {
        events.hidden_changed.emit(display.minimized);
    }
}

std::optional<Vec2> SurfaceState::locate_in_scene(const Sprite& sprite) const {
    if (inside_of(sprite).owner.get() != &state_of(scene)) {
        return std::nullopt;
    }
    return sprite.drawn_position() + sprite.layer().origin();
}

PointInView SurfaceState::locate(Vec2 point) const {
    PointInView place{{}, point, point};
    for (std::size_t index = 0; index < views.size(); ++index) {
        const View& view = views[index];
        if (const bool inside = view.target_rect().contains(point); inside || index == 0) {
            place = {inside ? std::optional(index) : std::nullopt, point - view.target_rect().position(),
                     view.to_world(point)};
        }
    }
    return place;
}

DisplayList SurfaceState::fitted_frame() const {
    Canvas canvas(adapter_size_, colors::black);
    canvas.set_transform(Layout::of(adapter_size_, 1.0F, fitted_.size(), Scaling::letterbox).to_display());
    canvas.draw_image(fitted_, {.sampling = Sampling::bilinear});
    return canvas.finish();
}

void SurfaceState::render(PluginList& plugins, Log& log, bool unseen) {
    events.render_backbuffer_begin.emit();
    bool changed = take_change();
    journal.exchange_with_tape(Tape::redrawn, changed);
    if (!changed) {
        events.render_backbuffer_no_op.emit();
        return;
    }
    if (Rerun::is_on() || unseen || overlay_scale) {
        overlay_scale ? record_overlay(plugins, *overlay_scale) : rehearse(plugins);
        events.render_backbuffer_end.emit();
        return;
    }
    ScopedTimer building = metrics.time_build();
    DisplayList frame = record(plugins);
    drawn_textures_ = frame.recording().textures;
    drawn_shaders_ = frame.recording().shaders;
    warn_of_shaders(frame, log);
    fitted_ = {};
    if (adapter_size_ != display.size) {
        fitted_ = Image(std::move(frame));
        frame = fitted_frame();
    }
    if (!adapter->presents_within_build()) {
        building.stop();
    }
    spent_ = adapter->present(std::move(frame));
    building.stop();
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
                                  view.camera().rotation(), view.camera().snapping(), view.shader(),
                                  revision_of(view)});
    }
    const bool changed = redraw_requested || render_script || revision_of(scene) != drawn_revision_ ||
                         current_views_ != drawn_views_ ||
                         std::ranges::any_of(drawn_textures_, &TextureUse::outdated) ||
                         std::ranges::any_of(drawn_shaders_, &ShaderUse::outdated);
    redraw_requested = false;
    drawn_revision_ = revision_of(scene);
    std::swap(drawn_views_, current_views_);
    return changed;
}

void SurfaceState::draw_views(Canvas& canvas) const {
    const Rect area = layout.area();
    if (const auto saved = canvas.save(); !scene_change || scene_change->make_way(area, canvas)) {
        // A copy, as it may replace itself.
        if (const auto script = render_script) {
            script(canvas);
        } else {
            for (std::size_t index = 0; index < views.size(); ++index) {
                // A scene with no background must not let an earlier view show through.
                views[index].draw(scene, canvas, index > 0 ? colors::black : colors::transparent);
            }
        }
    }
    if (scene_change) {
        scene_change->draw_old_scene(area, canvas);
    }
}

DisplayList SurfaceState::record_views() const {
    const Vec2 size = layout.surface.to_vec2() * layout.drawing_scale();
    Canvas canvas({snap(static_cast<double>(size.x)), snap(static_cast<double>(size.y))}, colors::black);
    canvas.scale({layout.drawing_scale(), layout.drawing_scale()});
    draw_views(canvas);
    return canvas.finish();
}

void SurfaceState::draw_over_views(PluginList& plugins, Canvas& canvas) {
    if (views.size() > 0) {
        {
            const auto untouched = canvas.save();
            events.render_backbuffer_post_scene.emit(canvas);
        }
        const auto untouched = canvas.save();
        plugins.call(&Plugin::on_post_render_canvas, surface, canvas);
    }
    draw_widgets.emit(canvas);
}

void SurfaceState::rehearse(PluginList& plugins) {
    Canvas canvas(layout.display, colors::black);
    canvas.set_transform(layout.to_display());
    canvas.clip_to(layout.area());
    const auto enlarged = at_resolution(canvas);
    if (render_script) {
        draw_views(canvas);
    }
    draw_over_views(plugins, canvas);
}

void SurfaceState::record_overlay(PluginList& plugins, float scale) {
    const Vec2 size = layout.surface.to_vec2() * scale;
    Canvas canvas({snap(static_cast<double>(size.x)), snap(static_cast<double>(size.y))});
    canvas.scale({scale, scale});
    if (render_script) {
        draw_views(canvas);
    }
    draw_over_views(plugins, canvas);
    DisplayList drawn = canvas.finish();
    if (drawn.command_count() == 0) {
        overlay = {};
    } else if (overlay.size() == drawn.size()) {
        overlay.replace(std::move(drawn));
    } else {
        overlay = Image(std::move(drawn));
    }
}

void SurfaceState::transfer(Archive& archive) {
    archive.field("scene", scene);
    archive.field("logical_size", logical_size);
    archive.field("scaling", scaling);
    {
        const FieldGroup group(archive, "views");
        transfer_views(archive, views);
    }
    archive.keep(scene_change);
    if (scene_change) {
        archive.field("transition", *scene_change);
    }
    // The next cycle finds out if the window is not as these say, and tells the game.
    archive.keep(display);
    archive.keep(layout);
    archive.keep(chained_changes);
    archive.keep(render_script);
    archive.field({}, events.bind_to_scene);
    archive.field({}, events.transition_completed);
    archive.field({}, events.resized);
    archive.field({}, events.hidden_changed);
    archive.field({}, events.render_backbuffer_begin);
    archive.field({}, events.render_backbuffer_no_op);
    archive.field({}, events.render_backbuffer_post_scene);
    archive.field({}, events.render_backbuffer_end);
    archive.field({}, draw_widgets);
    archive.field({}, draw_tools);
}

DisplayList SurfaceState::record(PluginList& plugins) {
    Canvas canvas(layout.display, colors::black, std::move(spent_));
    draw_game(plugins, canvas);
    if (draw_timeline) {
        draw_timeline(canvas);
    }
    DisplayList frame = canvas.finish();
    metrics.report(scene, frame);
    return frame;
}

Canvas::SavedState SurfaceState::at_resolution(Canvas& canvas) const {
    const Enlarged how{static_cast<int>(layout.scale), static_cast<int>(layout.offset.x),
                       static_cast<int>(layout.offset.y)};
    return layout.pixelated ? canvas.filtered({how}) : canvas.save();
}

void SurfaceState::draw_game(PluginList& plugins, Canvas& canvas) {
    const auto whole_display = canvas.save();
    canvas.set_transform(layout.to_display());
    canvas.clip_to(layout.area());
    DrawingCosts* const costs = metrics.begin_frame();
    const auto account_in = [this](DrawingCosts* account) {
        for (std::size_t index = 0; index < views.size(); ++index) {
            inside_of(views[index])->costs = account;
        }
    };
    Laps laps(costs);
    {
        const auto enlarged = at_resolution(canvas);
        if (draw_behind) {
            draw_behind(canvas);
        }
        account_in(costs);
        draw_views(canvas);
        account_in(nullptr);
        laps.take();
        draw_over_views(plugins, canvas);
    }
    draw_tools.emit(canvas);
    if (costs) {
        costs->overlay += laps.take();
    }
}

}  // namespace detail
}  // namespace tethys
