// The ways of combining a source with the frame, and the loop that applies one to a row. Part of
// kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

struct Copy {
    static constexpr bool replaces = true;

    HWY_INLINE Pixels operator()(Pixels source, Pixels) const { return source; }
};

/// For sources whose pixels are opaque or wholly transparent.
struct Cut {
    static constexpr bool replaces = false;

    HWY_INLINE Pixels operator()(Pixels source, Pixels frame) const {
        return hn::IfThenElse(hn::Eq(source, splat(0)), frame, source);
    }
};

// Blending every vector is as fast as testing whether it is all clear or all opaque, and never mispredicts.
struct Blend {
    static constexpr bool replaces = false;

    HWY_INLINE Pixels operator()(Pixels source, Pixels frame) const { return over(source, frame); }
};

struct Add {
    static constexpr bool replaces = false;

    HWY_INLINE Pixels operator()(Pixels source, Pixels frame) const { return saturated_sum(source, frame); }
};

/// Blends sources that all have the alpha of that colour.
struct Wash {
    static constexpr bool replaces = false;

    Tint showing;

    HWY_INLINE explicit Wash(Pixel color) : showing((~color >> 24U) * 0x01010101U) {}

    HWY_INLINE Pixels operator()(Pixels source, Pixels frame) const {
        return hn::Add(source, showing(frame));
    }
};

struct TintAndCover {
    static constexpr bool replaces = false;

    Tint tint;

    HWY_INLINE Pixels operator()(Pixels source, Pixels frame) const { return over(tint(source), frame); }
};

// The choice of mode is the same for every vector, so it costs little, and far less code than a loop each.
struct TintAndBlend {
    Tint tint;
    BlendMode mode;
    bool replaces;

    HWY_INLINE TintAndBlend(Pixel color, BlendMode blend_mode, bool opaque = false)
        : tint(color),
          mode(blend_mode),
          replaces(opaque && color >> 24U == 255U && blend_mode == BlendMode::normal) {}

    HWY_INLINE Pixels operator()(Pixels source, Pixels frame) const {
        return replaces ? tint(source) : blend(mode, tint(source), frame);
    }
};

/// Calls `painter.paint(mode)` with the cheapest mode that is right for a source.
template <class Painter>
HWY_INLINE void paint_in_best_mode(const Painter& painter, BlendMode mode, Pixel tint, Opacity opacity) {
    if (tint != no_tint || mode != BlendMode::normal) {
        painter.paint(TintAndBlend(tint, mode, opacity == Opacity::opaque));
    } else if (opacity == Opacity::opaque) {
        painter.paint(Copy{});
    } else if (opacity == Opacity::cutout) {
        painter.paint(Cut{});
    } else {
        painter.paint(Blend{});
    }
}

/// What replaces the frame's pixels is mostly the first thing in its place, which no cache holds yet, and is
/// followed by more on its right. It goes down too many rows at once for a processor to foresee that.
template <class Mode>
HWY_INLINE void prefetch_rightwards(const Mode& mode, const Pixel* to) {
    constexpr int two_cache_lines = 32;
    if (mode.replaces) {
        prefetch(to + two_cache_lines);
    }
}

template <class Mode>
HWY_INLINE void paint_vector(const Mode& mode, Pixels source, Pixel* to) {
    prefetch_rightwards(mode, to);
    store(mode(source, mode.replaces ? source : load_once(to)), to);
}

/// Paints the lanes in `mask`, and writes the others back as they were.
template <class Mode>
HWY_INLINE void paint_lanes(const Mode& mode, Pixels source, Pixel* to, hn::Mask<PixelTag> mask) {
    prefetch_rightwards(mode, to);
    const Pixels frame = load_once(to);
    store(hn::IfThenElse(mask, mode(source, frame), frame), to);
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
/// Only here is a masked store fast. It saves waiting for what a neighbour has just written.
HWY_INLINE void paint_lanes(Copy copy, Pixels source, Pixel* to, hn::Mask<PixelTag> mask) {
    prefetch_rightwards(copy, to);
    hn::BlendedStore(source, mask, PixelTag{}, to);
}

HWY_INLINE void paint_lanes(Cut /*mode*/, Pixels source, Pixel* to, hn::Mask<PixelTag> mask) {
    hn::BlendedStore(source, hn::And(mask, hn::Ne(source, splat(0))), PixelTag{}, to);
}

HWY_INLINE void paint_vector(Cut /*mode*/, Pixels source, Pixel* to) {
    hn::BlendedStore(source, hn::Ne(source, splat(0)), PixelTag{}, to);
}
#endif

HWY_INLINE hn::Mask<PixelTag> first_lanes(int count) {
    return hn::RebindMask(PixelTag{}, hn::Lt(lane_numbers(), splat_int(count)));
}

/// Paints `width` pixels, taking those from `x` on from `source(x)`.
template <class Mode, class Source>
HWY_INLINE void paint_row(const Mode& mode, const Source& source, Pixel* to, int width) {
    int x = 0;
    for (; x + lanes <= width; x += lanes) {
        paint_vector(mode, source(x), to + x);
    }
    if (x < width) {
        paint_lanes(mode, source(x), to + x, first_lanes(width - x));
    }
}

struct SolidRow {
    Pixels color;

    HWY_INLINE Pixels operator()(int) const { return color; }
};

struct ForwardRow {
    const Pixel* first;

    HWY_INLINE Pixels operator()(int x) const { return load(first + x); }
};

struct BackwardRow {
    const Pixel* first;

    HWY_INLINE Pixels operator()(int x) const {
        return hn::Reverse(PixelTag{}, load(first - x - (lanes - 1)));
    }
};

template <class Mode>
HWY_INLINE void paint_solid(const Mode& mode, Target target, PixelRect area, Pixel color) {
    for (int y = area.y; y < area.bottom(); ++y) {
        paint_row(mode, SolidRow{splat(color)}, target.at(area.x, y), area.width);
    }
}

/// Asks for the row below while it fills this one.
struct FetchingRow {
    Pixels color;
    const Pixel* below;

    HWY_INLINE Pixels operator()(int x) const {
        prefetch(below + x);
        return color;
    }
};

inline void clear_area(Target target, const PixelRect& area, Pixel color) {
    for (int y = area.y; y < area.bottom(); ++y) {
        paint_row(Copy{}, FetchingRow{splat(color), target.at(area.x, y + 1)}, target.at(area.x, y),
                  area.width);
    }
}

inline void clear_rows(Target target, const PixelRect& area, Pixel color) {
    Pixel* first = target.at(area.x, area.y);
    const int count = (area.height - 1) * target.stride + area.width;
#if HWY_ARCH_X86_64 && HWY_COMPILER_GCC && !HWY_IS_ASAN && !HWY_IS_TSAN
    // Unlike a loop, it does not first fetch the memory that it overwrites.
    auto words = static_cast<std::size_t>(count);
    asm volatile("rep stosl" : "+D"(first), "+c"(words) : "a"(color) : "memory");
#else
    paint_row(Copy{}, SolidRow{splat(color)}, first, count);
#endif
}

inline void draw_fill(Target target, const PixelRect& area, const Fill& fill) {
    if (target.blend != BlendMode::normal) {
        paint_solid(TintAndBlend(no_tint, target.blend), target, area, fill.color);
    } else if (fill.hides_its_bounds()) {
        clear_area(target, area, fill.color);
    } else {
        paint_solid(Wash(fill.color), target, area, fill.color);
    }
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
