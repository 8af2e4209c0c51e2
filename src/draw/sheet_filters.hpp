// What can be done to a group's sheet before it is drawn. Everything is in frame pixels. A filter that reads
// beyond the group's bounds gets the nearest pixel inside them.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <variant>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys::detail {

inline PixelRect expanded(const PixelRect& rect, int across, int down) {
    return {rect.x - across, rect.y - down, rect.width + 2 * across, rect.height + 2 * down};
}

inline PixelRect expanded(const PixelRect& rect, int margin) { return expanded(rect, margin, margin); }

/// A matrix on colours with straight alpha, as in `Filters::color_matrix`.
struct Recolor {
    std::array<float, 20> rows;
};

/// Some of the recording's swaps. A pixel fits one if it equals `from` times the pixel's alpha, and then
/// becomes `to` times that.
struct SwapColors {
    struct Swap {
        Pixel from;
        Pixel to;
    };

    std::uint32_t first;
    std::uint32_t count;
};

/// The frame is cut into squares, and each is given the mean of its pixels. Those are weighed along the rows,
/// then along the columns, and are stretched back smoothly. So a wide blur costs no more than a narrow one.
struct Blur {
    static constexpr int most_taps = 16;
    static constexpr int weight_bits = 8;

    /// A square's side is two to this power, and at most 16.
    int cell_bits = 0;
    /// How many squares on each side have a weight.
    int taps = 0;
    /// By distance. With both sides, they add up to 256.
    std::array<int, most_taps + 1> weights{1 << weight_bits};

    static Blur of(float radius);

    int reach() const { return cell_bits == 0 ? taps : (taps + 2) << cell_bits; }

    /// The square whose centre is at or before that of a pixel. The next one has a share in it too.
    int cell_before(int pixel) const { return (2 * pixel + 1 - (1 << cell_bits)) >> (cell_bits + 1); }
    /// That share, in 256ths.
    int share_of_next(int pixel) const {
        return (2 * pixel + 1 - (1 << cell_bits)) * (128 >> cell_bits) & 255;
    }
};

/// Behind the sheet goes `color` times the highest alpha within `width` along both axes.
struct Outlined {
    static constexpr int widest = 64;

    Pixel color;
    int width;

    int reach() const { return width; }
};

/// Behind the sheet goes `color` times its alpha, moved and then blurred.
struct Shadowed {
    Pixel color;
    int x;
    int y;
    Blur blur;

    int reach() const { return std::max(std::abs(x), std::abs(y)) + blur.reach(); }
};

/// A pixel whose brightest channel is b gives light: itself with b as its alpha, times (b - `threshold`) *
/// `gain()` / 256 over 255. That is blurred, multiplied by `strength` / 256 and added.
struct Glow {
    Blur blur;
    /// From 0 to 254.
    int threshold;
    int strength;

    int gain() const { return (255 * 256 + 254 - threshold) / (255 - threshold); }
    int reach() const { return blur.reach(); }
};

/// The sheet, times the alpha of what is below it or times the rest to 255, takes the place of that. Its tint
/// and blend mode play no part.
struct Masked {
    bool inverted;
};

/// The sheet is not drawn. It is kept as the normals for the `Shaded` groups that follow within its bounds.
struct Relief {
    static constexpr Color flat{128, 128, 255};
};

/// Each pixel is multiplied by how well its normal faces a light, from 0 to 2, and by 1 if that is flat.
struct Shaded {
    /// Where the light is.
    Vec2 origin;
    /// From a pixel that is (x, y) away from there, the way to it is `across` * x + `down` * y along the
    /// normals' own axes, and 1 upward.
    Vec2 across;
    Vec2 down;
};

/// Pixel (0, 0) of the sheet becomes the square of that side at (x, y), and so on. They take the place of
/// what is there.
struct Enlarged {
    int factor;
    int x;
    int y;

    PixelRect source_of(const PixelRect& area) const {
        return PixelRect::from_edges((area.x - x) / factor, (area.y - y) / factor,
                                     (area.right() - x + factor - 1) / factor,
                                     (area.bottom() - y + factor - 1) / factor);
    }

    PixelRect target_of(const PixelRect& area) const {
        return {x + area.x * factor, y + area.y * factor, area.width * factor, area.height * factor};
    }
};

struct SheetFilter {
    std::variant<std::monostate, Recolor, SwapColors, Outlined, Shadowed, Blur, Glow, Masked, Relief, Shaded,
                 Enlarged>
        kind;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&kind);
    }

    /// How far from a pixel it reads.
    int reach() const;
    /// True if it reads other pixels than the one that it makes.
    bool moves_pixels() const { return as<Enlarged>() != nullptr || reach() > 0; }

    /// What it reads in order to make `area`, and what it makes differently if `area` changes.
    PixelRect source_of(const PixelRect& area) const;
    PixelRect target_of(const PixelRect& area) const;
};

}  // namespace tethys::detail
