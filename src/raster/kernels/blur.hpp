// Spreading a picture. Part of kernels.cpp, once for each instruction set.
//
// All sheets here are scratch, so whole vectors are written, even beyond an area's right edge.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

/// Gives each vector of `area` the pixels `make(x, y)`.
template <class Make>
HWY_INLINE void generate(Target to, PixelRect area, const Make& make) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); x += lanes) {
            store(make(x, y), to.at(x, y));
        }
    }
}

/// Gives the pixels of `area` that are outside `bounds` the nearest one inside.
inline HWY_NOINLINE void repeat_edges(Target sheet, const PixelRect& area, const PixelRect& bounds) {
    const PixelRect inside = area.intersection(bounds);
    for (int y = inside.y; y < inside.bottom() && inside.width < area.width; ++y) {
        std::fill(sheet.at(area.x, y), sheet.at(inside.x, y), *sheet.at(inside.x, y));
        std::fill(sheet.at(inside.right(), y), sheet.at(area.right(), y), *sheet.at(inside.right() - 1, y));
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        if (const int nearest = std::clamp(y, inside.y, inside.bottom() - 1); nearest != y) {
            std::copy_n(sheet.at(area.x, nearest), area.width, sheet.at(area.x, y));
        }
    }
}

/// Neighbours are `step` apart in memory.
inline HWY_NOINLINE void weigh(Target from, std::ptrdiff_t step, Target to, const PixelRect& area,
                               Blur blur) {
    generate(to, area, [&](int x, int y) HWY_ATTR {
        const Pixel* const center = from.at(x, y);
        const Pixels own = splat(blur.weights[0] * 0x00010001U);
        Pixels low = hn::Add(multiply_halves(low_bytes(load(center)), own), splat(0x00800080));
        Pixels high = hn::Add(multiply_halves(high_bytes(load(center)), own), splat(0x00800080));
        for (int tap = 1; tap <= blur.taps; ++tap) {
            const Pixels weight = splat(blur.weights[tap] * 0x00010001U);
            const Pixels before = load(center - tap * step);
            const Pixels after = load(center + tap * step);
            low = hn::Add(low, multiply_halves(hn::Add(low_bytes(before), low_bytes(after)), weight));
            high = hn::Add(high, multiply_halves(hn::Add(high_bytes(before), high_bytes(after)), weight));
        }
        return hn::Or(high_bytes(low), hn::And(high, splat(0xFF00FF00)));
    });
}

/// For pixels of one colour, of which the greatest number is the most opaque.
inline HWY_NOINLINE void thicken(Target from, std::ptrdiff_t step, Target to, const PixelRect& area,
                                 int width) {
    generate(to, area, [&](int x, int y) HWY_ATTR {
        Pixels most = splat(0);
        for (int tap = -width; tap <= width; ++tap) {
            most = hn::Max(most, load(from.at(x, y) + tap * step));
        }
        return most;
    });
}

/// Gives each of `cells` the mean of its square. The sums of 256 pixels still fit the halves of a word.
inline HWY_NOINLINE void shrink_to_cells(Target from, Target to, const PixelRect& cells, int bits,
                                         Scratch& spare) {
    const int side = 1 << bits;
    const PixelRect columns{cells.x * side, 0, cells.width * side, 2};
    const Target sums = spare.lay_out(columns);
    for (int row = cells.y; row < cells.bottom(); ++row) {
        for (int x = columns.x; x < columns.right(); x += lanes) {
            Pixels low = splat(0);
            Pixels high = low;
            for (int y = row * side; y < (row + 1) * side; ++y) {
                low = hn::Add(low, low_bytes(load(from.at(x, y))));
                high = hn::Add(high, high_bytes(load(from.at(x, y))));
            }
            store(low, sums.at(x, 0));
            store(high, sums.at(x, 1));
        }
        // Neighbours are added in place, until one is left for each square.
        for (int count = columns.width / 2; count >= cells.width; count /= 2) {
            for (Pixel* const line : {sums.at(columns.x, 0), sums.at(columns.x, 1)}) {
                for (std::ptrdiff_t x = 0; x < count; x += lanes) {
                    Pixels even;
                    Pixels odd;
                    hn::LoadInterleaved2(PixelTag{}, line + 2 * x, even, odd);
                    store(hn::Add(even, odd), line + x);
                }
            }
        }
        const auto mean = [&](int x, int half) HWY_ATTR {
            const Pixels sum = load(sums.at(columns.x + x - cells.x, half));
            return low_bytes(
                hn::ShiftRightSame(hn::Add(sum, splat(side * side / 2 * 0x00010001U)), 2 * bits));
        };
        generate(to, {cells.x, row, cells.width, 1},
                 [&](int x, int) HWY_ATTR { return hn::Or(mean(x, 0), hn::ShiftLeft<8>(mean(x, 1))); });
    }
}

