#include "platform/desktop/presenter.hpp"

#include <cmath>

#include <tethys/core/error.hpp>

#include "core/checks.hpp"
#include "gl/session.hpp"
#include "platform/desktop/system.hpp"

namespace tethys::detail {

void Presenter::open_window(const WindowOptions& options, Uint32 flags) {
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_ALLOW_HIGHDPI | (options.resizable ? SDL_WINDOW_RESIZABLE : 0);
    const auto in_units = [scale = units_per_point(0)](int points) {
        return static_cast<int>(std::lround(static_cast<float>(points) * scale));
    };
    window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   in_units(options.size.width), in_units(options.size.height), flags));
    if (!window_) {
        throw_sdl_error("open a window");
    }
}

std::unique_ptr<Presenter> make_presenter(const WindowOptions& options) {
    if (options.rendering.renderer == Renderer::cpu) {
        return make_cpu_presenter(options, {});
    }
    require_in_range(options.rendering.msaa_samples, 1, GlRenderer::max_samples, "the number of samples");
    if (options.rendering.renderer != Renderer::gl && !may_have_gpu()) {
        return make_cpu_presenter(options, "OpenGL has no device to use, such as /dev/dri");
    }
    try {
        return make_gl_presenter(options);
    } catch (const Error& reason) {
        if (options.rendering.renderer == Renderer::gl) {
            gl::throw_cannot_start(reason);
        }
        return make_cpu_presenter(options, reason.what());
    }
}

}  // namespace tethys::detail
