#include "core/checks.hpp"
#include "core/text.hpp"
#include "draw/text/laid_text.hpp"
#include "input/input_state.hpp"
#include "input/shortcuts.hpp"
#include "widgets/caret_stops.hpp"
#include "widgets/screen_keyboard.hpp"
#include "widgets/text_editor.hpp"
#include "widgets/ui_state.hpp"

namespace tethys {
namespace detail {
namespace {

class TextBoxNode final : public WidgetNode {
public:
    explicit TextBoxNode(const TextBoxOptions& box)
        : box_(box),
          placeholder_(on_one_line(box.placeholder)),
          editor_(require_in_range(box.max_length, 1, 65536, "a text box's max_length"),
                  require_in_range(box.lines, 1, 1000, "a text box's lines") > 1) {
        editor_.set_text(box.text);
    }

    const std::string& text() const { return editor_.text(); }

    void set_text(std::string_view text) {
        if (text != editor_.text()) {
            editor_.set_text(text);
            composing_.clear();
            note_move();
        }
    }

    void transfer(Archive& archive) override {
        WidgetNode::transfer(archive);
        archive.field({}, editor_);
        archive.field("composing", composing_);
        archive.field({}, layout_);
        archive.keep(stops_);
        archive.keep(look_version_);
        archive.keep(scroll_);
        archive.keep(announced_caret_);
        archive.keep(last_move_);
        archive.keep(last_press_);
        archive.keep(caret_lit_);
    }

private:
    static constexpr std::chrono::milliseconds blink{530};

    struct Press {
        Vec2 point;
        Nanoseconds time;
        bool is_second = false;
    };

    Keyboard& keyboard() const { return inside_of(ui->engine->input)->keyboard; }
    bool has_lines() const { return box_.lines > 1; }
    Rect inner() const {
        return inset(bounds, {look().padding,
                              has_lines() ? look().padding : (bounds.height - look().line_height) / 2.0F});
    }

    /// Of the text's top left corner.
    Vec2 origin() const {
        const bool from_the_right = look().locale.mirrored && !has_lines();
        return inner().position() - scroll_ +
               Vec2{from_the_right ? std::max(inner().width - layout_.size().x, 0.0F) : 0.0F, 0.0F};
    }

    /// From there.
    Rect area_on_line(std::size_t index, float left, float right) const {
        const TextLine& line = layout_.laid().lines[index];
        return {left, line.baseline - line.ascent, right - left, line.ascent + line.descent};
    }

    Rect caret_in_text() const {
        const auto [x, line] = stops_.place_of(editor_.caret() + composing_.size());
        const float shown = has_lines() ? std::clamp(x, 0.0F, inner().width) : x;
        return area_on_line(line, shown, shown + look().em / 12.0F);
    }

    Rect on_surface(const Rect& area) const {
        return {origin().x + area.x, origin().y + area.y, area.width, area.height};
    }

    bool is_control() const override { return true; }
    bool takes_text() const override { return true; }
    float natural_width() override { return 12.0F * look().em; }
    float natural_height(float) override {
        return look().control_height + look().line_height * static_cast<float>(box_.lines - 1);
    }

    /// Lays out the text, with what an input method is composing at the caret, and scrolls to the caret.
    void arrange() override {
        const std::string shown = std::string(text()).insert(editor_.caret(), composing_);
        const float width = has_lines() ? std::max(inner().width, 1.0F) : 0.0F;
        if (std::exchange(look_version_, look().version) != look().version || shown != layout_.text() ||
            width != layout_.style().width) {
            TextStyle style = look().line_style;
            style.width = width;
            style.align = look().locale.mirrored ? TextAlign::right : TextAlign::start;
            layout_.set(shown, style);
            stops_ = CaretStops(layout_);
        }
        const auto follow = [](float scroll, float low, float high, float room, float whole) {
            return std::min({std::max(scroll, high - room), low, std::max(whole - room, 0.0F)});
        };
        const Rect caret = caret_in_text();
        scroll_ = focused ? Vec2{follow(scroll_.x, caret.x, caret.x, inner().width, layout_.size().x),
                                 follow(scroll_.y, caret.y, caret.bottom(), inner().height, layout_.size().y)}
                          : Vec2{};
        if (focused && std::exchange(announced_caret_, on_surface(caret)) != on_surface(caret)) {
            keyboard().start_text_input(announced_caret_);
        }
    }

