#include <algorithm>
#include <cmath>

#include <tethys/core/random.hpp>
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
        Color color;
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
    TextPainter(Canvas& canvas, const LaidText& laid, Vec2 position, std::size_t bytes, Seconds time)
        : canvas_(canvas), laid_(laid), style_(laid.style), bytes_(bytes), time_(time.count()) {
        const Transform to_frame = canvas.transform() * Transform::translation(position);
        const float zoom = std::max(to_frame.x_axis.length(), to_frame.y_axis.length());
        require_finite(to_frame.origin * zoom, "each position, size and transform on a canvas");
        const bool aligned = !style_.crisp && largest_size_ * zoom <= largest_em &&
                             to_frame.x_axis == Vec2{zoom, 0.0F} && to_frame.y_axis == Vec2{0.0F, zoom};
        scale_ = style_.crisp ? 1.0F : std::min(zoom, largest_em / largest_size_);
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
        if (largest_size_ * scale_ < 1.0F) {
            return;
        }
        tools_.glyphs.trim();
        const float outline = style_.outline_width * scale_;
        find_sight(outline);
        if (style_.shadow_offset != Vec2{}) {
            draw_pass({style_.shadow_color * tint, whole(style_.shadow_offset * scale_), outline});
        }
        if (outline > 0.0F) {
            draw_pass({style_.outline_color * tint, {}, outline});
        }
        draw_pass({.color = tint, .is_front = true});
    }

