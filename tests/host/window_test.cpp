#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "host/launch.hpp"
#include "platform/frame_mailbox.hpp"
#include "support/pictures.hpp"

namespace tethys::test {
namespace {

TEST(Window, ClosingItShutsDownInOrder) {
    bool disposed = false;
    const auto close = [](Sketch&) {
        SDL_Event event{};
        event.window.type = SDL_WINDOWEVENT;
        event.window.event = SDL_WINDOWEVENT_CLOSE;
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

TEST(FrameMailbox, HandsOverOnlyTheNewestFrameAndOnlyOnce) {
    detail::FrameMailbox mailbox;
    DisplayList shown;

    mailbox.publish(Canvas({1, 1}).finish());
    const DisplayList dropped = mailbox.publish(Canvas({2, 2}).finish());

    EXPECT_EQ(dropped.size(), (Size{1, 1}));
    EXPECT_TRUE(mailbox.take(shown));
    EXPECT_FALSE(mailbox.take(shown));
    EXPECT_EQ(shown.size(), (Size{2, 2}));
}

}  // namespace
}  // namespace tethys::test
