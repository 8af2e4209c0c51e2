#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "language/catalog.hpp"
#include "widgets/node.hpp"

namespace tethys::detail {

/// What the player's language and options make of a theme.
struct Locale {
    std::optional<Font> font;
    std::shared_ptr<const Catalog> catalog;
    bool mirrored = false;
    float text_scale = 1.0F;
};

/// A theme in pixels, and the drawing of the parts that widgets share.
class Look {
public:
    /// Throws if the theme is out of range.
    explicit Look(Theme chosen = {}, Locale wanted = {});
    /// That of a widget with those options, inside one with this look.
    Look changed_by(const WidgetOptions& options) const;

    /// As the game has given it.
    Theme given;
    Locale locale;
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

    /// `text` itself if it has no translation.
    const std::string& translated(const std::string& text) const;
    /// `part` as it lies in `whole` for the current language.
    Rect mirrored(const Rect& part, const Rect& whole) const {
        return {locale.mirrored ? whole.x + (whole.right() - part.right()) : part.x, part.y, part.width,
                part.height};
    }
    /// 1 for an arrow in the direction of reading, -1 for the opposite one, and otherwise 0.
    int step_of(UiCommand command) const;

    static float opacity_of(const WidgetNode& node) { return node.is_enabled() ? 1.0F : 0.4F; }
    /// What to multiply white text by.
    Color ink(const WidgetNode& node) const { return theme.text.color.faded(opacity_of(node)); }
    /// The colour of a control in the state that it is in.
    Color face(const WidgetNode& node) const;

    void draw_box(Canvas& canvas, const Rect& area, Color color) const;
    void draw_panel(Canvas& canvas, const Rect& area, float opacity = 1.0F) const;
    /// A box or the theme's skin, in the state that the node is in.
    void draw_button(Canvas& canvas, const WidgetNode& node) const;
    /// Inside the edge of `area`, if the node has the focus.
    void draw_focus(Canvas& canvas, const WidgetNode& node, const Rect& area) const;
};

inline Rect inset(const Rect& area, Vec2 margin) {
    return {area.x + margin.x, area.y + margin.y, std::max(area.width - 2.0F * margin.x, 0.0F),
            std::max(area.height - 2.0F * margin.y, 0.0F)};
}

/// `size` beside `anchor`, below it if there is room and otherwise above, and within `surface`.
Rect place_beside(const Rect& anchor, Vec2 size, const Rect& surface);

/// As large as it can be in `area` while it keeps its shape.
void draw_contained(Canvas& canvas, const Image& image, const Rect& area, Color tint,
                    Sampling sampling = Sampling::nearest);

/// With spaces for line breaks and other control characters.
std::string on_one_line(std::string_view text);

/// Text that is translated and laid out again only when it, its room or the look has changed.
class Caption {
public:
    explicit Caption(std::string_view text = {}, float scale = 1.0F, TextAlign align = TextAlign::start);

    /// From now on it has markup, and is laid out in that colour or the theme's instead of white.
    void use_markup(std::optional<Color> color);

    const std::string& text() const { return text_; }
    /// False if it was that already. Throws if it is too long.
    bool set(std::string_view text);

    /// Without wrapping.
    Vec2 size(const Look& look);
    /// Wrapped to `width`, and shrunk to `height`, unless those are zero.
    const TextLayout& laid(const Look& look, float width = 0.0F, float height = 0.0F);

    /// On one line, clipped to `area` and centred in its height. `across` is from 0, where reading starts,
    /// to 1.
    void draw_in(Canvas& canvas, const Look& look, const Rect& area, float across, Color ink);

    /// On a panel, with `margin` around it, and at most `widest` wide without that. `place` is given the
    /// panel's size.
    void draw_on_panel(Canvas& canvas, const Look& look, float widest, Vec2 margin, float opacity,
                       const std::function<Rect(Vec2)>& place);

    void transfer(Archive& archive);
    /// The same for a text that is no part of the game, and so is not hashed.
    void keep(Archive& archive);

private:
    TextStyle style_in(const Look& look) const;

    std::string text_;
    float scale_;
    TextAlign align_;
    bool markup_ = false;
    std::optional<Color> color_;
    TextLayout layout_;
    std::uint64_t look_version_ = 0;
    std::optional<Vec2> size_;
};

}  // namespace tethys::detail
