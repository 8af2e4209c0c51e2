#include <array>
#include <vector>

#include <tethys/raster/cpu_renderer.hpp>

#include "platform/desktop/presenter.hpp"

namespace tethys::detail {
namespace {

/// Each frame is compared with the last one that was drawn, so the damage of any that were dropped is
/// included without being tracked.
class CpuPresenter final : public Presenter {
public:
    CpuPresenter(const WindowOptions& options, std::string fallback_reason)
        : renderer_(options.rendering.threads), fallback_reason_(std::move(fallback_reason)) {
        // On Wayland SDL shows the pixels through OpenGL, and an attempt at that may have left its choices.
        SDL_GL_ResetAttributes();
        open_window(options, 0);
    }

    bool set_vsync(bool vsync) override {
        surface();
        return SDL_SetWindowSurfaceVSync(window(), vsync ? 1 : 0) && vsync;
    }

    RendererInfo renderer() const override {
        return {Renderer::cpu, std::string(renderer_.instruction_set()), fallback_reason_};
    }

    bool show(const DisplayList& frame, bool whole) override {
        const ScopedTimer presenting = metrics_.whole.time();
        ScopedTimer rendering = metrics_.render.time();
        const std::span<const PixelRect> damage = renderer_.render(frame);
        rendering.stop();
        const std::array everything{renderer_.pixels().bounds()};
        copy_to_window(whole ? everything : damage);
        flush();
        metrics_.count.record(1.0);
        return true;
    }

    void measure_with(const TelemetrySource& source) override {
        renderer_.measure_with(source);
        metrics_ = PresentationMetrics::in(source);
    }

    Bitmap capture(const DisplayList& frame) override {
        renderer_.render(frame);
        return renderer_.pixels();
    }

private:
    SDL_Surface& surface() {
        SDL_Surface* const pixels = SDL_GetWindowSurface(window());
        if (!pixels) {
            throw_sdl_error("draw in the window");
        }
        return *pixels;
    }

    void copy_to_window(std::span<const PixelRect> rects) {
        const ScopedTimer timer = metrics_.blit.time();
        const Bitmap& frame = renderer_.pixels();
        SDL_Surface& target = surface();
        shown_rects_.clear();
        for (const PixelRect& wanted : rects) {
            // Just after a resize, the frame and the window differ in size.
            if (const PixelRect rect = wanted.intersection({0, 0, target.w, target.h}); !rect.empty()) {
                // Frames are opaque, and calling their alpha padding makes this a plain copy on most
                // displays.
                SDL_ConvertPixels(rect.width, rect.height, SDL_PIXELFORMAT_XRGB8888,
                                  &frame.row(rect.y)[rect.x],
                                  static_cast<int>(frame.stride() * sizeof(Pixel)), target.format,
                                  static_cast<std::byte*>(target.pixels) + rect.y * target.pitch +
                                      rect.x * SDL_BYTESPERPIXEL(target.format),
                                  target.pitch);
                shown_rects_.push_back({rect.x, rect.y, rect.width, rect.height});
            }
        }
    }

    void flush() {
        const ScopedTimer timer = metrics_.flush.time();
        if (!shown_rects_.empty()) {
            SDL_UpdateWindowSurfaceRects(window(), shown_rects_.data(),
                                         static_cast<int>(shown_rects_.size()));
        }
    }

    CpuRenderer renderer_;
    std::string fallback_reason_;
    std::vector<SDL_Rect> shown_rects_;
    PresentationMetrics metrics_;
};

}  // namespace

std::unique_ptr<Presenter> make_cpu_presenter(const WindowOptions& options, std::string fallback_reason) {
    return std::make_unique<CpuPresenter>(options, std::move(fallback_reason));
}

}  // namespace tethys::detail
