#include "debugger/console/line_editor.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/text.hpp"

namespace tethys::cli {
namespace {

bool is_in_word(unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_' || letter > 0x7F; }

}  // namespace

void LineEditor::insert(std::string_view text) {
    if (text_.size() + text.size() <= max_bytes) {
        text_.insert(caret_, text);
        caret_ += text.size();
        std::ranges::replace_if(text_, [](unsigned char letter) { return letter < ' '; }, ' ');
    }
}

std::size_t LineEditor::step_left(bool by_word) const {
    std::size_t place = caret_ - std::min<std::size_t>(caret_, 1);
    while (place > 0 &&
           (!detail::starts_character(text_[place]) || (by_word && is_in_word(text_[place - 1])))) {
        --place;
    }
    return place;
}

std::size_t LineEditor::step_right(bool by_word) const {
    std::size_t place = std::min(caret_ + 1, text_.size());
    while (place < text_.size() &&
           (!detail::starts_character(text_[place]) || (by_word && is_in_word(text_[place])))) {
        ++place;
    }
    return place;
}

void LineEditor::press(Key key, bool by_word) {
    switch (key) {
        case Key::left: caret_ = step_left(by_word); break;
        case Key::right: caret_ = step_right(by_word); break;
        case Key::home: caret_ = 0; break;
        case Key::end: caret_ = text_.size(); break;
        case Key::delete_forward: text_.erase(caret_, step_right(by_word) - caret_); break;
        case Key::backspace: {
            const std::size_t end = std::exchange(caret_, step_left(by_word));
            text_.erase(caret_, end - caret_);
            break;
        }
        case Key::up: recall(recalled_ - std::min<std::size_t>(recalled_, 1)); break;
        case Key::down: recall(std::min(recalled_ + 1, history_.size() - 1)); break;
        default: break;
    }
}

void LineEditor::recall(std::size_t entry) {
    if (recalled_ == history_.size() - 1) {
        history_.back() = text_;
    }
    recalled_ = entry;
    text_ = history_[entry];
    caret_ = text_.size();
}

std::string LineEditor::enter() {
    if (!detail::trim(text_).empty() && (history_.size() < 2 || history_.end()[-2] != text_)) {
        history_.insert(history_.end() - 1, text_);
    }
    recalled_ = history_.size() - 1;
    caret_ = 0;
    return std::exchange(text_, {});
}

}  // namespace tethys::cli
