#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "widgets/node.hpp"

namespace tethys::detail {

/// A theme in pixels, and the drawing of the parts that widgets share.
class Look {
public:
    /// Throws if the theme is out of range.
    explicit Look(Theme given = {});

    Theme theme;
    /// Differs from that of every other look.
    std::uint64_t version;
    /// The theme's, for one white line.
    TextStyle line_style;
    float em;
    float padding;
    float gap;
    float radius;
    float line_height;
    float control_height;

    static float opacity_of(const WidgetNode& node) { return node.is_enabled() ? 1.0F : 0.4F; }
    /// What to multiply white text by.
    Color ink(const WidgetNode& node) const { return theme.text.color.faded(opacity_of(node)); }
    /// The colour of a control in the state that it is in.
    Color face(const WidgetNode& node) const;

    void draw_box(Canvas& canvas, const Rect& area, Color color) const;
    void draw_panel(Canvas& canvas, const Rect& area, float opacity = 1.0F) const;
    /// Inside the edge of `area`, if the node has the focus.
    void draw_focus(Canvas& canvas, const WidgetNode& node, const Rect& area) const;
};

inline Rect inset(const Rect& area, Vec2 margin) {
    return {area.x + margin.x, area.y + margin.y, std::max(area.width - 2.0F * margin.x, 0.0F),
            std::max(area.height - 2.0F * margin.y, 0.0F)};
}

/// With spaces for line breaks and other control characters.
std::string on_one_line(std::string_view text);

/// Text that is laid out again only when it, its width or the theme has changed.
class Caption {
public:
    explicit Caption(std::string_view text = {}, float scale = 1.0F, TextAlign align = TextAlign::start);

    const std::string& text() const { return text_; }
    /// False if it was that already. Throws if it is too long.
    bool set(std::string_view text);

    /// Without wrapping.
    Vec2 size(const Look& look);
    /// Wrapped to `width`, unless that is zero.
    const TextLayout& laid(const Look& look, float width = 0.0F);

    /// On one line, clipped to `area` and centred in its height. `across` is from 0, left, to 1, right.
    void draw_in(Canvas& canvas, const Look& look, const Rect& area, float across, Color ink);

    void transfer(Archive& archive);

private:
    std::string text_;
    float scale_;
    TextAlign align_;
    TextLayout layout_;
    std::uint64_t look_version_ = 0;
    std::optional<Vec2> size_;
};

}  // namespace tethys::detail
