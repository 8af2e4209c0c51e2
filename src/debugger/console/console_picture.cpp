#include "debugger/console/console_picture.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"

namespace tethys::cli {
namespace {

constexpr Color plain_ink = Color::rgb(0xDDE3EC);
constexpr Color faint_ink = Color::rgb(0x8C98A9);
constexpr Color accent_ink = Color::rgb(0x6CB8FF);

Color ink_of(const detail::Transcript::Line& line) {
    if (line.kind == "print") {
        return line.text.starts_with("> ") ? accent_ink : plain_ink;
    }
    if (line.kind == "warning") {
        return Color::rgb(0xF2C14E);
    }
    return line.kind == "error" ? Color::rgb(0xFF7B72) : faint_ink;
}

/// Gives the height that it has taken, above `corner`.
float draw_editor(Canvas& canvas, Vec2 corner, float width, TextStyle style, const LineEditor& editor) {
    // Spaces at the end of a text have no width.
    const float bar = TextLayout("|", style).size().x;
    const Vec2 caret =
        TextLayout(fmt::format("> {}|", editor.before_caret()), style).size() - Vec2{bar, 0.0F};
    corner += Vec2{std::min(width - caret.x, 0.0F), -caret.y};
    style.color = colors::white;
    canvas.draw_text("> " + editor.text(), corner, style);
    canvas.fill_rect({corner.x + caret.x, corner.y, style.size / 8.0F, caret.y}, accent_ink);
    return caret.y + style.size / 3.0F;
}

}  // namespace

void draw_console(Canvas& canvas, float density, std::span<const detail::Transcript::Line> lines,
                  std::string_view hint, const LineEditor& editor) {
    const auto saved = canvas.save();
    canvas.set_transform({});
    const PixelRect whole = canvas.clip();
    const Rect area{whole.position().x, whole.position().y, whole.size().x, whole.size().y / 2.0F};
    canvas.fill_rect(area, {14, 17, 23, 235});
    canvas.clip_to(area);

    TextStyle style{.size = std::clamp(14.0F * density, 1.0F, 256.0F)};
    const float margin = style.size / 2.0F;
    const float width = std::max(area.width - 2.0F * margin, 1.0F);
    Vec2 corner{area.x + margin, area.bottom() - margin};
    corner.y -= draw_editor(canvas, corner, width, style, editor);

    style.width = width;
    const auto draw_above = [&](std::string_view text, Color ink) {
        const TextLayout layout(detail::filled_in(std::string(text), "\t", "    "), style);
        corner.y -= layout.size().y;
        canvas.draw_text(layout, corner, ink);
    };
    if (!hint.empty()) {
        draw_above(hint, faint_ink);
    }
    for (auto line = lines.rbegin(); line != lines.rend() && corner.y > area.y; ++line) {
        draw_above(line->text, ink_of(*line));
    }
}

}  // namespace tethys::cli
