// Shapes of straight edges. Part of kernels.cpp, once for each instruction set.
//
// All edges are first added to the `Windings`, with a lane for each row. Then each band is swept from left to
// right: the tiles that an edge has touched are painted pixel by pixel, and what lies between them is filled.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

using ColumnTag = hn::CappedTag<std::int32_t, Windings::side>;
using ColumnFloatTag = hn::RebindToFloat<ColumnTag>;
using ColumnInts = hn::Vec<ColumnTag>;
using ColumnFloats = hn::Vec<ColumnFloatTag>;

inline constexpr int column_lanes = static_cast<int>(hn::MaxLanes(ColumnTag{}));
inline constexpr int tile_side = Windings::side;

HWY_INLINE ColumnFloats in_each_lane(float value) { return hn::Set(ColumnFloatTag{}, value); }

/// The nearest whole numbers, each plus the bits of `rounding_offset`.
HWY_INLINE ColumnInts offset_and_rounded(ColumnFloats values) {
    return hn::BitCast(ColumnTag{}, hn::Add(values, in_each_lane(rounding_offset)));
}

/// What `Crossing` is, for a vector of rows.
struct Crossings {
    ColumnFloats left;
    ColumnFloats right;
    ColumnFloats half_weight;
    ColumnFloats per_column;
    /// In the area: the first row, and the first column that they may pass. That at `end` gets all that is
    /// left.
    int row;
    int first;
    int end;

    /// GCC would not compile an implicit one for NEON, which the constructors of the vectors need.
    Crossings() {}  // NOLINT(*-member-init, modernize-use-equals-default)

    /// From `y` down.
    HWY_INLINE void find(const Edge& edge, float y) {
        alignas(32) static constexpr std::array<float, tile_side> rows{0, 1, 2, 3, 4, 5, 6, 7};
        const ColumnFloats above = hn::Add(hn::Load(ColumnFloatTag{}, rows.data()), in_each_lane(y));
        const ColumnFloats top = hn::Clamp(above, in_each_lane(edge.top), in_each_lane(edge.bottom));
        const ColumnFloats bottom =
            hn::Clamp(hn::Add(above, in_each_lane(1.0F)), in_each_lane(edge.top), in_each_lane(edge.bottom));
        const auto x_at = [&](ColumnFloats at) HWY_ATTR {
            return hn::Add(in_each_lane(edge.x),
                           hn::Mul(hn::Sub(at, in_each_lane(edge.top)), in_each_lane(edge.slope)));
        };
        left = hn::Min(x_at(top), x_at(bottom));
        right = hn::Max(x_at(top), x_at(bottom));
        half_weight = hn::Mul(hn::Sub(bottom, top), in_each_lane(edge.weight / 2.0F));
        per_column = hn::Div(half_weight, hn::Max(hn::Sub(right, left), in_each_lane(Crossing::least_width)));
    }
};

/// `origin` is the area's first column.
HWY_INLINE void add_crossings(const Crossings crossings, int origin, Windings::Bands bands) {
    std::int32_t* const changes = bands.changes_of(crossings.row);
    std::uint8_t* const touched = bands.touched_of(crossings.row);
    const ColumnFloats zero = in_each_lane(0.0F);
    const ColumnFloats one = in_each_lane(1.0F);
    const ColumnFloats least = hn::Min(crossings.half_weight, zero);
    const ColumnFloats most = hn::Max(crossings.half_weight, zero);
    const auto passed_by = [&](ColumnFloats x) HWY_ATTR {
        return hn::Clamp(hn::Mul(hn::Sub(x, crossings.left), crossings.per_column), least, most);
    };
    ColumnInts added = offset_and_rounded(zero);
    const auto add = [&](std::size_t column, ColumnFloats winding) HWY_ATTR {
        std::int32_t* const to = changes + column * tile_side;
        const ColumnInts rounded = offset_and_rounded(winding);
        hn::Store(hn::Add(hn::Load(ColumnTag{}, to), hn::Sub(rounded, added)), ColumnTag{}, to);
        added = rounded;
        touched[column / tile_side] = 1;
    };
    ColumnFloats x = in_each_lane(static_cast<float>(origin + crossings.first));
    ColumnFloats before = passed_by(x);
    for (std::size_t column = crossings.first; column < static_cast<std::size_t>(crossings.end); ++column) {
        x = hn::Add(x, one);
        const ColumnFloats passed = passed_by(x);
        const ColumnFloats widths =
            hn::Add(hn::Min(hn::Sub(x, crossings.left), one), hn::Max(hn::Sub(x, crossings.right), zero));
        add(column, hn::Add(hn::Add(before, before), hn::Mul(hn::Sub(passed, before), widths)));
        before = passed;
    }
    add(crossings.end, hn::Add(crossings.half_weight, crossings.half_weight));
}

