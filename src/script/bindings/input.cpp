#include "script/bindings/types.hpp"

namespace tethys::script {
namespace {

template <class Button>
Button button_named(std::string_view prefix, const std::string& name) {
    const Control control = Control::named(name.starts_with(prefix) ? name : std::string(prefix) + name);
    const auto* const button = std::get_if<Button>(&control.button);
    return button ? *button
                  : throw Error(ErrorCode::invalid_argument, "\"" + name + "\" is on another device");
}

template <auto Ask>
bool ask_of_key(Keyboard& keyboard, const std::string& key) {
    return (keyboard.*Ask)(button_named<Key>("", key));
}

template <auto Ask>
bool ask_of_mouse(Mouse& mouse, const std::string& button) {
    return (mouse.*Ask)(button_named<MouseButton>("mouse_", button));
}

template <auto Ask>
auto ask_of_pad(const Gamepad& pad, const std::string& button) {
    return (pad.*Ask)(button_named<GamepadButton>("pad_", button));
}

struct MouseChange : MouseEvent {
    /// As `mouse.held` takes it.
    std::optional<std::string> button{};
};

/// Without the part that names the device.
std::string short_name(const Control& control) {
    const std::string name = control.name();
    return name.substr(name.find('_') + 1);
}

Subscription on_mouse_event(Mouse& mouse, const Handler<MouseChange>& handler, Runtime& runtime) {
    return subscribe(runtime, mouse.mouse_event, handler.function, [handler](const MouseEvent& event) {
        handler({event, event.button ? std::optional(short_name(*event.button)) : std::nullopt});
    });
}

Subscription on_gamepad_changed(Gamepads& pads, const Handler<Index, bool>& handler, Runtime& runtime) {
    return subscribe(runtime, pads.connection_changed, handler.function,
                     [&pads, handler](int slot) { handler({slot}, pads[slot].connected()); });
}

Subscription on_gamepad_button(Gamepads& pads, const Handler<Index, std::string, bool>& handler,
                               Runtime& runtime) {
    return subscribe(runtime, pads.button_down, handler.function, [handler](const GamepadButtonEvent& event) {
        handler({event.slot}, short_name(event.button), event.repeated);
    });
}

Subscription acquire_focus(Actions& actions,
                           const Callback<std::optional<bool>, std::string_view, KeyAction>& receiver,
                           FocusOptions options, Runtime& runtime) {
    return runtime.keep(receiver.function, actions.acquire_focus(
                                               [receiver](const ActionEvent& event) {
                                                   return receiver(event.name, event.action).value_or(false);
                                               },
                                               options));
}

}  // namespace

TETHYS_FIELDS(AxisBindings, FIELD(negative), FIELD(positive))
TETHYS_FIELDS(VectorBindings, FIELD(left), FIELD(right), FIELD(up), FIELD(down))
TETHYS_RESULT(TouchPoint, FIELD(id), FIELD(position), FIELD(phase))
TETHYS_RESULT(Tap, FIELD(position))
TETHYS_RESULT(Swipe, FIELD(from), FIELD(to), FIELD(velocity), FIELD(direction))
TETHYS_RESULT(Pinch, FIELD(phase), FIELD(center), FIELD(scale))
TETHYS_RESULT(Modifiers, FIELD(shift), FIELD(control), FIELD(alt), FIELD(super))
TETHYS_RESULT(TextEvent, FIELD(text), FIELD(composing))
TETHYS_TABLE(MouseChange, "MouseEvent", true, FIELD(position), FIELD(movement), FIELD(wheel), FIELD(button),
             FIELD(down), FIELD(modifiers))
TETHYS_FIELDS(GestureLimits, FIELD(longest_tap), FIELD(farthest_tap), FIELD(shortest_swipe),
              FIELD(slowest_swipe))
TETHYS_FIELDS(FocusOptions, FIELD(modal))

namespace {

void bind_keys_and_pads(Api& api) {
    api.module("keyboard")
        .def("held(key)", ask_of_key<&Keyboard::held>)
        .def("pressed(key)", ask_of_key<&Keyboard::pressed>)
        .def("released(key)", ask_of_key<&Keyboard::released>)
        .def("on_key(handler)",
             [](Keyboard& keyboard, const Handler<Control, KeyAction>& handler, Runtime& runtime) {
                 return subscribe(runtime, keyboard.key_down, handler.function,
                                  [handler](const KeyEvent& event) { handler(event.key, event.action); });
             })
        .def("axis(negative, positive)",
             [](Keyboard& keyboard, const std::string& negative, const std::string& positive) {
                 return keyboard.axis(button_named<Key>("", negative), button_named<Key>("", positive));
             })
        .def("modifiers()", &Keyboard::modifiers)
        .def("symbol(key)",
             [](Keyboard& keyboard, const std::string& key) {
                 return std::uint32_t{keyboard.symbol(button_named<Key>("", key))};
             })
        .def("key_for(symbol)",
             [](Keyboard& keyboard, std::uint32_t symbol) {
                 const Key key = keyboard.key_for(symbol);
                 return key == Key::unknown ? std::nullopt : std::optional(Control(key));
             })
        .def("on_layout_changed(handler)", on<Keyboard, &Keyboard::layout_changed>)
        .def("on_text_input(handler)", on<Keyboard, &Keyboard::text_input>)
        .def("start_text_input(x, y, width, height)",
             [](Keyboard& keyboard, std::optional<Rect> caret) {
                 keyboard.start_text_input(caret.value_or(Rect()));
             })
        .def("stop_text_input()", &Keyboard::stop_text_input)
        .def("typed()", &Keyboard::typed)
        .def("copy_to_clipboard(text)", &Keyboard::copy_to_clipboard)
        .def("read_clipboard(handler)",
             [](Keyboard& keyboard, const Handler<std::string>& handler, Runtime& runtime) {
                 return runtime.keep(handler.function, keyboard.read_clipboard(handler));
             });

    api.methods<Borrowed<Gamepad>>()
        .def("connected()", &Gamepad::connected)
        .def("name()", &Gamepad::name)
        .def("held(button)", ask_of_pad<&Gamepad::held>)
        .def("pressed(button)", ask_of_pad<&Gamepad::pressed>)
        .def("released(button)", ask_of_pad<&Gamepad::released>)
        .def("value(button)", ask_of_pad<&Gamepad::value>)
        .def("left_stick()", &Gamepad::left_stick)
        .def("right_stick()", &Gamepad::right_stick)
        .def("rumble(low, high, seconds)", &Gamepad::rumble);
}

void bind_players(Api& api, Group& input) {
    input
        .def("player(number)",
             [](Input& self, Index number) {
                 const int index = number.among(Input::max_players, "a player's number");
                 return boxed(self.player(index), {.part = static_cast<std::uint64_t>(index)});
             })
        .property("player_count(count)", GET_SET(Input, player_count))
        .def("on_player_changed(handler)",
             [](Input& self, const Handler<Index, bool>& handler, Runtime& runtime) {
                 return subscribe(
                     runtime, self.player_changed, handler.function,
                     [&self, handler](int index) { handler({index}, self.player(index).present()); });
             })
        .def("on_command(handler)",
             [](Input& self, const Handler<Index, std::string, Properties>& handler, Runtime& runtime) {
                 return subscribe(runtime, self.command, handler.function, [handler](const Command& command) {
                     handler({command.player}, command.id, command.data);
                 });
             });

    api.methods<Borrowed<Player>>()
        .def("number()", [](const Player& self) { return Index{self.index()}; })
        .def("present()", &Player::present)
        .def("name()", &Player::name)
        .def("held(button)", &Player::held)
        .def("pressed(button)", &Player::pressed)
        .def("released(button)", &Player::released)
        .def("axis(name)", &Player::axis)
        .def("vector(name)", &Player::vector)
        .def("prompt(button)", &Player::prompt)
        .def("rumble(low, high, seconds)", &Player::rumble);
}

void bind_pointers(Api& api) {
    api.module("mouse")
        .def("position()", &Mouse::position)
        .def("world_position()", [](Mouse& mouse) { return mouse.place().in_world; })
        .def("view_position()", [](Mouse& mouse) { return mouse.place().in_view; })
        .def("view_index()",
             [](Mouse& mouse) {
                 const std::optional<std::size_t> index = mouse.place().view_index;
                 return index ? std::optional(Index{static_cast<int>(*index)}) : std::nullopt;
             })
        .def("on_event(handler)", on_mouse_event)
        .def("movement()", &Mouse::movement)
        .def("wheel()", &Mouse::wheel)
        .def("held(button)", ask_of_mouse<&Mouse::held>)
        .def("pressed(button)", ask_of_mouse<&Mouse::pressed>)
        .def("released(button)", ask_of_mouse<&Mouse::released>)
        .property("captured(captured)", GET_SET(Mouse, captured));

    api.module("touch")
        .def("contacts()",
             [](Touch& touch) { return std::vector(touch.contacts().begin(), touch.contacts().end()); })
        .property(
            "limits(limits)", [](Touch& touch) { return touch.limits; },
            [](Touch& touch, const GestureLimits& limits) { touch.limits = limits; })
        .def("on_began(handler)", on<Touch, &Touch::touch_began>)
        .def("on_moved(handler)", on<Touch, &Touch::touch_moved>)
        .def("on_ended(handler)", on<Touch, &Touch::touch_ended>)
        .def("on_tapped(handler)", on<Touch, &Touch::tapped>)
        .def("on_swiped(handler)", on<Touch, &Touch::swiped>)
        .def("on_pinch_updated(handler)", on<Touch, &Touch::pinch_updated>);
}

}  // namespace

void bind_input(Api& api) {
    Group& group = api.module("input");
    group.def("held(button)", &Input::held)
        .def("pressed(button)", &Input::pressed)
        .def("released(button)", &Input::released)
        .def("axis(name)", &Input::axis)
        .def("vector(name)", &Input::vector)
        .def("add_button(name, controls)", &Actions::add_button)
        .def("add_axis(name, bindings)", &Actions::add_axis)
        .def("add_vector(name, bindings)", &Actions::add_vector)
        .def("button_names()", &Actions::button_names)
        .def("bindings(button)", &Actions::bindings)
        .def("label(control)", &Input::label)
        .def("prompt(button)", &Input::prompt)
        .def("device_in_use()", &Input::device_in_use)
        .def("rebind(button, controls)", &Actions::rebind)
        .def("reset_bindings()", &Actions::reset_bindings)
        .def("capture_control(handler)",
             [](Actions& actions, const Handler<Control>& handler, Runtime& runtime) {
                 return runtime.keep(handler.function, actions.capture_control(handler));
             })
        .def("gamepad(slot)",
             [](Input& input, Index slot) {
                 const int index = slot.among(Gamepads::slot_count, "a gamepad's slot");
                 return boxed(input.gamepads()[index], {.part = static_cast<std::uint64_t>(index)});
             })
        .def("on_gamepad_changed(handler)", on_gamepad_changed)
        .def("on_gamepad_button(handler)", on_gamepad_button)
        .def("acquire_focus(receiver, options)", acquire_focus)
        .def("focused()", &Input::focused)
        .def("on_focus_changed(handler)", on<Input, &Input::focus_changed>);
    bind_players(api, group);
    bind_keys_and_pads(api);
    bind_pointers(api);
}

}  // namespace tethys::script
