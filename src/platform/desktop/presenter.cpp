#include "platform/desktop/presenter.hpp"

#include <algorithm>
#include <cmath>

#include <tethys/core/error.hpp>

#include "core/checks.hpp"
#include "gl/session.hpp"

namespace tethys::detail {

namespace {

/// A window is enlarged for a dense display, but not until its title bar is off that.
float fitting_scale(Size wanted, SDL_DisplayID display) {
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(display, &desktop);
    const Vec2 room = Size{desktop.w, desktop.h}.to_vec2() * 0.9F;
    const Vec2 size = wanted.to_vec2();
    return std::max(std::min({SDL_GetDisplayContentScale(display), room.x / size.x, room.y / size.y}), 1.0F);
}

}  // namespace

void Presenter::open_window(const WindowOptions& options, SDL_WindowFlags flags) {
    flags |=
        SDL_WINDOW_HIDDEN | SDL_WINDOW_HIGH_PIXEL_DENSITY | (options.resizable ? SDL_WINDOW_RESIZABLE : 0);
    const SDL_DisplayID display = SDL_GetPrimaryDisplay();
    const float scale = fitting_scale(options.size, display);
    share_of_scale_ = scale / std::max(SDL_GetDisplayContentScale(display), 1.0F);
    const Vec2 size = options.size.to_vec2() * scale;
    window_.reset(SDL_CreateWindow(options.title.c_str(), static_cast<int>(std::lround(size.x)),
                                   static_cast<int>(std::lround(size.y)), flags));
    if (!window_) {
        throw_sdl_error("open a window");
    }
    SDL_SetWindowPosition(window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

float Presenter::density() const { return SDL_GetWindowDisplayScale(window()) * share_of_scale_; }

Size Presenter::size() const {
    Size pixels;
    SDL_GetWindowSizeInPixels(window(), &pixels.width, &pixels.height);
    return pixels;
}

std::unique_ptr<Presenter> make_presenter(const WindowOptions& options) {
    if (options.rendering.renderer == Renderer::cpu) {
        return make_cpu_presenter(options, {});
    }
    require_in_range(options.rendering.msaa_samples, 1, GlRenderer::max_samples, "the number of samples");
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