    void note_move() {
        last_move_.reset();
        request_layout();
    }

    void move_caret(std::size_t offset, bool selecting) {
        editor_.move_caret(offset, selecting);
        note_move();
    }

    void note_edit(bool changed) {
        note_move();
        if (changed) {
            notify(box_.on_change, std::string(text()));
        }
    }

    std::size_t step_from_caret(bool forward, bool by_word) const {
        if (by_word) {
            return editor_.next_word(forward);
        }
        return forward ? stops_.after(editor_.caret()) : stops_.before(editor_.caret());
    }

    /// The platform pastes, as text that is typed.
    bool obey_shortcut(char32_t symbol, bool shift) {
        if (symbol == U'a') {
            editor_.move_caret(0, false);
            move_caret(text().size(), true);
        } else if (symbol == U'z' || symbol == U'y') {
            note_edit(symbol == U'z' && !shift ? editor_.undo() : editor_.redo());
        } else if ((symbol == U'c' || symbol == U'x') && editor_.has_selection()) {
            keyboard().copy_to_clipboard(editor_.selection());
            note_edit(symbol == U'x' && editor_.replace_selection({}));
        }
        return symbol != 0;
    }

    /// False if the caret cannot go there, so that the focus may.
    bool obey_arrow(Key key, bool shift, bool control) {
        const auto [x, line] = stops_.place_of(editor_.caret());
        if (key == Key::up || key == Key::down) {
            const std::size_t next = key == Key::up ? line - 1 : line + 1;
            if (next < layout_.laid().lines.size()) {
                move_caret(stops_.nearest({x, next}), shift);
            }
            return next < layout_.laid().lines.size();
        }
        const bool forward = (key == Key::right) != layout_.laid().lines[line].right_to_left;
        const std::size_t edge = forward ? editor_.selection_end() : editor_.selection_begin();
        move_caret(editor_.has_selection() && !shift ? edge : step_from_caret(forward, control), shift);
        return true;
    }

    bool on_key(const KeyEvent& event) override {
        const auto [shift, control, alt, super] = event.modifiers;
        const std::size_t line = stops_.place_of(editor_.caret()).line;
        if (!composing_.empty()) {
            return true;
        }
        switch (event.key) {
            case Key::left:
            case Key::right:
            case Key::up:
            case Key::down: return obey_arrow(event.key, shift, control);
            case Key::home: move_caret(control ? 0 : stops_.start_of_line(line), shift); return true;
            case Key::end: move_caret(control ? text().size() : stops_.end_of_line(line), shift); return true;
            case Key::backspace:
            case Key::delete_forward:
                note_edit(editor_.erase_to(step_from_caret(event.key == Key::delete_forward, control)));
                return true;
            case Key::enter:
            case Key::keypad_enter:
                if (has_lines() && !control) {
                    note_edit(editor_.replace_selection("\n"));
                    return true;
                }
                return false;
            // AltGr is Control and Alt on some systems.
            default:
                return (control || super) && !alt
                           ? obey_shortcut(shortcut_letter(event.key, event.symbol), shift)
                           : event.key == Key::space;
        }
    }

    bool on_command(UiCommand command) override {
        if (command != UiCommand::accept) {
            return false;
        }
        const auto self = handle_of_node<TextBox>(*this);
        const auto submit = [self, then = box_.on_submit] {
            if (self.exists()) {
                notify(then, std::string(self.text()));
            }
        };
        ui->engine->input.device_in_use() == InputDevice::gamepad
            ? open_screen_keyboard(self, look().translated(box_.keys), submit)
            : submit();
        return true;
    }

