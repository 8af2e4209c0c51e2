#pragma once

#include <memory>

#include <tethys/core/dispatcher.hpp>
#include <tethys/input/adapters.hpp>

#include "platform/desktop/window.hpp"
#include "platform/reporters.hpp"

namespace tethys::detail {

// These turn SDL's events into the adapters' reports on the UI thread, and post the game's requests to it.

class SdlKeyboard final : public KeyboardReporter {
public:
    explicit SdlKeyboard(Dispatcher& ui);

    void handle(const SDL_Event& event, const Window* main);

    void set_text_input(std::optional<Rect> caret) override;
    void copy_to_clipboard(const std::string& text) override;

private:
    void report_layout() override;
    void paste_if_asked(const SDL_KeyboardEvent& event);

    Dispatcher& ui_;
    std::atomic<float> density_ = 1.0F;
};

class SdlMouse final : public MouseReporter {
public:
    explicit SdlMouse(Dispatcher& ui) : ui_(ui) {}

    /// The position is followed only over `main`, which may be null.
    void handle(const SDL_Event& event, const Window* main);

    void set_captured(bool captured) override;

private:
    void handle_motion(const SDL_MouseMotionEvent& event, float density);

    Dispatcher& ui_;
};

class SdlTouch final : public EventQueue<TouchAdapter, TouchPoint> {
public:
    void handle(const SDL_Event& event, const Window* main);
};

}  // namespace tethys::detail
