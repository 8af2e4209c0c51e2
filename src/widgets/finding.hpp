// Finding widgets by their text.

#pragma once

#include <ranges>

#include "widgets/ui_state.hpp"

namespace tethys::detail {

/// The frontmost visible `Node` under `parent` whose caption is `text`, or null.
template <class Node>
std::shared_ptr<WidgetNode> find_captioned(WidgetNode& parent, std::string_view text) {
    for (const auto& child : std::views::reverse(parent.children())) {
        const auto* const node = dynamic_cast<const Node*>(child.get());
        if (node != nullptr && node->is_shown() && node->caption.text() == text) {
            return child;
        }
        if (auto inner = find_captioned<Node>(*child, text)) {
            return inner;
        }
    }
    return nullptr;
}

template <class Handle, class Node>
Handle find_handle(const Container& container, std::string_view text) {
    WidgetNode& parent = node_of(container);
    // Which puts them in their order.
    parent.ui->settle();
    Handle handle;
    inside_of(handle) = find_captioned<Node>(parent, text);
    return handle;
}

/// Scrolls to the button or check box that has that text, and gives its middle. Throws unless a click there
/// would reach it.
Vec2 point_to_click(const Ui& ui, std::string_view text);

}  // namespace tethys::detail
