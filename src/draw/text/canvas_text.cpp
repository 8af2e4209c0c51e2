#include <algorithm>
#include <cmath>

#include <tethys/draw/canvas.hpp>

#include "core/per_thread.hpp"
#include "draw/placing.hpp"
#include "draw/recording.hpp"
#include "draw/text/glyph_cache.hpp"
#include "draw/text/laid_text.hpp"

namespace tethys {
namespace {

using namespace detail;

/// Larger text is enlarged from glyphs of this size.
constexpr float largest_em = 512.0F;

/// What one thread keeps to draw text. It is only a cache: no picture depends on what it holds.
struct TextTools {
    struct Placed {
        const GlyphCache::Entry* glyph;
        Vec2 origin;
    };

    GlyphCache glyphs;
    std::vector<Placed> placed;
    TextLayout layout;

    static TextTools& of_this_thread() {
        auto& tools = detail::of_this_thread<TextTools>();
        return tools;
    }
};

/// Draws glyphs at the size that they have in the frame. It works in their pixels, which are the frame's own
/// unless the text is turned, stretched, crisp or vast.
class TextPainter {
public:
    TextPainter(Canvas& canvas, const LaidText& laid, Vec2 position, std::size_t bytes)
        : canvas_(canvas), laid_(laid), style_(laid.style), bytes_(bytes) {
        const Transform to_frame = canvas.transform() * Transform::translation(position);
        const float zoom = std::max(to_frame.x_axis.length(), to_frame.y_axis.length());
        require_finite(to_frame.origin * zoom, "each position, size and transform on a canvas");
        const bool aligned = !style_.crisp && style_.size * zoom <= largest_em &&
                             to_frame.x_axis == Vec2{zoom, 0.0F} && to_frame.y_axis == Vec2{0.0F, zoom};
        scale_ = style_.crisp ? 1.0F : std::min(zoom, largest_em / style_.size);
        sampling_ = aligned || style_.crisp ? Sampling::nearest : Sampling::bilinear;
        // The corner snaps, so that text which moves does not shimmer or fill the cache.
        const Vec2 corner = snap_rect({}, {to_frame.origin.x, to_frame.origin.y, 0.0F, 0.0F}).position();
        if (aligned) {
            canvas.set_transform(Transform::translation(corner));
        } else if (scale_ > 0.0F) {
            canvas.set_transform({to_frame.x_axis / scale_, to_frame.y_axis / scale_,
                                  style_.crisp ? corner : to_frame.origin});
        }
    }

    void draw(Color tint) {
        if (style_.size * scale_ < 1.0F) {
            return;
        }
        tools_.glyphs.trim();
        const float outline = style_.outline_width * scale_;
        find_sight(outline);
        if (style_.shadow_offset != Vec2{}) {
            draw_pass(style_.shadow_color * tint, whole(style_.shadow_offset * scale_), outline);
        }
        if (outline > 0.0F) {
            draw_pass(style_.outline_color * tint, {}, outline);
        }
        draw_pass(style_.color * tint, {}, 0.0F);
    }

private:
    static Vec2 whole(Vec2 point) { return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)}; }
    static std::int32_t in_64ths(float pixels) {
        return static_cast<std::int32_t>(std::lround(pixels * 8.0F)) * 8;
    }

    void draw_pass(Color color, Vec2 shift, float outline) {
        tools_.placed.clear();
        for (const TextLine& line : laid_.lines) {
            if (const float row = line.baseline * scale_; row > sight_.y && row < sight_.bottom()) {
                find_glyphs(line, outline);
                draw_rules(line, color, shift, outline);
            }
        }
        tools_.glyphs.publish();
        ImagePlacement placement{.tint = color, .sampling = sampling_};
        for (const auto& [glyph, origin] : tools_.placed) {
            placement.position = origin + glyph->corner + shift;
            canvas_.draw_image(glyph->image, placement);
        }
    }

