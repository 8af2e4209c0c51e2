#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <tethys/tethys.hpp>

#include "platform/desktop/sdl.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {

/// The oldest that is open.
inline SDL_Window* sdl_window() {
    return *detail::SdlPointer<SDL_Window*, SDL_free>(SDL_GetWindows(nullptr));
}

#ifdef _WIN32
inline constexpr const char* driver_with_gl = "windows";
#else
inline constexpr const char* driver_with_gl = "offscreen";
#endif

struct Outcome {
    int status = 0;
    std::string errors;
};

/// In place of the player's own.
inline const ScratchFolder& user_data() {
    static const ScratchFolder folder;
    return folder;
}

/// Runs a game as its `main` would. Without --headless it gets a window that no display shows.
inline Outcome launch(std::vector<const char*> flags, const App::GameFactory& make_game, App&& app = {}) {
    const bool wants_gl = std::ranges::count(flags, std::string_view("--renderer=gl")) > 0;
    SDL_setenv_unsafe("SDL_VIDEO_DRIVER", wants_gl ? driver_with_gl : "dummy", 1);
    SDL_setenv_unsafe("XDG_DATA_HOME", user_data().path().c_str(), 1);
    flags.insert(flags.begin(), "game");
    testing::internal::CaptureStderr();
    const int status = app.run(static_cast<int>(flags.size()), flags.data(), make_game);
    return {status, testing::internal::GetCapturedStderr()};
}

/// A game whose hooks are given as functions.
struct Sketch final : GameHost {
    using Hook = std::function<void(Sketch&)>;

    struct Hooks {
        Hook on_initializing{};
        Hook create_sprites{};
        Hook fixed_update{};
        Hook on_disposing{};
    };

    static App::GameFactory with(const Hooks& hooks) {
        return [hooks] { return std::make_unique<Sketch>(hooks); };
    }

    explicit Sketch(Hooks given) : hooks(std::move(given)) {}

    void call(const Hook& hook) {
        if (hook) {
            hook(*this);
        }
    }

    void on_initializing() override { call(hooks.on_initializing); }
    void create_sprites() override { call(hooks.create_sprites); }
    void fixed_update(Seconds) override { call(hooks.fixed_update); }
    void on_disposing() override { call(hooks.on_disposing); }

    Hooks hooks;
};

}  // namespace tethys::test
