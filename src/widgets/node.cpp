#include "widgets/node.hpp"

#include <fmt/core.h>

#include "core/checks.hpp"
#include "widgets/ui_state.hpp"

namespace tethys::detail {

void check_widget_options(const WidgetOptions& options) {
    constexpr float far = 1e6F;
    for (const float Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        require_in_range(options.pin.*axis, 0.0F, 1.0F, "a widget's pin");
        require_in_range(options.position.*axis, -far, far, "a widget's position");
        require_in_range(options.size.*axis, 0.0F, far, "a widget's size");
    }
    require_in_range(options.grow, 0.0F, far, "a widget's share of spare room");
}

void WidgetAccess::throw_stale() {
    throw Error(ErrorCode::stale_handle, "the widget is empty or has been removed: check exists() first");
}

void WidgetNode::add(const std::shared_ptr<WidgetNode>& child, const WidgetOptions& child_options) {
    check_widget_options(child_options);
    int depth = 0;
    for (const WidgetNode* above = parent; above != nullptr; above = above->parent) {
        ++depth;
    }
    if (depth >= Container::max_depth) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("widgets may be nested at most {} deep", Container::max_depth));
    }
    child->ui = ui;
    child->parent = this;
    child->options = child_options;
    children.insert(insertion_point(), child);
    ui->note_change_of(*child);
}

void WidgetNode::remove() {
    if (parent == nullptr) {
        remove_children();
        return;
    }
    const std::shared_ptr<WidgetNode> self = shared_from_this();
    UiState& state = *ui;
    request_layout();
    parent->children.erase(std::ranges::find(parent->children, self));
    detach();
    state.note_change_of(*this);
}

void WidgetNode::remove_children(bool all) {
    // They are destroyed last, as what their functions have captured may use the tree as it goes.
    const Nodes gone = std::exchange(children, {});
    for (const auto& child : gone) {
        child->has_own_owner() && !all ? children.push_back(child) : child->detach();
    }
    if (ui) {
        ui->note_change_of(*this);
    }
}

void WidgetNode::detach() {
    for (const auto& child : children) {
        child->detach();
    }
    if (std::exchange(focused, false)) {
        on_focus_changed();
    }
    on_removed();
    ui = nullptr;
    parent = nullptr;
}

bool WidgetNode::is_shown() const {
    return ui != nullptr && options.visible && (parent == nullptr || parent->is_shown());
}
bool WidgetNode::is_enabled() const { return options.enabled && (parent == nullptr || parent->is_enabled()); }
WidgetNode& WidgetNode::scope() { return parent == nullptr || is_modal() ? *this : parent->scope(); }

float WidgetNode::wanted_width() {
    if (std::exchange(width_.look, ui->look.version) != ui->look.version) {
        width_.result = options.size.x > 0.0F ? options.size.x : natural_width();
    }
    return width_.result;
}

float WidgetNode::wanted_height(float width) {
    if (height_.look != ui->look.version || height_.given != width) {
        height_ = {ui->look.version, width, options.size.y > 0.0F ? options.size.y : natural_height(width)};
    }
    return height_.result;
}

void WidgetNode::place(const Rect& area) {
    if (std::exchange(arranged_, ui->look.version) == ui->look.version && bounds == area) {
        return;
    }
    extent = bounds = area;
    arrange();
    for (const auto& child : children) {
        extent = child->options.visible && scroller() == nullptr ? extent.united(child->extent) : extent;
    }
}

void WidgetNode::draw(Canvas& canvas) {
    const PixelRect& clip = canvas.clip();
    const Rect sight{clip.position().x, clip.position().y, clip.size().x, clip.size().y};
    for (const auto& child : children) {
        if (child->options.visible &&
            (child->is_modal() || canvas.transform().bounds_of(child->extent).overlaps(sight))) {
            child->draw(canvas);
        }
    }
}

void WidgetNode::request_redraw() const {
    if (ui) {
        ui->surface->redraw_requested = true;
    }
}

void WidgetNode::request_layout() {
    request_redraw();
    for (WidgetNode* node = this; node != nullptr; node = node->parent) {
        node->width_.look = node->height_.look = node->arranged_ = 0;
    }
    if (ui) {
        ui->layout_stale = true;
    }
}

}  // namespace tethys::detail
