#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include <tethys/platform/platform.hpp>

#include "platform/desktop/presenter.hpp"
#include "platform/frame_mailbox.hpp"

namespace tethys::detail {

/// What a window and its adapter share. Frames cross as display lists, and are drawn on the UI thread.
struct WindowLink {
    std::atomic<Size> size;
    std::atomic<float> density = 1.0F;
    std::atomic<bool> minimized = false;
    std::atomic<bool> wants_fullscreen = false;
    /// Empty for no wish.
    std::atomic<Size> wanted_size;
    std::atomic<bool> abandoned = false;
    FrameMailbox mailbox;

    /// Guards the rest, which `capture` uses from the engine's side.
    std::mutex drawing;
    DisplayList shown;
    /// The window's, which outlives the adapter.
    Presenter* presenter = nullptr;
    /// The window does not show all of `shown`.
    bool window_stale = true;
};

/// A desktop window. It belongs to the UI thread.
class Window {
public:
    Window(SdlSession& sdl, const WindowOptions& options);

    std::unique_ptr<SurfaceAdapter> make_adapter();

    /// If it is abandoned and was opened with the same options, readies it for another adapter, as the player
    /// has left it.
    bool reopen(const WindowOptions& options);

    /// True once the adapter is gone.
    bool abandoned() const { return link_->abandoned; }

    /// The display's pixels for each unit of the positions in SDL's events.
    float pixels_per_unit() const { return pixels_per_unit_; }
    Size size() const { return link_->size; }
    Uint32 id() const { return SDL_GetWindowID(presenter_->window()); }

    void handle(const SDL_WindowEvent& event);
    void reset_device();

    /// Shows the newest frame, if there is one.
    void present();

private:
    void measure();
    void apply_fullscreen();
    void apply_size();

    SdlSession& sdl_;
    WindowOptions options_;
    std::unique_ptr<Presenter> presenter_;
    std::shared_ptr<WindowLink> link_ = std::make_shared<WindowLink>();
    bool fullscreen_ = false;
    float pixels_per_unit_ = 1.0F;
};

}  // namespace tethys::detail
