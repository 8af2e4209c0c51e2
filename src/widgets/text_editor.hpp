#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include <tethys/core/archive.hpp>

namespace tethys::detail {

/// A text with a selection, and the changes that can be undone. Places are bytes.
class TextEditor {
public:
    /// `max_length` is in code points.
    TextEditor(std::size_t max_length, bool has_lines) : max_length_(max_length), has_lines_(has_lines) {}

    const std::string& text() const { return now_.text; }
    /// It cannot be undone, and neither can what came before it.
    void set_text(std::string_view text);

    std::size_t caret() const { return now_.caret; }
    std::size_t selection_begin() const { return std::min(now_.caret, now_.anchor); }
    std::size_t selection_end() const { return std::max(now_.caret, now_.anchor); }
    bool has_selection() const { return now_.caret != now_.anchor; }
    std::string selection() const {
        return text().substr(selection_begin(), selection_end() - selection_begin());
    }

    void move_caret(std::size_t offset, bool selecting);
    /// The start of the next word, or of the one before the caret.
    std::size_t next_word(bool forward) const;

    /// These say whether the text has changed. Letters that are typed in a row are undone as one.
    bool replace_selection(std::string_view with);
    /// The selection, or without one, from the caret to there.
    bool erase_to(std::size_t offset);
    bool undo() { return travel(undone_, earlier_); }
    bool redo() { return travel(earlier_, undone_); }

    void transfer(Archive& archive);

private:
    static constexpr std::size_t most_undos = 100;

    struct State {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;
    };

    std::string cleaned(std::string_view text, std::size_t room) const;
    bool travel(std::deque<State>& to, std::deque<State>& from);

    std::size_t max_length_;
    bool has_lines_;
    State now_;
    std::deque<State> earlier_;
    std::deque<State> undone_;
    /// The last change has typed a part of a word, and the caret has not been moved since.
    bool in_a_word_ = false;
};

}  // namespace tethys::detail