/// The columns that an edge passes in each vector of rows. They are followed in whole numbers, so that the
/// loops over them need not wait for the floats.
class EdgeColumns {
public:
    /// From `y` down, in an area that begins at `origin`.
    HWY_INLINE EdgeColumns(const Edge& edge, float y, int origin)
        : entry_(fixed(edge.x_at(std::max(y, edge.top))) - origin * one),
          exit_(fixed(edge.x_at(std::min(y + column_lanes, edge.bottom))) - origin * one),
          step_(fixed(std::clamp(edge.slope * column_lanes, -16384.0F, 16384.0F))),
          least_(std::min(entry_, fixed(edge.x_at(edge.bottom)) - origin * one)),
          most_(std::max(entry_, fixed(edge.x_at(edge.bottom)) - origin * one)) {}

    HWY_INLINE int first() const { return (std::min(entry_, exit_) - margin) >> fraction_bits; }
    HWY_INLINE int last() const { return (std::max(entry_, exit_) + margin) >> fraction_bits; }
    HWY_INLINE void advance() {
        entry_ = std::exchange(exit_, std::min(std::max(exit_ + step_, least_), most_));
    }

private:
    static constexpr int fraction_bits = 14;
    static constexpr int one = 1 << fraction_bits;
    /// It exceeds their error against the floats.
    static constexpr int margin = one / 64;

    static HWY_INLINE int fixed(float x) { return static_cast<int>(x * one); }

    int entry_;
    int exit_;
    int step_;
    int least_;
    int most_;
};

inline HWY_NOINLINE void add_batch(std::span<const Crossings> batch, int origin, Windings::Bands bands) {
    for (const Crossings& crossings : batch) {
        add_crossings(crossings, origin, bands);
    }
}

/// `skipped` columns on the left get nothing. It works in batches, so that no loop over columns waits for the
/// long chain of steps that finds its crossings.
inline HWY_NOINLINE void add_edges(std::span<const Edge> edges, PixelRect area, int skipped,
                                   Windings::Bands bands) {
    constexpr std::size_t most_of_one_edge = Windings::most_rows / column_lanes;
    std::array<Crossings, 32 + most_of_one_edge> batch;  // NOLINT(*-member-init): written before it is read
    std::size_t count = 0;
    const float area_top = area.position().y;
    const auto area_bottom = static_cast<float>(area.bottom());
    for (const Edge& given : edges) {
        if (given.bottom <= area_top || given.top >= area_bottom) {
            continue;
        }
        Edge edge = given;
        edge.bottom = std::min(edge.bottom, area_bottom);
        const int first_row = std::max(static_cast<int>(edge.top) - area.y, 0) & -column_lanes;
        const int end_row = static_cast<int>(std::ceil(edge.bottom)) - area.y;
        EdgeColumns columns(edge, static_cast<float>(area.y + first_row), area.x);
        for (int row = first_row; row < end_row; row += column_lanes, columns.advance()) {
            Crossings& next = batch[count++];
            next.find(edge, static_cast<float>(area.y + row));
            next.row = row;
            next.first = std::max(columns.first(), skipped);
            next.end = std::clamp(columns.last() + 1, skipped, area.width);
        }
        if (count + most_of_one_edge > batch.size()) {
            add_batch(std::span(batch).first(std::exchange(count, 0)), area.x, bands);
        }
    }
    add_batch(std::span(batch).first(count), area.x, bands);
}

