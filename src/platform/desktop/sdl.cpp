#include "platform/desktop/sdl.hpp"

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail {

void throw_sdl_error(std::string_view action) {
    throw Error(ErrorCode::platform, fmt::format("cannot {}: {}", action, SDL_GetError()));
}

SdlSession::SdlSession() {
    // The app has its own, which work headless too.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The game draws what is being composed, and the system its suggestions.
    SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    // Otherwise even a small window turns off the effects of the whole desktop.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool chosen = SDL_GetHint(SDL_HINT_VIDEO_DRIVER) != nullptr;
    // Wayland's library would print an error as SDL tries it.
    const bool only_x11 =
        !chosen && is_linux() && SDL_getenv("DISPLAY") != nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr;
    if (only_x11) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11");
    }
    if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
        const char* const cause =
            only_x11 ? "there is no display where DISPLAY says, or libX11 or libXext is missing"
                     : SDL_GetError();
        throw Error(ErrorCode::platform,
                    fmt::format("cannot open a window: {}; --headless runs without one", cause));
    }

    // With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && !chosen) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw Error(ErrorCode::platform,
                    "cannot open a window: there is no display; --headless runs without one");
    }
    // Otherwise SDL loads OpenGL just to show our pixels, and uploads all of them for any change.
    // Wayland has no other way.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, driver == "wayland" ? "1" : "0");
}

SdlSession::~SdlSession() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
}

void SdlSession::wake() {
    if (!wake_pending_.exchange(true)) {
        SDL_Event event{};
        event.type = SDL_EVENT_USER;
        // Pushing would wait for a watcher of events, which may be waiting for this thread.
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    }
}

}  // namespace tethys::detail
