#include "widgets/node.hpp"

#include <fmt/core.h>

#include "core/checks.hpp"
#include "draw/texture.hpp"
#include "scene/simulation.hpp"
#include "widgets/ui_state.hpp"

namespace tethys::detail {

void check_widget_options(const WidgetOptions& options) {
    constexpr float far = 1e6F;
    for (const float Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        if (options.pin.*axis != WidgetOptions().pin.*axis) {
            require_in_range(options.pin.*axis, 0.0F, 1.0F, "a widget's pin");
        }
        require_in_range(options.position.*axis, -far, far, "a widget's position");
        require_in_range(options.size.*axis, 0.0F, far, "a widget's size");
    }
    require_in_range(options.grow, 0.0F, far, "a widget's share of spare room");
    require_in_range(options.opacity, 0.0F, 1.0F, "a widget's opacity");
    require_in_range(options.tooltip.size(), std::size_t{0}, TextLayout::max_bytes,
                     "the length of a tooltip");
}

void require_not_drawing(const WidgetNode& node) {
    if (node.ui->game_is_drawing) {
        throw Error(ErrorCode::invalid_state, "a widget's on_draw cannot add, remove or reorder widgets");
    }
}

void throw_stale_widget() {
    throw Error(ErrorCode::stale_handle, "the widget is empty or has been removed: check exists() first");
}

std::shared_ptr<WidgetNode> living(const std::weak_ptr<WidgetNode>& node) {
    std::shared_ptr<WidgetNode> found = node.lock();
    return found && found->ui != nullptr ? found : nullptr;
}

std::shared_ptr<WidgetNode> find_node(const Widget& handle) {
    if (const std::shared_ptr<WidgetNode> node = living(inside_of(handle))) {
        node->ui->wake();
    }
    return living(inside_of(handle));
}

void WidgetNode::transfer(Archive& archive) {
    archive.field("pin", options.pin);
    archive.field("position", options.position);
    archive.field("size", options.size);
    archive.field("grow", options.grow);
    archive.field("z_order", options.z_order);
    archive.field("visible", options.visible);
    archive.field("enabled", options.enabled);
    archive.field("opacity", options.opacity);
    archive.field("tooltip", options.tooltip);
    archive.keep(options.style);
    archive.keep(style_version_);
    archive.field("pressed", pressed);
    archive.field("focused", focused);
    archive.keep(ui);
    archive.keep(parent);
    archive.keep(place_in_parent);
    archive.keep(bounds);
    archive.keep(hovered);
    archive.keep(chosen_focus);
    archive.keep(focus_place);
    archive.keep(children_);
    archive.keep(removed_children_);
    archive.keep(width_);
    archive.keep(height_);
    archive.keep(arranged_);
    inspect(archive, "children", children_.size() - removed_children_);
    for (std::size_t index = 0; const std::shared_ptr<WidgetNode>& child : children_) {
        if (child) {
            transfer_item(archive, index++, *child);
        }
    }
}

void WidgetNode::set_aside(Nodes& listed) {
    listed.push_back(shared_from_this());
    ui = nullptr;
    for (const auto& child : children()) {
        child->set_aside(listed);
    }
}

const WidgetNode::Nodes& WidgetNode::children() {
    if (std::exchange(removed_children_, 0) > 0) {
        std::erase(children_, nullptr);
        number_children(0);
    }
    return children_;
}

void WidgetNode::number_children(std::size_t first) {
    for (std::size_t place = first; place < children_.size(); ++place) {
        if (children_[place]) {
            children_[place]->place_in_parent = place;
        }
    }
}

void WidgetNode::sort_children(bool (*before)(const WidgetNode&, const WidgetNode&)) {
    children();
    std::ranges::stable_sort(children_,
                             [&](const auto& one, const auto& other) { return before(*one, *other); });
    number_children(0);
}

void WidgetNode::add(const std::shared_ptr<WidgetNode>& child, const WidgetOptions& child_options) {
    require_not_drawing(*this);
    check_widget_options(child_options);
    if (child_options.style) {
        // A bad style is refused now, and not in the next frame.
        look().changed_by(child_options);
    }
    if (child_options.follow != Sprite() && (parent != nullptr || !child_options.follow.exists())) {
        throw Error(ErrorCode::invalid_argument,
                    "a widget can follow only a sprite that exists, and only if it is directly on the ui");
    }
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
    child->followed_serial = child_options.follow.exists() ? serial_of(child_options.follow) : 0;
    const WidgetNode* const next = insertion_point();
    const std::size_t place = next ? next->place_in_parent : children_.size();
    children_.insert(children_.begin() + static_cast<std::ptrdiff_t>(place), child);
    number_children(place);
    if (child->always_ticks()) {
        ui->tickers.push_back(child);
    }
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
    parent->children_[place_in_parent] = nullptr;
    if (2 * ++parent->removed_children_ > parent->children_.size()) {
        parent->children();
    }
    detach();
    state.note_change_of(*this);
}

void WidgetNode::remove_children(bool all) {
    // They are destroyed last, as what their functions have captured may use the tree as it goes.
    const Nodes gone = children();
    children_.clear();
    for (const auto& child : gone) {
        child->has_own_owner() && !all ? children_.push_back(child) : child->detach();
    }
    number_children(0);
    on_child_changed(0);
    if (ui) {
        ui->note_change_of(*this);
    }
}

void WidgetNode::detach() {
    for (const auto& child : children()) {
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

void WidgetNode::forget_look() { style_version_ = new_version(); }

const Look& WidgetNode::look() const {
    const std::shared_ptr<WidgetNode> owner = living(opener);
    const WidgetNode* const above = owner ? owner.get() : parent;
    const Look& outer = above ? above->look() : ui->look;
    if (!options.style && options.translate) {
        return outer;
    }
    if (const std::pair source(outer.version, style_version_); !own_look_ || own_look_source_ != source) {
        own_look_ = std::make_shared<const Look>(outer.changed_by(options));
        own_look_source_ = source;
    }
    return *own_look_;
}

float WidgetNode::wanted_width() {
    if (std::exchange(width_.look, look().version) != look().version) {
        width_.result = options.size.x > 0.0F ? options.size.x : natural_width();
    }
    return width_.result;
}

float WidgetNode::wanted_height(float width) {
    if (height_.look != look().version || height_.given != width) {
        height_ = {look().version, width, options.size.y > 0.0F ? options.size.y : natural_height(width)};
    }
    return height_.result;
}

void WidgetNode::place(const Rect& area) {
    if (std::exchange(arranged_, look().version) == look().version && bounds == area) {
        return;
    }
    bounds = area;
    arrange();
}

void WidgetNode::settle_bounds() {
    if (parent != nullptr && is_shown()) {
        parent->settle_bounds();
        parent->place_child(*this);
    }
}

Rect area_in_clip(const Canvas& canvas) {
    const Transform to_frame = canvas.transform();
    const Vec2 corner = (canvas.clip().position() - to_frame.origin) / to_frame.x_axis.x;
    const Vec2 size = canvas.clip().size() / to_frame.x_axis.x;
    return {corner.x, corner.y, size.x, size.y};
}

void WidgetNode::draw(Canvas& canvas) {
    const Rect sight = area_in_clip(canvas);
    for (const auto& child : children_between(sight.y, sight.bottom())) {
        if (!child->options.visible) {
            continue;
        }
        place_child(*child);
        // What a stack holds may lie outside it.
        const bool may_overflow = child->scroller() == nullptr && !child->children().empty();
        if (child->is_modal() || may_overflow || child->bounds.overlaps(sight)) {
            child->draw_with_opacity(canvas);
        }
    }
}

void WidgetNode::draw_with_opacity(Canvas& canvas) {
    if (options.opacity == 1.0F) {
        draw(canvas);
    } else if (options.opacity > 0.0F) {
        const auto group = canvas.group({.tint = colors::white.faded(options.opacity)});
        draw(canvas);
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
        if (node->parent) {
            node->parent->on_child_changed(node->place_in_parent);
        }
    }
    if (ui) {
        ui->layout_stale = true;
    }
}

}  // namespace tethys::detail
