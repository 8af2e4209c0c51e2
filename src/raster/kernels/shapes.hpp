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

/// The places on a gradient's ramp of the vector of pixels that starts at (x, y).
HWY_INLINE Ints levels_at(const Brush& brush, int x, int y) {
    const Floats across = hn::Add(hn::Mul(centers_from(x, brush.origin.x), splat_float(brush.scale.x)),
                                  splat_float(center_from(y, brush.origin.y) * brush.skew));
    const Floats down = splat_float(center_from(y, brush.origin.y) * brush.scale.y);
    return to_levels(from_0_to_1(brush.radial ? length_of(across, down) : hn::Add(across, down)));
}

/// A gradient's colours before its tint. Those of a wide one lie close together, and are picked from two
/// vectors of the ramp instead of being gathered.
struct RampRow {
    const Pixel* ramp;
    const std::int32_t* levels;

    HWY_INLINE Pixels operator()(int x) const {
        const Ints wanted = hn::LoadU(IntTag{}, levels + x);
        const int first = std::clamp(levels[x + lanes / 2] - lanes, 0, Brush::ramp_length - 2 * lanes);
        const Ints strays = hn::And(hn::Sub(wanted, splat_int(first)), splat_int(-2 * lanes));
        return hn::AllTrue(IntTag{}, hn::Eq(strays, hn::Zero(IntTag{})))
                   ? TwicePermutedColumns(wanted, first)(ramp)
                   : hn::GatherIndex(PixelTag{}, ramp, wanted);
    }
};

/// A brush's colours before its tint, from a pixel on.
struct BrushRow {
    const Brush& brush;
    int left;
    int y;

    HWY_INLINE Pixels operator()(int x) const {
        if (!brush.ramp) {
            return splat(no_tint);
        }
        std::array<std::int32_t, lanes> levels{};
        hn::StoreU(levels_at(brush, left + x, y), IntTag{}, levels.data());
        return RampRow{brush.ramp->pixels().row(0).data(), levels.data()}(0);
    }
};

struct EvenRow {
    RampRow colors;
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

/// In two loops, as one would be a chain of steps too long for a processor to overlap with the next.
inline HWY_NOINLINE void paint_gradient(Target target, PixelRect row, Brush brush, Pixel coverage) {
    constexpr int piece = 256;
    HWY_ALIGN std::array<std::int32_t, piece> levels;  // NOLINT(*-member-init): written before it is read
    const TintAndBlend mode(brush.color, target.blend);
    const EvenRow colors{{brush.ramp->pixels().row(0).data(), levels.data()}, coverage};
    for (int left = row.x; left < row.right(); left += piece) {
        const int width = std::min(piece, row.right() - left);
        for (int x = 0; x < width; x += lanes) {
            hn::Store(levels_at(brush, left + x, row.y), IntTag{}, &levels[x]);
        }
        paint_row(mode, colors, target.at(left, row.y), width);
    }
}

HWY_INLINE void paint_evenly(Target target, const PixelRect& row, const Brush& brush, Pixel coverage) {
    if (brush.ramp) {
        paint_gradient(target, row, brush, coverage);
    } else if (coverage == 255) {
        draw_fill(target, row, {brush.color});
    } else {
        paint_row(TintAndBlend(brush.color, target.blend), SolidRow{splat(coverage * 0x01010101U)},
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
