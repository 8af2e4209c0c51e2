// Rotated and smoothly scaled images. Part of kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

class WarpBatch {
public:
    HWY_INLINE WarpBatch(Target target, const Warp& warp, const TexelMap& map)
        : batch_(warp.texture, warp.source),
          across_(map.u, warp.sampling),
          down_(map.v, warp.sampling),
          target_(target),
          warp_(warp) {}

    /// Takes the pixels from `first` to below `end` of row `y`, all of which the image covers.
    HWY_INLINE void add(int y, int first, int end) {
        while (first < end) {
            const int width = std::min(end - first, RowBatch::capacity);
            if (!batch_.has_room(width)) {
                flush();
            }
            Ints next_u = across_.at(first, y);
            Ints next_v = down_.at(first, y);
            for (int i = batch_.add(target_.at(first, y), width), last = i + width; i < last; i += lanes) {
                batch_.set_texels(i, across_.take(next_u), down_.take(next_v));
            }
            first += width;
        }
    }

    HWY_INLINE void flush() {
        sample_batch(batch_, warp_.sampling);
        paint_batch(batch_, target_.blend, warp_.tint, warp_.texture->opaque());
    }

private:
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

    RowBatch batch_;
    Coordinate across_;
    Coordinate down_;
    Target target_;
    const Warp& warp_;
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
