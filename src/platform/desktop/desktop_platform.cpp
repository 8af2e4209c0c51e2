#include <algorithm>
#include <list>

#include <tethys/core/error.hpp>
#include <tethys/core/task_queue.hpp>
#include <tethys/platform/platform.hpp>

#include "platform/desktop/devices.hpp"
#include "platform/desktop/sdl_gamepads.hpp"
#include "platform/desktop/system.hpp"
#include "platform/desktop/window.hpp"

namespace tethys {
namespace {

using detail::Window;

class DesktopPlatform final : public Platform {
public:
    DesktopPlatform() = default;
    DesktopPlatform(const DesktopPlatform&) = delete;
    DesktopPlatform& operator=(const DesktopPlatform&) = delete;
    ~DesktopPlatform() override { gamepads_->stop(); }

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
        windows_.remove_if(std::mem_fn(&Window::abandoned));
        return (kept ? windows_.front() : windows_.emplace_back(sdl_, options)).make_adapter();
    }

    bool pump(Nanoseconds timeout) override {
        bool stay = true;
        events_.pump(std::chrono::ceil<std::chrono::milliseconds>(timeout),
                     [&](const SDL_Event& event) { stay = handle(event) && stay; });
        sdl_.acknowledge_wake();
        tasks_.drain();
        windows_.remove_if(std::mem_fn(&Window::abandoned));
        for (Window& window : windows_) {
            window.present();
        }
        return stay;
    }

private:
    bool handle(const SDL_Event& event) {
        const Window* const main = windows_.empty() ? nullptr : &windows_.front();
        keyboard_->handle(event, main);
        mouse_->handle(event, main);
        touch_->handle(event, main);
        gamepads_->handle(event);
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            std::ranges::for_each(windows_, &Window::reset_device);
        }
        if (event.type != SDL_WINDOWEVENT) {
            return event.type != SDL_QUIT;
        }
        for (Window& window : windows_) {
            window.handle(event.window);
        }
        return event.window.event != SDL_WINDOWEVENT_CLOSE;
    }

    detail::SdlSession sdl_;
    detail::EventPump events_;
    TaskQueue tasks_{[this] { sdl_.wake(); }};
    std::shared_ptr<detail::SdlKeyboard> keyboard_ = std::make_shared<detail::SdlKeyboard>(tasks_);
    std::shared_ptr<detail::SdlMouse> mouse_ = std::make_shared<detail::SdlMouse>(tasks_);
    std::shared_ptr<detail::SdlTouch> touch_ = std::make_shared<detail::SdlTouch>();
    std::shared_ptr<detail::SdlGamepads> gamepads_ = std::make_shared<detail::SdlGamepads>(tasks_);
    std::list<Window> windows_;
};

}  // namespace

std::unique_ptr<Platform> make_desktop_platform() { return std::make_unique<DesktopPlatform>(); }

}  // namespace tethys
