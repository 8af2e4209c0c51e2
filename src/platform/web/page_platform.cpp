#include <tethys/core/error.hpp>
#include <tethys/core/task_queue.hpp>
#include <tethys/platform/platform.hpp>

#include "platform/user_folder.hpp"
#include "platform/web/canvas_adapter.hpp"
#include "platform/web/page.hpp"
#include "platform/web/page_devices.hpp"

namespace tethys {
namespace {

class PageClock final : public Clock {
public:
    Nanoseconds now() const override {
        return Nanoseconds(static_cast<Nanoseconds::rep>(tethys_now() * 1e6));
    }
};

class PagePlatform final : public Platform {
public:
    bool is_headless() const override { return false; }
    const Clock* clock() const override { return &clock_; }
    Dispatcher& ui_context() override { return tasks_; }

    std::shared_ptr<KeyboardAdapter> keyboard() override {
        devices_.keyboard->report_afresh();
        return devices_.keyboard;
    }

    std::shared_ptr<MouseAdapter> mouse() override {
        devices_.mouse->report_afresh();
        return devices_.mouse;
    }

    std::shared_ptr<TouchAdapter> touch() override { return devices_.touch; }

    std::shared_ptr<GamepadAdapter> gamepads() override {
        tethys_find_gamepads();
        return devices_.gamepads;
    }

    std::unique_ptr<SurfaceAdapter> open_window(const WindowOptions& options) override {
        if (canvas_) {
            throw Error(ErrorCode::unsupported, "a page has only one window");
        }
        return std::make_unique<detail::CanvasAdapter>(options, canvas_);
    }

    /// A page cannot wait.
    bool pump(Nanoseconds /*timeout*/) override {
        devices_.take_events();
        tasks_.drain();
        if (canvas_) {
            canvas_->follow_page();
        }
        return true;
    }

private:
    PageClock clock_;
    TaskQueue tasks_;
    detail::PageDevices devices_;
    detail::CanvasAdapter* canvas_ = nullptr;
};

}  // namespace

std::unique_ptr<Platform> make_desktop_platform() { return std::make_unique<PagePlatform>(); }

std::string detail::user_folder_for(const std::string& game) { return "/user/" + game; }

}  // namespace tethys
