#include "core/checks.hpp"
#include "core/text.hpp"
#include "input/input_state.hpp"
#include "input/shortcuts.hpp"

namespace tethys {
namespace detail {

KeyboardState::KeyboardState(InputState& owner) : input(owner) {
    using namespace std::string_view_literals;
    // The US layout, in the order of `Key`.
    std::ranges::copy(U"abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\0;'`,./"sv,
                      &symbols[static_cast<int>(Key::a)]);
}

void KeyboardState::apply(const std::vector<KeyboardReport>& reports) {
    if (std::exchange(replaced, false)) {
        release_all();
    }
    for (const KeyboardReport& report : reports) {
        std::visit([this](const auto& one) { apply(one); }, report);
    }
    if (std::exchange(layout_changed_, false)) {
        input.keyboard.layout_changed.emit();
    }
    repeater_.fire(input.context.now, input.context.between_keyboard_events,
                   [this](Key key) { announce(key, KeyAction::repeated); });
}

void KeyboardState::apply(const KeyChange& change) {
    if (change.key == Key::unknown || !keys.set(change.key, change.down)) {
        return;
    }
    if (!change.down) {
        repeater_.stop(change.key);
    } else if (change.key < Key::left_control) {
        repeater_.start(change.key, input.context.now + input.context.repeat_delay);
    }
    input.focus.note(change.key, change.down);
    if (change.down) {
        input.note_press(change.key);
    }
    announce(change.key, change.down ? KeyAction::pressed : KeyAction::released);
}

void KeyboardState::apply(const TextEvent& text) {
    if (wants_text) {
        typed.add(
            [&](std::string& all) { all.append(text.text, 0, text.composing ? 0 : std::string::npos); });
        input.keyboard.text_input.emit(text);
    }
}

void KeyboardState::apply(const KeySymbol& label) {
    layout_changed_ =
        std::exchange(symbols[static_cast<int>(label.key)], label.symbol) != label.symbol || layout_changed_;
}

void KeyboardState::apply(const FocusChange& change) {
    if (std::exchange(input.focused, change.focused) == change.focused) {
        return;
    }
    if (!change.focused) {
        input.lost_focus = true;
        release_all();
    }
    input.owner.focus_changed.emit(change.focused);
}

void KeyboardState::apply(const ClipboardText& clipboard) {
    if (const auto readers = std::move(clipboard_readers)) {
        readers->emit(filled_in(filled_in(clipboard.text, "\r\n", "\n"), "\r", "\n"));
        readers->disconnect_all();
    }
}

void KeyboardState::ask_for_clipboard() {
    if (!Rerun::is_on()) {
        owes_copied = !adapter || !adapter->ask_for_clipboard();
    }
}

void KeyboardState::release_all() {
    keys.for_each_held([this](Key key) { apply(KeyChange{key, false}); });
}

void KeyboardState::announce(Key key, KeyAction action) const {
    input.keyboard.key_down.emit({key, action, input.keyboard.symbol(key), input.keyboard.modifiers()});
}

}  // namespace detail

void Keyboard::set_adapter(std::shared_ptr<KeyboardAdapter> adapter) {
    state_.keys.plug(std::move(adapter));
    // The last one's answer will never be polled.
    if (state_.keys.clipboard_readers) {
        state_.keys.ask_for_clipboard();
    }
}

bool Keyboard::has_adapter() const { return state_.keys.adapter != nullptr; }

bool Keyboard::held(Key key) const { return state_.keys.keys.held(key); }
bool Keyboard::pressed(Key key) const { return state_.keys.keys.pressed(key, state_.phase); }
bool Keyboard::released(Key key) const { return state_.keys.keys.released(key, state_.phase); }

float Keyboard::axis(Key negative, Key positive) const {
    return (held(positive) ? 1.0F : 0.0F) - (held(negative) ? 1.0F : 0.0F);
}

Modifiers Keyboard::modifiers() const {
    return {held(Key::left_shift) || held(Key::right_shift),
            held(Key::left_control) || held(Key::right_control), held(Key::left_alt) || held(Key::right_alt),
            held(Key::left_super) || held(Key::right_super)};
}

char32_t Keyboard::symbol(Key key) const { return state_.keys.symbols[static_cast<int>(key)]; }

Key Keyboard::key_for(char32_t symbol) const {
    const auto& symbols = state_.keys.symbols;
    const auto index = std::ranges::find(symbols, symbol) - symbols.begin();
    return index < std::ssize(symbols) ? static_cast<Key>(index) : Key::unknown;
}

void Keyboard::start_text_input(const Rect& caret) {
    detail::require_finite(caret.center(), "each edge of a caret");
    const Vec2 corner = (caret.position() - state_.context.to_surface.origin) / state_.scale();
    const Vec2 size = caret.size() / state_.scale();
    state_.keys.wants_text = true;
    if (state_.keys.outlet()) {
        state_.keys.adapter->set_text_input(Rect{corner.x, corner.y, size.x, size.y});
    }
}

void Keyboard::stop_text_input() {
    if (std::exchange(state_.keys.wants_text, false) && state_.keys.outlet() != nullptr) {
        state_.keys.adapter->set_text_input(std::nullopt);
    }
}

void Keyboard::copy_to_clipboard(const std::string& text) {
    state_.keys.copied = detail::first_characters(text, detail::most_pasted_characters);
    if (state_.keys.outlet()) {
        state_.keys.adapter->copy_to_clipboard(text);
    }
}

Connection Keyboard::read_clipboard(std::function<void(const std::string&)> handler) {
    detail::KeyboardState& keys = state_.keys;
    if (!keys.clipboard_readers) {
        keys.clipboard_readers = std::make_shared<Signal<const std::string&>>();
        keys.ask_for_clipboard();
    }
    return keys.clipboard_readers->connect(std::move(handler));
}

const std::string& Keyboard::typed() const { return state_.keys.typed[state_.phase]; }

}  // namespace tethys
