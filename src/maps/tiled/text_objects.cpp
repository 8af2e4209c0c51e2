#include "maps/tiled/text_objects.hpp"

#include <array>

#include <fmt/core.h>

namespace tethys::detail::tiled {
namespace {

/// Tiled names a family that is installed, and a game must bring its own: a file of that name in "fonts".
Font font_of(const Element& text, Loader& loader) {
    const std::string_view family = text.text("fontfamily", "sans-serif");
    if (family == "sans-serif" || family == "Sans Serif" || family == "DejaVu Sans") {
        return {};
    }
    for (const char* const extension : {"ttf", "otf"}) {
        if (const std::string path = fmt::format("fonts/{}.{}", family, extension);
            loader.mounts().find(path)) {
            return loader.font(path);
        }
    }
    loader.note_ignored(text, fmt::format("there is no {}, so the default font is used",
                                          in_quotes(fmt::format("fonts/{}.ttf", family))));
    return {};
}

}  // namespace

TextBlock add_text_object(const Object& object, const Marker& marker, Loader& loader) {
    constexpr std::array alignments{TextAlign::left, TextAlign::center, TextAlign::right, TextAlign::justify};
    const Element text = object.text();
    if (marker.text.size() > TextLayout::max_bytes) {
        text.fail("holds more than 1 MiB, which is the limit", ErrorCode::limit_exceeded);
    }
    const TextStyle style{.font = font_of(text, loader),
                          .size = static_cast<float>(text.integer("pixelsize", 1, 1024, 16)),
                          .color = text.color("color").value_or(colors::black),
                          .width = std::max(marker.size.x, 0.0F),
                          .wrap = text.boolean("wrap", false),
                          .align = alignments[text.choice("halign", {"left", "center", "right", "justify"})],
                          .kerning = text.boolean("kerning", true),
                          .bold = text.boolean("bold", false),
                          .italic = text.boolean("italic", false),
                          .underline = text.boolean("underline", false),
                          .strikeout = text.boolean("strikeout", false)};
    const float down = static_cast<float>(text.choice("valign", {"top", "center", "bottom"})) / 2.0F;
    return marker.layer.drawings().add_text(
        {marker.text, style, {0.0F, down}},
        {.position =
             marker.position + Transform::rotation(marker.rotation) * Vec2{0.0F, marker.size.y * down},
         .rotation = marker.rotation,
         .opacity = std::clamp(object.with("opacity").coordinate("opacity", 1.0F), 0.0F, 1.0F),
         .visible = marker.visible});
}

}  // namespace tethys::detail::tiled
