#include "cli/strings/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/text.hpp"

namespace tethys::cli {
namespace {

class Tokenizer {
public:
    Tokenizer(std::string_view code, bool is_lua) : rest_(code), is_lua_(is_lua) {}

    std::vector<Token> read() {
        while (!rest_.empty()) {
            if (!skip_comment() && !read_long_string()) {
                read_plain_token();
            }
        }
        return std::move(tokens_);
    }

private:
    static bool is_in_word(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Takes `end` too.
    std::string_view take_until(std::string_view end) {
        const std::string_view taken = take(rest_.find(end));
        take(end.size());
        return taken;
    }

    /// If one of Lua's long brackets opens here, it takes that and gives the one that closes it.
    std::string open_long_bracket() {
        const std::size_t second = rest_.find_first_not_of('=', 1);
        if (!is_lua_ || !rest_.starts_with('[') || second == std::string_view::npos || rest_[second] != '[') {
            return {};
        }
        return detail::filled_in(take(second + 1), "[", "]");
    }

    bool skip_comment() {
        if (!is_lua_ && rest_.starts_with("/*")) {
            take(2);
            take_until("*/");
            return true;
        }
        if (!rest_.starts_with(is_lua_ ? "--" : "//")) {
            return false;
        }
        take(2);
        const std::string end = open_long_bracket();
        take_until(end.empty() ? "\n" : end);
        return true;
    }

    bool read_long_string() {
        const int line = line_;
        std::string end = open_long_bracket();
        if (!is_lua_ && rest_.starts_with("R\"")) {
            take(2);
            end = std::string(")").append(take_until("(")).append("\"");
        }
        if (!end.empty()) {
            const std::string text = detail::filled_in(take_until(end), "\r\n", "\n");
            add_string(text.substr(is_lua_ && text.starts_with('\n') ? 1 : 0), line);
        }
        return !end.empty();
    }

    void read_plain_token() {
        const char first = rest_.front();
        const int line = line_;
        if (first == '"' || first == '\'') {
            take(1);
            add_string(read_quoted(first), line);
        } else if (!is_lua_ && rest_.starts_with("u8\"")) {
            take(2);
        } else if (!is_lua_ && first == 's' && !tokens_.empty() &&
                   tokens_.back().kind == Token::Kind::string) {
            // The suffix of a std::string or a std::string_view.
            take(rest_.starts_with("sv") ? 2 : 1);
        } else if (is_in_word(first)) {
            // C++ has apostrophes inside numbers.
            const bool is_number = !is_lua_ && std::isdigit(static_cast<unsigned char>(first)) != 0;
            const auto goes_on = [=](char byte) { return is_in_word(byte) || (is_number && byte == '\''); };
            tokens_.push_back({Token::Kind::word,
                               std::string(take(std::ranges::find_if_not(rest_, goes_on) - rest_.begin())),
                               line});
        } else if (const std::string_view sign = take(rest_.starts_with("..") ? 2 : 1);
                   !detail::trim(sign).empty()) {
            tokens_.push_back({Token::Kind::sign, std::string(sign), line});
        }
    }

    std::string read_quoted(char quote) {
        std::string text;
        while (!rest_.empty() && rest_.front() != quote && rest_.front() != '\n') {
            const char byte = take(1).front();
            text += byte == '\\' && !rest_.empty() ? read_escape() : std::string(1, byte);
        }
        take(1);
        return text;
    }

    unsigned take_number(std::size_t most_digits, int base) {
        const std::string_view digits = rest_.substr(0, most_digits);
        unsigned number = 0;
        take(std::from_chars(digits.data(), digits.data() + digits.size(), number, base).ptr - digits.data());
        return number;
    }

    std::string read_escape() {
        constexpr std::string_view letters = "abfnrtv";
        constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
        const auto byte_of = [](unsigned number) { return std::string(1, static_cast<char>(number)); };
        if (std::isdigit(static_cast<unsigned char>(rest_.front())) != 0) {
            return byte_of(take_number(3, is_lua_ ? 10 : 8));
        }
        const char letter = take(1).front();
        if (letter == 'x') {
            return byte_of(take_number(2, 16));
        }
        if (letter == 'u' || letter == 'U') {
            take(is_lua_ ? 1 : 0);
            const unsigned code = take_number(is_lua_ || letter == 'U' ? 8 : 4, 16);
            take(is_lua_ ? 1 : 0);
            return detail::utf8_of(std::min(code, 0x10FFFFU));
        }
        if (letter == 'z') {
            take(rest_.find_first_not_of(" \t\r\n"));
            return {};
        }
        return {letters.find(letter) == std::string_view::npos ? letter : meanings[letters.find(letter)]};
    }

    void add_string(const std::string& text, int line) {
        const auto is_string = [this](std::size_t back) {
            return tokens_.size() >= back && tokens_[tokens_.size() - back].kind == Token::Kind::string;
        };
        const bool is_joined =
            is_lua_ ? is_string(2) && !is_string(1) && tokens_.back().text == ".." : is_string(1);
        if (!is_joined) {
            tokens_.push_back({Token::Kind::string, text, line});
            return;
        }
        tokens_.resize(tokens_.size() - (is_lua_ ? 1 : 0));
        tokens_.back().text += text;
    }

    std::string_view rest_;
    bool is_lua_;
    int line_ = 1;
    std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view code, bool is_lua) { return Tokenizer(code, is_lua).read(); }

}  // namespace tethys::cli
