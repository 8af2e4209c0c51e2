// Fetching and filtering the texels of many pixels at once. Part of kernels.cpp, once for each instruction
// set.
//
// The rows of a rotated sprite or a triangle are short and uneven, so they are laid end to end in a batch,
// which then goes through long, predictable loops: addresses, fetching, filtering, painting.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

// The arrays are written before they are read; clearing them would cost as much as a small sprite.
// NOLINTNEXTLINE(*-member-init)
class RowBatch {
public:
    static constexpr int capacity = 512;

    /// Without a texture, only `colors` and `paint` can be used.
    HWY_INLINE RowBatch(const Texture* texture, const PixelRect& source)
        : texels_(texture ? texture->pixels().row(source.y).data() + source.x : nullptr),
          stride_(texture ? static_cast<int>(texture->pixels().stride()) : 0) {}

    HWY_INLINE int size() const { return pixel_count_; }
    HWY_INLINE bool has_room(int width) const {
        return pixel_count_ + width <= capacity && span_count_ < max_spans;
    }

    /// Gives the place of its first pixel in the batch.
    HWY_INLINE int add(Pixel* to, int width) {
        spans_[span_count_++] = {to, width};
        return std::exchange(pixel_count_, pixel_count_ + width);
    }

    HWY_INLINE void clear() { pixel_count_ = span_count_ = 0; }

    /// For the vector of pixels from that place on. Both are in 16.16 fixed point, and inside the source.
    HWY_INLINE void set_texels(int place, Ints u, Ints v) {
        const Ints offsets =
            hn::Add(hn::Mul(hn::ShiftRight<16>(v), splat_int(stride_)), hn::ShiftRight<16>(u));
        const Ints fractions = hn::Or(hn::And(u, splat_int(0xFFFF)), hn::ShiftLeft<16>(v));
        hn::StoreU(offsets, IntTag{}, &offsets_[place]);
        store(hn::BitCast(PixelTag{}, fractions), &colors_[place]);
    }

    /// Gives each pixel the colour of its texel.
    HWY_INLINE void sample(Sampling sampling) {
        // The last vector runs past the last pixel, and must fetch from somewhere harmless.
        hn::StoreU(hn::Zero(IntTag{}), IntTag{}, &offsets_[pixel_count_]);
        if (sampling == Sampling::bilinear) {
            fetch_pairs();
            filter();
        } else {
            fetch_nearest();
        }
    }

    HWY_INLINE Pixel* colors() { return colors_.data(); }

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
    static constexpr int max_spans = 64;

    struct Span {
        Pixel* to;
        int width;
    };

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

    const Pixel* texels_;
    int stride_;
    int pixel_count_ = 0;
    int span_count_ = 0;
};

/// One copy of these loops serves warps and triangles.
inline HWY_NOINLINE void sample_batch(RowBatch& batch, Sampling sampling) { batch.sample(sampling); }

inline HWY_NOINLINE void paint_batch(RowBatch& batch, BlendMode mode, Pixel tint, Opacity opacity) {
    paint_in_best_mode(batch, mode, tint, opacity);
    batch.clear();
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
