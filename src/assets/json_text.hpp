// For reading JSON with errors that name the line.

#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include <tethys/core/error.hpp>

namespace tethys::detail {

/// Hands text to the JSON parser, and counts the lines that it has taken.
class LineCountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    LineCountingIterator(const char* next, int& line) : next_(next), line_(&line) {}

    const char& operator*() const { return *next_; }
    bool operator==(const LineCountingIterator& other) const { return next_ == other.next_; }

    LineCountingIterator& operator++() {
        *line_ += *next_++ == '\n' ? 1 : 0;
        return *this;
    }

private:
    const char* next_;
    int* line_;
};

/// Rewords the parser's message, which starts with its own error number and position.
inline Error json_syntax_error(const Place& place, std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return {ErrorCode::malformed, place,
            "this is not valid JSON in UTF-8: " +
                std::string(message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)))};
}

}  // namespace tethys::detail
