#include "widgets/text_editor.hpp"

#include <utility>

#include "core/text.hpp"
#include "widgets/look.hpp"

namespace tethys::detail {

std::string TextEditor::cleaned(std::string_view text, std::size_t room) const {
    const std::string joined = has_lines_ ? filled_in(text, "\r\n", "\n") : std::string(text);
    const std::string_view kept = first_characters(joined, room);
    std::string result = on_one_line(kept);
    for (std::size_t index = 0; has_lines_ && index < kept.size(); ++index) {
        result[index] = kept[index] == '\n' ? '\n' : result[index];
    }
    return result;
}

void TextEditor::set_text(std::string_view text) {
    now_.text = cleaned(text, max_length_);
    earlier_.clear();
    undone_.clear();
    move_caret(now_.text.size(), false);
}

void TextEditor::move_caret(std::size_t offset, bool selecting) {
    now_.caret = offset;
    now_.anchor = selecting ? now_.anchor : offset;
    in_a_word_ = false;
}

std::size_t TextEditor::next_word(bool forward) const {
    constexpr const char* spaces = " \n";
    if (forward) {
        return std::min(text().find_first_not_of(spaces, text().find_first_of(spaces, caret())),
                        text().size());
    }
    const std::size_t letter = std::string_view(text()).substr(0, caret()).find_last_not_of(spaces);
    return letter == std::string::npos ? 0 : text().find_last_of(spaces, letter) + 1;
}

bool TextEditor::replace_selection(std::string_view with) {
    State before = now_;
    const std::size_t begin = selection_begin();
    const bool goes_on = in_a_word_ && count_characters(with) == 1;
    now_.text.erase(begin, selection_end() - begin);
    const std::string added = cleaned(with, max_length_ - std::min(count_characters(text()), max_length_));
    now_.text.insert(begin, added);
    move_caret(begin + added.size(), false);
    if (text() == before.text) {
        return false;
    }
    if (!goes_on) {
        earlier_.push_back(std::move(before));
    }
    if (earlier_.size() > most_undos) {
        earlier_.pop_front();
    }
    undone_.clear();
    in_a_word_ = count_characters(added) == 1 && added != " " && added != "\n";
    return true;
}

bool TextEditor::erase_to(std::size_t offset) {
    const std::size_t before = caret();
    if (has_selection()) {
        return replace_selection({});
    }
    move_caret(offset, true);
    const bool changed = replace_selection({});
    if (changed) {
        earlier_.back().caret = before;
    }
    return changed;
}

bool TextEditor::travel(std::deque<State>& to, std::deque<State>& from) {
    if (from.empty()) {
        return false;
    }
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    in_a_word_ = false;
    return true;
}

void TextEditor::transfer(Archive& archive) {
    archive.field("text", now_.text);
    archive.field("caret", now_.caret);
    archive.field("anchor", now_.anchor);
    archive.keep(earlier_);
    archive.keep(undone_);
    archive.keep(in_a_word_);
}

}  // namespace tethys::detail
