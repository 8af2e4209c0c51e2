#pragma once

#include <memory>
#include <optional>

#include <tethys/input/gamepads.hpp>

#include "widgets/node.hpp"

namespace tethys::detail {

/// The router's half for keys and gamepads: which widget they steer, and how that moves.
class Focus {
public:
    explicit Focus(UiState& ui) : ui_(&ui) {}

    /// Null if the game has them.
    std::shared_ptr<WidgetNode> current() const;

    void give_to_first_in(WidgetNode& node);
    void clear();

    /// A pointer has gone down on `node`, which may be null. A click alone does not take the keys from the
    /// game, unless it is on a text box.
    void follow_pointer(WidgetNode* node);

    /// After a layout: drops a focus that cannot be had any more, and finds one for a dialog.
    void settle();

    void handle(const KeyEvent& event);
    void handle(const TextEvent& event) const;
    void handle(const GamepadButtonEvent& event);

    void transfer(Archive& archive) {
        archive.keep(current_);
        archive.keep(given_);
        archive.keep(borrowed_);
        archive.keep(repeating_);
        archive.keep(next_pad_repeat_);
    }

private:
    static void choose(WidgetNode& node);
    /// What the focus moves within: the top dialog, or what the game has given it to. Null if the keys are
    /// the game's.
    WidgetNode* area() const;
    std::shared_ptr<WidgetNode> find_focus();
    /// Ends a borrowed focus.
    void give_back();
    /// False if this is to be ignored. Otherwise it has been kept from the game.
    bool take(const Control& control, bool repeated);
    bool wants(std::optional<UiCommand> command) const;
    bool may_start_with_tab() const;

    void obey(UiCommand command);
    /// False if the command has nothing to do with dragging.
    bool carry(UiCommand command);
    /// Offers it to `node`, which has the focus, and then to those around that.
    void steer(WidgetNode& node, UiCommand command);
    void cancel();
    void cycle(int step);
    void move(UiCommand direction);
    void reveal() const;

    UiState* ui_;
    std::weak_ptr<WidgetNode> current_;
    /// Outside dialogs, what the game has given the focus to.
    std::weak_ptr<WidgetNode> given_;
    /// The player, and not the game, gave the focus to a widget outside a dialog, and can take it back.
    bool borrowed_ = false;
    /// Only the last press that was taken repeats.
    std::optional<Control> repeating_;
    Nanoseconds next_pad_repeat_{};
};

}  // namespace tethys::detail
