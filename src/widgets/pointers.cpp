#include "widgets/pointers.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "widgets/scrolling.hpp"
#include "widgets/ui_state.hpp"

namespace tethys::detail {
namespace {

WidgetNode* solid_at(WidgetNode& node, Vec2 point, bool for_hovering = false) {
    if (!node.options.visible) {
        return nullptr;
    }
    if (node.parent) {
        node.parent->place_child(node);
    }
    const bool inside = node.bounds.contains(point);
    if (inside || node.scroller() == nullptr) {
        for (const auto& child : node.children_between(point.y, point.y) | std::views::reverse) {
            if (WidgetNode* const found = solid_at(*child, point, for_hovering)) {
                return found;
            }
        }
    }
    const bool notices = for_hovering && (node.options.on_hover != nullptr || !node.options.tooltip.empty());
    return (inside && (node.is_solid() || notices)) || node.is_modal() ? &node : nullptr;
}

/// It, or the nearest that holds it, that has more than shows.
ScrollingNode* scroller_around(WidgetNode* node) {
    while (node != nullptr &&
           (node->scroller() == nullptr || !node->scroller()->overflows() || !node->is_enabled())) {
        node = node->parent;
    }
    return node ? node->scroller() : nullptr;
}

void set_flag(const std::shared_ptr<WidgetNode>& node, bool WidgetNode::* flag, bool value) {
    if (node && std::exchange(*node.*flag, value) != value) {
        node->request_redraw();
    }
}

}  // namespace

WidgetNode* Pointers::hit(Vec2 point) const { return solid_at(*ui_->root, point); }

WidgetNode* Pointers::pointed_at(Vec2 point) const {
    WidgetNode* const node = solid_at(*ui_->root, point, true);
    return node != nullptr && node->bounds.contains(point) ? node : nullptr;
}

std::optional<Vec2> Pointers::resting_point() const {
    if (ui_->engine->input.device_in_use() != InputDevice::touch) {
        return mouse_;
    }
    const bool rests = !grips_.empty() && grips_.back().mode == Grip::Mode::pressing;
    return rests ? std::optional(grips_.back().last) : std::nullopt;
}

WidgetNode* Pointers::control_at(Vec2 point) const {
    WidgetNode* const node = hit(point);
    return node != nullptr && node->is_control() && node->is_enabled() ? node : nullptr;
}

void Pointers::settle() {
    WidgetNode* const under = mouse_ ? control_at(*mouse_) : nullptr;
    if (const auto last = living(hovered_); last.get() != under) {
        set_flag(last, &WidgetNode::hovered, false);
        hovered_ = under ? under->weak_from_this() : std::weak_ptr<WidgetNode>();
        set_flag(living(hovered_), &WidgetNode::hovered, true);
    }
}

void Pointers::handle(const MouseEvent& event) {
    const Input& input = ui_->engine->input;
    ui_->focus_leads = false;
    mouse_ = input.mouse().captured() ? std::nullopt : std::optional(event.position);
    settle();
    if (event.button == MouseButton::left && !event.down) {
        // Losing the window's focus releases the button too.
        release({}, event.position, !input.focused() || !mouse_);
    } else if (!mouse_ || ui_->is_capturing()) {
        return;
    } else if (event.button && event.down) {
        if (hit(event.position)) {
            ui_->claim(*event.button);
        }
        if (event.button == MouseButton::left) {
            press({}, event.position);
        } else if (WidgetNode& scope = ui_->top_scope(); scope.accepts_with(*event.button)) {
            scope.shared_from_this()->on_backdrop_press(event.position);
        }
    } else if (event.wheel != Vec2{}) {
        turn_wheel(event);
    } else {
        drag({}, event.position);
    }
}

void Pointers::handle(const TouchPoint& point) {
    ui_->focus_leads = false;
    if (point.phase == TouchPhase::moved) {
        drag(point.id, point.position);
    } else if (point.phase != TouchPhase::began) {
        release(point.id, point.position, point.phase == TouchPhase::cancelled);
    } else if (!ui_->is_capturing()) {
        press(point.id, point.position);
    }
}

/// Desktops and browsers also report the first finger as the mouse.
bool Pointers::is_echo(const Press& press) {
    constexpr std::chrono::milliseconds soon{100};
    const bool echo = last_press_ && last_press_->finger.has_value() != press.finger.has_value() &&
                      press.time - last_press_->time < soon &&
                      (press.point - last_press_->point).length() * ui_->surface->layout.scale <
                          4.0F * ui_->surface->display.density;
    last_press_ = echo ? std::nullopt : std::optional(press);
    return echo;
}

void Pointers::press(Finger finger, Vec2 point) {
    if (is_echo({finger, point, ui_->engine->real_time})) {
        return;
    }
    ui_->dragging.cancel_unless_pointer_carries();
    Grip grip{finger, point, ui_->engine->real_time};
    WidgetNode* control = control_at(point);
    if (ScrollingNode* const scroller = scroller_around(hit(point))) {
        grip.scroller = scroller->weak_from_this();
        if (scroller->grab_bar(point)) {
            grip.mode = Grip::Mode::on_bar;
            control = nullptr;
        }
    }
    if (control != nullptr && control->pressed) {
        return;
    }
    const std::shared_ptr<WidgetNode> kept = control ? control->shared_from_this() : nullptr;
    grip.control = kept;
    grips_.push_back(grip);
    set_flag(kept, &WidgetNode::pressed, true);
    ui_->focus.follow_pointer(control);
    ui_->settle();
    if (kept && (!kept->slides() || !living(grip.scroller)) && kept->on_press(point)) {
        grips_.back().mode = Grip::Mode::following;
    } else if (WidgetNode& scope = ui_->top_scope(); !kept && grip.mode == Grip::Mode::pressing) {
        scope.shared_from_this()->on_backdrop_press(point);
    }
}

/// Where a finger could also be scrolling, it must move sideways or be held for a moment first.
bool Pointers::starts_carrying(const Grip& grip, Vec2 point) const {
    constexpr std::chrono::milliseconds moment{300};
    const std::shared_ptr<WidgetNode> control = living(grip.control);
    const Vec2 moved = point - grip.last;
    const bool scrolls = grip.finger && living(grip.scroller) && std::abs(moved.y) > std::abs(moved.x) &&
                         ui_->engine->real_time - grip.since < moment;
    return control && grip.mode == Grip::Mode::pressing && moved.length() > ui_->look.em / 2.0F && !scrolls &&
           ui_->dragging.pick_up(*control, control->part_at(grip.last));
}

void Pointers::drag(Finger finger, Vec2 point) {
    const auto grip = std::ranges::find(grips_, finger, &Grip::finger);
    if (grip == grips_.end()) {
        return;
    }
    if (grip->mode == Grip::Mode::carrying || starts_carrying(*grip, point)) {
        grip->mode = Grip::Mode::carrying;
        ui_->dragging.move_to(point);
    } else {
        slide(*grip, point);
    }
}

void Pointers::slide(Grip& grip, Vec2 point) {
    const std::shared_ptr<WidgetNode> control = living(grip.control);
    const std::shared_ptr<WidgetNode> holder = living(grip.scroller);
    ScrollingNode* const scroller = holder && holder->is_shown() ? holder->scroller() : nullptr;
    if (const Vec2 moved = point - grip.last;
        control && control->slides() &&
        std::abs(moved.x) > std::max(std::abs(moved.y), ui_->look.em / 4.0F)) {
        grip.mode = Grip::Mode::following;
    }
    if (grip.mode == Grip::Mode::following) {
        if (control && control->is_shown() && control->is_enabled() &&
            &control->scope() == &ui_->top_scope()) {
            control->settle_bounds();
            control->on_drag(point);
        }
    } else if (scroller != nullptr && grip.mode == Grip::Mode::on_bar) {
        scroller->drag_bar(point);
    } else if (scroller != nullptr && (grip.mode == Grip::Mode::scrolling ||
                                       std::abs(point.y - grip.last.y) > ui_->look.em / 2.0F)) {
        grip.mode = Grip::Mode::scrolling;
        set_flag(living(std::exchange(grip.control, {})), &WidgetNode::pressed, false);
        scroller->scroll_by(std::exchange(grip.last, point).y - point.y);
    }
}

void Pointers::release(Finger finger, Vec2 point, bool cancelled) {
    if (!cancelled) {
        drag(finger, point);
    }
    const auto grip = std::ranges::find(grips_, finger, &Grip::finger);
    if (grip == grips_.end()) {
        return;
    }
    const std::shared_ptr<WidgetNode> control = living(grip->control);
    const bool was_carrying = grip->mode == Grip::Mode::carrying;
    grips_.erase(grip);
    set_flag(control, &WidgetNode::pressed, false);
    ui_->settle();
    if (was_carrying) {
        WidgetNode* const target = cancelled ? nullptr : pointed_at(point);
        ui_->dragging.drop_on(target, target ? target->part_at(point) : std::nullopt);
    } else if (control && !cancelled && control_at(point) == control.get()) {
        control->on_click(point);
    }
}

void Pointers::turn_wheel(const MouseEvent& event) {
    WidgetNode* const under = hit(event.position);
    if (under == nullptr) {
        return;
    }
    ui_->claim(MouseButton::wheel_up);
    ui_->claim(MouseButton::wheel_down);
    // One that is at its end passes the turn on to the one around it.
    for (ScrollingNode* scroller = scroller_around(under); scroller != nullptr;
         scroller = scroller_around(scroller->parent)) {
        if (scroller->scroll_by(-event.wheel.y * 3.0F * scroller->line())) {
            break;
        }
    }
}

}  // namespace tethys::detail
