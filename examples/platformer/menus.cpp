#include "menus.hpp"

#include <algorithm>
#include <array>
#include <utility>

using namespace tethys;

namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> rebindable{{{"move.left", "Left"},
                                                                         {"move.right", "Right"},
                                                                         {"move.down", "Down"},
                                                                         {"jump", "Jump"},
                                                                         {"music", "Music"}}};

bool is_on_gamepad(const Control& control) { return std::holds_alternative<GamepadButton>(control.button); }

}  // namespace

Menus::Menus(GameHost& game) : game_(game) {
    Theme theme;
    theme.text.size = 9.0F;
    theme.panel_skin = {game.assets().image("panel.png"), {4, 4, 4, 4}};
    theme.control = Color::rgb(0x4A3B6B);
    theme.hovered = Color::rgb(0x5F4D88);
    theme.well = Color::rgb(0x1A1430);
    theme.backdrop = {10, 8, 30, 90};
    game.ui().set_theme(theme);
}

void Menus::open_title() {
    const Dialog menu = game_.ui().add_dialog(
        {.title = "Gem Run", .text = "Gather the gems, and reach the flag.", .cancellable = false});
    menu.add_button({"Play", [menu] { menu.remove(); }});
    add_common_entries(menu);
}

void Menus::open_pause() {
    const auto resume = [this] { game_.engine().set_paused(false); };
    const Dialog menu = game_.ui().add_dialog({.title = "Paused", .on_cancel = resume});
    menu.add_button({"Resume", [menu, resume] {
                         menu.remove();
                         resume();
                     }});
    add_common_entries(menu);
    game_.engine().set_paused(true);
}

void Menus::add_common_entries(const Dialog& menu) {
    menu.add_button({"Controls", [this] { open_controls(); }});

    const StackPanel row = menu.add_stack({.row = true});
    row.add_label({"Music"});
    const auto set_gain = [this](float gain) { game_.audio().group("music").set_gain(gain); };
    row.add_slider({.value = game_.audio().group("music").gain(), .on_change = set_gain}, {.grow = 1.0F});

    menu.add_check_box({"Full screen", game_.surface().fullscreen(),
                        [this](bool on) { game_.surface().set_fullscreen(on); }});
    menu.add_button({"Quit", [this] { game_.engine().quit(); }});
}

void Menus::open_controls() {
    const Dialog page = game_.ui().add_dialog({.title = "Controls", .buttons = {{"Back"}}});
    bindings_.clear();
    for (const auto& entry : rebindable) {
        const StackPanel row = page.add_stack({.row = true});
        row.add_label({entry.second}, {.size = {36.0F, 0.0F}});
        const auto ask = [this, entry] { ask_for_control(entry.first, entry.second); };
        bindings_.push_back({entry.first, row.add_button({.on_click = ask}, {.grow = 1.0F})});
    }
    page.add_button({"Use the defaults", [this] {
                         game_.input().actions().reset_bindings();
                         show_bindings();
                     }});
    show_bindings();
}

void Menus::ask_for_control(const std::string& action, const std::string& name) {
    const Dialog prompt = game_.ui().add_dialog(
        {.title = name, .text = "Press a key or a button.\nEscape leaves it as it is."});
    capture_ = game_.input().actions().capture_control([this, prompt, action](const Control& control) {
        prompt.remove();
        if (control != Key::escape && control != MouseButton::left &&
            control.button != Control(GamepadButton::start).button) {
            rebind(action, control);
        }
    });
}

/// A key takes the place of the keys, and a gamepad's button that of the buttons. No other action keeps it.
void Menus::rebind(const std::string& action, const Control& control) {
    Actions& actions = game_.input().actions();
    Control chosen = control;
    chosen.slot.reset();
    for (const Binding& binding : bindings_) {
        std::vector<Control> controls = actions.bindings(binding.action);
        if (binding.action == action) {
            std::erase_if(controls,
                          [&](const Control& old) { return is_on_gamepad(old) == is_on_gamepad(chosen); });
            controls.insert(is_on_gamepad(chosen) ? controls.end() : controls.begin(), chosen);
            actions.rebind(action, controls);
        } else if (std::erase(controls, chosen) > 0) {
            actions.rebind(binding.action, controls);
        }
    }
    show_bindings();
}

void Menus::show_bindings() const {
    for (const auto& [action, button] : bindings_) {
        std::string names;
        for (const Control& control : game_.input().actions().bindings(action)) {
            names += (names.empty() ? "" : ", ") + control.name();
        }
        button.set_text(names.empty() ? "none" : names);
    }
}
