#include "widgets/dragging.hpp"

#include "widgets/ui_state.hpp"

namespace tethys::detail {

bool Dragging::active() const {
    const std::shared_ptr<WidgetNode> source = living(source_);
    return source && source->can_drag(part_) && &source->scope() == &ui_->top_scope();
}

bool Dragging::pick_up(WidgetNode& source, std::optional<int> part) {
    if (active() || source.options.drag_as.empty() || !part || !source.can_drag(*part)) {
        return false;
    }
    source_ = source.weak_from_this();
    part_ = *part;
    point_.reset();
    source.request_redraw();
    return true;
}

void Dragging::move_to(Vec2 point) {
    point_ = point;
    ui_->root->request_redraw();
}

void Dragging::cancel() {
    source_.reset();
    ui_->root->request_redraw();
}

void Dragging::cancel_unless_pointer_carries() {
    if (!point_ && !source_.expired()) {
        cancel();
    }
}

void Dragging::drop_on(WidgetNode* target, std::optional<int> part) {
    const std::shared_ptr<WidgetNode> source = active() ? living(source_) : nullptr;
    cancel();
    while (target != nullptr && !target->options.on_drop) {
        target = target->parent;
        part = 0;
    }
    if (!source || target == nullptr || !part || !target->is_enabled() ||
        (target == source.get() && part == part_)) {
        return;
    }
    const std::shared_ptr<WidgetNode> kept = target->shared_from_this();
    // A copy, as it may set its widget's options.
    notify(std::function(kept->options.on_drop), Drop{source->options.drag_as, part_, *part});
    if (kept->ui != nullptr) {
        kept->on_dropped_at(*part);
    }
}

void Dragging::draw(Canvas& canvas) const {
    const std::shared_ptr<WidgetNode> focused = ui_->focus.current();
    if (!active() || (!point_ && !focused)) {
        return;
    }
    const std::shared_ptr<WidgetNode> source = living(source_);
    // Over the focus it is lifted, so that what lies there still shows.
    const Vec2 middle = point_ ? *point_ : focused->focus_area().center() + Vec2{0.7F, -0.7F} * ui_->look.em;
    const auto group = canvas.group({.tint = colors::white.faded(0.8F)});
    canvas.translate(middle - source->area_of_part(part_).center());
    source->draw_part(canvas, part_);
}

}  // namespace tethys::detail