/// `share` is that of `to`, in 256ths.
HWY_INLINE Pixels mixed(Pixels from, Pixels to, Pixels share) {
    const Pixels weight = in_both_halves(hn::ShiftLeft<7>(share));
    return hn::Or(mix_halves(low_bytes(from), low_bytes(to), weight),
                  hn::ShiftLeft<8>(mix_halves(high_bytes(from), high_bytes(to), weight)));
}

/// From squares back to pixels, along the rows.
inline HWY_NOINLINE void stretch_rows(Target from, Target to, const PixelRect& area, Blur blur) {
    generate(to, area, [&](int x, int y) HWY_ATTR {
        // As `cell_before` and `share_of_next`, counted from the square before the first lane.
        const Ints place =
            hn::Add(hn::ShiftLeftSame(lane_numbers(), 8 - blur.cell_bits), splat_int(blur.share_of_next(x)));
        const auto cells = hn::IndicesFromVec(PixelTag{}, hn::ShiftRight<8>(place));
        const Pixel* const first = from.at(blur.cell_before(x), y);
        return mixed(hn::TableLookupLanes(load(first), cells), hn::TableLookupLanes(load(first + 1), cells),
                     hn::BitCast(PixelTag{}, hn::And(place, splat_int(255))));
    });
}

/// Blurs `area` of the sheet, which must have pixels as far around that as the blur reaches.
inline HWY_NOINLINE void blur_area(Target sheet, const PixelRect& area, const Blur& blur, Scratch& one,
                                   Scratch& other) {
    const auto weigh_both_ways = [&](Target pixels, const PixelRect& part) HWY_ATTR {
        const PixelRect rows = expanded(part, 0, blur.taps);
        const Target along_rows = other.lay_out(rows);
        weigh(pixels, 1, along_rows, rows, blur);
        weigh(along_rows, along_rows.stride, pixels, part, blur);
    };
    if (blur.cell_bits == 0) {
        weigh_both_ways(sheet, area);
        return;
    }
    const PixelRect cells = PixelRect::from_edges(blur.cell_before(area.x), blur.cell_before(area.y),
                                                  blur.cell_before(area.right() - 1) + 2,
                                                  blur.cell_before(area.bottom() - 1) + 2);
    const Target small = one.lay_out(expanded(cells, blur.taps));
    shrink_to_cells(sheet, small, expanded(cells, blur.taps), blur.cell_bits, other);
    weigh_both_ways(small, cells);

    const PixelRect rows{area.x, cells.y, area.width, cells.height};
    const Target wide = other.lay_out(rows);
    stretch_rows(small, wide, rows, blur);
    for (int y = area.y; y < area.bottom(); ++y) {
        const int above = blur.cell_before(y);
        const Pixels share = splat(blur.share_of_next(y));
        generate(sheet, {area.x, y, area.width, 1}, [&](int x, int) HWY_ATTR {
            return mixed(load(wide.at(x, above)), load(wide.at(x, above + 1)), share);
        });
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
