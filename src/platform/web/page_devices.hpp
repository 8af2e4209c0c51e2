#pragma once

#include <map>
#include <memory>

#include <tethys/input/adapters.hpp>

#include "core/json.hpp"
#include "platform/reporters.hpp"

namespace tethys::detail {

class PageKeyboard final : public KeyboardReporter {
public:
    void report_symbol(Key key, char32_t symbol);

    void set_text_input(std::optional<Rect> caret) override;
    void copy_to_clipboard(const std::string& text) override;
    bool ask_for_clipboard() override;

private:
    void report_layout() override;

    /// What the page has learnt of the layout so far.
    std::map<Key, char32_t> symbols_;
};

class PageMouse final : public MouseReporter {
public:
    void set_captured(bool captured) override;
};

class PageGamepads final : public EventQueue<GamepadAdapter, GamepadReport> {
public:
    void rumble(int device, float low, float high, Seconds duration) override;
};

using PageTouch = EventQueue<TouchAdapter, TouchPoint>;

struct PageDevices {
    std::shared_ptr<PageKeyboard> keyboard = std::make_shared<PageKeyboard>();
    std::shared_ptr<PageMouse> mouse = std::make_shared<PageMouse>();
    std::shared_ptr<PageGamepads> gamepads = std::make_shared<PageGamepads>();
    std::shared_ptr<PageTouch> touch = std::make_shared<PageTouch>();

    /// Turns what has happened on the page into their reports.
    void take_events() const;

private:
    void report(const Json& event) const;
};

}  // namespace tethys::detail
