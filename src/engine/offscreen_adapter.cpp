#include <utility>

#include <tethys/engine/surface_adapter.hpp>
#include <tethys/gl/gl_renderer.hpp>
#include <tethys/raster/cpu_renderer.hpp>

namespace tethys {

struct OffscreenAdapter::State {
    std::unique_ptr<CpuRenderer> cpu;
    std::unique_ptr<GlRenderer> gl;
    /// To be drawn again if the context is lost before a capture.
    DisplayList last_frame;
    FrameCounters counters;
};

OffscreenAdapter::OffscreenAdapter(Size size, const RenderOptions& options)
    : size_(size), state_(std::make_unique<State>()) {
    if (options.renderer == Renderer::gl) {
        state_->gl = std::make_unique<GlRenderer>(options.msaa_samples);
    } else {
        state_->cpu = std::make_unique<CpuRenderer>(options.threads);
    }
}

OffscreenAdapter::~OffscreenAdapter() = default;

DisplayList OffscreenAdapter::present(DisplayList frame) {
    ++state_->counters.published;
    if (state_->cpu) {
        state_->cpu->render(frame);
        return frame;
    }
    state_->counters.dropped += state_->gl->render(frame) ? 0 : 1;
    return std::exchange(state_->last_frame, std::move(frame));
}

Bitmap OffscreenAdapter::capture() {
    if (state_->cpu) {
        return state_->cpu->pixels();
    }
    Bitmap pixels = state_->gl->pixels();
    return pixels.bounds().empty() && state_->gl->render(state_->last_frame) ? state_->gl->pixels()
                                                                             : std::move(pixels);
}

RendererInfo OffscreenAdapter::renderer() const {
    return state_->cpu ? RendererInfo{Renderer::cpu, std::string(state_->cpu->instruction_set())}
                       : RendererInfo{Renderer::gl, state_->gl->driver()};
}

FrameCounters OffscreenAdapter::counters() const { return state_->counters; }

}  // namespace tethys
