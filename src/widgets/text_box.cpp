#include "core/checks.hpp"
#include "core/text.hpp"
#include "input/shortcuts.hpp"
#include "widgets/caret_stops.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class TextBoxNode final : public WidgetNode {
public:
    explicit TextBoxNode(const TextBoxOptions& box)
        : placeholder_(on_one_line(box.placeholder)),
          max_length_(require_in_range(box.max_length, 1, 65536, "a text box's max_length")),
          on_change_(box.on_change),
          on_submit_(box.on_submit) {
        set_text(box.text);
    }

    const std::string& text() const { return text_; }

    void set_text(std::string_view text) {
        if (text != text_) {
            text_ = on_one_line(first_characters(text, max_length_));
            composing_.clear();
            move_caret(text_.size(), false);
        }
    }

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field("text", text_);
        archive.field("caret", caret_);
        archive.field("anchor", anchor_);
        archive.field("composing", composing_);
        archive.field({}, layout_);
        archive.keep(stops_);
        archive.keep(look_version_);
        archive.keep(scroll_);
        archive.keep(announced_caret_);
        archive.keep(last_move_);
        archive.keep(caret_lit_);
    }

private:
    static constexpr std::chrono::milliseconds blink{530};

    Keyboard& keyboard() const { return ui->engine->input.keyboard(); }
    Rect inner() const {
        return inset(bounds, {ui->look.padding, (bounds.height - ui->look.line_height) / 2.0F});
    }
    std::size_t selection_begin() const { return std::min(caret_, anchor_); }
    std::size_t selection_end() const { return std::max(caret_, anchor_); }

    bool is_control() const override { return true; }
    bool takes_text() const override { return true; }
    float natural_width() override { return 12.0F * ui->look.em; }
    float natural_height(float) override { return ui->look.control_height; }

    /// Lays out the text, with what an input method is composing at the caret, and scrolls to the caret.
    void arrange() override {
        const std::string shown = std::string(text_).insert(caret_, composing_);
        if (std::exchange(look_version_, ui->look.version) != ui->look.version || shown != layout_.text()) {
            layout_.set(shown, ui->look.line_style);
            stops_ = CaretStops(layout_);
        }
        const float x = stops_.x_of(caret_ + composing_.size());
        const float room = inner().width;
        scroll_ = focused
                      ? std::min(std::clamp(scroll_, x - room, x), std::max(layout_.size().x - room, 0.0F))
                      : 0.0F;
        if (const Rect caret = caret_rect(); focused && std::exchange(announced_caret_, caret) != caret) {
            keyboard().start_text_input(caret);
        }
    }

    Rect caret_rect() const {
        return {inner().x + stops_.x_of(caret_ + composing_.size()) - scroll_, inner().y, ui->look.em / 12.0F,
                inner().height};
    }

    void move_caret(std::size_t offset, bool selecting) {
        caret_ = offset;
        anchor_ = selecting ? anchor_ : offset;
        last_move_.reset();
        request_layout();
    }

    void replace_selection(std::string_view with) {
        const std::string before = text_;
        const std::size_t begin = selection_begin();
        text_.erase(begin, selection_end() - begin);
        const std::string added =
            on_one_line(first_characters(with, max_length_ - std::min(count_characters(text_), max_length_)));
        text_.insert(begin, added);
        move_caret(begin + added.size(), false);
        if (text_ != before) {
            notify(on_change_, std::string(text_));
        }
    }

    std::size_t step_from_caret(bool forward, bool by_word) const {
        if (!by_word) {
            return forward ? stops_.after(caret_) : stops_.before(caret_);
        }
        if (forward) {
            return std::min(text_.find_first_not_of(' ', text_.find(' ', caret_)), text_.size());
        }
        const std::size_t letter = std::string_view(text_).substr(0, caret_).find_last_not_of(' ');
        return letter == std::string::npos ? 0 : text_.find_last_of(' ', letter) + 1;
    }

    /// The platform pastes, as text that is typed.
    bool obey_shortcut(char32_t symbol) {
        if (symbol == U'a') {
            anchor_ = 0;
            move_caret(text_.size(), true);
        } else if ((symbol == U'c' || symbol == U'x') && caret_ != anchor_) {
            keyboard().copy_to_clipboard(
                text_.substr(selection_begin(), selection_end() - selection_begin()));
            if (symbol == U'x') {
                replace_selection({});
            }
        }
        return symbol != 0;
    }

    bool on_key(const KeyEvent& event) override {
        const auto [shift, control, alt, super] = event.modifiers;
        const bool forward =
            event.key == Key::right || event.key == Key::delete_forward || event.key == Key::end;
        if (!composing_.empty()) {
            return true;
        }
        switch (event.key) {
            case Key::left:
            case Key::right:
                if (caret_ != anchor_ && !shift) {
                    move_caret(forward ? selection_end() : selection_begin(), false);
                } else {
                    move_caret(step_from_caret(forward, control), shift);
                }
                return true;
            case Key::home:
            case Key::end: move_caret(forward ? text_.size() : 0, shift); return true;
            case Key::backspace:
            case Key::delete_forward:
                caret_ = caret_ == anchor_ ? step_from_caret(forward, control) : caret_;
                replace_selection({});
                return true;
            // AltGr is Control and Alt on some systems.
            default:
                return (control || super) && !alt ? obey_shortcut(shortcut_letter(event.key, event.symbol))
                                                  : event.key == Key::space;
        }
    }

    bool on_command(UiCommand command) override {
        if (command == UiCommand::accept) {
            notify(on_submit_, std::string(text_));
        }
        return command == UiCommand::accept;
    }

    void on_text(const TextEvent& event) override {
        composing_ = event.composing ? on_one_line(first_characters(event.text, max_length_)) : "";
        request_layout();
        if (!event.text.empty()) {
            replace_selection(event.composing ? std::string_view() : event.text);
        }
    }

    void point_at(Vec2 point, bool selecting) {
        if (composing_.empty()) {
            move_caret(stops_.nearest(point.x - inner().x + scroll_), selecting);
        }
    }

    bool on_press(Vec2 point) override {
        point_at(point, keyboard().modifiers().shift);
        return true;
    }

    void on_drag(Vec2 point) override { point_at(point, true); }

    void on_focus_changed() override {
        composing_.clear();
        announced_caret_ = {};
        move_caret(pressed ? 0 : text_.size(), false);
        if (!focused) {
            keyboard().stop_text_input();
        }
    }

    void tick(Nanoseconds now) override {
        last_move_ = last_move_.value_or(now);
        if (const bool lit = focused && (now - *last_move_) / blink % 2 == 0;
            std::exchange(caret_lit_, lit) != lit) {
            request_redraw();
        }
    }

    /// The selection, or a line under what is being composed.
    void draw_marks(Canvas& canvas) const {
        const Rect line = inner();
        const float height = composing_.empty() ? line.height : ui->look.em / 10.0F;
        for (const CaretStops::Piece& piece : stops_.pieces()) {
            if (piece.begin >= selection_begin() && piece.end <= selection_end() + composing_.size()) {
                const auto [left, right] = std::minmax(piece.lead, piece.trail);
                canvas.fill_rect({line.x + left - scroll_, line.bottom() - height, right - left, height},
                                 ui->look.theme.accent);
            }
        }
    }

    void draw(Canvas& canvas) override {
        const Look& look = ui->look;
        look.draw_box(canvas, bounds, look.theme.well);
        look.draw_focus(canvas, *this, bounds);
        const auto saved = canvas.save();
        canvas.clip_to(inset(bounds, {look.padding / 2.0F, 0.0F}));
        draw_marks(canvas);
        if (layout_.text().empty()) {
            placeholder_.draw_in(canvas, look, inner(), 0.0F, look.ink(*this).faded(0.45F));
        }
        canvas.draw_text(layout_, inner().position() - Vec2{scroll_, 0.0F}, look.ink(*this));
        if (focused && caret_lit_) {
            canvas.draw_rect(caret_rect(), {look.ink(*this)});
        }
    }

    std::string text_;
    Caption placeholder_;
    std::size_t max_length_;
    std::function<void(const std::string&)> on_change_;
    std::function<void(const std::string&)> on_submit_;

    /// Bytes of `text_`. The selection lies between them.
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    std::string composing_;

    TextLayout layout_;
    CaretStops stops_;
    std::uint64_t look_version_ = 0;
    float scroll_ = 0.0F;
    Rect announced_caret_;
    std::optional<Nanoseconds> last_move_;
    bool caret_lit_ = false;
};

}  // namespace
}  // namespace detail

using detail::add_node;
using detail::node_of;

TextBox Container::add_text_box(const TextBoxOptions& box, const WidgetOptions& options) const {
    return add_node<TextBox, detail::TextBoxNode>(*this, box, options);
}

const std::string& TextBox::text() const { return node_of<detail::TextBoxNode>(*this).text(); }
void TextBox::set_text(std::string_view text) const { node_of<detail::TextBoxNode>(*this).set_text(text); }

}  // namespace tethys
