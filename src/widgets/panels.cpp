#include "core/checks.hpp"
#include "widgets/scrolling.hpp"
#include "widgets/stacking.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class StackNode final : public WidgetNode {
public:
    explicit StackNode(const StackOptions& stack) : stack_(stack) {
        require_in_range(stack.gap.value_or(0.0F), 0.0F, 1e6F, "a stack's gap");
    }

private:
    float margin() const { return stack_.panel ? 2.0F * ui->look.padding : 0.0F; }

    bool is_solid() const override { return stack_.panel; }
    float natural_width() override { return Stacking(*this, stack_).width() + 2.0F * margin(); }
    float natural_height(float width) override {
        return Stacking(*this, stack_).height(std::max(width - 2.0F * margin(), 0.0F)) + 2.0F * margin();
    }
    void arrange() override { Stacking(*this, stack_).place(inset(bounds, {margin(), margin()})); }

    void draw(Canvas& canvas) override {
        if (stack_.panel) {
            ui->look.draw_panel(canvas, bounds);
        }
        WidgetNode::draw(canvas);
    }

    StackOptions stack_;
};

class ScrollPanelNode : public ScrollingNode {
public:
    explicit ScrollPanelNode(const StackOptions& stack) : stack_(stack) {}

protected:
    /// The bar lies in the right one.
    virtual Vec2 margins() const {
        return {std::max(2.0F * ui->look.padding, 0.6F * line()), ui->look.padding};
    }
    virtual void draw_background(Canvas& canvas) const {
        ui->look.draw_box(canvas, bounds, ui->look.theme.well);
    }

    float natural_width() override { return Stacking(*this, stack_).width() + 2.0F * margins().x; }

private:
    float natural_height(float width) override {
        return Stacking(*this, stack_).height(std::max(width - 2.0F * margins().x, 0.0F)) +
               2.0F * margins().y;
    }

    void arrange() override {
        const Stacking stacking(*this, stack_);
        const Rect inner = inset(bounds, margins());
        const float height = stacking.height(inner.width);
        set_extent(inner, height);
        stacking.place({inner.x, inner.y - offset(), inner.width, std::max(height, inner.height)});
    }

    void draw(Canvas& canvas) override {
        draw_background(canvas);
        {
            const auto saved = canvas.save();
            canvas.clip_to(inset(bounds, {0.0F, margins().y / 2.0F}));
            WidgetNode::draw(canvas);
        }
        draw_bar(canvas, ui->look.theme.hovered);
        ui->look.draw_focus(canvas, *this, bounds);
    }

    StackOptions stack_;
};

class DialogNode final : public ScrollPanelNode {
public:
    explicit DialogNode(const DialogOptions& dialog)
        : ScrollPanelNode({}), cancellable_(dialog.cancellable), on_cancel_(dialog.on_cancel) {}

    /// The row of buttons, which stays last.
    std::weak_ptr<WidgetNode> footer;

private:
    bool is_modal() const override { return true; }
    Vec2 margins() const override {
        return Vec2{1.0F, 1.0F} * (ScrollPanelNode::margins().x + ui->look.padding);
    }

    /// A long text wraps, and does not stretch it across the screen.
    float natural_width() override {
        const float em = ui->look.em;
        float controls = 0.0F;
        for (const auto& child : children) {
            const bool text = child->children.empty() && !child->is_control();
            controls =
                std::max(controls,
                         text || !child->options.visible ? 0.0F : child->wanted_width() + 2.0F * margins().x);
        }
        return std::max(std::clamp(ScrollPanelNode::natural_width(), 12.0F * em, 28.0F * em), controls);
    }

    Nodes::iterator insertion_point() override {
        return !children.empty() && children.back() == footer.lock() ? children.end() - 1 : children.end();
    }

    void draw_background(Canvas& canvas) const override {
        canvas.fill_rect(parent->bounds, ui->look.theme.backdrop);
        ui->look.draw_panel(canvas, bounds);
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
    WidgetAccess::node<DialogNode>(handle).footer = WidgetAccess::find(row);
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

using detail::WidgetAccess;

StackPanel Container::add_stack(const StackOptions& stack, const WidgetOptions& options) const {
    return WidgetAccess::add<StackPanel, detail::StackNode>(*this, stack, options);
}

ScrollPanel Container::add_scroll_panel(const WidgetOptions& options) const {
    return WidgetAccess::add<ScrollPanel, detail::ScrollPanelNode>(*this, StackOptions{}, options);
}

float ScrollPanel::offset() const {
    const auto& node = WidgetAccess::node<detail::ScrollingNode>(*this);
    node.ui->settle();
    return node.offset();
}

void ScrollPanel::set_offset(float offset) const {
    auto& node = WidgetAccess::node<detail::ScrollingNode>(*this);
    node.ui->settle();
    node.scroll_to(detail::require_finite(offset, "a scroll panel's offset"));
}

Dialog Ui::add_dialog(const DialogOptions& dialog, const WidgetOptions& options) const {
    auto handle = WidgetAccess::add<Dialog, detail::DialogNode>(*this, dialog, options);
    try {
        detail::fill_dialog(handle, dialog);
    } catch (...) {
        handle.remove();
        throw;
    }
    return handle;
}

}  // namespace tethys
