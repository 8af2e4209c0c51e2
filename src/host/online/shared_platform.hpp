#pragma once

#include <tethys/core/task_queue.hpp>
#include <tethys/platform/platform.hpp>

namespace tethys::detail {

/// The machine as the shared game of a match knows it, which is the same everywhere: no devices, and a window
/// of the size that the game asks for. What the game tells that window goes on to the real one.
class SharedPlatform final : public Platform {
public:
    SharedPlatform(SurfaceAdapter& real_window, std::vector<std::string> locales)
        : real_window_(real_window), locales_(std::move(locales)) {}

    bool is_headless() const override { return true; }
    Dispatcher& ui_context() override { return tasks_; }
    std::unique_ptr<SurfaceAdapter> open_window(const WindowOptions& options) override;

    std::shared_ptr<KeyboardAdapter> keyboard() override { return nullptr; }
    std::shared_ptr<MouseAdapter> mouse() override { return nullptr; }
    std::shared_ptr<GamepadAdapter> gamepads() override { return nullptr; }
    std::shared_ptr<TouchAdapter> touch() override { return nullptr; }

    bool pump(Nanoseconds /*timeout*/) override {
        tasks_.drain();
        return true;
    }

private:
    SurfaceAdapter& real_window_;
    std::vector<std::string> locales_;
    TaskQueue tasks_;
};

}  // namespace tethys::detail
