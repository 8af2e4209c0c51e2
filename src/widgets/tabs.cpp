#include "widgets/panels.hpp"

namespace tethys {
namespace detail {
namespace {

class TabPageNode final : public StackNode {
public:
    explicit TabPageNode(std::string_view text) : StackNode({}), title(text) {}

    Caption title;
};

/// Its first child is the row of titles, and the rest are its pages.
class TabsNode final : public StackNode {
public:
    explicit TabsNode(const TabsOptions& tabs) : StackNode({}), on_change_(tabs.on_change) {}

    int count() { return static_cast<int>(children().size()) - 1; }
    TabPageNode& page(int index) { return dynamic_cast<TabPageNode&>(*children()[index + 1]); }

    std::optional<int> selected() {
        for (int index = 0; index < count(); ++index) {
            if (page(index).options.visible) {
                return index;
            }
        }
        return std::nullopt;
    }

    void select(int chosen) {
        require_in_range(chosen, 0, count() - 1, "the index of a tab");
        for (int index = 0; index < count(); ++index) {
            handle_of_node<Widget>(page(index)).set_visible(index == chosen);
        }
    }

    /// False if there is no other tab there.
    bool choose(int index) {
        if (index < 0 || index >= count() || selected() == index) {
            return false;
        }
        const std::shared_ptr<WidgetNode> kept = shared_from_this();
        select(index);
        notify(on_change_, index);
        return true;
    }

private:
    bool on_command(UiCommand command) override {
        return (command == UiCommand::page_up || command == UiCommand::page_down) &&
               choose(selected().value_or(0) + (command == UiCommand::page_up ? -1 : 1));
    }

    std::function<void(int)> on_change_;
};

class TabBarNode final : public WidgetNode {
    TabsNode& tabs() const { return dynamic_cast<TabsNode&>(*parent); }

    Rect area_of_tab(int index) const {
        const float width = bounds.width / static_cast<float>(tabs().count());
        return look().mirrored({bounds.x + width * static_cast<float>(index), bounds.y, width, bounds.height},
                               bounds);
    }

    bool always_ticks() const override { return true; }

    /// The page that showed may have been removed.
    void tick(Nanoseconds) override {
        if (tabs().count() > 0 && !tabs().selected()) {
            tabs().select(0);
        }
    }

    bool is_control() const override { return true; }
    float natural_height(float) override { return look().control_height; }

    float natural_width() override {
        float widest = 0.0F;
        for (int index = 0; index < tabs().count(); ++index) {
            widest = std::max(widest, tabs().page(index).title.size(look()).x);
        }
        return (widest + 4.0F * look().padding) * static_cast<float>(tabs().count());
    }

    void on_click(Vec2 point) override {
        for (int index = 0; index < tabs().count(); ++index) {
            if (area_of_tab(index).contains(point)) {
                tabs().choose(index);
                return;
            }
        }
    }

    bool on_command(UiCommand command) override {
        const int step = look().step_of(command);
        return step != 0 && tabs().choose(tabs().selected().value_or(-step) + step);
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        const std::optional<int> selected = tabs().selected();
        for (int index = 0; index < tabs().count(); ++index) {
            const Rect tab = inset(area_of_tab(index), {look.em / 16.0F, 0.0F});
            look.draw_box(canvas, tab, selected == index ? look.theme.hovered : look.theme.well);
            tabs().page(index).title.draw_in(canvas, look, inset(tab, {look.padding, 0.0F}), 0.5F,
                                             look.ink(*this));
            if (selected == index) {
                canvas.fill_rect({tab.x, tab.bottom() - look.em / 6.0F, tab.width, look.em / 6.0F},
                                 look.theme.accent);
                look.draw_focus(canvas, *this, tab);
            }
        }
    }
};

}  // namespace
}  // namespace detail

using detail::node_of;
using detail::TabsNode;

Tabs Container::add_tabs(const TabsOptions& tabs, const WidgetOptions& options) const {
    auto handle = detail::add_node<Tabs, TabsNode>(*this, tabs, options);
    detail::fill_or_remove(handle, [&] { node_of(handle).add(std::make_shared<detail::TabBarNode>(), {}); });
    return handle;
}

StackPanel Tabs::add_tab(std::string_view title) const {
    auto& tabs = node_of<TabsNode>(*this);
    const auto page = std::make_shared<detail::TabPageNode>(title);
    tabs.add(page, {.grow = 1.0F, .visible = !tabs.selected()});
    tabs.children().front()->request_layout();
    return detail::handle_of_node<StackPanel>(*page);
}

std::optional<int> Tabs::selected() const { return node_of<TabsNode>(*this).selected(); }
void Tabs::set_selected(int index) const { node_of<TabsNode>(*this).select(index); }

}  // namespace tethys
