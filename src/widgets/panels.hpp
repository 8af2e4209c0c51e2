#pragma once

#include "core/checks.hpp"
#include "widgets/scrolling.hpp"
#include "widgets/stacking.hpp"
#include "widgets/ui_state.hpp"

namespace tethys::detail {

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
    void place_child(WidgetNode& child) override {
        child.place(this->look().mirrored(stacking.area_of(child, contents()), this->bounds));
    }

    std::span<const std::shared_ptr<WidgetNode>> children_between(float top, float bottom) override {
        return stacking.between(top, bottom, contents());
    }
};

class StackNode : public Stacked<WidgetNode> {
public:
    explicit StackNode(const StackOptions& stack) : Stacked(stack), is_panel_(stack.panel) {
        require_in_range(stack.gap.value_or(0.0F), 0.0F, 1e6F, "a stack's gap");
    }

private:
    Vec2 margins() const override { return Vec2{2.0F, 2.0F} * (is_panel_ ? look().padding : 0.0F); }
    Rect contents() override { return inside_margins(); }
    bool is_solid() const override { return is_panel_ || is_control(); }

    float spill(float width) override {
        return std::max(natural_height(width) - wanted_height(width), 0.0F) + stacking.spill(room_in(width));
    }

    void draw(Canvas& canvas) override {
        if (is_panel_) {
            look().draw_panel(canvas, bounds);
        }
        WidgetNode::draw(canvas);
        look().draw_focus(canvas, *this, bounds);
    }

    bool is_panel_;
};

class ScrollPanelNode : public Stacked<ScrollingNode> {
public:
    explicit ScrollPanelNode(const StackOptions& stack) : Stacked(stack) {}

protected:
    /// The bar lies in the right one.
    Vec2 margins() const override { return {std::max(2.0F * look().padding, 0.6F * line()), look().padding}; }

    virtual void draw_background(Canvas& canvas) const { look().draw_box(canvas, bounds, look().theme.well); }

    virtual void draw_frame(Canvas& canvas) const { look().draw_focus(canvas, *this, bounds); }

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
        draw_bar(canvas, look().theme.hovered);
        draw_frame(canvas);
    }
};

/// A panel that takes all input, and leaves what is behind it in sight.
class PopupNode : public ScrollPanelNode {
public:
    explicit PopupNode(const StackOptions& stack) : ScrollPanelNode(stack) {}

    /// Adds `popup` over all that is there.
    static Container open(UiState& ui, const std::shared_ptr<PopupNode>& popup, WidgetOptions options) {
        for (const auto& other : ui.root->children()) {
            const bool counts = other->options.visible && !other->has_own_owner();
            options.z_order = std::max(options.z_order, counts ? other->options.z_order : options.z_order);
        }
        ui.root->add(popup, options);
        return handle_of_node<Container>(*popup);
    }

protected:
    bool is_modal() const override { return true; }
    Vec2 margins() const override { return Vec2{1.0F, 1.0F} * ScrollPanelNode::margins().x; }
    void draw_background(Canvas& canvas) const override { look().draw_panel(canvas, bounds); }
};

/// One that closes on cancel, and on a press beside it.
class PassingPopupNode : public PopupNode {
public:
    using PopupNode::PopupNode;

protected:
    virtual void dismiss() { remove(); }

    void on_backdrop_press(Vec2 point) override {
        if (!bounds.contains(point)) {
            dismiss();
        }
    }

    bool on_command(UiCommand command) override {
        if (command != UiCommand::cancel) {
            return PopupNode::on_command(command);
        }
        dismiss();
        return true;
    }
};

}  // namespace tethys::detail
