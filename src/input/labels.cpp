#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "input/input_state.hpp"

namespace tethys {
namespace {

/// For the alphabets whose keys are printed in capitals.
char32_t capital_of(char32_t letter) {
    struct Range {
        char32_t first, last, distance;
    };
    constexpr std::array<Range, 7> ranges{{{U'a', U'z', 32},
                                           {U'à', U'ö', 32},
                                           {U'ø', U'þ', 32},
                                           {U'α', U'ρ', 32},
                                           {U'σ', U'ω', 32},
                                           {U'а', U'я', 32},
                                           {U'ѐ', U'џ', 80}}};
    const auto found = std::ranges::find_if(
        ranges, [&](const Range& one) { return letter >= one.first && letter <= one.last; });
    return found == ranges.end() ? letter : letter - found->distance;
}

/// "left_shift" as "Left Shift".
std::string as_words(std::string name) {
    for (bool starts_word = true; char& letter : name) {
        const bool between = letter == '_';
        if (between) {
            letter = ' ';
        } else if (starts_word) {
            letter = static_cast<char>(capital_of(letter));
        }
        starts_word = between;
    }
    return name;
}

}  // namespace

std::string Input::label(const Control& control) const {
    const Key* const key = std::get_if<Key>(&control.button);
    const char32_t symbol = key ? inside_->keyboard.symbol(*key) : 0;
    if (symbol <= U' ' || symbol == 0x7F || symbol > 0x10FFFF) {
        return control == Key::delete_forward ? "Delete" : as_words(control.name());
    }
    // Where the row of digits has letters, as in France, they are printed small.
    return detail::utf8_of(*key >= Key::digit_1 && *key <= Key::digit_0 ? symbol : capital_of(symbol));
}

}  // namespace tethys
