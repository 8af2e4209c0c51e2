#pragma once

#include <memory>
#include <string>

#include <tethys/core/dispatcher.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/engine/surface_adapter.hpp>
#include <tethys/input/adapters.hpp>

namespace tethys {

struct WindowOptions {
    std::string title = "Tethys";
    Size size{1280, 720};
    bool resizable = true;
    bool fullscreen = false;
    RenderOptions rendering{};

    bool operator==(const WindowOptions&) const = default;
};

/// What a game needs from the machine that it runs on. It belongs to the UI thread, which made it, and
/// outlives the engines that use it.
class Platform {
public:
    virtual ~Platform() = default;

    /// True if nobody is watching, so that an engine should run in lockstep, on the UI thread.
    virtual bool is_headless() const = 0;

    /// Null for real time.
    virtual const Clock* clock() const { return nullptr; }

    /// Runs tasks on the UI thread, inside `pump`, while the engine runs on. It is for starting an engine
    /// with; a game posts to `Engine::ui_dispatcher`.
    virtual Dispatcher& ui_context() = 0;

    /// The window stays open for as long as its adapter lives. Until the next `pump`, one that is asked for
    /// in the same way may take its place.
    virtual std::unique_ptr<SurfaceAdapter> open_window(const WindowOptions& options) = 0;

    /// Null where there is no such device. Each engine asks once, and the adapter then reports afresh the
    /// layout, a lack of focus, where the mouse is, and which gamepads there are.
    virtual std::shared_ptr<KeyboardAdapter> keyboard() = 0;
    virtual std::shared_ptr<MouseAdapter> mouse() = 0;
    virtual std::shared_ptr<GamepadAdapter> gamepads() = 0;
    virtual std::shared_ptr<TouchAdapter> touch() = 0;

    /// Waits up to `timeout` for something to do; then handles events, runs tasks and shows frames.
    /// False if the user has asked to close the game.
    virtual bool pump(Nanoseconds timeout) = 0;

    /// About once a frame while the system keeps `pump` from returning, as Windows does while a window is
    /// dragged.
    Signal<> pump_held;
};

/// Windows and all devices; in a browser, the page. Throws if there is no display.
std::unique_ptr<Platform> make_desktop_platform();

/// No display and no devices. Its "windows" are memory.
std::unique_ptr<Platform> make_headless_platform();

}  // namespace tethys
