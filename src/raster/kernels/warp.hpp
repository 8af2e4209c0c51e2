// Rotated and smoothly scaled images. Part of kernels.cpp, once for each instruction set.
//
// A rotated sprite's rows are short and uneven, so they are laid end to end in a batch, which then goes
// through four long, predictable loops: addresses, fetching, filtering, painting.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

// The arrays are written before they are read; clearing them would cost as much as a small sprite.
// NOLINTNEXTLINE(*-member-init)
class WarpBatch {
public:
    HWY_INLINE WarpBatch(Target target, const Warp& warp, const TexelMap& map)
        : across_(map.u, warp.sampling),
          down_(map.v, warp.sampling),
          target_(target),
          warp_(warp),
          texels_(warp.texture->pixels().row(warp.source.y).data() + warp.source.x),
          stride_(static_cast<int>(warp.texture->pixels().stride())) {}

    /// Takes the pixels from `first` to below `end` of row `y`, all of which the image covers.
    HWY_INLINE void add(int y, int first, int end) {
        while (first < end) {
            const int width = std::min(end - first, capacity);
            if (pixel_count_ + width > capacity || span_count_ == max_spans) {
                flush();
            }
            spans_[span_count_++] = {target_.at(first, y), width};
            locate(first, y, width);
            pixel_count_ += width;
            first += width;
        }
    }

    HWY_NOINLINE void flush() {
        // The last vector runs past the last pixel, and must fetch from somewhere harmless.
        hn::StoreU(hn::Zero(IntTag{}), IntTag{}, &offsets_[pixel_count_]);
        if (warp_.sampling == Sampling::bilinear) {
            fetch_pairs();
            filter();
        } else {
            fetch_nearest();
        }
        paint_in_best_mode(*this, target_.blend, warp_.tint, warp_.texture->opaque());
        pixel_count_ = 0;
        span_count_ = 0;
    }

    template <class Mode>
    HWY_INLINE void paint(const Mode& mode) const {
        const Pixel* from = colors_.data();
        for (int i = 0; i < span_count_; ++i) {
            const Span span = spans_[i];
            for (int x = 0; x < span.width; x += lanes) {
                paint_lanes(mode, load(from + x), span.to + x, first_lanes(span.width - x));
            }
            from += span.width;
        }
    }

private:
    static constexpr int capacity = 512;
    static constexpr int max_spans = 64;

    struct Span {
        Pixel* to;
        int width;
    };

    /// One texel coordinate of a vector of pixels. Lanes that are not covered may wrap around.
    struct Coordinate {
        Ints at_corner;
        Ints vector_step;
        Ints last;
        std::uint32_t step_x;
        std::uint32_t step_y;
        int extra_bits;

        /// Filtering mixes the texels whose centres surround the point, and stops at the outermost.
        HWY_INLINE Coordinate(const TexelAxis& axis, Sampling sampling)
            : at_corner(hn::Add(splat_int(static_cast<int>(
                                    axis.origin - (sampling == Sampling::bilinear ? axis.one() / 2 : 0))),
                                hn::Mul(lane_numbers(), splat_int(axis.step_x)))),
              vector_step(hn::Mul(splat_int(axis.step_x), splat_int(lanes))),
              last(splat_int(axis.extent - axis.one())),
              step_x(axis.step_x),
              step_y(axis.step_y),
              extra_bits(axis.fraction_bits - 16) {}

        HWY_INLINE Ints at(int x, int y) const {
            return hn::Add(at_corner, splat_int(static_cast<int>(x * step_x + y * step_y)));
        }

        /// Gives `next` in 16.16 fixed point and in range, and moves it on.
        HWY_INLINE Ints take(Ints& next) const {
            const Ints taken = hn::ShiftRightSame(hn::Clamp(next, hn::Zero(IntTag{}), last), extra_bits);
            next = hn::Add(next, vector_step);
            return taken;
        }
    };

