#include "host/launch.hpp"
#include "support/pictures.hpp"

namespace tethys::test {
namespace {

TEST(Window, ClosingItShutsDownInOrder) {
    bool disposed = false;
    const auto close = [](Sketch&) {
        SDL_Event event{};
        event.type = SDL_EVENT_WINDOW_CLOSE_REQUESTED;
        SDL_PushEvent(&event);
    };

    const Outcome outcome =
        launch({"--size=8x8"},
               Sketch::with({.create_sprites = close, .on_disposing = [&](Sketch&) { disposed = true; }}));

    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(disposed);
}

TEST(Window, ASecondOneShowsItsOwnScene) {
    RenderSurface* second = nullptr;
    std::string shown;
    const auto open = [&](Sketch& game) {
        second = &game.engine().add_surface(game.platform().open_window({.size = {2, 1}}));
        second->scene().set_background(ink('b'));
    };
    const auto look = [&](Sketch& game) {
        shown = text_of(game.surface().capture()) + " " + text_of(second->capture());
    };

    launch({"--size=3x1", "--frames=2"}, Sketch::with({.create_sprites = open, .on_disposing = look}));

    EXPECT_EQ(shown, "### bb");
}

TEST(Window, WithoutOpenGlTheDefaultIsTheCpuRendererAndOneLineSaysWhy) {
    RendererInfo info;

    const Outcome outcome =
        launch({"--size=8x8", "--frames=2"},
               Sketch::with({.create_sprites = [&](Sketch& game) { info = game.surface().renderer(); }}));

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(info.renderer, Renderer::cpu);
    EXPECT_THAT(outcome.errors,
                testing::AllOf(testing::HasSubstr("drawing on the CPU: " + info.fallback_reason),
                               testing::HasSubstr("OpenGL")));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
}

TEST(Window, OpenGlThatWasAskedForAndCannotStartIsAnErrorThatSaysWhy) {
    const Outcome outcome = launch(
        {"--size=8x8"},
        Sketch::with({.on_initializing = [](Sketch& game) { game.config().renderer = Renderer::gl; }}));

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors,
                testing::AllOf(testing::HasSubstr("cannot start OpenGL: "), testing::HasSubstr("(dummy)")));
}

TEST(Window, TheCpuRendererWarnsOnceOfShadersAndRedrawsForTheirUniforms) {
    const Shader shader("uniform float time;\nvec4 effect(vec2 uv) { return source(uv + time); }",
                        "wave.frag");
    FrameCounters counters;
    int step = 0;

    const Outcome outcome = launch(
        {"--headless", "--size=8x8", "--frames=9"},
        Sketch::with(
            {.create_sprites = [&](Sketch& game) { game.view().set_shader(shader); },
             .fixed_update = [&](Sketch&) { shader.set("time", static_cast<float>(std::min(++step, 4))); },
             .on_disposing = [&](Sketch& game) { counters = game.surface().counters(); }}));

    EXPECT_THAT(outcome.errors, testing::HasSubstr("wave.frag: the CPU renderer runs no shaders"));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
    EXPECT_EQ(counters.published, 4);
}

TEST(Window, AShaderThatDoesNotCompileStopsTheGameInOrder) {
    bool disposed = false;
    const auto shade = [](Sketch& game) {
        game.view().set_shader(Shader("vec4 effect(vec2 uv) {\nreturn 1; }", "bad.frag"));
    };

    const Outcome outcome =
        launch({"--size=8x8", "--renderer=gl"},
               Sketch::with({.create_sprites = shade, .on_disposing = [&](Sketch&) { disposed = true; }}));

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("bad.frag:2: the shader does not compile"));
    EXPECT_TRUE(disposed);
}

}  // namespace
}  // namespace tethys::test
