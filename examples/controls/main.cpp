// Move a dot with any device. Escape opens a menu, in which the dash can be bound anew and the dot named.

#include <string>

#include <tethys/tethys.hpp>

using namespace tethys;

namespace {

class ControlsDemo final : public GameHost {
    void configure_platform() override {
        config().title = "Tethys controls";
        config().logical_width = 480;
        config().logical_height = 270;
    }

    void configure_keyboard() override {
        Actions& actions = input().actions();
        actions.add_button("dash", {Key::space, GamepadButton::right_trigger});
        actions.add_button("menu", {Key::escape, GamepadButton::start});
        actions.add_button("choose", {Key::enter, GamepadButton::south});
    }

    void create_direct_drawings() override {
        scene().set_background(Color::rgb(0x232848));
        const Layer layer = scene().add_layer({});
        dot_ = layer.add_sprite({.position = {240, 190}});
        layer.drawings().add_shape({figure::Circle{8}, {Color::rgb(0xF2B950)}}, {.attached_to = dot_});
        name_ = layer.drawings().add_text({"Dot", {.size = 11}, {0.5F, 1.0F}},
                                          {.position = {0, -10}, .attached_to = dot_});
        page_ =
            view().drawings().add_text({.style = {.size = 13, .line_spacing = 1.3F}}, {.position = {16, 12}});
        tapping_ = input().touch().tapped.connect(
            [this](const Tap& tap) { dot_.teleport(view().to_world(tap.position)); });
    }

    void fixed_update(Seconds) override {
        dot_.set_velocity(input().vector("move") * (input().held("dash") ? 300.0F : 100.0F));
        if (input().mouse().pressed(MouseButton::left)) {
            dot_.teleport(input().mouse().place().in_world);
        }
    }

    void update(Seconds) override {
        if (input().pressed("menu")) {
            menu_ = input().actions().acquire_focus(
                [this](const ActionEvent& event) { return steer_menu(event); }, {.modal = true});
        }
        page_.set_text(menu_.connected()
                           ? menu_text()
                           : "Move with the arrows, a stick, a click or a tap.\nEscape opens the menu.");
    }

    bool steer_menu(const ActionEvent& event) {
        if (typing_.connected()) {
            if (event.is_press_of("choose") || event.is_press_of("menu")) {
                input().keyboard().stop_text_input();
                typing_.disconnect();
                engine().log().info("The dot is called " + name_.text());
            }
        } else if (event.is_press_of("move.down") || event.is_press_of("move.up")) {
            row_ = 1 - row_;
        } else if (event.is_press_of("choose")) {
            row_ == 0 ? rebind_dash() : rename();
        } else if (event.is_press_of("menu")) {
            menu_.disconnect();
        }
        return true;
    }

    void rebind_dash() {
        listening_ = input().actions().capture_control([this](Control control) {
            if (control != Key::escape) {
                // Without its slot, a gamepad's button is that of any gamepad.
                control.slot.reset();
                input().actions().rebind("dash", {control});
            }
        });
    }

    void rename() {
        name_.set_text("");
        input().keyboard().start_text_input({80, 52, 1, 16});
        typing_ = input().keyboard().text_input.connect([this](const TextEvent& event) {
            if (!event.composing) {
                name_.set_text(name_.text() + event.text);
            }
        });
    }

    std::string menu_text() const {
        std::string dash;
        for (const Control& control : input().actions().bindings("dash")) {
            dash += " " + control.name();
        }
        const auto mark = [this](int row) { return std::string(row == row_ ? "▶ " : "▷ "); };
        std::string text = "Enter changes, and Escape closes.\n";
        text += mark(0) + "Dash:";
        text += listening_.connected() ? " press something" : dash;
        text += "\n";
        return text + mark(1) + "Name: " + name_.text() + (typing_.connected() ? "_" : "");
    }

    void transfer(Archive& archive) override {
        archive.field("row", row_);
        archive.field("menu", menu_);
        archive.field("listening", listening_);
        archive.field("typing", typing_);
    }

    Sprite dot_;
    TextBlock name_;
    TextBlock page_;
    int row_ = 0;
    Connection menu_;
    Connection listening_;
    Connection typing_;
    Connection tapping_;
};

}  // namespace

int main(int argc, char** argv) { return run<ControlsDemo>(argc, argv); }
