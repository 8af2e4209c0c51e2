#include "widgets/scrolling.hpp"

#include "widgets/ui_state.hpp"

namespace tethys::detail {

float ScrollingNode::line() const { return look().line_height; }

void ScrollingNode::set_extent(const Rect& viewport, float height) {
    viewport_ = viewport;
    height_ = height;
    offset_ = std::min(offset_, range());
}

bool ScrollingNode::scroll_to(float offset) {
    offset = std::clamp(offset, 0.0F, range());
    const bool moves = std::exchange(offset_, offset) != offset;
    if (moves) {
        request_layout();
    }
    return moves;
}

float ScrollingNode::reveal(const Rect& area) {
    const float before = offset_;
    scroll_by(std::min(std::max(area.bottom() - viewport_.bottom(), 0.0F), area.y - viewport_.y));
    return offset_ - before;
}

void ScrollingNode::transfer(Archive& archive) {
    WidgetNode::transfer(archive);
    archive.field("offset", offset_);
    archive.keep(viewport_);
    archive.keep(height_);
    archive.keep(held_at_);
}

bool ScrollingNode::on_command(UiCommand command) {
    switch (command) {
        case UiCommand::up: return scroll_by(-line());
        case UiCommand::down: return scroll_by(line());
        case UiCommand::page_up: return scroll_by(line() - viewport_.height);
        case UiCommand::page_down: return scroll_by(viewport_.height - line());
        case UiCommand::home: return scroll_to(0.0F);
        case UiCommand::end: return scroll_to(range());
        default: return false;
    }
}

Rect ScrollingNode::thumb() const {
    const float length =
        std::min(std::max(viewport_.height * viewport_.height / height_, line()), viewport_.height / 1.1F);
    return look().mirrored(
        {bounds.right() - line() / 2.0F, viewport_.y + (viewport_.height - length) * offset_ / range(),
         line() / 2.0F, length},
        bounds);
}

bool ScrollingNode::grab_bar(Vec2 point) {
    const Rect grip = thumb();
    if (!bounds.contains(point) || (look().locale.mirrored ? point.x > grip.right() : point.x < grip.x)) {
        return false;
    }
    held_at_ = grip.contains(point) ? point.y - grip.y : grip.height / 2.0F;
    drag_bar(point);
    return true;
}

void ScrollingNode::drag_bar(Vec2 point) {
    if (overflows() && viewport_.height > 0.0F) {
        scroll_to((point.y - held_at_ - viewport_.y) / (viewport_.height - thumb().height) * range());
    }
}

void ScrollingNode::draw_bar(Canvas& canvas, Color color) const {
    if (overflows()) {
        const Rect bar = inset(thumb(), {line() / 8.0F, 0.0F});
        canvas.draw_rect(bar, {color}, bar.width / 2.0F);
    }
}

void WidgetNode::scroll_into_sight() {
    settle_bounds();
    Rect area = focus_area();
    for (WidgetNode* above = parent; above != nullptr; above = above->parent) {
        area.y -= above->scroller() ? above->scroller()->reveal(area) : 0.0F;
    }
}

}  // namespace tethys::detail
