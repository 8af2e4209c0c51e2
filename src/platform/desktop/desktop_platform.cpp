#include <algorithm>
#include <list>

#include <tethys/core/error.hpp>
#include <tethys/core/task_queue.hpp>
#include <tethys/platform/platform.hpp>

#include "platform/desktop/devices.hpp"
#include "platform/desktop/event_pump.hpp"
#include "platform/desktop/sdl_gamepads.hpp"
#include "platform/desktop/sdl_window.hpp"

namespace tethys {
namespace {

using detail::SdlWindow;

class DesktopPlatform final : public Platform {
public:
    DesktopPlatform() = default;
    DesktopPlatform(const DesktopPlatform&) = delete;
    DesktopPlatform& operator=(const DesktopPlatform&) = delete;
    ~DesktopPlatform() override {
        close_abandoned_windows();
        gamepads_->stop();
    }

    bool is_headless() const override { return false; }
    Dispatcher& ui_context() override { return tasks_; }

    std::shared_ptr<KeyboardAdapter> keyboard() override {
        keyboard_->report_afresh();
        return keyboard_;
    }

    std::shared_ptr<GamepadAdapter> gamepads() override {
        gamepads_->start();
        return gamepads_;
    }

    std::shared_ptr<MouseAdapter> mouse() override {
        mouse_->report_afresh();
        return mouse_;
    }

    std::shared_ptr<TouchAdapter> touch() override { return touch_; }

    std::unique_ptr<SurfaceAdapter> open_window(const WindowOptions& options) override {
        if (!tasks_.is_current_thread()) {
            throw Error(ErrorCode::invalid_state,
                        "a window must be opened on the UI thread: post to ui_dispatcher()");
        }
        // A reboot keeps the main window.
        const bool kept = !windows_.empty() && windows_.front().reopen(options);
        close_abandoned_windows();
        return (kept ? windows_.front() : windows_.emplace_back(sdl_, options)).make_adapter();
    }

    bool pump(Nanoseconds timeout) override {
        events_.pump(std::chrono::ceil<std::chrono::milliseconds>(timeout));
        serve();
        close_abandoned_windows();
        return !std::exchange(close_requested_, false);
    }

private:
    void handle(const SDL_Event& event) {
        const SdlWindow* const main = windows_.empty() ? nullptr : &windows_.front();
        keyboard_->handle(event);
        mouse_->handle(event, main);
        touch_->handle(event, main);
        gamepads_->handle(event);
        for (SdlWindow& window : windows_) {
            window.handle(event);
        }
        close_requested_ = close_requested_ || event.type == SDL_EVENT_QUIT ||
                           event.type == SDL_EVENT_WINDOW_CLOSE_REQUESTED;
    }

    void serve() {
        sdl_.acknowledge_wake();
        tasks_.drain();
        for (SdlWindow& window : windows_) {
            if (!window.abandoned()) {
                window.grant_wishes();
                window.present();
            }
        }
    }

    void close_abandoned_windows() {
        for (SdlWindow& window : windows_) {
            if (window.abandoned()) {
                window.grant_last_wishes();
            }
        }
        windows_.remove_if(std::mem_fn(&SdlWindow::abandoned));
    }

    detail::SdlSession sdl_;
    TaskQueue tasks_{[this] { sdl_.wake(); }};
    std::shared_ptr<detail::SdlKeyboard> keyboard_ = std::make_shared<detail::SdlKeyboard>(tasks_);
    std::shared_ptr<detail::SdlMouse> mouse_ = std::make_shared<detail::SdlMouse>(tasks_);
    std::shared_ptr<detail::SdlTouch> touch_ = std::make_shared<detail::SdlTouch>();
    std::shared_ptr<detail::SdlGamepads> gamepads_ = std::make_shared<detail::SdlGamepads>(tasks_);
    std::list<SdlWindow> windows_;
    bool close_requested_ = false;
    detail::EventPump events_{[this](const SDL_Event& event) { handle(event); },
                              [this] {
                                  pump_held.emit();
                                  serve();
                              }};
};

}  // namespace

std::unique_ptr<Platform> make_desktop_platform() { return std::make_unique<DesktopPlatform>(); }

}  // namespace tethys
