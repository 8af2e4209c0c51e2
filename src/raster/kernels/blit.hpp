// Upright images and tiles. Part of kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

/// A blit's texels as the frame sees them, after its flips.
struct Texels {
    /// The one in the target's top left corner.
    const Pixel* corner;
    std::ptrdiff_t row_step;
    bool mirrored;
    int width;
    int height;
};

HWY_INLINE Texels texels_of(const Blit& blit) {
    const bool swapped = blit.flip.diagonal;
    const Bitmap& bitmap = swapped ? blit.texture->transposed() : blit.texture->pixels();
    const PixelRect& source = blit.source;
    const PixelRect area = swapped ? PixelRect{source.y, source.x, source.height, source.width} : source;
    const int x = blit.flip.horizontal ? area.right() - 1 : area.x;
    const int y = blit.flip.vertical ? area.bottom() - 1 : area.y;
    return {bitmap.row(y).data() + x, blit.flip.vertical ? -bitmap.stride() : bitmap.stride(), blit.flip.horizontal,
            area.width, area.height};
}

/// One texel for each pixel.
template <class Row>
struct UnscaledPainter {
    const Pixel* from;
    std::ptrdiff_t row_step;
    Target to;
    int width;
    int height;

    template <class Mode>
    HWY_INLINE void paint(const Mode& mode) const {
        // A constant width unrolls the row, and these are the widths that tiles and sprites have.
        switch (width) {
            case 16: paint_rows(mode, 16); break;
            case 32: paint_rows(mode, 32); break;
            default: paint_rows(mode, width);
        }
    }

    template <class Mode>
    HWY_INLINE void paint_rows(const Mode& mode, int row_width) const {
        for (int y = 0; y < height; ++y) {
            paint_row(mode, Row{from + y * row_step}, to.at(0, y), row_width);
        }
    }
};

/// Pixel i of `pixels` shows texel (2i + 1) * texels / (2 * pixels), the one under its centre.
struct Stretch {
    int texels;
    int pixels;

    /// The texels of a vector of pixels that starts at `first`.
    HWY_INLINE Ints columns(int first) const {
        const std::int64_t numerator = std::int64_t{2 * first + 1} * texels;
        const int whole = static_cast<int>(numerator / (2 * pixels));
        const int rest = static_cast<int>(numerator % (2 * pixels));
        // These numerators are below 2^21, and the added half keeps each quotient further from a whole
        // number than rounding can move it. So truncating is exact.
        const FloatTag floats;
        const auto numerators = hn::Add(hn::Mul(hn::Iota(floats, 0), hn::Set(floats, static_cast<float>(2 * texels))),
                                        hn::Set(floats, static_cast<float>(rest) + 0.5F));
        const auto quotients = hn::Mul(numerators, hn::Set(floats, 0.5F / static_cast<float>(pixels)));
        return hn::Add(hn::ConvertTo(IntTag{}, quotients), splat_int(whole));
    }

    static constexpr unsigned fraction_bits = 48;

    /// Half a pixel in texels, in fixed point. Rounded up, its odd multiples truncate exactly too.
    HWY_INLINE std::uint64_t half_step() const {
        return (static_cast<std::uint64_t>(texels) << fraction_bits) / static_cast<std::uint64_t>(2 * pixels) + 1;
    }
};

/// Magnified, a vector of pixels shows at most a vector of texels: one load and one permutation.
struct PermutedColumns {
    int leftmost;
    decltype(hn::IndicesFromVec(PixelTag{}, Ints{})) order;

    HWY_INLINE Pixels operator()(const Pixel* row) const { return hn::TableLookupLanes(load(row + leftmost), order); }
};

struct GatheredColumns {
    Ints offsets;

    HWY_INLINE Pixels operator()(const Pixel* row) const { return hn::GatherIndex(PixelTag{}, row, offsets); }
};

/// Works down one vector's width at a time, so that the choice of columns stays in a register.
struct StretchedPainter {
    Texels texels;
    PixelRect whole;
    PixelRect area;
    Target target;

    template <class Mode>
    HWY_INLINE void paint(const Mode& mode) const {
        const std::uint64_t half_step = Stretch{texels.height, whole.height}.half_step();
        for (int x = area.x; x < area.right(); x += lanes) {
            const Ints columns =
                hn::Min(Stretch{texels.width, whole.width}.columns(x - whole.x), splat_int(texels.width - 1));
            const Ints offsets = texels.mirrored ? hn::Neg(columns) : columns;
            if (texels.width <= whole.width) {
                const int leftmost = hn::GetLane(offsets) - (texels.mirrored ? lanes - 1 : 0);
                const auto order = hn::IndicesFromVec(PixelTag{}, hn::Sub(offsets, splat_int(leftmost)));
                paint_column(mode, PermutedColumns{leftmost, order}, x, half_step);
            } else {
                paint_column(mode, GatheredColumns{offsets}, x, half_step);
            }
        }
    }

    template <class Mode, class Columns>
    HWY_INLINE void paint_column(const Mode& mode, const Columns& columns, int x, std::uint64_t half_step) const {
        const int width = area.right() - x;
        const auto mask = first_lanes(std::min(width, lanes));
        std::uint64_t row = half_step * static_cast<std::uint64_t>(2 * (area.y - whole.y) + 1);
        Pixel* to = target.at(x, area.y);
        for (int left = area.height; left > 0; --left, row += 2 * half_step, to += target.stride) {
            const auto y = static_cast<std::ptrdiff_t>(row >> Stretch::fraction_bits);
            const Pixels source = columns(texels.corner + y * texels.row_step);
            if (width >= lanes) {
                paint_vector(mode, source, to);
            } else {
                paint_lanes(mode, source, to, mask);
            }
        }
    }
};

HWY_INLINE void paint_blit(Target target, const PixelRect& area, const Blit& blit) {
    const Texels texels = texels_of(blit);
    if (texels.width != blit.target.width || texels.height != blit.target.height) {
        paint_in_best_mode(StretchedPainter{texels, blit.target, area, target}, blit.tint, blit.opaque);
        return;
    }
    const Pixel* const row = texels.corner + (area.y - blit.target.y) * texels.row_step;
    const int skipped = area.x - blit.target.x;
    const Target to{target.at(area.x, area.y), target.stride};
    if (texels.mirrored) {
        paint_in_best_mode(UnscaledPainter<BackwardRow>{row - skipped, texels.row_step, to, area.width, area.height},
                           blit.tint, blit.opaque);
    } else {
        paint_in_best_mode(UnscaledPainter<ForwardRow>{row + skipped, texels.row_step, to, area.width, area.height},
                           blit.tint, blit.opaque);
    }
}

inline void draw_blit(Target target, const PixelRect& area, const Blit& blit) { paint_blit(target, area, blit); }

inline void draw_tiles(Target target, const PixelRect& area, const Tiles& tiles) {
    const TileWindow window(tiles, area);
    for (int row = window.rows().first; row < window.rows().end; ++row) {
        for (const int column : window.occupied_columns(row)) {
            const Blit blit = tiles.blit(column, row);
            if (const PixelRect part = blit.target.intersection(area); !part.empty()) {
                paint_blit(target, part, blit);
            }
        }
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
