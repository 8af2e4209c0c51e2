#include <tethys/engine/surface_adapter.hpp>

#include "engine/surface_metrics.hpp"
#include "renderers/offscreen.hpp"

namespace tethys {

WindowState SurfaceAdapter::window_state() const { return {.displays = {{.size = size()}}}; }

struct OffscreenAdapter::State {
    WindowState window;
    std::unique_ptr<detail::OffscreenRenderer> renderer;
    FrameCounters counters;
    TelemetryMetric presentation;
    TelemetryMetric presentation_count;
};

OffscreenAdapter::OffscreenAdapter(Size size, const RenderOptions& options)
    : size_(size), state_(std::make_unique<State>()) {
    state_->window = {.vsync = options.vsync, .displays = {{.size = size}}};
    state_->renderer = detail::make_offscreen_renderer(options);
}

OffscreenAdapter::~OffscreenAdapter() = default;

WindowState OffscreenAdapter::window_state() const { return state_->window; }
void OffscreenAdapter::set_title(const std::string& title) { state_->window.title = title; }
void OffscreenAdapter::set_vsync(bool vsync) { state_->window.vsync = vsync; }

DisplayList OffscreenAdapter::present(DisplayList frame) {
    ++state_->counters.published;
    ScopedTimer presenting = state_->presentation.time();
    if (state_->renderer->draw(frame)) {
        state_->presentation_count.record(1.0);
    } else {
        ++state_->counters.dropped;
        presenting.cancel();
    }
    return frame;
}

void OffscreenAdapter::measure_with(const TelemetrySource& source) {
    state_->renderer->measure_with(source);
    state_->presentation = source.define("presentation.cpu.ms");
    state_->presentation_count = source.define("presentation.count");
    detail::define_offscreen_metrics(source);
}

Bitmap OffscreenAdapter::capture() { return state_->renderer->pixels(); }
void OffscreenAdapter::rehearse(const DisplayList& trial) { state_->renderer->rehearse(trial); }
RendererInfo OffscreenAdapter::renderer() const { return state_->renderer->info(); }
FrameCounters OffscreenAdapter::counters() const { return state_->counters; }

}  // namespace tethys
