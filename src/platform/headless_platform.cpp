#include <tethys/core/task_queue.hpp>
#include <tethys/platform/platform.hpp>

namespace tethys {
namespace {

class HeadlessPlatform final : public Platform {
public:
    bool is_headless() const override { return true; }
    Dispatcher& ui_context() override { return tasks_; }

    std::unique_ptr<SurfaceAdapter> open_window(const WindowOptions& options) override {
        auto adapter = std::make_unique<OffscreenAdapter>(options.size, options.rendering);
        adapter->set_title(options.title);
        return adapter;
    }

    std::shared_ptr<KeyboardAdapter> keyboard() override { return nullptr; }
    std::shared_ptr<MouseAdapter> mouse() override { return nullptr; }
    std::shared_ptr<GamepadAdapter> gamepads() override { return nullptr; }
    std::shared_ptr<TouchAdapter> touch() override { return nullptr; }

    bool pump(Nanoseconds timeout) override {
        if (timeout > Nanoseconds(0)) {
            tasks_.wait_for(timeout);
        }
        tasks_.drain();
        return true;
    }

private:
    TaskQueue tasks_;
};

}  // namespace

std::unique_ptr<Platform> make_headless_platform() { return std::make_unique<HeadlessPlatform>(); }

}  // namespace tethys