    void on_text(const TextEvent& event) override {
        composing_ = event.composing ? on_one_line(first_characters(event.text, box_.max_length)) : "";
        request_layout();
        if (!event.text.empty()) {
            note_edit(editor_.replace_selection(event.composing ? std::string_view() : event.text));
        }
    }

    std::size_t stop_at(Vec2 point) const {
        const Vec2 inside = point - origin();
        const std::vector<TextLine>& lines = layout_.laid().lines;
        const auto is_above = [&](const TextLine& line) { return line.baseline + line.descent < inside.y; };
        return stops_.nearest({inside.x, static_cast<std::size_t>(
                                             std::ranges::partition_point(lines, is_above) - lines.begin())});
    }

    /// A word starts wherever a line may.
    void select_word_at(std::size_t offset) {
        const std::vector<std::uint32_t>& starts = layout_.laid().word_starts;
        const std::size_t line = stops_.place_of(offset).line;
        const auto next = std::ranges::upper_bound(starts, offset);
        const std::size_t begin =
            std::max<std::size_t>(next == starts.begin() ? 0 : next[-1], stops_.start_of_line(line));
        std::size_t end =
            std::min<std::size_t>(next == starts.end() ? text().size() : *next, text().find('\n', begin));
        while (end > begin + 1 &&
               std::string_view(" ,.;:!?").find(text()[end - 1]) != std::string_view::npos) {
            --end;
        }
        editor_.move_caret(begin, false);
        move_caret(end, true);
    }

    bool on_press(Vec2 point) override {
        constexpr std::chrono::milliseconds soon{400};
        const Nanoseconds now = ui->engine->real_time;
        const bool is_second = last_press_ && !last_press_->is_second && now - last_press_->time < soon &&
                               (point - last_press_->point).length() < look().em / 2.0F;
        last_press_ = {point, now, is_second};
        if (composing_.empty()) {
            is_second ? select_word_at(stop_at(point))
                      : move_caret(stop_at(point), keyboard().modifiers().shift);
        }
        return true;
    }

    void on_drag(Vec2 point) override {
        if (composing_.empty() && !(last_press_ && last_press_->is_second)) {
            move_caret(stop_at(point), true);
        }
    }

    void on_focus_changed() override {
        composing_.clear();
        announced_caret_ = {};
        move_caret(pressed ? 0 : text().size(), false);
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
        for (const CaretStops::Piece& piece : stops_.pieces()) {
            if (piece.begin >= editor_.selection_begin() &&
                piece.end <= editor_.selection_end() + composing_.size()) {
                const auto [left, right] = std::minmax(piece.lead, piece.trail);
                const Rect area = on_surface(area_on_line(piece.line, left, right));
                const float height = composing_.empty() ? area.height : look().em / 10.0F;
                canvas.fill_rect({area.x, area.bottom() - height, area.width, height}, look().theme.accent);
            }
        }
    }

    void draw(Canvas& canvas) override {
        const Look& look = this->look();
        look.draw_box(canvas, bounds, look.theme.well);
        look.draw_focus(canvas, *this, bounds);
        const auto saved = canvas.save();
        canvas.clip_to(inset(bounds, Vec2{1.0F, has_lines() ? 1.0F : 0.0F} * (look.padding / 2.0F)));
        draw_marks(canvas);
        if (layout_.text().empty()) {
            placeholder_.draw_in(canvas, look, {inner().x, inner().y, inner().width, look.line_height}, 0.0F,
                                 look.ink(*this).faded(0.45F));
        }
        canvas.draw_text(layout_, origin(), look.ink(*this));
        if (focused && caret_lit_) {
            canvas.draw_rect(on_surface(caret_in_text()), {look.ink(*this)});
        }
    }

    TextBoxOptions box_;
    Caption placeholder_;
    TextEditor editor_;
    std::string composing_;

    TextLayout layout_;
    CaretStops stops_;
    std::uint64_t look_version_ = 0;
    Vec2 scroll_;
    Rect announced_caret_;
    std::optional<Nanoseconds> last_move_;
    std::optional<Press> last_press_;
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
