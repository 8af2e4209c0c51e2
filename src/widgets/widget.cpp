#include "widgets/ui_state.hpp"

namespace tethys {
namespace {

using detail::add_node;
using detail::node_of;
using detail::WidgetNode;

template <class Value>
void set_option(const Widget& widget, Value WidgetOptions::* option, Value value) {
    WidgetNode& node = node_of(widget);
    if (node.options.*option != value) {
        WidgetOptions next = node.options;
        next.*option = std::move(value);
        detail::check_widget_options(next);
        node.options = next;
        node.ui->note_change_of(node);
    }
}

}  // namespace

bool Widget::exists() const { return find_node(*this) != nullptr; }

void Widget::remove() const {
    if (const auto node = find_node(*this)) {
        require_not_drawing(*node);
        node->remove();
    }
}

Rect Widget::bounds() const {
    WidgetNode& node = node_of(*this);
    node.ui->settle();
    node.settle_bounds();
    return node.is_shown() ? node.bounds : Rect{};
}

void Widget::set_position(Vec2 position) const { set_option(*this, &WidgetOptions::position, position); }
void Widget::set_size(Vec2 size) const { set_option(*this, &WidgetOptions::size, size); }

void Widget::set_z_order(int z_order) const {
    require_not_drawing(node_of(*this));
    set_option(*this, &WidgetOptions::z_order, z_order);
}

float Widget::opacity() const { return node_of(*this).options.opacity; }
void Widget::set_opacity(float opacity) const { set_option(*this, &WidgetOptions::opacity, opacity); }
void Widget::set_tooltip(std::string_view text) const {
    set_option(*this, &WidgetOptions::tooltip, std::string(text));
}

void Widget::set_style(const std::optional<WidgetStyle>& style) const {
    WidgetNode& node = node_of(*this);
    // A bad one is refused now, and not in the next frame.
    node.ui->look.changed_by({.style = style});
    node.options.style = style;
    node.forget_look();
    node.ui->note_change_of(node);
}

bool Widget::visible() const { return node_of(*this).options.visible; }
void Widget::set_visible(bool visible) const { set_option(*this, &WidgetOptions::visible, visible); }
bool Widget::enabled() const { return node_of(*this).options.enabled; }
void Widget::set_enabled(bool enabled) const { set_option(*this, &WidgetOptions::enabled, enabled); }

bool Widget::focused() const {
    const WidgetNode& node = node_of(*this);
    node.ui->settle();
    return node.focused;
}

void Widget::focus() const {
    WidgetNode& node = node_of(*this);
    node.ui->focus.give_to_first_in(node);
}

void Container::clear() const {
    require_not_drawing(node_of(*this));
    node_of(*this).remove_children();
}

}  // namespace tethys
