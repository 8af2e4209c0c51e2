#pragma once

#include <memory>

#include <tethys/platform/platform.hpp>

#include "platform/desktop/desktop.hpp"
#include "platform/desktop/presenter.hpp"
#include "platform/desktop/window_link.hpp"

namespace tethys::detail {

/// A desktop window. It belongs to the UI thread.
class SdlWindow {
public:
    SdlWindow(SdlSession& sdl, const WindowOptions& options);

    std::unique_ptr<SurfaceAdapter> make_adapter() { return make_window_adapter(sdl_, link_); }

    /// If it is abandoned and was opened with the same options, readies it for another adapter, as the player
    /// has left it.
    bool reopen(const WindowOptions& options);

    /// True once the adapter is gone.
    bool abandoned() const { return link_->abandoned; }

    /// The display's pixels for each unit of the positions in SDL's events.
    float pixels_per_unit() const { return SDL_GetWindowPixelDensity(window()); }
    Size size() const { return link_->size; }
    SDL_WindowID id() const { return SDL_GetWindowID(window()); }

    void handle(const SDL_Event& event);

    /// Does what the game has asked for.
    void grant_wishes();
    /// Does only what outlasts the window: a game may open a URL as it quits.
    void grant_last_wishes();

    /// Shows the newest frame, if there is one.
    void present();

private:
    SDL_Window* window() const { return presenter_->window(); }

    void start_link(const WindowOptions& options);
    void measure();
    void describe();
    void change_cursor(const WindowWishes::CursorChoice& choice);
    void show_cursor() const;

    SdlSession& sdl_;
    WindowOptions options_;
    std::unique_ptr<Presenter> presenter_;
    std::shared_ptr<WindowLink> link_ = std::make_shared<WindowLink>();
    bool fullscreen_ = false;
    OwnedCursor cursor_;
    /// Nothing while it is a picture.
    std::optional<Cursor> cursor_shape_ = Cursor::arrow;
    bool waits_for_refresh_ = false;
};

}  // namespace tethys::detail
