#include "history/replay/text_hider.hpp"

#include "core/text.hpp"

namespace tethys::detail {
namespace {

bool types_nothing(Key key) {
    return (key >= Key::enter && key <= Key::tab) || (key >= Key::caps_lock && key <= Key::num_lock) ||
           key == Key::keypad_enter || key >= Key::left_control;
}

void cross_out(std::string& text) { text.assign(count_characters(text), 'x'); }

}  // namespace

InputReports TextHider::without_text(InputReports reports, bool typing) {
    for (KeyboardReport& report : std::exchange(reports.keyboard, {})) {
        bool hidden = false;
        if (auto* const typed = std::get_if<TextEvent>(&report)) {
            cross_out(typed->text);
        } else if (auto* const pasted = std::get_if<ClipboardText>(&report)) {
            cross_out(pasted->text);
        } else if (const auto* const change = std::get_if<KeyChange>(&report)) {
            hidden = hides(*change, typing);
        } else if (std::holds_alternative<KeySymbol>(report)) {
            // A page learns the symbol of each key as it is pressed.
            hidden = typing;
        } else {
            // Keys are let go with the focus, and no report says so.
            held_.reset();
        }
        if (!hidden) {
            reports.keyboard.push_back(std::move(report));
        }
    }
    return reports;
}

bool TextHider::hides(const KeyChange& change, bool typing) {
    const auto held = [this](Key left, Key right) {
        return held_[static_cast<int>(left)] || held_[static_cast<int>(right)];
    };
    const int key = static_cast<int>(change.key);
    if (change.down) {
        // Control with Alt is how Windows reports AltGr, which types.
        const bool shortcut =
            held(Key::left_control, Key::right_control) && !held(Key::left_alt, Key::right_alt);
        hidden_[key] = typing && !shortcut && !types_nothing(change.key);
    }
    held_[key] = change.down;
    return hidden_[key];
}

}  // namespace tethys::detail
