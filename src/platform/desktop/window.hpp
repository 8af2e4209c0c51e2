#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include <tethys/platform/platform.hpp>

#include "platform/desktop/sdl.hpp"
#include "platform/frame_mailbox.hpp"

namespace tethys::detail {

/// What a window and its adapter share.
///
/// Frames cross as display lists and are drawn on the UI thread. Each is compared with the last one
/// that was drawn, so the damage of any that were dropped is included without being tracked.
struct WindowLink {
    explicit WindowLink(int render_threads) : renderer(render_threads) {}

    std::atomic<Size> size;
    std::atomic<float> density = 1.0F;
    std::atomic<bool> minimized = false;
    std::atomic<bool> wants_fullscreen = false;
    std::atomic<bool> abandoned = false;
    FrameMailbox mailbox;

    /// Guards the rest, which `capture` uses from the engine's side.
    std::mutex drawing;
    DisplayList shown;
    CpuRenderer renderer;
    /// The window lacks more of the renderer's pixels than the next frame's damage.
    bool window_stale = true;
};

/// A desktop window. It belongs to the UI thread.
class Window {
public:
    Window(SdlSession& sdl, const WindowOptions& options);

    std::unique_ptr<SurfaceAdapter> make_adapter();

    /// True once the adapter is gone.
    bool abandoned() const { return link_->abandoned; }

    /// The display's pixels for each unit of the positions in SDL's events.
    float density() const { return link_->density; }
    Uint32 id() const { return SDL_GetWindowID(window_.get()); }

    void handle(const SDL_WindowEvent& event);

    /// Draws the newest frame, if there is one, and shows what changed.
    void present();

private:
    SDL_Surface& surface();
    void measure();
    void apply_fullscreen();
    void show(std::span<const PixelRect> rects);

    SdlSession& sdl_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_;
    std::shared_ptr<WindowLink> link_;
    bool fullscreen_ = false;
    std::vector<SDL_Rect> shown_rects_;
};

}  // namespace tethys::detail
