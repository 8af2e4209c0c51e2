#include <utility>

#include <tethys/engine/surface_adapter.hpp>
#include <tethys/gl/gl_renderer.hpp>
#include <tethys/raster/cpu_renderer.hpp>

#include "core/first_failure.hpp"
#include "engine/surface_metrics.hpp"

namespace tethys {

WindowState SurfaceAdapter::window_state() const { return {.displays = {{.size = size()}}}; }

struct OffscreenAdapter::State {
    WindowState window;
    std::unique_ptr<CpuRenderer> cpu;
    std::unique_ptr<GlRenderer> gl;
    /// To be drawn again if the context is lost before a capture.
    DisplayList last_frame;
    FrameCounters counters;
    TelemetryMetric presentation;
    TelemetryMetric presentation_count;
};

OffscreenAdapter::OffscreenAdapter(Size size, const RenderOptions& options)
    : size_(size), state_(std::make_unique<State>()) {
    state_->window = {.vsync = options.vsync, .displays = {{.size = size}}};
    if (options.renderer == Renderer::gl) {
        state_->gl = std::make_unique<GlRenderer>(options.msaa_samples);
    } else {
        state_->cpu = std::make_unique<CpuRenderer>(options.threads);
    }
}

OffscreenAdapter::~OffscreenAdapter() = default;

WindowState OffscreenAdapter::window_state() const { return state_->window; }
void OffscreenAdapter::set_title(const std::string& title) { state_->window.title = title; }
void OffscreenAdapter::set_vsync(bool vsync) { state_->window.vsync = vsync; }

DisplayList OffscreenAdapter::present(DisplayList frame) {
    ++state_->counters.published;
    ScopedTimer presenting = state_->presentation.time();
    if (state_->cpu) {
        state_->cpu->render(frame);
    } else if (!state_->gl->render(frame)) {
        ++state_->counters.dropped;
        presenting.cancel();
        return std::exchange(state_->last_frame, std::move(frame));
    }
    state_->presentation_count.record(1.0);
    return state_->cpu ? std::move(frame) : std::exchange(state_->last_frame, std::move(frame));
}

void OffscreenAdapter::measure_with(const TelemetrySource& source) {
    state_->cpu ? state_->cpu->measure_with(source) : state_->gl->measure_with(source);
    state_->presentation = source.define("presentation.cpu.ms");
    state_->presentation_count = source.define("presentation.count");
    detail::define_offscreen_metrics(source);
}

Bitmap OffscreenAdapter::capture() {
    if (state_->cpu) {
        return state_->cpu->pixels();
    }
    Bitmap pixels = state_->gl->pixels();
    return pixels.bounds().empty() && state_->gl->render(state_->last_frame) ? state_->gl->pixels()
                                                                             : std::move(pixels);
}

void OffscreenAdapter::rehearse(const DisplayList& trial) {
    if (state_->gl) {
        detail::FirstFailure outcome;
        outcome.attempt([&] { state_->gl->render(trial); });
        state_->gl->render(state_->last_frame);
        outcome.rethrow();
    }
}

RendererInfo OffscreenAdapter::renderer() const {
    return state_->cpu ? RendererInfo{Renderer::cpu, std::string(state_->cpu->instruction_set())}
                       : RendererInfo{Renderer::gl, state_->gl->driver()};
}

FrameCounters OffscreenAdapter::counters() const { return state_->counters; }

}  // namespace tethys