private:
    /// The shadow, the outline or the text itself.
    struct Pass {
        /// In front, it multiplies the colours of the spans.
        Color color;
        Vec2 shift{};
        float outline = 0.0F;
        bool is_front = false;

        Color color_of(const TextSpan& span) const { return is_front ? span.color * color : color; }
        /// For a picture or an emoji, which has colours of its own.
        Color tint_of(const TextSpan& span) const {
            return is_front ? Color{255, 255, 255, span.color.alpha} * color : color;
        }
    };

    static Vec2 whole(Vec2 point) { return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)}; }
    static std::int32_t in_64ths(float pixels) {
        return static_cast<std::int32_t>(std::lround(pixels * 8.0F)) * 8;
    }

    void draw_pass(const Pass& pass) {
        tools_.placed.clear();
        for (const TextLine& line : laid_.lines) {
            if (const float row = line.baseline * scale_; row > sight_.y && row < sight_.bottom()) {
                prepare_line(line, pass);
            }
        }
        tools_.glyphs.publish();
        ImagePlacement placement{.sampling = sampling_};
        for (const auto& [glyph, origin, color] : tools_.placed) {
            placement.position = origin + glyph->corner + pass.shift;
            placement.tint = color;
            canvas_.draw_image(glyph->image, placement);
        }
    }

    /// Draws its rules and pictures, and lists its glyphs.
    void prepare_line(const TextLine& line, const Pass& pass) {
        for (std::span<const Glyph> rest = laid_.glyphs_of(line); !rest.empty();) {
            const auto differs = [&](const Glyph& glyph) { return glyph.span != rest.front().span; };
            const std::span<const Glyph> run{rest.begin(), std::ranges::find_if(rest, differs)};
            const TextSpan& span = laid_.spans[run.front().span];
            span.picture != 0 ? draw_picture(run.front(), span, pass) : find_glyphs(run, span, pass);
            if (span.has(TextSpan::underline | TextSpan::strikeout)) {
                draw_rules(run, span, line.baseline, pass);
            }
            rest = rest.subspan(run.size());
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
        const float reach = 2.5F * largest_size_ * scale_ + outline + style_.shadow_offset.length() * scale_;
        sight_ = {seen.x - reach, seen.y - reach, seen.width + 2.0F * reach, seen.height + 2.0F * reach};
    }

    /// In the glyphs' pixels.
    Vec2 place_of(const Glyph& glyph, const TextSpan& span) const {
        Vec2 place = glyph.position;
        const float em = laid_.size_of(span);
        if (span.has(TextSpan::wave)) {
            const auto turns = static_cast<float>(std::fmod(time_ * 1.2, 1.0)) - place.x / em / 5.0F;
            place.y += Transform::rotation(Angle::from_degrees(360.0F * turns)).x_axis.y * em / 8.0F;
        }
        if (span.has(TextSpan::shake)) {
            constexpr double jumps_per_second = 20.0;
            Random random(static_cast<std::uint64_t>(std::fmod(std::abs(time_) * jumps_per_second, 1e9))
                              << 32U |
                          glyph.begin);
            const std::uint64_t bits = random.bits();
            const Size jump{static_cast<int>(bits % 3) - 1, static_cast<int>(bits / 3 % 3) - 1};
            place += jump.to_vec2() * std::max(em / 16.0F, 1.0F / scale_);
        }
        return place * scale_;
    }

    void find_glyphs(std::span<const Glyph> run, const TextSpan& span, const Pass& pass) {
        const auto flags = static_cast<std::uint8_t>((span.has(TextSpan::bold) ? GlyphKey::bold : 0) |
                                                     (span.has(TextSpan::italic) ? GlyphKey::italic : 0) |
                                                     (style_.crisp ? GlyphKey::crisp : 0));
        GlyphKey key{0, 0,    in_64ths(std::max(laid_.size_of(span) * scale_, 1.0F)), in_64ths(pass.outline),
                     0, flags};
        const bool moves = span.has(TextSpan::wave | TextSpan::shake);
        const Color color = pass.color_of(span);
        for (const Glyph& glyph : run) {
            // A ligature may be much longer than an em.
            const Vec2 place = moves ? place_of(glyph, span) : glyph.position * scale_;
            if (glyph.end > bytes_ || place.x > sight_.right() ||
                place.x + glyph.advance * scale_ < sight_.x) {
                continue;
            }
            // Glyphs stand on whole rows, and on quarters of a column.
            const int quarters = snap(static_cast<double>(4.0F * place.x));
            const Typeface& typeface = laid_.typeface(glyph.typeface);
            key.typeface = typeface.version();
            key.glyph = glyph.id;
            key.shift = static_cast<std::uint8_t>(16 * (quarters & 3));
            const Vec2 origin = Size{quarters >> 2, snap(static_cast<double>(place.y))}.to_vec2();
            if (const GlyphCache::Entry& found = tools_.glyphs.find(typeface, key); found.image) {
                tools_.placed.push_back({&found, origin, found.has_color ? pass.tint_of(span) : color});
            }
        }
    }

    void draw_picture(const Glyph& glyph, const TextSpan& span, const Pass& pass) const {
        const Image& picture = laid_.pictures[span.picture - 1U];
        if (!pass.is_front || glyph.end > bytes_ || picture.size().height == 0) {
            return;
        }
        const Rect area = laid_.area_of_picture(span);
        const float scale = area.height * scale_ / picture.size().to_vec2().y;
        canvas_.draw_image(picture, {.position = whole(place_of(glyph, span) + area.position() * scale_),
                                     .scale = {scale, scale},
                                     .tint = pass.tint_of(span),
                                     .sampling = scale < 1.0F ? Sampling::bilinear : Sampling::nearest});
    }

    void draw_rules(std::span<const Glyph> run, const TextSpan& span, float baseline,
                    const Pass& pass) const {
        Rect extent;
        for (const Glyph& glyph : run) {
            extent = glyph.end > bytes_
                         ? extent
                         : extent.united({glyph.position.x * scale_, 0.0F, glyph.advance * scale_, 1.0F});
        }
        const Typeface::Metrics& metrics = laid_.main_typeface_of(span).metrics();
        const float em = laid_.size_of(span) * scale_;
        const float thickness = std::max(std::round(metrics.rule_thickness * em), 1.0F);
        for (const auto& [rule, depth] : {std::pair(TextSpan::underline, std::max(metrics.underline, 0.1F)),
                                          std::pair(TextSpan::strikeout, -0.28F)}) {
            const Vec2 corner =
                whole({extent.x, baseline * scale_ + depth * em - thickness / 2.0F}) + pass.shift;
            if (span.has(rule) && !extent.empty()) {
                canvas_.draw_rect(
                    {corner.x - pass.outline, corner.y - pass.outline,
                     std::round(extent.width) + 2.0F * pass.outline, thickness + 2.0F * pass.outline},
                    {pass.color_of(span)});
            }
        }
    }

    Canvas& canvas_;
    const LaidText& laid_;
    const TextStyle& style_;
    std::size_t bytes_;
    double time_;
    float largest_size_ = laid_.size_of(std::ranges::max(laid_.spans, {}, &TextSpan::size));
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

void Canvas::draw_text(const TextLayout& layout, Vec2 position, Color tint, std::size_t bytes, Seconds time) {
    recording();
    const auto saved = save();
    if (!clip().empty()) {
        TextPainter(*this, layout.laid(), position, bytes, time).draw(tint);
    }
}

}  // namespace tethys
