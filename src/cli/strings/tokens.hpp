#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tethys::cli {

/// As much of Lua's and C++'s syntax as finding calls with literal strings needs.
struct Token {
    enum class Kind : std::uint8_t { word, string, sign };

    Kind kind;
    /// A string's is its value. Literals that the language joins are one token.
    std::string text;
    int line;
};

/// Without the comments.
std::vector<Token> tokens_of(std::string_view code, bool is_lua);

}  // namespace tethys::cli
