// The ends of groups. Part of kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

template <int Shift>
HWY_INLINE Pixels channel(Pixels pixels) {
    return hn::And(hn::ShiftRight<Shift>(pixels), splat(255));
}

template <int Shift>
HWY_INLINE Floats level_of(Pixels pixels) {
    return hn::ConvertTo(FloatTag{}, hn::BitCast(IntTag{}, channel<Shift>(pixels)));
}

HWY_INLINE Pixels joined(Pixels red, Pixels green, Pixels blue, Pixels alpha) {
    return hn::Or(hn::Or(hn::ShiftLeft<16>(red), hn::ShiftLeft<8>(green)),
                  hn::Or(blue, hn::ShiftLeft<24>(alpha)));
}

/// Each channel times `factor` / 256, up to 255.
HWY_INLINE Pixels amplified(Pixels pixels, Pixels factor) {
    const auto times = [&](Pixels levels) HWY_ATTR {
        return hn::Min(hn::ShiftRight<8>(hn::Add(hn::Mul(levels, factor), splat(128))), splat(255));
    };
    return joined(times(channel<16>(pixels)), times(channel<8>(pixels)), times(channel<0>(pixels)),
                  times(channel<24>(pixels)));
}

HWY_INLINE Pixels recolored(Pixels pixels, const Recolor& matrix) {
    const Floats alpha = level_of<24>(pixels);
    const Floats per_level = hn::Div(splat_float(1.0F), hn::Max(alpha, splat_float(1.0F)));
    const Floats red = hn::Mul(level_of<16>(pixels), per_level);
    const Floats green = hn::Mul(level_of<8>(pixels), per_level);
    const Floats blue = hn::Mul(level_of<0>(pixels), per_level);
    const auto row = [&](std::size_t index) HWY_ATTR {
        const float* const factors = &matrix.rows[5 * index];
        const Floats colors =
            hn::Add(hn::Add(hn::Mul(red, splat_float(factors[0])), hn::Mul(green, splat_float(factors[1]))),
                    hn::Mul(blue, splat_float(factors[2])));
        return from_0_to_1(hn::Add(hn::Add(colors, hn::Mul(alpha, splat_float(factors[3] / 255.0F))),
                                   splat_float(factors[4])));
    };
    const Floats opacity = hn::Min(row(3), alpha);
    const auto level = [](Floats fraction) HWY_ATTR { return hn::BitCast(PixelTag{}, to_levels(fraction)); };
    return joined(level(hn::Mul(row(0), opacity)), level(hn::Mul(row(1), opacity)),
                  level(hn::Mul(row(2), opacity)), level(opacity));
}

HWY_INLINE Pixels swapped(Pixels pixels, std::span<const SwapColors::Swap> swaps) {
    const Pixels alpha = channel<24>(pixels);
    const auto is_clear = hn::Eq(alpha, splat(0));
    if (hn::AllTrue(PixelTag{}, is_clear)) {
        return pixels;
    }
    const bool is_crisp = hn::AllTrue(PixelTag{}, hn::Or(is_clear, hn::Eq(alpha, splat(255))));
    Pixels result = pixels;
    // Backwards, so that the first that fits has the last word.
    for (std::size_t index = swaps.size(); index-- > 0;) {
        const Pixels from = splat(swaps[index].from);
        const Pixels to = splat(swaps[index].to);
        result = is_crisp ? hn::IfThenElse(hn::Eq(pixels, from), to, result)
                          : hn::IfThenElse(hn::Eq(pixels, covered(from, alpha)), covered(to, alpha), result);
    }
    return result;
}

/// What of them shines.
HWY_INLINE Pixels light_of(Pixels pixels, int threshold, int gain) {
    const Pixels brightest = hn::Max(hn::Max(channel<16>(pixels), channel<8>(pixels)), channel<0>(pixels));
    const Pixels above = hn::Sub(hn::Max(brightest, splat(threshold)), splat(threshold));
    return covered(hn::Or(hn::And(pixels, splat(0x00FFFFFF)), hn::ShiftLeft<24>(brightest)),
                   hn::Min(hn::ShiftRight<8>(hn::Mul(above, splat(gain))), splat(255)));
}

/// In 256ths, for the vector of pixels from (x, y) on.
HWY_INLINE Pixels facing(Pixels normals, const Shaded& light, int x, int y) {
    const Floats across = centers_from(x, light.origin.x);
    const float down = center_from(y, light.origin.y);
    const auto way = [&](float Vec2::* axis) HWY_ATTR {
        return hn::Add(hn::Mul(across, splat_float(light.across.*axis)),
                       splat_float(down * light.down.*axis));
    };
    // Green points up the picture, and y down it.
    const Floats middle = splat_float(128.0F);
    const Floats slope = hn::Add(hn::Mul(hn::Sub(level_of<16>(normals), middle), way(&Vec2::x)),
                                 hn::Mul(hn::Sub(middle, level_of<8>(normals)), way(&Vec2::y)));
    const Floats half =
        hn::Mul(hn::Add(slope, hn::Sub(level_of<0>(normals), middle)), splat_float(0.5F / 127.0F));
    return hn::BitCast(
        PixelTag{},
        hn::ConvertTo(IntTag{}, hn::Add(hn::Mul(from_0_to_1(half), splat_float(512.0F)), splat_float(0.5F))));
}

/// Takes the place of the frame's pixels, as far as those are opaque, or as far as they are not.
struct ThroughMask {
    static constexpr bool replaces = false;

    Pixel inversion;

    HWY_INLINE Pixels operator()(Pixels source, Pixels mask) const {
        return covered(source, hn::Xor(channel<24>(mask), splat(inversion)));
    }
};

