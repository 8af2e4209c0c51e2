#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <tethys/core/time.hpp>
#include <tethys/draw/text.hpp>

namespace tethys::detail {

/// Unicode's marks around a value that is filled into a text. No tag is read between them, and the value's
/// direction does not disturb the order of the words around it.
constexpr std::string_view isolate_begin = "\xE2\x81\xA8";
constexpr std::string_view isolate_end = "\xE2\x81\xA9";

/// A stretch of text that has one look. It lasts until the next one begins.
struct TextSpan {
    enum Flag : std::uint8_t { bold = 1, italic = 2, underline = 4, strikeout = 8, wave = 16, shake = 32 };

    /// A byte of the text without its tags.
    std::uint32_t begin = 0;
    float size = 0.0F;
    Color color{};
    std::uint8_t flags = 0;
    /// These three count from 1 in the lists of `Markup`, and are 0 for none.
    std::uint8_t font = 0;
    std::uint16_t link = 0;
    std::uint16_t picture = 0;

    static TextSpan of(const TextStyle& style);
    bool has(int wanted) const { return (flags & wanted) != 0; }
};

/// A pause or an event, which a reveal meets once it has shown all before `offset`.
struct TextCue {
    std::uint32_t offset = 0;
    Seconds pause{};
    /// Empty for a pause.
    std::string event{};
};

/// Text that has been parted from its tags.
struct Markup {
    static constexpr int max_depth = 32;
    static constexpr int max_tags = 30'000;
    static constexpr int max_fonts = 12;

    /// It has U+FFFC for each picture.
    std::string text;
    /// There is at least one.
    std::vector<TextSpan> spans;
    std::vector<TextCue> cues;
    std::vector<Font> fonts;
    std::vector<std::string> links;
    std::vector<Image> pictures;
    /// It has a `[wave]` or a `[shake]`.
    bool moves = false;

    /// Makes it `plain`, in the style's own look.
    void reset(std::string_view plain, const TextStyle& style);

    /// Throws an error with the line and the character of a fault. Given `unknown`, a font or a picture that
    /// the style lacks is no fault, and is added to that.
    void parse(std::string_view source, const TextStyle& style, TextStyle* unknown = nullptr);
};

/// What is wrong with the tags of `translation`. Empty if nothing is, or if `source` is no marked-up text.
std::string fault_in_translated_markup(std::string_view source, std::string_view translation);

}  // namespace tethys::detail
