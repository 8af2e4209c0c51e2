// Buttons, check boxes and radio groups.

#include <array>

#include <fmt/core.h>

#include "core/checks.hpp"
#include "widgets/clickable.hpp"
#include "widgets/finding.hpp"

namespace tethys {
namespace detail {
namespace {

class ButtonNode final : public ClickableNode {
public:
    explicit ButtonNode(const ButtonOptions& button) : ClickableNode(button.text), action_(button.on_click) {}

private:
    float natural_width() override { return caption.size(look()).x + 4.0F * look().padding; }

    void on_click(Vec2) override {
        ui->engine->button_pressed = true;
        notify(action_);
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        look.draw_button(canvas, *this);
        caption.draw_in(canvas, look, inset(bounds, {look.padding, 0.0F}), 0.5F, look.ink(*this));
        look.draw_focus(canvas, *this, bounds);
    }

    std::function<void()> action_;
};

/// A row with a square at its start for a mark, and then text.
struct MarkedRow {
    Rect mark;
    Rect text;

    MarkedRow(const Look& look, const Rect& row)
        : mark{row.x + look.padding, row.center().y - look.em / 2.0F, look.em, look.em},
          text(look.mirrored(Rect::from_edges(mark.right() + look.padding, row.y, row.right(), row.bottom()),
                             row)) {
        mark = look.mirrored(mark, row);
    }

    static float width(const Look& look, Caption& caption) {
        return look.em + 3.0F * look.padding + caption.size(look).x;
    }
};

class CheckBoxNode final : public ClickableNode {
public:
    explicit CheckBoxNode(const CheckBoxOptions& box)
        : ClickableNode(box.text), checked(box.checked), on_change_(box.on_change) {}

    bool checked;

    void transfer(Archive& archive) override {
        ClickableNode::transfer(archive);
        archive.field("checked", checked);
    }

private:
    float natural_width() override { return MarkedRow::width(look(), caption); }

    void on_click(Vec2) override {
        checked = !checked;
        request_redraw();
        notify(on_change_, checked);
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        const MarkedRow row(look, bounds);
        look.draw_box(canvas, row.mark,
                      checked ? look.theme.accent.faded(Look::opacity_of(*this)) : look.face(*this));
        if (checked) {
            const auto at = [&](Vec2 part) { return row.mark.position() + part * look.em; };
            canvas.draw_polyline(std::array{at({0.24F, 0.52F}), at({0.43F, 0.72F}), at({0.77F, 0.3F})},
                                 {look.ink(*this), look.em / 8.0F, true});
        }
        caption.draw_in(canvas, look, row.text, 0.0F, look.ink(*this));
        look.draw_focus(canvas, *this, bounds);
    }

    std::function<void(bool)> on_change_;
};

class RadioGroupNode final : public WidgetNode {
public:
    explicit RadioGroupNode(const RadioGroupOptions& group)
        : choices_(group.choices.begin(), group.choices.end()), on_change_(group.on_change) {
        require_in_range(choices_.size(), std::size_t{1}, std::size_t{1000},
                         "the number of a radio group's choices");
        select(group.selected);
    }

    int selected() const { return selected_; }

    void select(int index) {
        cursor_ = selected_ = require_in_range(index, 0, count() - 1, "the index of a radio group's choice");
        request_redraw();
    }

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("selected", selected_);
        archive.field("cursor", cursor_);
    }

private:
    int count() const { return static_cast<int>(choices_.size()); }

    Rect row_at(int index) const {
        const float height = bounds.height / static_cast<float>(count());
        return {bounds.x, bounds.y + height * static_cast<float>(index), bounds.width, height};
    }

    bool is_control() const override { return true; }
    Rect focus_area() const override { return row_at(cursor_); }
    void on_focus_changed() override { cursor_ = selected_; }

    float natural_width() override {
        float width = 0.0F;
        for (Caption& choice : choices_) {
            width = std::max(width, MarkedRow::width(look(), choice));
        }
        return width;
    }

