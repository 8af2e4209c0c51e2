// Boxes and spans. Part of kernels.cpp, once for each instruction set.
//
// Each step on floats is one that IEEE 754 rounds exactly, and none is fused, so every instruction set
// agrees.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats splat_float(float value) { return hn::Set(FloatTag{}, value); }

/// How far the centres of a vector of pixels that starts at `x` lie beyond `origin`.
HWY_INLINE Floats centers_from(int x, float origin) {
    const Floats columns = hn::ConvertTo(FloatTag{}, hn::Add(lane_numbers(), splat_int(x)));
    return hn::Sub(hn::Add(columns, splat_float(0.5F)), splat_float(origin));
}

HWY_INLINE float center_from(int y, float origin) { return static_cast<float>(y) + 0.5F - origin; }

HWY_INLINE Floats from_0_to_1(Floats values) {
    return hn::Min(hn::Max(values, splat_float(0.0F)), splat_float(1.0F));
}

HWY_INLINE Ints to_levels(Floats fractions) {
    return hn::ConvertTo(IntTag{}, hn::Add(hn::Mul(fractions, splat_float(255.0F)), splat_float(0.5F)));
}

HWY_INLINE Floats length_of(Floats x, Floats y) { return hn::Sqrt(hn::Add(hn::Mul(x, x), hn::Mul(y, y))); }

HWY_INLINE Pixels covered(Pixels colors, Pixels levels) {
    return modulate(colors, in_both_halves(levels), in_both_halves(levels));
}

/// Those of a wide gradient lie close together, and can be picked from two vectors instead of gathered.
HWY_INLINE Pixels colors_at(const Pixel* ramp, Ints levels) {
    const int middle = hn::ExtractLane(levels, lanes / 2);
    const int first = std::clamp(middle - lanes, 0, Brush::ramp_length - 2 * lanes);
    const Ints windows = hn::And(hn::Sub(levels, splat_int(first)), splat_int(-2 * lanes));
    return hn::AllTrue(IntTag{}, hn::Eq(windows, hn::Zero(IntTag{})))
               ? TwicePermutedColumns(levels, first)(ramp)
               : hn::GatherIndex(PixelTag{}, ramp, levels);
}

/// A brush's colours before its tint, from a pixel on.
struct BrushRow {
    /// A copy, which no store to the frame can be taken to change.
    Brush brush;
    int left;
    int y;

    HWY_INLINE Pixels operator()(int x) const {
        if (!brush.ramp) {
            return splat(no_tint);
        }
        const Floats across =
            hn::Add(hn::Mul(centers_from(left + x, brush.origin.x), splat_float(brush.scale.x)),
                    splat_float(center_from(y, brush.origin.y) * brush.skew));
        const Floats down = splat_float(center_from(y, brush.origin.y) * brush.scale.y);
        const Floats place = brush.radial ? length_of(across, down) : hn::Add(across, down);
        return colors_at(brush.ramp->pixels().row(0).data(), to_levels(from_0_to_1(place)));
    }
};

struct EvenRow {
    BrushRow colors;
    Pixel coverage;

    HWY_INLINE Pixels operator()(int x) const {
        const Pixels full = colors(x);
        return coverage == 255 ? full : covered(full, splat(coverage));
    }
};

struct BoxRow {
    BrushRow colors;
    const Box& box;

    HWY_INLINE Pixels operator()(int x) const {
        const Floats across = centers_from(colors.left + x, box.center.x);
        const float down = center_from(colors.y, box.center.y);
        const auto beyond = [&](float per_column, float from_row, float half) HWY_ATTR {
            const Floats place = hn::Add(hn::Mul(across, splat_float(per_column)), splat_float(from_row));
            return hn::Sub(hn::Abs(place), splat_float(half - box.radius));
        };
        const Floats u = beyond(box.axis.x, down * box.axis.y, box.half_size.x);
        const Floats v = beyond(-box.axis.y, down * box.axis.x, box.half_size.y);
        const Floats zero = splat_float(0.0F);
        const Floats from_core =
            hn::Add(length_of(hn::Max(u, zero), hn::Max(v, zero)), hn::Min(hn::Max(u, v), zero));
        const Floats depth = hn::Sub(splat_float(box.radius + 0.5F), from_core);
        const Floats coverage =
            hn::Sub(from_0_to_1(depth), from_0_to_1(hn::Sub(depth, splat_float(box.thickness))));
        return covered(colors(x), hn::BitCast(PixelTag{}, to_levels(coverage)));
    }
};

HWY_INLINE void paint_evenly(Target target, const PixelRect& row, const Brush& brush, Pixel coverage) {
    if (!brush.ramp && coverage == 255) {
        draw_fill(target, row, {brush.color});
    } else {
        paint_row(TintAndBlend(brush.color, target.blend), EvenRow{{brush, row.x, row.y}, coverage},
                  target.at(row.x, row.y), row.width);
    }
}

inline void draw_box(Target target, const PixelRect& area, const Box& box) {
    const TintAndBlend mode(box.brush.color, target.blend);
    for (int y = area.y; y < area.bottom(); ++y) {
        const BoxColumns columns = BoxColumns::of(box, y, area.x, area.right(), lanes);
        for (const auto& [left, right] :
             {std::pair(columns.left, columns.inner_left), std::pair(columns.inner_right, columns.right)}) {
            paint_row(mode, BoxRow{{box.brush, left, y}, box}, target.at(left, y), right - left);
        }
        if (!box.hollow() && columns.inner_left < columns.inner_right) {
            paint_evenly(target, {columns.inner_left, y, columns.inner_right - columns.inner_left, 1},
                         box.brush, 255);
        }
    }
}

inline void draw_spans(Target target, const PixelRect& area, std::span<const Span> spans,
                       const Brush& brush) {
    for (auto span = std::ranges::lower_bound(spans, area.y, {}, &Span::y);
         span != spans.end() && span->y < area.bottom(); ++span) {
        if (const PixelRect row = area.intersection({span->x, span->y, span->width, 1}); !row.empty()) {
            paint_evenly(target, row, brush, span->coverage);
        }
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
