#include "widgets/focus.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "widgets/scrolling.hpp"
#include "widgets/ui_state.hpp"

namespace tethys::detail {
namespace {

std::optional<UiCommand> command_of(const KeyEvent& event) {
    switch (event.key) {
        case Key::left: return UiCommand::left;
        case Key::right: return UiCommand::right;
        case Key::up: return UiCommand::up;
        case Key::down: return UiCommand::down;
        case Key::page_up: return UiCommand::page_up;
        case Key::page_down: return UiCommand::page_down;
        case Key::home: return UiCommand::home;
        case Key::end: return UiCommand::end;
        case Key::tab:
            if (event.modifiers.alt || event.modifiers.control || event.modifiers.super) {
                return std::nullopt;
            }
            return event.modifiers.shift ? UiCommand::previous : UiCommand::next;
        case Key::enter:
        case Key::keypad_enter:
        case Key::space: return UiCommand::accept;
        case Key::escape: return UiCommand::cancel;
        default: return std::nullopt;
    }
}

std::optional<UiCommand> command_of(GamepadButton button) {
    switch (button) {
        case GamepadButton::left:
        case GamepadButton::left_stick_left: return UiCommand::left;
        case GamepadButton::right:
        case GamepadButton::left_stick_right: return UiCommand::right;
        case GamepadButton::up:
        case GamepadButton::left_stick_up: return UiCommand::up;
        case GamepadButton::down:
        case GamepadButton::left_stick_down: return UiCommand::down;
        case GamepadButton::left_shoulder: return UiCommand::page_up;
        case GamepadButton::right_shoulder: return UiCommand::page_down;
        case GamepadButton::south: return UiCommand::accept;
        case GamepadButton::east: return UiCommand::cancel;
        case GamepadButton::west: return UiCommand::grab;
        default: return std::nullopt;
    }
}

/// Appends, in the order of the tree, those that can have the focus. One that scrolls is among them only if
/// nothing in it is.
void gather_focusable(WidgetNode& node, std::vector<WidgetNode*>& found) {
    if (!node.options.visible || !node.options.enabled) {
        return;
    }
    const std::size_t before = found.size();
    for (const auto& child : node.children()) {
        if (child->options.visible) {
            node.place_child(*child);
        }
        gather_focusable(*child, found);
    }
    if (found.size() == before && node.takes_focus()) {
        found.push_back(&node);
    }
}

std::vector<WidgetNode*> focusable_in(WidgetNode& node) {
    std::vector<WidgetNode*> found;
    node.settle_bounds();
    gather_focusable(node, found);
    return found;
}

/// What those that scroll between it and `outer` leave of it.
Rect part_in_sight(WidgetNode& node, const WidgetNode& outer) {
    Rect part = node.bounds;
    for (WidgetNode* above = &node; above != &outer; above = above->parent) {
        part = above->scroller() ? part.intersection(above->bounds) : part;
    }
    return part;
}

/// How far it is from one rectangle to another that lies in `direction`, with a step aside counting triple.
/// Up and down go round, from one end of a menu to the other.
float cost_of_move(Rect from, Rect to, UiCommand direction) {
    const bool vertical = direction == UiCommand::up || direction == UiCommand::down;
    if (!vertical) {
        from = {from.y, from.x, from.height, from.width};
        to = {to.y, to.x, to.height, to.width};
    }
    const bool forward = direction == UiCommand::down || direction == UiCommand::right;
    const float ahead = forward ? to.y - from.bottom() : from.y - to.bottom();
    const float behind = forward ? from.y - to.bottom() : to.y - from.bottom();
    const float aside = std::max({to.x - from.right(), from.x - to.right(), 0.0F});
    constexpr float touching = -0.5F;
    constexpr float round_trip = 1e6F;
    if (ahead >= touching && (vertical || aside == 0.0F || ahead > aside)) {
        return ahead + 3.0F * aside;
    }
    return vertical && behind >= touching ? round_trip - behind + 3.0F * aside
                                          : std::numeric_limits<float>::infinity();
}

}  // namespace

std::shared_ptr<WidgetNode> Focus::current() const {
    const std::shared_ptr<WidgetNode> node = living(current_);
    return node && node->focused ? node : nullptr;
}

void Focus::choose(WidgetNode& node) {
    node.scope().chosen_focus = node.shared_from_this();
    node.request_layout();
}

WidgetNode* Focus::area() const {
    if (WidgetNode& scope = ui_->top_scope(); scope.is_modal() || borrowed_) {
        return &scope;
    }
    WidgetNode* const given = living(given_).get();
    return given != nullptr && given->is_shown() ? given : nullptr;
}

void Focus::give_to_first_in(WidgetNode& node) {
    ui_->settle();
    const std::vector<WidgetNode*> found = focusable_in(node);
    if (found.empty()) {
        return;
    }
    if (!found.front()->scope().is_modal()) {
        // A single control stands for the page that it is on.
        WidgetNode* page = &node;
        while (node.is_control() && page->parent != nullptr &&
               (page == &node || page->parent->parent != nullptr)) {
            page = page->parent;
        }
        given_ = page->weak_from_this();
        borrowed_ = false;
    }
    choose(*found.front());
    ui_->settle();
}

void Focus::clear() {
    given_.reset();
    give_back();
}

void Focus::give_back() {
    borrowed_ = false;
    ui_->root->chosen_focus.reset();
    ui_->root->request_layout();
    ui_->settle();
}

void Focus::follow_pointer(WidgetNode* node) {
    const bool in_dialog = ui_->top_scope().is_modal();
    if (borrowed_ && !in_dialog) {
        give_back();
    }
    if (node == nullptr || !node->takes_focus()) {
        return;
    }
    if (const WidgetNode* const steered = area(); steered != nullptr && node->is_inside(*steered)) {
        choose(*node);
    } else if (node->takes_text() && !in_dialog) {
        borrowed_ = true;
        choose(*node);
    }
}

/// In place of one that has gone, its nearest neighbour.
std::shared_ptr<WidgetNode> Focus::find_focus() {
    WidgetNode& scope = ui_->top_scope();
    const std::shared_ptr<WidgetNode> chosen = living(scope.chosen_focus);
    if (chosen) {
        // Whether one that scrolls takes the focus depends on its size.
        chosen->settle_bounds();
    }
    const bool usable = chosen && chosen->is_shown() && chosen->is_enabled() && chosen->takes_focus();
    borrowed_ = borrowed_ && (usable || scope.is_modal());
    WidgetNode* const within = area();
    if (usable && within != nullptr) {
        return living(scope.chosen_focus);
    }
    const std::vector<WidgetNode*> found =
        within == nullptr || within == ui_->root.get() ? std::vector<WidgetNode*>() : focusable_in(*within);
    if (!scope.is_modal() && (within == nullptr || within == ui_->root.get())) {
        given_.reset();
    }
    const auto distance = [&](const WidgetNode* node) {
        return scope.focus_place ? (node->bounds.center() - *scope.focus_place).length() : 0.0F;
    };
    return found.empty() ? nullptr : std::ranges::min(found, {}, distance)->shared_from_this();
}

void Focus::settle() {
    const std::shared_ptr<WidgetNode> next = find_focus();
    ui_->top_scope().chosen_focus = next;
    ui_->top_scope().focus_place = next ? std::optional(next->bounds.center()) : std::nullopt;
    if (!next) {
        ui_->dragging.cancel_unless_pointer_carries();
    }
    const std::shared_ptr<WidgetNode> last = current();
    if (next == last) {
        return;
    }
    current_ = next;
    for (const auto& node : {last, next}) {
        if (node) {
            node->focused = node == next;
            node->on_focus_changed();
        }
    }
    reveal();
}

void Focus::reveal() const {
    // What is being pressed must not slide away from under the pointer.
    if (const auto node = current(); node && !node->pressed) {
        node->scroll_into_sight();
    }
}

bool Focus::take(const Control& control, bool repeated) {
    if (repeated) {
        return repeating_ == control;
    }
    repeating_ = control;
    ui_->claim(control);
    return true;
}

/// A dialog takes every press, as one that closes it may follow before the actions are told.
bool Focus::wants(std::optional<UiCommand> command) const {
    if (ui_->top_scope().is_modal() || (command && ui_->dragging.active())) {
        return true;
    }
    const std::shared_ptr<WidgetNode> node = current();
    return command && node && (command != UiCommand::cancel || borrowed_) &&
           (command != UiCommand::grab || !node->options.drag_as.empty());
}

/// Only if the game has no use for the key.
bool Focus::may_start_with_tab() const {
    const Actions& actions = ui_->engine->input.actions();
    return !focusable_in(*ui_->root).empty() &&
           std::ranges::none_of(actions.button_names(), [&](const std::string& name) {
               return std::ranges::count(actions.bindings(name), Control(Key::tab)) > 0;
           });
}

void Focus::handle(const KeyEvent& event) {
    const bool repeated = event.action == KeyAction::repeated;
    if (event.action == KeyAction::released && repeating_ == Control(event.key)) {
        repeating_.reset();
    }
    if (event.action == KeyAction::released || ui_->is_capturing()) {
        return;
    }
    const std::shared_ptr<WidgetNode> node = current();
    std::optional<UiCommand> command = command_of(event);
    if (ui_->top_scope().accepts_with(event.key)) {
        command = UiCommand::accept;
    } else if (command == UiCommand::accept && event.modifiers.shift && node &&
               !node->options.drag_as.empty()) {
        command = UiCommand::grab;
    }
    const bool typing = node && node->takes_text() && event.key != Key::escape &&
                        (event.key < Key::f1 || event.key > Key::f12);
    const bool wanted = typing || wants(command) ||
                        (command >= UiCommand::next && event.key == Key::tab && may_start_with_tab());
    if (!wanted || !take(event.key, repeated) || (typing && node->on_key(event))) {
        return;
    }
    if (command && (!repeated || *command < UiCommand::accept)) {
        obey(*command);
    }
}

void Focus::handle(const TextEvent& event) const {
    if (const auto node = current()) {
        node->on_text(event);
    }
}

void Focus::handle(const GamepadButtonEvent& event) {
    // A thumb cannot let go as quickly as the devices repeat.
    constexpr std::chrono::milliseconds between_repeats{110};
    const std::optional<UiCommand> command =
        ui_->top_scope().accepts_with(event.button) ? UiCommand::accept : command_of(event.button);
    if (!wants(command) || ui_->is_capturing()) {
        repeating_ = event.repeated ? repeating_ : std::nullopt;
        return;
    }
    const Nanoseconds now = ui_->engine->real_time;
    if (take({event.button, event.slot}, event.repeated) && command &&
        (!event.repeated || (*command < UiCommand::accept && now >= next_pad_repeat_))) {
        next_pad_repeat_ = now + between_repeats;
        obey(*command);
    }
}

bool Focus::carry(UiCommand command) {
    const std::shared_ptr<WidgetNode> node = current();
    const std::optional<int> part = node ? std::optional(node->focused_part()) : std::nullopt;
    if (ui_->dragging.active() && command >= UiCommand::accept) {
        ui_->dragging.drop_on(command == UiCommand::cancel ? nullptr : node.get(), part);
        return true;
    }
    return command == UiCommand::grab && node && ui_->dragging.pick_up(*node, part);
}

void Focus::obey(UiCommand command) {
    ui_->focus_leads = true;
    if (carry(command)) {
        return;
    }
    const std::shared_ptr<WidgetNode> node = current();
    if (command == UiCommand::cancel) {
        cancel();
    } else if (command == UiCommand::next || command == UiCommand::previous) {
        cycle(command == UiCommand::next ? 1 : -1);
    } else if (node) {
        steer(*node, command);
    }
}

void Focus::steer(WidgetNode& node, UiCommand command) {
    // A game's own widget may have removed itself, or given the focus away.
    if (node.on_command(command) || current().get() != &node) {
        ui_->settle();
        reveal();
    } else if (command <= UiCommand::down) {
        move(command);
    } else {
        for (WidgetNode* above = node.parent;
             above != nullptr && !above->shared_from_this()->on_command(command); above = above->parent) {
        }
    }
}

void Focus::cancel() {
    if (const std::shared_ptr<WidgetNode> scope = ui_->top_scope().shared_from_this(); scope->is_modal()) {
        scope->on_command(UiCommand::cancel);
    } else {
        give_back();
    }
}

void Focus::cycle(int step) {
    const bool starting = area() == nullptr;
    const std::vector<WidgetNode*> all = focusable_in(starting ? *ui_->root : *area());
    const auto count = std::ssize(all);
    const auto place = std::ranges::find(all, current().get()) - all.begin();
    if (count > 0) {
        borrowed_ = borrowed_ || starting;
        choose(*all[place == count && step > 0 ? 0 : (place + count + step) % count]);
    }
}

void Focus::move(UiCommand direction) {
    const std::shared_ptr<WidgetNode> from = current();
    WidgetNode* best = nullptr;
    float least = std::numeric_limits<float>::infinity();
    // Nearest in the tree first: on the screen, what lies after a scroll panel overlaps its hidden rest.
    const WidgetNode* const limit = area();
    for (WidgetNode* around = from.get(); around != limit && around->parent != nullptr && least > 1e5F;) {
        around = around->parent;
        if (around->scroller() == nullptr && around != limit) {
            continue;
        }
        for (WidgetNode* const other : focusable_in(*around)) {
            const Rect seen = part_in_sight(*other, *around);
            if (const float cost = cost_of_move(from->bounds, seen, direction);
                other != from.get() && !seen.empty() && cost < least) {
                least = cost;
                best = other;
            }
        }
    }
    if (best) {
        choose(*best);
    }
}

}  // namespace tethys::detail
