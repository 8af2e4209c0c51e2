#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <variant>
#include <vector>

#include <tethys/engine/surface_adapter.hpp>

#include "platform/desktop/presenter.hpp"
#include "platform/frame_mailbox.hpp"

namespace tethys::detail {

/// What a game has asked of its window, and has not got yet. But for URLs, a later wish replaces an earlier
/// one.
struct WindowWishes {
    struct CursorPicture {
        Bitmap pixels;
        Vec2 hotspot;
    };

    using CursorChoice = std::variant<Cursor, CursorPicture>;

    std::optional<std::string> title;
    std::optional<Bitmap> icon;
    /// In the display's pixels.
    std::optional<Size> size;
    std::optional<bool> vsync;
    std::optional<int> display;
    std::optional<CursorChoice> cursor;
    std::vector<std::string> urls;
};

/// What a window and its adapter share. Frames cross as display lists, and are drawn on the UI thread.
struct WindowLink {
    std::atomic<Size> size;
    std::atomic<float> density = 1.0F;
    std::atomic<bool> minimized = false;
    std::atomic<bool> wants_fullscreen = false;
    std::atomic<bool> abandoned = false;
    FrameMailbox mailbox;

    /// Guards the next four.
    std::mutex talking;
    WindowState state;
    WindowWishes wishes;
    /// Zero if it is not known.
    Nanoseconds refresh_period{};
    /// By SDL's clock. Nothing unless showing waits for the refresh.
    std::optional<Nanoseconds> shown_at;

    /// Guards the rest, which `capture` uses from the engine's side.
    std::mutex drawing;
    DisplayList shown;
    /// The window's, which outlives the adapter.
    Presenter* presenter = nullptr;
    /// The window does not show all of `shown`.
    bool window_stale = true;
};

/// The engine's end of `link`.
std::unique_ptr<SurfaceAdapter> make_window_adapter(SdlSession& sdl, std::shared_ptr<WindowLink> link);

}  // namespace tethys::detail
