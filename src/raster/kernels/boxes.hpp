// Boxes. Part of kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

/// Where a box lies in each of some rows. Outside `left` to `right` it covers nothing. Between the inner two
/// it covers all, or nothing if it is hollow. So only what is left needs its distance worked out.
// NOLINTNEXTLINE(*-member-init): the arrays are written before they are read.
struct BoxRows {
    static constexpr int most = 64;
    using Columns = std::array<std::int32_t, most>;

    HWY_ALIGN Columns left;
    HWY_ALIGN Columns right;
    HWY_ALIGN Columns inner_left;
    HWY_ALIGN Columns inner_right;

    HWY_INLINE BoxRows(const Box& box, const PixelRect& area) {
        // Half a pixel, and what rounding may add to that.
        const float margin = 0.52F + 4e-6F * (box.half_size.x + box.half_size.y);
        find(box, margin, area, left, right);
        find(box, -margin - (box.hollow() ? box.thickness : 0.0F), area, inner_left, inner_right);
    }

private:
    /// The columns of the area whose centres lie in the box, once that has grown by `margin`.
    static HWY_INLINE void find(const Box& box, float margin, const PixelRect& area, Columns& first,
                                Columns& end) {
        const bool is_turned = box.axis.y != 0.0F;
        // For a turned one, a plain rectangle stands in. A corner cuts 1 - sqrt(1/2) of its radius off each
        // side.
        const float grown = is_turned && margin < 0.0F ? margin - 0.3F * box.radius : margin;
        const Vec2 half = box.half_size + Vec2{grown, grown};
        const Floats radius = splat_float(is_turned ? 0.0F : std::max(box.radius + margin, 0.0F));
        const float per_slant = 1.0F / std::copysign(std::max(std::abs(box.axis.y), 1e-7F), box.axis.y);
        const Floats reach = splat_float(half.y * std::abs(per_slant));
        const Floats zero = splat_float(0.0F);
        const auto store_columns = [&](Floats offsets, std::int32_t* to) HWY_ATTR {
            const Floats columns = hn::Add(offsets, splat_float(box.center.x + 0.5F));
            const Floats inside = hn::Clamp(columns, splat_float(area.position().x),
                                            splat_float(static_cast<float>(area.right())));
            hn::Store(hn::ConvertInRangeTo(IntTag{}, inside), IntTag{}, to);
        };
        for (int row = 0; row < area.height; row += lanes) {
            const Floats down = centers_from(area.y + row, box.center.y);
            const Floats into_corner =
                hn::Max(hn::Add(hn::Sub(hn::Abs(down), splat_float(half.y)), radius), zero);
            const Floats chord =
                hn::Sqrt(hn::Max(hn::Mul(hn::Sub(radius, into_corner), hn::Add(radius, into_corner)), zero));
            const Floats width =
                hn::Mul(hn::Add(hn::Sub(splat_float(half.x), radius), chord), splat_float(1.0F / box.axis.x));
            // The middles between its two ends, and between its two long sides.
            const Floats along = hn::Mul(down, splat_float(-box.axis.y / box.axis.x));
            const Floats across = hn::Mul(down, splat_float(box.axis.x * per_slant));
            store_columns(hn::Max(hn::Sub(along, width), hn::Sub(across, reach)), &first[row]);
            store_columns(hn::Min(hn::Add(along, width), hn::Add(across, reach)), &end[row]);
        }
    }
};

/// How much a box covers of each pixel.
class BoxCoverage {
public:
    HWY_INLINE explicit BoxCoverage(const Box& box)
        : center_(box.center),
          axis_x_(splat_float(box.axis.x)),
          axis_y_(splat_float(box.axis.y)),
          core_x_(splat_float(box.half_size.x - box.radius)),
          core_y_(splat_float(box.half_size.y - box.radius)),
          rim_(splat_float(box.radius + 0.5F)),
          thickness_(splat_float(box.thickness)) {}

    HWY_INLINE Pixels operator()(int x, int y) const {
        const Floats across = centers_from(x, center_.x);
        const Floats down = splat_float(center_from(y, center_.y));
        const Floats u = hn::Sub(hn::Abs(hn::Add(hn::Mul(across, axis_x_), hn::Mul(down, axis_y_))), core_x_);
        const Floats v = hn::Sub(hn::Abs(hn::Sub(hn::Mul(down, axis_x_), hn::Mul(across, axis_y_))), core_y_);
        const Floats zero = splat_float(0.0F);
        const Floats from_core =
            hn::Add(length_of(hn::Max(u, zero), hn::Max(v, zero)), hn::Min(hn::Max(u, v), zero));
        const Floats depth = hn::Sub(rim_, from_core);
        const Floats coverage = hn::Sub(from_0_to_1(depth), from_0_to_1(hn::Sub(depth, thickness_)));
        const Floats levels = hn::Add(hn::Mul(coverage, splat_float(255.0F)), splat_float(rounding_offset));
        return hn::And(hn::BitCast(PixelTag{}, levels), splat(255));
    }

private:
    Vec2 center_;
    Floats axis_x_;
    Floats axis_y_;
    Floats core_x_;
    Floats core_y_;
    Floats rim_;
    Floats thickness_;
};

/// Each row is painted in whole vectors from its left end on, as a coverage of zero changes nothing.
template <class Ink>
HWY_NOINLINE void paint_box(const Ink& given, PixelRect area, const Box& box) {
    const Ink ink = given;
    const BoxRows rows(box, area);
    const BoxCoverage coverage(box);
    const bool hollow = box.hollow();
    for (int row = 0; row < area.height; ++row) {
        const int y = area.y + row;
        const auto paint_rim = [&](int x, int end) HWY_ATTR {
            for (; x < end; x += lanes) {
                ink.paint(x, y, hn::IfThenElseZero(first_lanes(area.right() - x), coverage(x, y)));
            }
            return x;
        };
        int x = rows.left[row];
        if (rows.inner_right[row] - rows.inner_left[row] >= 2 * lanes) {
            x = paint_rim(x, rows.inner_left[row]);
            const int inside =
                hollow ? rows.inner_right[row] - x : (rows.inner_right[row] - x) / lanes * lanes;
            if (!hollow) {
                ink.fill({x, y, inside, 1}, 255);
            }
            x += inside;
        }
        paint_rim(x, rows.right[row]);
    }
}

inline void draw_box(Target target, const PixelRect& area, const Box& box) {
    for (int y = area.y; y < area.bottom(); y += BoxRows::most) {
        const PixelRect part{area.x, y, area.width, std::min(BoxRows::most, area.bottom() - y)};
        if (PlainInk::suits(target, box.brush)) {
            paint_box(PlainInk{target, box.brush.color}, part, box);
        } else {
            paint_box(AnyInk(target, box.brush), part, box);
        }
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