/// Goes along one band, and keeps the winding of each of its rows.
template <class Ink>
class BandSweeper {
public:
    HWY_INLINE BandSweeper(const Ink& ink, const PixelRect& area, FillRule rule)
        : ink_(ink), area_(area), even_odd_(rule.even_odd), scale_(in_each_lane(rule.levels_per_winding())) {
        for (ColumnInts& winding : windings_) {
            winding = hn::Zero(ColumnTag{});
        }
    }

    /// Paints up to the end of the tile that begins in that column of the area, and leaves its changes zero.
    HWY_INLINE void take_tile(int column, std::int32_t* changes) {
        if (column > done_) {
            fill_up_to(column);
        }
        // A byte for each pixel, row by row. A vector that is wider than a tile reads a row more on either
        // side.
        constexpr int margin = tile_side / 4;
        std::array<std::int32_t, (tile_side + 2) * margin> bytes;  // NOLINT(*-member-init)
        std::uint32_t covered_rows = 0;
#pragma GCC unroll 2
        for (int part = 0; part < parts; ++part) {
            const ColumnInts first = take_four_columns(changes + part * column_lanes, windings_[part]);
            const ColumnInts second =
                take_four_columns(changes + part * column_lanes + 4 * tile_side, windings_[part]);
            hn::StoreInterleaved2(first, second, ColumnTag{}, &bytes[margin + 2 * part * column_lanes]);
            std::uint64_t bits = 0;
            hn::StoreMaskBits(ColumnTag{}, hn::Ne(hn::Or(first, second), hn::Zero(ColumnTag{})),
                              reinterpret_cast<std::uint8_t*>(&bits));
            covered_rows |= static_cast<std::uint32_t>(bits) << (part * column_lanes);
        }
        const hn::Rebind<std::uint8_t, PixelTag> byte_tag;
        const int width = std::min(tile_side, area_.width - column);
        // Its vectors are aligned in the frame, however wide they are.
        const int first = lanes > tile_side ? -((area_.x + column) % lanes) : 0;
        for (int x = first; x < width; x += lanes) {
            const auto inside = lanes > tile_side ? hn::AndNot(first_lanes(-x), first_lanes(width - x))
                                                  : first_lanes(width - x);
            for (std::uint32_t rows = covered_rows; rows != 0; rows &= rows - 1) {
                const int y = std::countr_zero(rows);
                const auto* const row = reinterpret_cast<const std::uint8_t*>(&bytes[margin + 2 * y]);
                const Pixels coverage = hn::PromoteTo(PixelTag{}, hn::LoadU(byte_tag, row + x));
                ink_.paint(area_.x + column + x, area_.y + y, hn::IfThenElseZero(inside, coverage));
            }
        }
        done_ = column + tile_side;
    }

private:
    static constexpr int parts = tile_side / column_lanes;

    /// In the low byte of each lane. The next two bytes are zero.
    HWY_INLINE ColumnInts coverage_of(ColumnInts winding) const {
        if (even_odd_) {
            const ColumnInts turn = hn::Set(ColumnTag{}, whole_turn);
            winding =
                hn::Sub(hn::And(hn::Add(winding, turn), hn::Set(ColumnTag{}, 2 * whole_turn - 1)), turn);
        }
        const ColumnFloats levels = hn::Mul(hn::Abs(hn::ConvertTo(ColumnFloatTag{}, winding)), scale_);
        // Like `rounding_offset`, but with no bit that a shift by a byte would keep.
        return hn::BitCast(ColumnTag{},
                           hn::Add(hn::Min(levels, in_each_lane(255.0F)), in_each_lane(0x1p23F)));
    }

