#include "widgets/look.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/archive.hpp>
#include <tethys/core/error.hpp>

#include "core/checks.hpp"
#include "draw/text/laid_text.hpp"
#include "draw/texture.hpp"

namespace tethys::detail {
namespace {

TextStyle as_one_white_line(TextStyle style) {
    style.color = colors::white;
    style.width = 0.0F;
    style.wrap = true;
    style.align = TextAlign::left;
    return style;
}

float in_pixels(float ems, const Theme& theme, std::string_view what) {
    return require_in_range(ems, 0.0F, 10.0F, what) * theme.text.size;
}

}  // namespace

Look::Look(Theme given)
    : theme(std::move(given)),
      version(new_version()),
      line_style(as_one_white_line(theme.text)),
      em(theme.text.size),
      padding(in_pixels(theme.padding, theme, "a theme's padding, in ems,")),
      gap(in_pixels(theme.gap, theme, "a theme's gap, in ems,")),
      radius(in_pixels(theme.corner_radius, theme, "a theme's corner radius, in ems,")),
      line_height(TextLayout("", line_style).size().y),
      control_height(line_height + 2.0F * padding) {
    // A bad skin is refused now, and not in the next frame.
    for (Canvas trial({1, 1}); const Skin* skin : {&theme.panel_skin, &theme.button_skin}) {
        if (skin->image) {
            trial.draw_nine_slice(skin->image, skin->borders, {0.0F, 0.0F, 1.0F, 1.0F});
        }
    }
}

Color Look::face(const WidgetNode& node) const {
    if (!node.is_enabled()) {
        return theme.control.faded(opacity_of(node));
    }
    const Color resting = node.hovered ? theme.hovered : theme.control;
    return node.pressed ? theme.well : resting;
}

void Look::draw_box(Canvas& canvas, const Rect& area, Color color) const {
    canvas.draw_rect(area, {color}, std::min({radius, area.width / 2.0F, area.height / 2.0F}));
}

void Look::draw_panel(Canvas& canvas, const Rect& area, float opacity) const {
    if (theme.panel_skin.image) {
        canvas.draw_nine_slice(theme.panel_skin.image, theme.panel_skin.borders, area,
                               colors::white.faded(opacity));
    } else {
        canvas.draw_rect(area, {theme.panel.faded(opacity), {theme.control.faded(opacity), em / 16.0F}},
                         2.0F * radius);
    }
}

void Look::draw_focus(Canvas& canvas, const WidgetNode& node, const Rect& area) const {
    if (node.focused) {
        const float width = em / 8.0F;
        canvas.draw_rect(inset(area, Vec2{width, width} / 2.0F), {.stroke = {theme.focus_ring, width}},
                         radius);
    }
}

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; }, ' ');
    for (const std::string_view separator : {"\u0085", "\u2028", "\u2029"}) {
        for (std::size_t at = line.find(separator); at != std::string::npos; at = line.find(separator, at)) {
            line.replace(at, separator.size(), separator.size(), ' ');
        }
    }
    return line;
}

Caption::Caption(std::string_view text, float scale, TextAlign align)
    : scale_(require_in_range(scale, 0.1F, 10.0F, "the scale of a label")), align_(align) {
    set(text);
}

void Caption::transfer(Archive& archive) {
    std::string text = text_;
    archive.field({}, text);
    archive.keep(scale_);
    archive.keep(align_);
    // The layout is made again if it has to be.
    set(text);
}

bool Caption::set(std::string_view text) {
    if (text.size() > TextLayout::max_bytes) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("a widget's text has {} bytes, and the limit is {}", text.size(),
                                TextLayout::max_bytes));
    }
    if (text == text_) {
        return false;
    }
    text_ = text;
    look_version_ = 0;
    return true;
}

Vec2 Caption::size(const Look& look) {
    if (look_version_ != look.version || !size_) {
        size_ = laid(look).size();
    }
    return *size_;
}

const TextLayout& Caption::laid(const Look& look, float width) {
    const bool stale =
        std::exchange(look_version_, look.version) != look.version || layout_.laid().outdated();
    if (stale || layout_.style().width != width) {
        TextStyle style = look.line_style;
        style.size = std::clamp(style.size * scale_, 1.0F, 1024.0F);
        style.outline_width = std::min(style.outline_width, style.size);
        style.width = width;
        style.align = align_;
        layout_.set(text_, style);
        size_ = stale ? std::nullopt : size_;
    }
    return layout_;
}

void Caption::draw_in(Canvas& canvas, const Look& look, const Rect& area, float across, Color ink) {
    const Vec2 spare = area.size() - size(look);
    const auto saved = canvas.save();
    if (spare.x < -0.01F) {
        canvas.clip_to(area);
    }
    canvas.draw_text(laid(look), area.position() + Vec2{std::max(spare.x, 0.0F) * across, spare.y / 2.0F},
                     ink);
}

}  // namespace tethys::detail
