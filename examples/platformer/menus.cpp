#include "menus.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

using namespace tethys;

namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> rebindable{{{"move.left", "Left"},
                                                                         {"move.right", "Right"},
                                                                         {"move.down", "Down"},
                                                                         {"jump", "Jump"},
                                                                         {"music", "Music"}}};

/// A player may have only one of these. On a phone, the stick and the buttons are under different thumbs.
enum class Device : std::uint8_t { keyboard, buttons, stick };

Device device_of(const Control& control) {
    const auto* const button = std::get_if<GamepadButton>(&control.button);
    if (!button) {
        return Device::keyboard;
    }
    const bool on_stick =
        *button >= GamepadButton::left_stick_left && *button <= GamepadButton::right_stick_down;
    return on_stick ? Device::stick : Device::buttons;
}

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
    hiding_ = game.surface().events().hidden_changed.connect([this](bool) { save_options(); });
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
    const auto set_gain = [this](float gain) { set_music_gain(gain); };
    row.add_slider({.value = game_.audio().group("music").gain(), .on_change = set_gain}, {.grow = 1.0F});

    menu.add_check_box({"Full screen", game_.surface().fullscreen(),
                        [this](bool on) { game_.surface().set_fullscreen(on); }});
    menu.add_button({"Quit", [this] { game_.engine().quit(); }});
}

/// It is saved once the slider rests. The game's `state_files` load it again.
void Menus::set_music_gain(float gain) {
    game_.audio().group("music").set_gain(gain);
    saving_ = game_.engine().timers().after(Seconds(0.2), [this] { save_options(); }, {.real_time = true});
    unsaved_ = true;
}

void Menus::save_options() {
    try {
        if (std::exchange(unsaved_, false)) {
            game_.saves().save("options", {.parts = {SavePart::audio}});
        }
    } catch (const Error& error) {
        game_.ui().toast(error.what());
    }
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
        {.title = name, .text = "Press a key or a button.\nEscape or Start leaves it as it is."});
    capture_ = game_.input().actions().capture_control([this, prompt, action](const Control& control) {
        prompt.remove();
        if (control != Key::escape && control != MouseButton::left &&
            control.button != Control(GamepadButton::start).button) {
            rebind(action, control);
        }
    });
}

/// A control takes the place of those on its own device. No other action keeps it, and one that has no other
/// there does not give it up.
void Menus::rebind(const std::string& action, const Control& control) {
    Actions& actions = game_.input().actions();
    Control chosen = control;
    chosen.slot.reset();
    const auto is_alike = [&](const Control& other) { return device_of(other) == device_of(chosen); };
    for (const auto& [other, name] : rebindable) {
        const std::vector<Control>& controls = actions.bindings(other);
        if (other != action && std::ranges::count(controls, chosen) > 0 &&
            std::ranges::count_if(controls, is_alike) == 1) {
            game_.ui().toast(std::string(name) + " needs that. Give it another first.");
            return;
        }
    }
    for (const Binding& binding : bindings_) {
        std::vector<Control> controls = actions.bindings(binding.action);
        if (binding.action == action) {
            std::erase_if(controls, is_alike);
            controls.insert(device_of(chosen) == Device::keyboard ? controls.begin() : controls.end(),
                            chosen);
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
            names += (names.empty() ? "" : ", ") + game_.input().label(control);
        }
        button.set_text(names.empty() ? "none" : names);
    }
}

void Menus::transfer(Archive& archive) {
    archive.field("capture", capture_);
    archive.field("saving", saving_);
    archive.field("unsaved", unsaved_);
    archive.keep(bindings_);
}
