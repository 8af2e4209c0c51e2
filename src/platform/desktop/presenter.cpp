#include "platform/desktop/presenter.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <tethys/core/error.hpp>

#include "core/checks.hpp"
#include "gl/session.hpp"

namespace tethys::detail {
namespace {

/// Asking Mesa instead takes as long as the rest of starting, and its 60 MB are never given back.
bool may_have_gpu() {
#ifdef __linux__
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/galcore"};
    return std::ranges::any_of(devices, [](const char* device) {
        std::error_code unseen;
        return std::filesystem::exists(device, unseen);
    });
#else
    return true;
#endif
}

}  // namespace

void Presenter::open_window(const WindowOptions& options, Uint32 flags) {
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_ALLOW_HIGHDPI | (options.resizable ? SDL_WINDOW_RESIZABLE : 0);
    window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   options.size.width, options.size.height, flags));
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
