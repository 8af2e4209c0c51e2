// Menus, and the drop-downs that open them.

#include <array>

#include "widgets/clickable.hpp"
#include "widgets/panels.hpp"

namespace tethys {
namespace detail {
namespace {

class MenuNode final : public PassingPopupNode {
public:
    explicit MenuNode(const MenuOptions& menu)
        : PassingPopupNode({.gap = 1.0F}), beside_(menu.beside), on_cancel_(menu.on_cancel) {}

    void belong_to(WidgetNode& drop_down) {
        opener = drop_down.weak_from_this();
        has_opener_ = true;
    }

private:
    float natural_width() override {
        return std::max(PassingPopupNode::natural_width(), beside_.value_or(Rect{}).width);
    }

    std::optional<Rect> own_place(Vec2 size) const override {
        if (!beside_) {
            return std::nullopt;
        }
        const Rect anchor = look().mirrored({beside_->x, beside_->y, size.x, beside_->height}, *beside_);
        return place_beside(anchor, size, parent->bounds);
    }

    void tick(Nanoseconds) override {
        if (const std::shared_ptr<WidgetNode> owner = living(opener);
            has_opener_ && (!owner || !owner->is_shown())) {
            remove();
        }
    }

    void dismiss() override {
        remove();
        notify(on_cancel_);
    }

    std::optional<Rect> beside_;
    std::function<void()> on_cancel_;
    bool has_opener_ = false;
};

Widget open_menu(UiState& ui, const MenuOptions& menu, const WidgetOptions& options,
                 std::size_t focused = 0) {
    require_in_range(menu.items.size(), std::size_t{1}, std::size_t{1000}, "the number of a menu's items");
    require_finite(menu.beside.value_or(Rect{}).center(), "the place of a menu");
    const Container handle = PopupNode::open(ui, std::make_shared<MenuNode>(menu), options);
    fill_or_remove(handle, [&] {
        for (const auto& [text, on_click] : menu.items) {
            handle.add_button({text, [handle, then = on_click] {
                                   handle.remove();
                                   notify(then);
                               }});
        }
    });
    WidgetNode& node = node_of(handle);
    node.chosen_focus = node.children()[focused];
    return static_cast<const Widget&>(handle);
}

class DropDownNode final : public ClickableNode {
public:
    explicit DropDownNode(const DropDownOptions& drop_down)
        : ClickableNode({}), choices_(drop_down.choices), on_change_(drop_down.on_change) {
        require_in_range(choices_.size(), std::size_t{1}, std::size_t{1000},
                         "the number of a drop-down's choices");
        select(drop_down.selected);
    }

    int selected() const { return selected_; }

    void select(int index) {
        selected_ = require_in_range(index, 0, static_cast<int>(choices_.size()) - 1,
                                     "the index of a drop-down's choice");
        if (caption.set(choices_[index])) {
            request_layout();
        }
    }

    void transfer(Archive& archive) override {
        ClickableNode::transfer(archive);
        archive.field("selected", selected_);
    }

private:
    float natural_width() override {
        float width = 0.0F;
        for (const std::string& choice : choices_) {
            width = std::max(width, Caption(choice).size(look()).x);
        }
        return width + look().em + 4.0F * look().padding;
    }

    void choose(int index) {
        if (index != selected_) {
            select(index);
            notify(on_change_, index);
        }
    }

    void on_click(Vec2) override {
        MenuOptions menu{.beside = bounds};
        for (int index = 0; const std::string& choice : choices_) {
            menu.items.push_back({choice, [weak = weak_from_this(), chosen = index++] {
                                      if (const std::shared_ptr<WidgetNode> self = living(weak)) {
                                          dynamic_cast<DropDownNode&>(*self).choose(chosen);
                                      }
                                  }});
        }
        node_of<MenuNode>(open_menu(*ui, menu, {}, selected_)).belong_to(*this);
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        const Rect inner = inset(bounds, {1.5F * look.padding, 0.0F});
        const Rect text{inner.x, inner.y, std::max(inner.width - look.em, 0.0F), inner.height};
        const Vec2 tip = look.mirrored({text.right(), inner.y, look.em, inner.height}, inner).center();
        const auto at = [&](Vec2 ems) { return tip + ems * look.em; };
        look.draw_button(canvas, *this);
        caption.draw_in(canvas, look, look.mirrored(text, inner), 0.0F, look.ink(*this));
        canvas.draw_polygon(std::array{at({-0.3F, -0.15F}), at({0.3F, -0.15F}), at({0.0F, 0.2F})},
                            {look.ink(*this)});
        look.draw_focus(canvas, *this, bounds);
    }

    std::vector<std::string> choices_;
    std::function<void(int)> on_change_;
    int selected_ = 0;
};

}  // namespace
}  // namespace detail

using detail::DropDownNode;
using detail::node_of;

Widget Ui::add_menu(const MenuOptions& menu, const WidgetOptions& options) const {
    return detail::open_menu(detail::UiState::of(*this), menu, options);
}

DropDown Container::add_drop_down(const DropDownOptions& drop_down, const WidgetOptions& options) const {
    return detail::add_node<DropDown, DropDownNode>(*this, drop_down, options);
}

int DropDown::selected() const { return node_of<DropDownNode>(*this).selected(); }
void DropDown::set_selected(int index) const { node_of<DropDownNode>(*this).select(index); }

}  // namespace tethys
