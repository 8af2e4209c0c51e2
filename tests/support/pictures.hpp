// Small pictures as text: a letter for each pixel, and a slash between rows.

#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include <tethys/draw/bitmap.hpp>

#include "support/dice.hpp"
#include "support/printing.hpp"

namespace tethys::test {

/// A dot is transparent, and each other character has an opaque colour of its own.
inline Color ink(char letter) {
    const auto code = static_cast<std::uint8_t>(letter);
    return letter == '.'
               ? colors::transparent
               : Color{code, static_cast<std::uint8_t>(code * 37), static_cast<std::uint8_t>(code * 101)};
}

inline Bitmap picture(std::string_view text) {
    const auto width = static_cast<int>(std::min(text.find('/'), text.size()));
    Bitmap bitmap({width, (static_cast<int>(text.size()) + 1) / (width + 1)});
    for (int y = 0; y < bitmap.size().height; ++y) {
        for (int x = 0; x < width; ++x) {
            bitmap.set(x, y, ink(text[y * (width + 1) + x]));
        }
    }
    return bitmap;
}

/// The reverse. Black is `#`, and any other colour `?`.
inline std::string text_of(const Bitmap& bitmap) {
    std::string text;
    for (int y = 0; y < bitmap.size().height; ++y) {
        text += y > 0 ? "/" : "";
        for (int x = 0; x < bitmap.size().width; ++x) {
            const Color color = bitmap.get(x, y);
            const char letter = color.alpha == 0 ? '.' : static_cast<char>(color.red);
            const char unlettered = color == colors::black ? '#' : '?';
            text += letter != 0 && ink(letter) == color ? letter : unlettered;
        }
    }
    return text;
}

inline Bitmap noise(Dice& dice, Size size, bool opaque) {
    Bitmap bitmap(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            Color color = dice.one_in(5) ? colors::transparent : dice.color();
            color.alpha = opaque ? 255 : color.alpha;
            bitmap.set(x, y, color);
        }
    }
    return bitmap;
}

inline testing::AssertionResult same_pixels(const Bitmap& actual, const Bitmap& expected) {
    if (actual.size() != expected.size()) {
        return testing::AssertionFailure() << "the size is " << actual.size() << ", not " << expected.size();
    }
    for (int y = 0; y < actual.size().height; ++y) {
        for (int x = 0; x < actual.size().width; ++x) {
            if (actual.row(y)[x] != expected.row(y)[x]) {
                return testing::AssertionFailure() << "pixel " << x << ", " << y << " is " << actual.get(x, y)
                                                   << ", not " << expected.get(x, y);
            }
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace tethys::test