    HWY_INLINE void locate(int x, int y, int width) {
        Ints next_u = across_.at(x, y);
        Ints next_v = down_.at(x, y);
        const Ints stride = splat_int(stride_);
        for (int i = pixel_count_, end = i + width; i < end; i += lanes) {
            const Ints u = across_.take(next_u);
            const Ints v = down_.take(next_v);
            const Ints offsets = hn::Add(hn::Mul(hn::ShiftRight<16>(v), stride), hn::ShiftRight<16>(u));
            const Ints fractions = hn::Or(hn::And(u, splat_int(0xFFFF)), hn::ShiftLeft<16>(v));
            hn::StoreU(offsets, IntTag{}, &offsets_[i]);
            store(hn::BitCast(PixelTag{}, fractions), &colors_[i]);
        }
    }

    HWY_INLINE void fetch_nearest() {
        for (int i = 0; i < pixel_count_; ++i) {
            colors_[i] = texels_[offsets_[i]];
        }
    }

    /// Two loads of two neighbours each beat four gathers. At the image's right and bottom edges the
    /// second neighbour has no weight, and a bitmap's padding makes it safe to read.
    HWY_INLINE void fetch_pairs() {
        const Pixel* const upper = texels_;
        const Pixel* const lower = texels_ + stride_;
        for (int first = 0, count = pixel_count_; first < count; first += lanes) {
#pragma GCC unroll 16
            for (int lane = 0; lane < lanes; ++lane) {
                const int i = first + lane;
                const std::int32_t offset = offsets_[i];
                std::memcpy(&upper_pairs_[2 * i], upper + offset, 2 * sizeof(Pixel));
                std::memcpy(&lower_pairs_[2 * i], lower + offset, 2 * sizeof(Pixel));
            }
        }
    }

    struct Halves {
        Pixels low;
        Pixels high;
    };

    static HWY_INLINE Halves mix_pairs(const Pixel* pairs, Pixels weight) {
        Pixels left;
        Pixels right;
        hn::LoadInterleaved2(PixelTag{}, pairs, left, right);
        return {mix_halves(low_bytes(left), low_bytes(right), weight),
                mix_halves(high_bytes(left), high_bytes(right), weight)};
    }

    HWY_INLINE void filter() {
        for (int i = 0, count = pixel_count_; i < count; i += lanes) {
            const Pixels weights = hn::ShiftLeft<7>(high_bytes(load(&colors_[i])));
            const Pixels across = in_both_halves(hn::And(weights, splat(0xFFFF)));
            const Pixels down = in_both_halves(hn::ShiftRight<16>(weights));
            const Halves upper = mix_pairs(&upper_pairs_[2 * i], across);
            const Halves lower = mix_pairs(&lower_pairs_[2 * i], across);
            const Pixels green_alpha = mix_halves(upper.high, lower.high, down);
            store(hn::Or(mix_halves(upper.low, lower.low, down), hn::ShiftLeft<8>(green_alpha)), &colors_[i]);
        }
    }

    HWY_ALIGN std::array<std::int32_t, capacity + lanes> offsets_;
    /// Holds each pixel's two fractions until its colour is known.
    HWY_ALIGN std::array<Pixel, capacity + lanes> colors_;
    HWY_ALIGN std::array<Pixel, std::size_t{2} * capacity> upper_pairs_;
    HWY_ALIGN std::array<Pixel, std::size_t{2} * capacity> lower_pairs_;
    std::array<Span, max_spans> spans_;

    Coordinate across_;
    Coordinate down_;
    Target target_;
    const Warp& warp_;
    const Pixel* texels_;
    int stride_;
    int pixel_count_ = 0;
    int span_count_ = 0;
};

inline HWY_NOINLINE void draw_warp(Target target, const PixelRect& area, const Warp& warp,
                                   const PixelRect& bounds) {
    const std::optional<TexelMap> map = TexelMap::of(warp, bounds);
    if (!map) {
        return;
    }
    const RowClipper across(map->u);
    const RowClipper down(map->v);
    WarpBatch batch(target, warp, *map);
    for (int y = area.y; y < area.bottom(); ++y) {
        int first = area.x;
        int end = area.right();
        across.clip(y, first, end);
        down.clip(y, first, end);
        batch.add(y, first, end);
    }
    batch.flush();
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
