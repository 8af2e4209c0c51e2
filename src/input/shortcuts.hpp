#pragma once

#include <cstddef>

#include <tethys/input/keyboard.hpp>

namespace tethys::detail {

/// The rest of a longer text on the clipboard is left out.
inline constexpr std::size_t most_pasted_characters = 65536;

/// The letter by which a shortcut knows a key. On a layout that is not Latin, it goes by the key's place.
constexpr char32_t shortcut_letter(Key key, char32_t symbol) {
    const bool by_place = symbol > 0x7F && key >= Key::a && key <= Key::z;
    return by_place ? static_cast<char32_t>('a' + static_cast<int>(key) - static_cast<int>(Key::a)) : symbol;
}

}  // namespace tethys::detail
