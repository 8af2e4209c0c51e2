#pragma once

#include <memory>

#include <tethys/core/dispatcher.hpp>
#include <tethys/input/adapters.hpp>

#include "platform/desktop/sdl_window.hpp"
#include "platform/reporters.hpp"

namespace tethys::detail {

// These turn SDL's events into the adapters' reports on the UI thread, and post the game's requests to it.

class SdlKeyboard final : public KeyboardReporter {
public:
    explicit SdlKeyboard(Dispatcher& ui) : ui_(ui) {}

    void handle(const SDL_Event& event);

    void set_text_input(std::optional<Rect> caret) override;
    void copy_to_clipboard(const std::string& text) override;
    bool ask_for_clipboard() override;

private:
    void report_layout() override;
    void paste_if_asked(const SDL_KeyboardEvent& event);
    void apply_text_input() const;

    Dispatcher& ui_;
    /// In the display's pixels, while text is wanted.
    std::optional<Rect> caret_;
};

class SdlMouse final : public MouseReporter {
public:
    explicit SdlMouse(Dispatcher& ui) : ui_(ui) {}

    /// The position is followed only over `main`, which may be null.
    void handle(const SDL_Event& event, const SdlWindow* main);

    void set_captured(bool captured) override;

private:
    void handle_motion(const SDL_MouseMotionEvent& event, float density);
    void apply_capture() const;

    Dispatcher& ui_;
    bool captured_ = false;
};

class SdlTouch final : public EventQueue<TouchAdapter, TouchPoint> {
public:
    void handle(const SDL_Event& event, const SdlWindow* main);
};

}  // namespace tethys::detail