    /// Gives their coverage as the bytes of each lane.
    HWY_INLINE ColumnInts take_four_columns(std::int32_t* changes, ColumnInts& winding) const {
        const auto take = [&](int column) HWY_ATTR {
            std::int32_t* const from = changes + std::ptrdiff_t{column} * tile_side;
            winding = hn::Add(winding, hn::Load(ColumnTag{}, from));
            hn::Store(hn::Zero(ColumnTag{}), ColumnTag{}, from);
            return coverage_of(winding);
        };
        ColumnInts bytes = hn::And(take(0), hn::Set(ColumnTag{}, 255));
        bytes = hn::Or(bytes, hn::ShiftLeft<8>(take(1)));
        bytes = hn::Or(bytes, hn::ShiftLeft<16>(take(2)));
        return hn::Or(bytes, hn::ShiftLeft<24>(take(3)));
    }

    HWY_INLINE void fill_up_to(int column) const {
        HWY_ALIGN std::array<std::int32_t, tile_side> coverages;  // NOLINT(*-member-init)
        bool any = false;
        bool all = true;
        for (int part = 0; part < parts; ++part) {
            const ColumnInts full = hn::Set(ColumnTag{}, 255);
            const ColumnInts coverage = hn::And(coverage_of(windings_[part]), full);
            hn::Store(coverage, ColumnTag{}, &coverages[part * column_lanes]);
            any = any || !hn::AllTrue(ColumnTag{}, hn::Eq(coverage, hn::Zero(ColumnTag{})));
            all = all && hn::AllTrue(ColumnTag{}, hn::Eq(coverage, full));
        }
        const int rows = all ? area_.height : 1;
        for (int y = 0; any && y < area_.height; y += rows) {
            if (coverages[y] != 0) {
                ink_.fill({area_.x + done_, area_.y + y, column - done_, rows}, coverages[y]);
            }
        }
    }

    const Ink& ink_;
    PixelRect area_;
    bool even_odd_;
    ColumnFloats scale_;
    ColumnInts windings_[parts];  // NOLINT(*-avoid-c-arrays): a template would drop the vectors' attributes.
    /// The columns that have been painted.
    int done_ = 0;
};

/// Outlines are closed, and all that lies right of the area has been added to the column after its last. So
/// nothing is left to fill after the last tile.
template <class Ink>
HWY_NOINLINE void sweep_bands(const Ink& given, PixelRect area, FillRule rule, Windings::Bands bands) {
    const Ink ink = given;
    for (int row = 0; row < area.height; row += tile_side) {
        BandSweeper<Ink> sweeper(
            ink, {area.x, area.y + row, area.width, std::min(tile_side, area.height - row)}, rule);
        for (int first = 0; first * tile_side <= area.width; first += 8) {
            std::uint64_t touched = 0;
            std::memcpy(&touched, bands.touched_of(row) + first, 8);
            std::memset(bands.touched_of(row) + first, 0, 8);
            for (; touched != 0; touched &= touched - 1) {
                const int column = (first + std::countr_zero(touched) / 8) * tile_side;
                sweeper.take_tile(column, bands.changes_of(row) + std::ptrdiff_t{column} * tile_side);
            }
        }
    }
}

inline void draw_path(Target target, const PixelRect& area, const FilledPath& path,
                      std::span<const Edge> edges, Windings& windings) {
    // Tiles that are aligned in the frame straddle no cache line. Their columns left of the area stay
    // uncovered.
    const int skipped = area.x % tile_side;
    const Windings::Bands bands = windings.lay_out(skipped + area.width);
    for (int y = area.y; y < area.bottom(); y += Windings::most_rows) {
        const PixelRect part{area.x - skipped, y, skipped + area.width,
                             std::min(Windings::most_rows, area.bottom() - y)};
        add_edges(edges, part, skipped, bands);
        if (PlainInk::suits(target, path.brush)) {
            sweep_bands(PlainInk{target, path.brush.color}, part, path.rule, bands);
        } else {
            sweep_bands(AnyInk(target, path.brush), part, path.rule, bands);
        }
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
