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
    style.height = 0.0F;
    style.wrap = true;
    style.markup = false;
    style.align = TextAlign::left;
    return style;
}

float in_pixels(float ems, const Theme& theme, std::string_view what) {
    return require_in_range(ems, 0.0F, 10.0F, what) * theme.text.size;
}

void scale_text(TextStyle& text, float scale) {
    if (scale != 1.0F) {
        text.size = std::clamp(text.size * scale, 1.0F, 1024.0F);
        text.outline_width = std::min(text.outline_width, text.size);
    }
}

Theme localised(Theme theme, const Locale& locale) {
    scale_text(theme.text, locale.text_scale);
    if (locale.font) {
        theme.text.font = locale.font->with_fallback(theme.text.font);
    }
    return theme;
}

}  // namespace

Look::Look(Theme chosen, Locale wanted)
    : given(std::move(chosen)),
      locale(std::move(wanted)),
      theme(localised(given, locale)),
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

Look Look::changed_by(const WidgetOptions& options) const {
    const WidgetStyle style = options.style.value_or(WidgetStyle{});
    Theme own = given;
    const auto take = [](auto& value, const auto& wish) { value = wish.value_or(value); };
    scale_text(own.text, require_in_range(style.scale, 0.1F, 10.0F, "the scale of a widget's style"));
    take(own.text.font, style.font);
    take(own.text.color, style.text_color);
    take(own.panel, style.panel);
    take(own.control, style.control);
    take(own.hovered, style.hovered);
    take(own.well, style.well);
    take(own.accent, style.accent);
    take(own.panel_skin, style.panel_skin);
    take(own.button_skin, style.button_skin);
    take(own.padding, style.padding);
    take(own.gap, style.gap);
    take(own.corner_radius, style.corner_radius);
    Locale inner = locale;
    inner.catalog = options.translate ? inner.catalog : nullptr;
    return Look(own, inner);
}

const std::string& Look::translated(const std::string& text) const {
    const std::string* const found = locale.catalog ? locale.catalog->find(text) : nullptr;
    return found ? *found : text;
}

int Look::step_of(UiCommand command) const {
    const int rightwards = (command == UiCommand::right ? 1 : 0) - (command == UiCommand::left ? 1 : 0);
    return locale.mirrored ? -rightwards : rightwards;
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

void Look::draw_button(Canvas& canvas, const WidgetNode& node) const {
    if (const Skin& skin = theme.button_skin; skin.image) {
        const Color resting = Color::rgb(node.hovered ? 0xFFFFFF : 0xE0E0E0);
        canvas.draw_nine_slice(skin.image, skin.borders, node.bounds,
                               (node.pressed ? Color::rgb(0xA0A0A0) : resting).faded(opacity_of(node)));
    } else {
        draw_box(canvas, node.bounds, face(node));
    }
}

void Look::draw_focus(Canvas& canvas, const WidgetNode& node, const Rect& area) const {
    if (node.focused) {
        const float width = em / 8.0F;
        canvas.draw_rect(inset(area, Vec2{width, width} / 2.0F), {.stroke = {theme.focus_ring, width}},
                         radius);
    }
}

Rect place_beside(const Rect& anchor, Vec2 size, const Rect& surface) {
    const float top = anchor.bottom() + size.y <= surface.bottom() ? anchor.bottom() : anchor.y - size.y;
    return {std::max(std::min(anchor.x, surface.right() - size.x), surface.x), std::max(top, surface.y),
            size.x, size.y};
}

void draw_contained(Canvas& canvas, const Image& image, const Rect& area, Color tint, Sampling sampling) {
    if (const Vec2 own = image.size().to_vec2(); own.x * own.y > 0.0F && !area.empty()) {
        const float scale = std::min(area.width / own.x, area.height / own.y);
        canvas.draw_image(image, {.position = area.center(),
                                  .anchor = {0.5F, 0.5F},
                                  .scale = {scale, scale},
                                  .tint = tint,
                                  .sampling = sampling});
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

void Caption::use_markup(std::optional<Color> color) {
    markup_ = true;
    color_ = color;
    look_version_ = 0;
}

void Caption::draw_on_panel(Canvas& canvas, const Look& look, float widest, Vec2 margin, float opacity,
                            const std::function<Rect(Vec2)>& place) {
    const float width = std::max(std::min(size(look).x, widest), 1.0F);
    const TextLayout& text = laid(look, width);
    const Rect box = place(Vec2{width, text.size().y} + margin * 2.0F);
    look.draw_panel(canvas, box, opacity);
    canvas.draw_text(text, box.position() + margin, look.theme.text.color.faded(opacity));
}

void Caption::keep(Archive& archive) {
    std::string text = text_;
    archive.keep(text);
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

TextStyle Caption::style_in(const Look& look) const {
    TextStyle style = look.line_style;
    scale_text(style, scale_);
    style.markup = markup_;
    style.color = markup_ ? color_.value_or(look.theme.text.color) : style.color;
    style.align = align_;
    if (look.locale.mirrored && (align_ == TextAlign::start || align_ == TextAlign::end)) {
        style.align = align_ == TextAlign::start ? TextAlign::right : TextAlign::left;
    }
    return style;
}

const TextLayout& Caption::laid(const Look& look, float width, float height) {
    const bool stale = look_version_ != look.version || layout_.laid().outdated();
    if (!stale && layout_.style().width == width && layout_.style().height == height) {
        return layout_;
    }
    TextStyle style = style_in(look);
    style.width = width;
    style.height = height;
    try {
        layout_.set(look.translated(text_), style);
    } catch (const Error&) {
        // A translator's slip in the markup must not end the game. `tethys check` reports it.
        layout_.set(text_, style);
    }
    look_version_ = look.version;
    size_ = stale ? std::nullopt : size_;
    return layout_;
}

void Caption::draw_in(Canvas& canvas, const Look& look, const Rect& area, float across, Color ink) {
    const Vec2 spare = area.size() - size(look);
    const auto saved = canvas.save();
    if (spare.x < -0.01F) {
        canvas.clip_to(area);
    }
    const Rect place{area.x + std::max(spare.x, 0.0F) * across, area.y + spare.y / 2.0F, size(look).x, 0.0F};
    canvas.draw_text(laid(look), look.mirrored(place, area).position(), ink);
}

}  // namespace tethys::detail
