// Meshes. Part of kernels.cpp, once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tethys::detail::HWY_NAMESPACE {

// NOLINTNEXTLINE(*-member-init): the array is written before it is read.
class TriangleBatch {
public:
    HWY_INLINE TriangleBatch(Target target, const Triangles& mesh, Pixel first_color)
        : batch_(mesh.texture, mesh.source), target_(target), mesh_(mesh), first_color_(first_color) {}

    HWY_INLINE void add(const Corner& a, const Corner& b, const Corner& c, const PixelRect& area,
                        const PixelRect& bounds) {
        const SlopeFinder finder(a, b, c, bounds);
        if (mesh_.texture != nullptr) {
            u_ = finder.of_u();
            v_ = finder.of_v();
        }
        for (unsigned channel = 0; channel < 4 && is_shaded(); ++channel) {
            channels_[channel] = finder.of_channel(8 * channel);
        }
        for_each_row(&a, &b, &c, area,
                     [this](int y, int first, int end) HWY_ATTR { add_row(y, first, end); });
    }

    HWY_NOINLINE void flush() {
        if (mesh_.texture != nullptr) {
            sample_batch(batch_, mesh_.sampling);
        }
        for (int i = 0; i < batch_.size() && mesh_.texture != nullptr && is_shaded(); i += lanes) {
            const Pixels shade = load(&shades_[i]);
            store(modulate(load(batch_.colors() + i), low_bytes(shade), high_bytes(shade)),
                  batch_.colors() + i);
        }
        paint_batch(
            batch_, target_.blend, is_shaded() ? no_tint : first_color_,
            !is_shaded() && mesh_.texture->opacity() == Opacity::opaque ? Opacity::opaque : Opacity::mixed);
    }

private:
    /// For the vector of pixels from that one on.
    static HWY_INLINE Ints along(const Slope& slope, int x, int y) {
        const Pixels across = hn::Mul(hn::BitCast(PixelTag{}, lane_numbers()), splat(slope.step_x));
        return hn::BitCast(IntTag{}, hn::Add(across, splat(static_cast<Pixel>(slope.at(x, y)))));
    }

    /// Its pixels each get a colour from the corners. Otherwise that is one tint of the texture.
    HWY_INLINE bool is_shaded() const { return !mesh_.has_one_color || mesh_.texture == nullptr; }

    HWY_INLINE void add_row(int y, int first, int end) {
        while (first < end) {
            const int width = std::min(end - first, RowBatch::capacity);
            if (!batch_.has_room(width)) {
                flush();
            }
            const int place = batch_.add(target_.at(first, y), width);
            if (mesh_.texture != nullptr) {
                locate(place, first, y, width);
            }
            if (is_shaded()) {
                shade((mesh_.texture != nullptr ? shades_.data() : batch_.colors()) + place, first, y, width);
            }
            first += width;
        }
    }

    HWY_INLINE void locate(int place, int x, int y, int width) {
        // Filtering mixes the texels whose centres surround the point, and stops at the outermost.
        const Ints least = splat_int(mesh_.sampling == Sampling::bilinear ? 0x8000 : 0);
        const auto inside = [&](Ints texel, int texels) HWY_ATTR {
            return hn::Min(hn::Sub(hn::Max(texel, least), least), splat_int((texels - 1) << 16));
        };
        for (int i = 0; i < width; i += lanes) {
            batch_.set_texels(place + i, inside(along(u_, x + i, y), mesh_.source.width),
                              inside(along(v_, x + i, y), mesh_.source.height));
        }
    }

    HWY_INLINE void shade(Pixel* to, int x, int y, int width) const {
        for (int i = 0; i < width; i += lanes) {
            const auto level = [&](int channel, Ints most) HWY_ATTR {
                return hn::Clamp(hn::ShiftRight<16>(along(channels_[channel], x + i, y)), hn::Zero(IntTag{}),
                                 most);
            };
            // Rounding must not leave a colour brighter than it is opaque.
            const Ints alpha = level(3, splat_int(255));
            const Ints color = hn::Or(hn::Or(level(0, alpha), hn::ShiftLeft<8>(level(1, alpha))),
                                      hn::Or(hn::ShiftLeft<16>(level(2, alpha)), hn::ShiftLeft<24>(alpha)));
            store(hn::BitCast(PixelTag{}, color), to + i);
        }
    }

    RowBatch batch_;
    HWY_ALIGN std::array<Pixel, RowBatch::capacity + lanes> shades_;
    Slope u_{};
    Slope v_{};
    std::array<Slope, 4> channels_{};
    Target target_;
    const Triangles& mesh_;
    Pixel first_color_;
};

inline HWY_NOINLINE void draw_triangles(Target target, const PixelRect& area, const Recording& frame,
                                        const Triangles& mesh, const PixelRect& bounds) {
    const std::span<const Corner> corners = frame.corners_of(mesh);
    const std::span<const std::uint32_t> indices = frame.indices_of(mesh);
    TriangleBatch batch(target, mesh, corners.front().color);
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Corner& a = corners[indices[first]];
        const Corner& b = corners[indices[first + 1]];
        const Corner& c = corners[indices[first + 2]];
        if (may_cover(a, b, c, area)) {
            batch.add(a, b, c, area, bounds);
        }
    }
    batch.flush();
}

}  // namespace tethys::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