    float natural_height(float) override {
        return static_cast<float>(count()) * (look().line_height + look().padding);
    }

    void choose(int index) {
        const bool changes = index != selected_;
        select(index);
        if (changes) {
            notify(on_change_, index);
        }
    }

    void on_click(Vec2 point) override {
        choose(std::min(static_cast<int>((point.y - bounds.y) / row_at(0).height), count() - 1));
    }

    /// Passing through it with the arrows changes nothing.
    bool on_command(UiCommand command) override {
        const int next = cursor_ + (command == UiCommand::down ? 1 : 0) - (command == UiCommand::up ? 1 : 0);
        if (command == UiCommand::accept) {
            choose(cursor_);
            return true;
        }
        request_redraw();
        return next >= 0 && next < count() && std::exchange(cursor_, next) != next;
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        for (int index = 0; index < count(); ++index) {
            const MarkedRow row(look, row_at(index));
            const Color accent = look.theme.accent.faded(Look::opacity_of(*this));
            canvas.draw_circle(row.mark.center(), look.em / 2.0F,
                               {index == selected_ ? accent : look.face(*this)});
            if (index == selected_) {
                canvas.draw_circle(row.mark.center(), look.em / 5.0F, {look.ink(*this)});
            }
            choices_[index].draw_in(canvas, look, row.text, 0.0F, look.ink(*this));
        }
        look.draw_focus(canvas, *this, row_at(cursor_));
    }

    std::vector<Caption> choices_;
    std::function<void(int)> on_change_;
    int selected_ = 0;
    int cursor_ = 0;
};

}  // namespace

Vec2 point_to_click(const Ui& ui, std::string_view text) {
    const auto found = find_handle<Widget, ClickableNode>(ui, text);
    if (!found.exists()) {
        throw Error(ErrorCode::check_failed, fmt::format("no visible button or check box says \"{}\"", text));
    }
    WidgetNode& node = node_of(found);
    node.scroll_into_sight();
    const Vec2 middle = found.bounds().center();
    if (node.ui->pointers.control_at(middle) != &node) {
        throw Error(ErrorCode::check_failed,
                    fmt::format("\"{}\" cannot be clicked, as it is {}", text,
                                node.is_enabled() ? "covered or out of sight" : "disabled"));
    }
    return middle;
}

}  // namespace detail

using detail::add_node;
using detail::node_of;

Button Container::add_button(const ButtonOptions& button, const WidgetOptions& options) const {
    return add_node<Button, detail::ButtonNode>(*this, button, options);
}

Button Container::find_button(std::string_view text) const {
    return detail::find_handle<Button, detail::ButtonNode>(*this, text);
}

CheckBox Container::find_check_box(std::string_view text) const {
    return detail::find_handle<CheckBox, detail::CheckBoxNode>(*this, text);
}

const std::string& Button::text() const { return node_of<detail::ButtonNode>(*this).caption.text(); }

void Button::set_text(std::string_view text) const {
    if (auto& node = node_of<detail::ButtonNode>(*this); node.caption.set(text)) {
        node.request_layout();
    }
}

CheckBox Container::add_check_box(const CheckBoxOptions& box, const WidgetOptions& options) const {
    return add_node<CheckBox, detail::CheckBoxNode>(*this, box, options);
}

bool CheckBox::checked() const { return node_of<detail::CheckBoxNode>(*this).checked; }

void CheckBox::set_checked(bool checked) const {
    if (auto& node = node_of<detail::CheckBoxNode>(*this); std::exchange(node.checked, checked) != checked) {
        node.request_redraw();
    }
}

RadioGroup Container::add_radio_group(const RadioGroupOptions& group, const WidgetOptions& options) const {
    return add_node<RadioGroup, detail::RadioGroupNode>(*this, group, options);
}

int RadioGroup::selected() const { return node_of<detail::RadioGroupNode>(*this).selected(); }

void RadioGroup::set_selected(int index) const {
    if (index != selected()) {
        node_of<detail::RadioGroupNode>(*this).select(index);
    }
}

}  // namespace tethys
