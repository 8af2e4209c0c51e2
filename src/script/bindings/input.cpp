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

}  // namespace

TETHYS_FIELDS(AxisBindings, FIELD(negative), FIELD(positive))
TETHYS_FIELDS(VectorBindings, FIELD(left), FIELD(right), FIELD(up), FIELD(down))
TETHYS_FIELDS(TouchPoint, FIELD(id), FIELD(position), FIELD(phase))
TETHYS_FIELDS(Tap, FIELD(position))
TETHYS_FIELDS(Swipe, FIELD(from), FIELD(to), FIELD(velocity), FIELD(direction))
TETHYS_FIELDS(Pinch, FIELD(phase), FIELD(center), FIELD(scale))

namespace {

void bind_keys_and_pads(Api& api) {
    api.module("keyboard",
               "Keys by their place, such as `space`, `a` and `f3`. Widgets hide nothing from it.")
        .def("held(key)", "", ask_of_key<&Keyboard::held>)
        .def("pressed(key)", "", ask_of_key<&Keyboard::pressed>)
        .def("released(key)", "", ask_of_key<&Keyboard::released>)
        .def(
            "on_key(handler)", "For each press, repeat and release.",
            [](Keyboard& keyboard, const std::function<void(Control, KeyAction)>& handler, Runtime& runtime) {
                return subscribe(runtime, keyboard.key_down,
                                 [handler](const KeyEvent& event) { handler(event.key, event.action); });
            })
        .def("start_text_input()", "", [](Keyboard& keyboard) { keyboard.start_text_input(); })
        .def("stop_text_input()", "", &Keyboard::stop_text_input)
        .def("typed()", "Between those two.", &Keyboard::typed)
        .def("copy_to_clipboard(text)", "", &Keyboard::copy_to_clipboard)
        .def("read_clipboard(handler)", "Gives it the clipboard's text, once, in a later cycle.",
             [](Keyboard& keyboard, const std::function<void(std::string)>& handler, Runtime& runtime) {
                 return runtime.keep(keyboard.read_clipboard(handler));
             });

    api.methods<Gamepad>("One player's slot. Its buttons are such as `south`, `start` and `left_trigger`.")
        .def("connected()", "", &Gamepad::connected)
        .def("name()", "", &Gamepad::name)
        .def("held(button)", "", ask_of_pad<&Gamepad::held>)
        .def("pressed(button)", "", ask_of_pad<&Gamepad::pressed>)
        .def("released(button)", "", ask_of_pad<&Gamepad::released>)
        .def("value(button)", "From 0 to 1.", ask_of_pad<&Gamepad::value>)
        .def("left_stick()", "", &Gamepad::left_stick)
        .def("right_stick()", "", &Gamepad::right_stick)
        .def("rumble(low, high, seconds)", "", &Gamepad::rumble);
}

void bind_pointers(Api& api) {
    api.module("mouse",
               "In the screen's pixels. Its buttons are `left`, `middle`, `right`, `back` and `forward`.")
        .def("position()", "", &Mouse::position)
        .def("world_position()", "In the view that it is over.",
             [](Mouse& mouse) { return mouse.place().in_world; })
        .def("movement()", "", &Mouse::movement)
        .def("wheel()", "", &Mouse::wheel)
        .def("held(button)", "", ask_of_mouse<&Mouse::held>)
        .def("pressed(button)", "", ask_of_mouse<&Mouse::pressed>)
        .def("released(button)", "", ask_of_mouse<&Mouse::released>)
        .property("captured(captured)", "", GET_SET(Mouse, captured));

    api.module("touch", "Fingers, in the screen's pixels.")
        .def("contacts()", "",
             [](Touch& touch) { return std::vector(touch.contacts().begin(), touch.contacts().end()); })
        .def("on_began(handler)", "", on<Touch, &Touch::touch_began>)
        .def("on_moved(handler)", "", on<Touch, &Touch::touch_moved>)
        .def("on_ended(handler)", "", on<Touch, &Touch::touch_ended>)
        .def("on_tapped(handler)", "", on<Touch, &Touch::tapped>)
        .def("on_swiped(handler)", "", on<Touch, &Touch::swiped>)
        .def("on_pinch_updated(handler)", "", on<Touch, &Touch::pinch_updated>);
}

}  // namespace

void bind_input(Api& api) {
    api.module("input", "Actions, from tethys.json or from here. The vector `move` is there from the start.")
        .def("held(button)", "", &Input::held)
        .def("pressed(button)",
             "Since the step before in `fixed_update`, and since the cycle before elsewhere.",
             &Input::pressed)
        .def("released(button)", "", &Input::released)
        .def("axis(name)", "From -1 to 1.", &Input::axis)
        .def("vector(name)", "No longer than 1, with y down.", &Input::vector)
        .def("add_button(name, controls)", R"(Such as `{"space", "mouse_left", "pad_south"}`.)",
             &Actions::add_button)
        .def("add_axis(name, bindings)", "", &Actions::add_axis)
        .def("add_vector(name, bindings)", "", &Actions::add_vector)
        .def("button_names()", "", &Actions::button_names)
        .def("bindings(button)", "", &Actions::bindings)
        .def("label(control)",
             "What to call it on the screen: for a key, what the player's layout prints on it.",
             &Input::label)
        .def("rebind(button, controls)", "The player's choice, which is kept.", &Actions::rebind)
        .def("reset_bindings()", "", &Actions::reset_bindings)
        .def("capture_control(handler)", "Gives it the next control that is pressed.",
             [](Actions& actions, const std::function<void(Control)>& handler, Runtime& runtime) {
                 return runtime.keep(actions.capture_control(handler));
             })
        .def("gamepad(slot)", "From 1 to 8.",
             [](Input& input, Index slot) {
                 return input.gamepads()[slot.among(Gamepads::slot_count, "a gamepad's slot")];
             })
        .def("focused()", "Whether the window has the keyboard.", &Input::focused)
        .def("on_focus_changed(handler)", "", on<Input, &Input::focus_changed>);
    bind_keys_and_pads(api);
    bind_pointers(api);
}

}  // namespace tethys::script
