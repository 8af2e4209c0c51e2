#pragma once

#include <tethys/core/task_queue.hpp>
#include <tethys/platform/platform.hpp>

#include "platform/event_queue.hpp"

namespace tethys::detail {

/// Draws a frame only when it is looked at, which a test seldom does.
class LazyAdapter final : public OffscreenAdapter {
public:
    using OffscreenAdapter::OffscreenAdapter;

    bool hidden = false;

    bool minimized() const override { return hidden; }

    DisplayList present(DisplayList frame) override {
        drawn_ = false;
        return std::exchange(newest_, std::move(frame));
    }

    Bitmap capture() override {
        if (!std::exchange(drawn_, true)) {
            OffscreenAdapter::present(std::move(newest_));
        }
        return OffscreenAdapter::capture();
    }

private:
    DisplayList newest_;
    bool drawn_ = true;
};

/// No display, and devices that a test works.
class PuppetPlatform final : public Platform {
public:
    template <class Adapter, class Report>
    struct Device : std::shared_ptr<EventQueue<Adapter, Report>> {
        Device() : Device::shared_ptr(std::make_shared<EventQueue<Adapter, Report>>()) {}
    };

    Device<KeyboardAdapter, KeyboardReport> keys;
    Device<MouseAdapter, MouseReport> pointer;
    Device<GamepadAdapter, GamepadReport> pads;
    Device<TouchAdapter, TouchPoint> fingers;

    bool is_headless() const override { return true; }
    Dispatcher& ui_context() override { return tasks_; }

    std::unique_ptr<SurfaceAdapter> open_window(const WindowOptions& options) override {
        auto adapter = std::make_unique<LazyAdapter>(
            options.size,
            RenderOptions{.threads = options.rendering.threads, .vsync = options.rendering.vsync});
        adapter->set_title(options.title);
        return adapter;
    }

    std::shared_ptr<KeyboardAdapter> keyboard() override { return keys; }
    std::shared_ptr<MouseAdapter> mouse() override { return pointer; }
    std::shared_ptr<GamepadAdapter> gamepads() override { return pads; }
    std::shared_ptr<TouchAdapter> touch() override { return fingers; }

    bool pump(Nanoseconds /*timeout*/) override {
        tasks_.drain();
        return true;
    }

private:
    TaskQueue tasks_;
};

}  // namespace tethys::detail
