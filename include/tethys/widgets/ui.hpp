#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/time.hpp>
#include <tethys/scene/text_block.hpp>
#include <tethys/widgets/container.hpp>
#include <tethys/widgets/theme.hpp>

namespace tethys {

class Engine;

namespace detail {
struct UiState;
}

struct DialogOptions {
    std::string title{};
    std::string text{};
    /// In a row at the bottom. Each calls its function, and then removes the dialog.
    std::vector<ButtonOptions> buttons{};
    /// Whether Escape and a gamepad's east button call `on_cancel`, and then remove it.
    bool cancellable = true;
    std::function<void()> on_cancel{};
};

/// A column on a panel, which scrolls if the surface is too low for it. While it is visible, nothing behind
/// it gets any input, and neither do the game's actions.
class Dialog : public ScrollPanel {};

struct MenuOptions {
    /// Each calls its function after it has removed the menu.
    std::vector<ButtonOptions> items{};
    /// It opens below this, such as a button's bounds or the mouse's position, or else above. By default it
    /// is placed as a dialog is.
    std::optional<Rect> beside{};
    /// For Escape, a gamepad's east button, or a click beside it.
    std::function<void()> on_cancel{};
};

struct ConversationLine {
    std::string text{};
    std::string speaker{};
    Image portrait{};
};

struct ConversationOptions {
    /// At least one.
    std::vector<ConversationLine> lines{};
    /// They appear once the last line has been shown.
    std::vector<ButtonOptions> choices{};
    bool markup = false;
    RevealOptions reveal{};
    /// The keys and buttons of these actions go on too, such as the one that has started the conversation.
    std::vector<std::string> actions{};
    /// With the index of each line as it begins, and with the name of each `[event=name]`.
    std::function<void(int)> on_line{};
    std::function<void(const std::string&)> on_event{};
    /// After it has been removed, and before the function of the choice that was made.
    std::function<void()> on_end{};
};

/// The widgets over an engine's main surface, and the router of their input. See docs/widgets.md.
///
/// They run in real time, and are drawn over all else. A press that a widget takes is no action's.
class Ui final : public Container {
public:
    /// A `GameHost` has one as `ui()`. The engine must have a surface, which cannot be removed from then on.
    explicit Ui(Engine& engine);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    const Theme& theme() const;
    void set_theme(const Theme& theme);

    Dialog add_dialog(const DialogOptions& dialog, const WidgetOptions& options = {}) const;

    /// These two take all input, as a dialog does.
    Widget add_menu(const MenuOptions& menu, const WidgetOptions& options = {}) const;
    /// A box at the bottom that reveals its lines one by one. A click anywhere, or the accepting key, shows
    /// the rest of a line and then the next.
    Widget add_conversation(const ConversationOptions& conversation, const WidgetOptions& options = {}) const;

    /// A message at the bottom that fades away by itself, and takes no input. At most five show at once.
    void toast(std::string_view text, Seconds duration = Seconds(2.5)) const;

    /// Gives the keys and the gamepads back to the game, unless a dialog is open.
    void clear_focus() const;

    /// For a game that reads the devices themselves, from which widgets hide nothing: whether a widget or a
    /// dialog would take a click at `point`, and whether a text box is taking the keys.
    bool covers(Vec2 point) const;
    bool typing() const;

private:
    std::shared_ptr<detail::UiState> state_;
};

}  // namespace tethys
