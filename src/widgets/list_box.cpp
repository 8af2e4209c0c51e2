#include "core/checks.hpp"
#include "core/text.hpp"
#include "widgets/scrolling.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class ListBoxNode final : public ScrollingNode {
public:
    explicit ListBoxNode(ListBoxOptions list) : list_(std::move(list)) {
        require_in_range(list_.rows, 1, 1000, "the rows of a list");
        check_count(list_.items);
        select(std::exchange(list_.selected, {}));
    }

    const std::vector<std::string>& items() const { return list_.items; }
    std::optional<int> selected() const { return list_.selected; }

    void set_items(std::vector<std::string> items) {
        check_count(items);
        list_.items = std::move(items);
        list_.selected = list_.selected < count() ? list_.selected : std::nullopt;
        request_layout();
    }

    void select(std::optional<int> index) {
        if (index) {
            require_in_range(*index, 0, count() - 1, "the index of a list's item");
        }
        if (std::exchange(list_.selected, index) != index) {
            revealing_ = true;
            request_layout();
        }
    }

    void transfer(Archive& archive) override {
        ScrollingNode::transfer(archive);
        archive.field("items", list_.items);
        archive.field("selected", list_.selected);
        archive.keep(revealing_);
    }

private:
    /// Beyond that, a float cannot tell the pixels of the last rows apart.
    static void check_count(const std::vector<std::string>& items) {
        require_in_range(items.size(), std::size_t{0}, std::size_t{200'000}, "the number of a list's items");
    }

    int count() const { return static_cast<int>(list_.items.size()); }
    float row_height() const { return look().line_height + look().padding; }
    int row_under(float y) const {
        return static_cast<int>(std::floor((y - viewport().y + offset()) / row_height()));
    }

    Rect row_at(int index) const {
        return {viewport().x, viewport().y + (row_height() * static_cast<float>(index) - offset()),
                viewport().width, row_height()};
    }

    bool is_control() const override { return true; }
    bool takes_focus() const override { return true; }
    float natural_width() override { return 12.0F * look().em; }
    float natural_height(float) override {
        return row_height() * static_cast<float>(list_.rows) + look().padding;
    }

    void arrange() override {
        set_extent(inset(bounds, Vec2{look().padding, look().padding} / 2.0F),
                   row_height() * static_cast<float>(count()));
        if (std::exchange(revealing_, false) && list_.selected) {
            reveal(row_at(*list_.selected));
        }
    }

    /// False if there is no other item there.
    bool choose(int index) {
        if (index < 0 || index >= count() || list_.selected == index) {
            return false;
        }
        select(index);
        notify(list_.on_select, index);
        return true;
    }

    void on_click(Vec2 point) override {
        if (const int index = row_under(point.y); list_.selected == index) {
            notify(list_.on_activate, index);
        } else {
            choose(index);
        }
    }

    bool on_command(UiCommand command) override {
        const int now = list_.selected.value_or(-1);
        const int page = std::max(static_cast<int>(viewport().height / row_height()) - 1, 1);
        switch (command) {
            case UiCommand::up: return choose(now - 1);
            case UiCommand::down: return choose(now + 1);
            case UiCommand::page_up: return choose(std::max(now - page, 0));
            case UiCommand::page_down: return choose(std::min(now + page, count() - 1));
            case UiCommand::home: return choose(0);
            case UiCommand::end: return choose(count() - 1);
            case UiCommand::accept:
                if (list_.selected) {
                    notify(list_.on_activate, now);
                }
                return true;
            default: return false;
        }
    }

    void draw_rows(Canvas& canvas) const {
        constexpr std::size_t longest = 500;
        const Look& look = this->look();
        const auto saved = canvas.save();
        canvas.clip_to(
            look.mirrored({viewport().x, viewport().y,
                           viewport().width - (overflows() ? line() / 2.0F : 0.0F), viewport().height},
                          bounds));
        for (int index = std::max(row_under(viewport().y), 0);
             index < count() && row_at(index).y < viewport().bottom(); ++index) {
            const Rect row = row_at(index);
            if (list_.selected == index) {
                look.draw_box(canvas, row, look.theme.accent.faded(Look::opacity_of(*this)));
            }
            line_.set(on_one_line(first_characters(look.translated(list_.items[index]), longest)),
                      look.line_style);
            const Rect text{row.x + look.padding, row.y + look.padding / 2.0F, line_.size().x, 0.0F};
            canvas.draw_text(line_, look.mirrored(text, row).position(), look.ink(*this));
        }
    }

    void draw(Canvas& canvas) override {
        look().draw_box(canvas, bounds, look().theme.well);
        draw_rows(canvas);
        draw_bar(canvas, look().theme.hovered);
        look().draw_focus(canvas, *this, bounds);
    }

    ListBoxOptions list_;
    /// The selection is to be brought into sight by the next layout.
    bool revealing_ = false;
    mutable TextLayout line_;
};

}  // namespace
}  // namespace detail

using detail::add_node;
using detail::ListBoxNode;
using detail::node_of;

ListBox Container::add_list_box(const ListBoxOptions& list, const WidgetOptions& options) const {
    return add_node<ListBox, ListBoxNode>(*this, list, options);
}

const std::vector<std::string>& ListBox::items() const { return node_of<ListBoxNode>(*this).items(); }
void ListBox::set_items(std::vector<std::string> items) const {
    node_of<ListBoxNode>(*this).set_items(std::move(items));
}
std::optional<int> ListBox::selected() const { return node_of<ListBoxNode>(*this).selected(); }
void ListBox::set_selected(std::optional<int> index) const { node_of<ListBoxNode>(*this).select(index); }

}  // namespace tethys
