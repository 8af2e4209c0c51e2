#include "core/checks.hpp"
#include "widgets/scrolling.hpp"
#include "widgets/stacking.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

/// The layout that a stack and a scroll panel share.
template <class Base>
class Stacked : public Base {
protected:
    explicit Stacked(const StackOptions& stack) : stacking(*this, stack) {}

    /// Between its edges and its children.
    virtual Vec2 margins() const = 0;
    /// Where its children lie.
    virtual Rect contents() = 0;

    float room_in(float width) const { return std::max(width - 2.0F * margins().x, 0.0F); }

    /// Its width is worked out as when it was measured, so that the measures hold.
    Rect inside_margins() const {
        const Rect inner = inset(this->bounds, margins());
        return {inner.x, inner.y, room_in(this->bounds.width), inner.height};
    }

    float natural_width() override { return stacking.width() + 2.0F * margins().x; }
    float natural_height(float width) override {
        return stacking.height(room_in(width)) + 2.0F * margins().y;
    }

    Stacking stacking;

    void transfer(Archive& archive) override {
        Base::transfer(archive);
        archive.field({}, stacking);
    }

private:
    void on_child_changed(std::size_t place) override { stacking.forget_from(place); }
    void place_child(WidgetNode& child) override { child.place(stacking.area_of(child, contents())); }

    std::span<const std::shared_ptr<WidgetNode>> children_between(float top, float bottom) override {
        return stacking.between(top, bottom, contents());
    }
};

class StackNode final : public Stacked<WidgetNode> {
public:
    explicit StackNode(const StackOptions& stack) : Stacked(stack), is_panel_(stack.panel) {
        require_in_range(stack.gap.value_or(0.0F), 0.0F, 1e6F, "a stack's gap");
    }

private:
    Vec2 margins() const override { return Vec2{2.0F, 2.0F} * (is_panel_ ? ui->look.padding : 0.0F); }
    Rect contents() override { return inside_margins(); }
    bool is_solid() const override { return is_panel_; }

    float spill(float width) override {
        return std::max(natural_height(width) - wanted_height(width), 0.0F) + stacking.spill(room_in(width));
    }

    void draw(Canvas& canvas) override {
        if (is_panel_) {
            ui->look.draw_panel(canvas, bounds);
        }
        WidgetNode::draw(canvas);
    }

    bool is_panel_;
};

class ScrollPanelNode : public Stacked<ScrollingNode> {
public:
    explicit ScrollPanelNode(const StackOptions& stack) : Stacked(stack) {}

protected:
    /// The bar lies in the right one.
    Vec2 margins() const override {
        return {std::max(2.0F * ui->look.padding, 0.6F * line()), ui->look.padding};
    }

    virtual void draw_background(Canvas& canvas) const {
        ui->look.draw_box(canvas, bounds, ui->look.theme.well);
    }

private:
    void arrange() override { set_extent(inside_margins(), stacking.height(room_in(bounds.width))); }

    Rect contents() override {
        const Rect& inner = viewport();
        return {inner.x, inner.y - offset(), inner.width,
                std::max(stacking.height(inner.width), inner.height)};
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
        return std::max(std::clamp(ScrollPanelNode::natural_width(), 12.0F * em, 28.0F * em),
                        stacking.widest_control() + 2.0F * margins().x);
    }

    const WidgetNode* insertion_point() override {
        const std::shared_ptr<WidgetNode> last = footer.lock();
        return last && last->parent == this ? last.get() : nullptr;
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
    try {
        detail::fill_dialog(handle, dialog);
    } catch (...) {
        handle.remove();
        throw;
    }
    return handle;
}

}  // namespace tethys
