// Colours and gradients, painted through the coverage of a shape. Part of kernels.cpp, once for each
// instruction set.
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
    return hn::ConvertInRangeTo(IntTag{},
                                hn::Add(hn::Mul(fractions, splat_float(255.0F)), splat_float(0.5F)));
}

/// Adding this to a small float rounds it to a whole number, which its low bits then are.
inline constexpr float rounding_offset = 0x1.8p23F;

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

/// True if in that row, no level is as much as a vector away from that in the middle of its own vector.
HWY_INLINE bool changes_slowly(const Brush& brush, const PixelRect& row) {
    // Rounding adds one level, as long as the places are small.
    const Vec2 away = row.position() - brush.origin;
    const float place = (std::abs(away.x) + row.size().x) * std::abs(brush.scale.x) +
                        std::abs(away.y) * (std::abs(brush.scale.y) + std::abs(brush.skew));
    return std::abs(brush.scale.x) * Brush::ramp_length * lanes / 2.0F + 1.25F < lanes && place < 256.0F;
}

/// Puts its colour in the place of each level of a vector. Those of a wide gradient lie within two vectors of
/// the ramp. Others are fetched one by one, which most processors do faster than they gather.
HWY_INLINE void look_up(const Pixel* ramp, bool is_wide, Pixel* levels) {
    if (is_wide) {
        const int first =
            std::clamp(static_cast<int>(levels[lanes / 2]) - lanes, 0, Brush::ramp_length - 2 * lanes);
        store(TwicePermutedColumns(hn::BitCast(IntTag{}, load(levels)), first)(ramp), levels);
        return;
    }
#pragma GCC unroll 16
    for (int lane = 0; lane < lanes; ++lane) {
        levels[lane] = ramp[levels[lane]];
    }
}

/// In several loops, as one would be a chain of steps too long for a processor to overlap with the next.
inline HWY_NOINLINE void paint_gradient(Target target, PixelRect row, Brush brush, Pixel coverage) {
    constexpr int piece = 256;
    HWY_ALIGN std::array<Pixel, piece> colors;  // NOLINT(*-member-init): written before it is read
    const Pixel* const ramp = brush.ramp->pixels().row(0).data();
    const bool is_wide = changes_slowly(brush, row);
    for (int left = row.x; left < row.right(); left += piece) {
        const int width = std::min(piece, row.right() - left);
        for (int x = 0; x < width; x += lanes) {
            store(hn::BitCast(PixelTag{}, levels_at(brush, left + x, row.y)), &colors[x]);
        }
        for (int x = 0; x < width; x += lanes) {
            look_up(ramp, is_wide, &colors[x]);
        }
        for (int x = 0; coverage != 255 && x < width; x += lanes) {
            store(covered(load(&colors[x]), splat(coverage)), &colors[x]);
        }
        draw_sheet({target.at(left, row.y), 0, target.blend}, {0, 0, width, 1}, {colors.data(), 0},
                   brush.color);
    }
}

/// Any brush, in any blend mode.
struct AnyInk {
    Target target;
    const Brush& brush;
    TintAndBlend mode;

    HWY_INLINE AnyInk(Target on, const Brush& with) : target(on), brush(with), mode(with.color, on.blend) {}

    /// The vector of pixels from (x, y) on. Each one's `coverage` is from 0 to 255.
    HWY_INLINE void paint(int x, int y, Pixels coverage) const {
        const Pixels colors = brush.ramp ? hn::GatherIndex(PixelTag{}, brush.ramp->pixels().row(0).data(),
                                                           levels_at(brush, x, y))
                                         : splat(no_tint);
        paint_vector(mode, covered(colors, coverage), target.at(x, y));
    }

    /// Pixels that are all covered equally.
    HWY_NOINLINE void fill(const PixelRect& area, Pixel coverage) const {
        for (int y = area.y; y < area.bottom(); ++y) {
            if (brush.ramp) {
                paint_gradient(target, {area.x, y, area.width, 1}, brush, coverage);
            } else {
                paint_row(mode, SolidRow{splat(coverage * 0x01010101U)}, target.at(area.x, y), area.width);
            }
        }
    }
};

/// The same for one colour that is blended normally.
struct PlainInk {
    Target target;
    Pixel color;
    Tint tint{color};
    Wash wash{color};

    static HWY_INLINE bool suits(Target target, const Brush& brush) {
        return brush.ramp == nullptr && target.blend == BlendMode::normal;
    }

    HWY_INLINE void paint(int x, int y, Pixels coverage) const {
        const Pixels halves = in_both_halves(coverage);
        const Pixels source =
            hn::Or(take_fractions(halves, tint.low), hn::ShiftLeft<8>(take_fractions(halves, tint.high)));
        paint_vector(Blend{}, source, target.at(x, y));
    }

    HWY_INLINE void fill(const PixelRect& area, Pixel coverage) const {
        if (coverage != 255) {
            paint_solid(Blend{}, target, area, hn::GetLane(tint(splat(coverage * 0x01010101U))));
        } else if (color >> 24U == 255U) {
            paint_solid(Overwrite{}, target, area, color);
        } else {
            paint_solid(wash, target, area, color);
        }
    }

private:
    /// Unlike `Copy`, it asks for no pixels ahead, as those beside a shape are not its own.
    struct Overwrite {
        static constexpr bool replaces = false;

        HWY_INLINE Pixels operator()(Pixels source, Pixels) const { return source; }
    };
};

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
