#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/input/key.hpp>

namespace tethys::cli {

/// One line of UTF-8 with a caret, and the lines that were entered before it.
class LineEditor {
public:
    static constexpr std::size_t max_bytes = 1U << 16U;

    const std::string& text() const { return text_; }
    std::string_view before_caret() const { return std::string_view(text_).substr(0, caret_); }

    /// Control characters become spaces.
    void insert(std::string_view text);
    /// Moves the caret, erases, or goes through the history. Other keys do nothing.
    void press(Key key, bool by_word);
    /// Gives the line, and begins another.
    std::string enter();

private:
    std::size_t step_left(bool by_word) const;
    std::size_t step_right(bool by_word) const;
    void recall(std::size_t entry);

    std::string text_;
    std::size_t caret_ = 0;
    /// The last is the line that was being typed before any was recalled.
    std::vector<std::string> history_{""};
    std::size_t recalled_ = 0;
};

}  // namespace tethys::cli