/// The pixels of a row, each `factor` times.
struct EnlargedRow {
    const Pixel* row;
    /// Those that are left out of the first.
    int skipped;
    int factor;

    HWY_INLINE Pixels operator()(int x) const {
        const int first = (x + skipped) / factor;
        const Floats place = centers_from(x + skipped - first * factor, 0.0F);
        const Ints picks =
            hn::ConvertTo(IntTag{}, hn::Mul(place, splat_float(1.0F / static_cast<float>(factor))));
        return hn::TableLookupLanes(load(row + first), hn::IndicesFromVec(PixelTag{}, picks));
    }
};

class GroupFinisher {
public:
    GroupFinisher(Target target, const PixelRect& area, const FinishedGroup& group)
        : target_(target), area_(area), group_(group), sheet_(group.sheet) {}

    void operator()(std::monostate /*plain*/) const { draw_sheet(target_, area_, sheet_, group_.end.tint); }
    void operator()(Relief /*kept*/) const {}

    void operator()(const Recolor& matrix) const {
        finish([matrix](Pixels own, int, int) HWY_ATTR { return recolored(own, matrix); });
    }

    void operator()(const SwapColors& palette) const {
        finish([swaps = group_.frame.swaps_of(palette)](Pixels own, int, int)
                   HWY_ATTR { return swapped(own, swaps); });
    }

    void operator()(const Shaded& light) const {
        finish([light, normals = group_.normals](Pixels own, int x, int y)
                   HWY_ATTR { return amplified(own, facing(load(normals.at(x, y)), light, x, y)); });
    }

    void operator()(const Blur& blur) const {
        repeat_edges(sheet_, expanded(area_, blur.reach()), group_.bounds);
        blur_area(sheet_, area_, blur, group_.spare[1], group_.spare[2]);
        (*this)(std::monostate());
    }

    void operator()(const Outlined& outline) const {
        const Target shape = silhouette(outline.width, outline.color, 0, 0);
        const PixelRect rows = expanded(area_, 0, outline.width);
        const Target wide = group_.spare[1].lay_out(rows);
        thicken(shape, 1, wide, rows, outline.width);
        thicken(wide, wide.stride, shape, area_, outline.width);
        finish_over(shape);
    }

    void operator()(const Shadowed& shadow) const {
        const Target shape = silhouette(shadow.blur.reach(), shadow.color, shadow.x, shadow.y);
        blur_area(shape, area_, shadow.blur, group_.spare[1], group_.spare[2]);
        finish_over(shape);
    }

    void operator()(const Glow& glow) const {
        const Target light = derive(
            glow.reach(), [sheet = sheet_, threshold = glow.threshold, gain = glow.gain()](int x, int y)
                              HWY_ATTR { return light_of(load(sheet.at(x, y)), threshold, gain); });
        blur_area(light, area_, glow.blur, group_.spare[1], group_.spare[2]);
        finish([light, strength = glow.strength](Pixels own, int x, int y)
                   HWY_ATTR { return saturated_sum(own, amplified(load(light.at(x, y)), splat(strength))); });
    }

    void operator()(Masked mask) const {
        for (int y = area_.y; y < area_.bottom(); ++y) {
            paint_row(ThroughMask{mask.inverted ? 255U : 0U}, ForwardRow{sheet_.at(area_.x, y)},
                      target_.at(area_.x, y), area_.width);
        }
    }

    void operator()(const Enlarged& how) const {
        const int left = how.source_of(area_).x;
        for (int y = area_.y; y < area_.bottom(); ++y) {
            Pixel* const to = target_.at(area_.x, y);
            if (y > area_.y && (y - how.y) % how.factor != 0) {
                paint_row(Copy{}, ForwardRow{to - target_.stride}, to, area_.width);
            } else {
                const Pixel* const row = sheet_.at(left, (y - how.y) / how.factor);
                paint_row(Copy{}, EnlargedRow{row, (area_.x - how.x) % how.factor, how.factor}, to,
                          area_.width);
            }
        }
    }

private:
    /// Draws `make(pixels, x, y)` in place of each vector of the sheet.
    template <class Make>
    HWY_INLINE void finish(const Make& make) const {
        generate(sheet_, area_,
                 [&make, sheet = sheet_](int x, int y) HWY_ATTR { return make(load(sheet.at(x, y)), x, y); });
        (*this)(std::monostate());
    }

    void finish_over(Target behind) const {
        finish([behind](Pixels own, int x, int y) HWY_ATTR { return over(own, load(behind.at(x, y))); });
    }

    /// Another sheet, with pixels as far as `reach` around the area.
    template <class Make>
    HWY_INLINE Target derive(int reach, const Make& make) const {
        const PixelRect all = expanded(area_, reach);
        const Target derived = group_.spare[0].lay_out(all);
        generate(derived, all.intersection(group_.bounds), make);
        repeat_edges(derived, all, group_.bounds);
        return derived;
    }

    Target silhouette(int reach, Pixel color, int across, int down) const {
        repeat_edges(sheet_, group_.end.filter.source_of(area_), group_.bounds);
        return derive(reach, [=, sheet = sheet_](int x, int y) HWY_ATTR {
            return covered(splat(color), channel<24>(load(sheet.at(x - across, y - down))));
        });
    }

    Target target_;
    PixelRect area_;
    const FinishedGroup& group_;
    Target sheet_;
};

inline void draw_group(Target target, const PixelRect& area, const FinishedGroup& group) {
    std::visit(GroupFinisher(target, area, group), group.end.filter.kind);
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