    /// Where a glyph can stand and still reach the clip.
    void find_sight(float outline) {
        const auto [x, y, origin] = canvas_.transform();
        const float area = x.x * y.y - x.y * y.x;
        const Transform back =
            Transform{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area} * Transform::translation(-origin);
        const PixelRect& clip = canvas_.clip();
        const Rect seen =
            back.bounds_of({clip.position().x, clip.position().y, clip.size().x, clip.size().y});
        const float reach = 2.5F * style_.size * scale_ + outline + style_.shadow_offset.length() * scale_;
        sight_ = {seen.x - reach, seen.y - reach, seen.width + 2.0F * reach, seen.height + 2.0F * reach};
    }

    std::span<const Glyph> glyphs_of(const TextLine& line) const {
        return std::span(laid_.glyphs).subspan(line.first, line.count);
    }

    void find_glyphs(const TextLine& line, float outline) {
        const auto flags = static_cast<std::uint8_t>((style_.bold ? GlyphKey::bold : 0) |
                                                     (style_.italic ? GlyphKey::italic : 0) |
                                                     (style_.crisp ? GlyphKey::crisp : 0));
        GlyphKey key{0, 0, in_64ths(style_.size * scale_), in_64ths(outline), 0, flags};
        for (const Glyph& glyph : glyphs_of(line)) {
            // A ligature may be much longer than an em.
            const float column = glyph.position.x * scale_;
            if (glyph.end > bytes_ || column > sight_.right() || column + glyph.advance * scale_ < sight_.x) {
                continue;
            }
            // Glyphs stand on whole rows, and on quarters of a column.
            const int quarters = snap(static_cast<double>(4.0F * glyph.position.x * scale_));
            const Typeface& typeface = *laid_.typefaces[glyph.typeface];
            key.typeface = typeface.version();
            key.glyph = glyph.id;
            key.shift = static_cast<std::uint8_t>(16 * (quarters & 3));
            const Vec2 origin =
                Size{quarters >> 2, snap(static_cast<double>(glyph.position.y * scale_))}.to_vec2();
            if (const GlyphCache::Entry& found = tools_.glyphs.find(typeface, key); found.image) {
                tools_.placed.push_back({&found, origin});
            }
        }
    }

    void draw_rules(const TextLine& line, Color color, Vec2 shift, float outline) const {
        if (!style_.underline && !style_.strikeout) {
            return;
        }
        Rect extent;
        for (const Glyph& glyph : glyphs_of(line)) {
            extent = glyph.end > bytes_
                         ? extent
                         : extent.united({glyph.position.x * scale_, 0.0F, glyph.advance * scale_, 1.0F});
        }
        const Typeface::Metrics& metrics = laid_.typefaces.front()->metrics();
        const float em = style_.size * scale_;
        const float thickness = std::max(std::round(metrics.rule_thickness * em), 1.0F);
        for (const auto& [wanted, depth] : {std::pair(style_.underline, std::max(metrics.underline, 0.1F)),
                                            std::pair(style_.strikeout, -0.28F)}) {
            const Vec2 corner =
                whole({extent.x, line.baseline * scale_ + depth * em - thickness / 2.0F}) + shift;
            if (wanted && !extent.empty()) {
                canvas_.draw_rect({corner.x - outline, corner.y - outline,
                                   std::round(extent.width) + 2.0F * outline, thickness + 2.0F * outline},
                                  {color});
            }
        }
    }

    Canvas& canvas_;
    const LaidText& laid_;
    const TextStyle& style_;
    std::size_t bytes_;
    TextTools& tools_ = TextTools::of_this_thread();
    /// The glyphs' pixels in one of the layout's.
    float scale_ = 1.0F;
    Rect sight_;
    Sampling sampling_ = Sampling::nearest;
};

}  // namespace

void Canvas::draw_text(std::string_view text, Vec2 position, const TextStyle& style) {
    TextLayout& layout = TextTools::of_this_thread().layout;
    layout.set(text, style);
    draw_text(layout, position);
}

void Canvas::draw_text(const TextLayout& layout, Vec2 position, Color tint, std::size_t bytes) {
    recording();
    const auto saved = save();
    if (!clip().empty()) {
        TextPainter(*this, layout.laid(), position, bytes).draw(tint);
    }
}

}  // namespace tethys
