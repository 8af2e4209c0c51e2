#include "host/launch.hpp"
#include "support/each_renderer.hpp"

namespace tethys::test {
namespace {

TEST(GlRenderer, DrawsBesideAContextOfTheGamesOwnAndLeavesThatCurrent) {
    // On Linux it is a GLX context if there is a display, and otherwise one of EGL's.
    const bool on_x11 = std::string_view(SDL_GetPlatform()) == "Linux" && SDL_getenv("DISPLAY") != nullptr;
    SDL_setenv_unsafe("SDL_VIDEO_DRIVER", on_x11 ? "x11" : driver_with_gl, 1);
    ASSERT_TRUE(SDL_InitSubSystem(SDL_INIT_VIDEO)) << SDL_GetError();
    SDL_Window* const window = SDL_CreateWindow("", 8, 8, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    const SDL_GLContext own = SDL_GL_CreateContext(window);
    ASSERT_NE(own, nullptr) << SDL_GetError();
    constexpr unsigned stencil_test = 0x0B90;
    const auto is_enabled =
        reinterpret_cast<unsigned char (*)(unsigned)>(SDL_GL_GetProcAddress("glIsEnabled"));
    reinterpret_cast<void (*)(unsigned)>(SDL_GL_GetProcAddress("glEnable"))(stencil_test);

    {
        GlRenderer renderer;
        EXPECT_TRUE(is_enabled(stencil_test));
        EXPECT_EQ(text_of(rendered_by(renderer, Canvas({2, 1}, ink('a')).finish())), "aa");
        EXPECT_TRUE(is_enabled(stencil_test));
    }
    EXPECT_TRUE(is_enabled(stencil_test));

    SDL_GL_DestroyContext(own);
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

}  // namespace
}  // namespace tethys::test
