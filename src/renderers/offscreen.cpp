#include "renderers/offscreen.hpp"

#include <utility>

#include <tethys/gl/gl_renderer.hpp>
#include <tethys/raster/cpu_renderer.hpp>

#include "core/first_failure.hpp"

namespace tethys::detail {

const int most_render_threads = CpuRenderer::max_threads;
const int most_msaa_samples = GlRenderer::max_samples;

namespace {

class OnCpu final : public OffscreenRenderer {
public:
    explicit OnCpu(int threads) : renderer_(threads) {}

    bool draw(DisplayList& frame) override {
        renderer_.render(frame);
        return true;
    }

    Bitmap pixels() override { return renderer_.pixels(); }
    RendererInfo info() const override { return {Renderer::cpu, std::string(renderer_.instruction_set())}; }
    void measure_with(const TelemetrySource& source) override { renderer_.measure_with(source); }

private:
    CpuRenderer renderer_;
};

class OnGl final : public OffscreenRenderer {
public:
    explicit OnGl(int msaa_samples) : renderer_(msaa_samples) {}

    bool draw(DisplayList& frame) override {
        const bool drawn = renderer_.render(frame);
        std::swap(last_frame_, frame);
        return drawn;
    }

    Bitmap pixels() override {
        Bitmap read = renderer_.pixels();
        return read.bounds().empty() && renderer_.render(last_frame_) ? renderer_.pixels() : std::move(read);
    }

    void rehearse(const DisplayList& trial) override {
        FirstFailure outcome;
        outcome.attempt([&] { renderer_.render(trial); });
        renderer_.render(last_frame_);
        outcome.rethrow();
    }

    RendererInfo info() const override { return {Renderer::gl, renderer_.driver()}; }
    void measure_with(const TelemetrySource& source) override { renderer_.measure_with(source); }

private:
    GlRenderer renderer_;
    /// To be drawn again if the context is lost before its pixels are read.
    DisplayList last_frame_;
};

}  // namespace

std::unique_ptr<OffscreenRenderer> make_offscreen_renderer(const RenderOptions& options) {
    if (options.renderer == Renderer::gl) {
        return std::make_unique<OnGl>(options.msaa_samples);
    }
    return std::make_unique<OnCpu>(options.threads);
}

Bitmap rasterised(const DisplayList& drawing) {
    CpuRenderer renderer(1);
    renderer.render(drawing);
    return renderer.pixels();
}

}  // namespace tethys::detail
