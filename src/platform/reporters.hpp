// Devices outlive an engine. These remember what lasts, and tell it again to the engine after a reboot.
// Held keys and buttons are not told again: the one that caused the reboot would cause the next.

#pragma once

#include <optional>

#include <tethys/input/adapters.hpp>

#include "platform/event_queue.hpp"

namespace tethys::detail {

class KeyboardReporter : public EventQueue<KeyboardAdapter, KeyboardReport> {
public:
    void report_focus(bool focused) {
        focused_ = focused;
        push(FocusChange{focused});
    }

    void report_afresh() {
        report_layout();
        if (!focused_) {
            push(FocusChange{false});
        }
    }

private:
    virtual void report_layout() = 0;

    bool focused_ = true;
};

class MouseReporter : public EventQueue<MouseAdapter, MouseReport> {
public:
    void report(const MouseReport& change) {
        position_ = change.position;
        push(change);
    }

    void report_afresh() {
        if (position_) {
            push({.position = *position_});
        }
    }

protected:
    Vec2 position() const { return position_.value_or(Vec2{}); }

private:
    std::optional<Vec2> position_;
};

}  // namespace tethys::detail
