#pragma once

#include <string>

#include <tethys/testing/driver.hpp>
#include <tethys/widgets/profiler_widget.hpp>

#include "support/errors.hpp"
#include "support/printing.hpp"

namespace tethys::test {

using namespace std::chrono_literals;

/// An empty game of 400x300, which notes the actions that reach it.
class Screen : public ::testing::Test {
protected:
    Screen() {
        Actions& actions = game->input().actions();
        actions.add_button("jump", {Key::space, Key::enter, GamepadButton::south});
        actions.add_button("fire", {MouseButton::left, MouseButton::wheel_down});
        actions.add_button("pause", {Key::escape});
        receiver_ = actions.acquire_focus([this](const ActionEvent& event) {
            heard += event.action == KeyAction::pressed ? std::string(event.name) + " " : "";
            return false;
        });
    }

    /// Notes its text among the actions when it is clicked.
    Button add_button(const Container& parent, const std::string& text, const WidgetOptions& options = {}) {
        return parent.add_button({text, [this, text] { heard += text + " "; }}, options);
    }

    void press(std::initializer_list<Control> controls) {
        for (const Control& control : controls) {
            game.press(control);
        }
    }

    void press_with(Key modifier, Key key) {
        game.hold(modifier);
        game.press(key);
        game.release(modifier);
    }

    void drag(Vec2 from, Vec2 to) {
        game.move_mouse(from);
        game.hold(MouseButton::left);
        game.advance(50ms);
        game.move_mouse(to);
        game.advance(50ms);
        game.release(MouseButton::left);
        game.advance(50ms);
    }

    void touch(int finger, Vec2 point, TouchPhase phase) {
        game.touch({finger, point, phase});
        game.advance(50ms);
    }

    std::string take_heard() { return std::exchange(heard, {}); }

    std::string heard;
    testing::Driven<GameHost> game{{.size = Size{400, 300}}};
    Ui& ui = game->ui();

private:
    Connection receiver_;
};

}  // namespace tethys::test
