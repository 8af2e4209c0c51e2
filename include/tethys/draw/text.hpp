#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/draw/font.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

namespace detail {
struct LaidText;
}

/// `start` and `end` follow the direction of each paragraph. `justify` leaves its last line at the start.
enum class TextAlign : std::uint8_t { start, end, left, center, right, justify };

struct TextStyle {
    Font font{};
    /// The em, in pixels, from 1 to 1024.
    float size = 16.0F;
    Color color = colors::white;

    /// Lines are aligned in this width, and wrapped to it. Zero for that of the longest line.
    float width = 0.0F;
    bool wrap = true;
    TextAlign align = TextAlign::start;
    /// Multiplies the font's own distance between lines.
    float line_spacing = 1.0F;
    bool kerning = true;

    /// These two thicken and slant the font's shapes. A font file of that style looks better.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;

    /// For pixel fonts: whole pixels with no grey, which a zoom enlarges as it does a sprite's.
    bool crisp = false;

    float outline_width = 0.0F;
    Color outline_color = colors::black;
    /// There is a shadow unless this is zero.
    Vec2 shadow_offset{};
    Color shadow_color{0, 0, 0, 160};

    /// Unless it is zero, text that is higher than this or wider than `width` is made smaller until it fits,
    /// down to a quarter of its size.
    float height = 0.0F;

    /// Whether tags such as `[b]..[/b]` in the text change its look. See docs/text.md.
    bool markup = false;
    /// What `[font=name]` and `[img=name]` stand for.
    std::map<std::string, Font, std::less<>> fonts{};
    std::map<std::string, Image, std::less<>> pictures{};
};

/// `text` in a form that shows as it is inside marked-up text, whatever brackets it has.
std::string escape_markup(std::string_view text);

void transfer(Archive& archive, TextStyle& style);

/// Text that is shaped, ordered and broken into lines, ready to be measured and drawn at any scale.
///
/// The text is UTF-8, and is markup only if its style says so. Bad bytes, and characters that no font has,
/// show as U+FFFD.
class TextLayout {
public:
    static constexpr std::size_t max_bytes = 1 << 20;

    explicit TextLayout(std::string_view text = {}, const TextStyle& style = {});
    TextLayout(TextLayout&& other) noexcept;
    TextLayout& operator=(TextLayout&& other) noexcept;
    ~TextLayout();

    /// Lays other text out in the same memory. If it throws, the layout is as it was.
    void set(std::string_view text, const TextStyle& style);

    /// As it was given.
    const std::string& text() const;
    /// Without its tags. Offsets into a layout count the bytes of this.
    const std::string& plain_text() const;
    const TextStyle& style() const;

    /// The width of the longest line, and the height of all. An outline and a shadow lie beyond it.
    Vec2 size() const;
    int line_count() const;

    /// Where the cluster that holds the byte at `offset` ends. A cluster is what a reader takes for one
    /// character, such as a letter with its accents, or else a ligature.
    std::size_t cluster_end(std::size_t offset) const;

    /// The target of the `[link]` at `point`, which is from the text's top left corner.
    std::optional<std::string> link_at(Vec2 point) const;

    /// For the canvas.
    const detail::LaidText& laid() const { return *laid_; }

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    std::unique_ptr<detail::LaidText> laid_;
};

}  // namespace tethys
