#include "widgets/panels.hpp"

namespace tethys {
namespace detail {
namespace {

class DialogNode final : public ScrollPanelNode {
public:
    explicit DialogNode(const DialogOptions& dialog)
        : ScrollPanelNode({}), cancellable_(dialog.cancellable), on_cancel_(dialog.on_cancel) {}

    /// The row of buttons, which stays last.
    std::weak_ptr<WidgetNode> footer;

private:
    bool is_modal() const override { return true; }
    Vec2 margins() const override {
        return Vec2{1.0F, 1.0F} * (ScrollPanelNode::margins().x + look().padding);
    }

    /// A long text wraps, and does not stretch it across the screen.
    float natural_width() override {
        const float em = look().em;
        return std::max(std::clamp(ScrollPanelNode::natural_width(), 12.0F * em, 28.0F * em),
                        stacking.widest_control() + 2.0F * margins().x);
    }

    const WidgetNode* insertion_point() override {
        const std::shared_ptr<WidgetNode> last = footer.lock();
        return last && last->parent == this ? last.get() : nullptr;
    }

    void draw_background(Canvas& canvas) const override {
        canvas.fill_rect(parent->bounds, look().theme.backdrop);
        look().draw_panel(canvas, bounds);
    }

    bool on_command(UiCommand command) override {
        if (command != UiCommand::cancel || !cancellable_ || !is_enabled()) {
            return ScrollPanelNode::on_command(command);
        }
        notify(on_cancel_);
        if (ui) {
            remove();
        }
        return true;
    }

    bool cancellable_;
    std::function<void()> on_cancel_;
};

void fill_dialog(const Dialog& handle, const DialogOptions& dialog) {
    if (!dialog.title.empty()) {
        handle.add_label({.text = dialog.title, .scale = 1.4F, .align = TextAlign::center});
    }
    if (!dialog.text.empty()) {
        handle.add_label({.text = dialog.text, .align = TextAlign::center});
    }
    if (dialog.buttons.empty()) {
        return;
    }
    const StackPanel row = handle.add_stack({.row = true});
    node_of<DialogNode>(handle).footer = find_node(row);
    for (const auto& [text, on_click] : dialog.buttons) {
        const auto close = [handle, then = on_click] {
            notify(then);
            handle.remove();
        };
        row.add_button({text, close}, {.grow = 1.0F});
    }
}

}  // namespace
}  // namespace detail

using detail::add_node;
using detail::node_of;

StackPanel Container::add_stack(const StackOptions& stack, const WidgetOptions& options) const {
    return add_node<StackPanel, detail::StackNode>(*this, stack, options);
}

ScrollPanel Container::add_scroll_panel(const WidgetOptions& options) const {
    return add_node<ScrollPanel, detail::ScrollPanelNode>(*this, StackOptions{}, options);
}

float ScrollPanel::offset() const {
    auto& node = node_of<detail::ScrollingNode>(*this);
    node.ui->settle();
    node.settle_bounds();
    return node.offset();
}

void ScrollPanel::set_offset(float offset) const {
    auto& node = node_of<detail::ScrollingNode>(*this);
    node.ui->settle();
    node.settle_bounds();
    node.scroll_to(detail::require_finite(offset, "a scroll panel's offset"));
}

Dialog Ui::add_dialog(const DialogOptions& dialog, const WidgetOptions& options) const {
    auto handle = add_node<Dialog, detail::DialogNode>(*this, dialog, options);
    detail::fill_or_remove(handle, [&] { detail::fill_dialog(handle, dialog); });
    return handle;
}

}  // namespace tethys
