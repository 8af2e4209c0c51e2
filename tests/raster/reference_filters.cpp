#include "raster/reference_filters.hpp"

#include <algorithm>
#include <cmath>

namespace tethys::test {
namespace {

using namespace detail;

/// Pixels in any rectangle. Beyond it, it has the nearest one.
struct Plane {
    PixelRect area;
    std::vector<Pixel> pixels{};

    template <class Make>
    static Plane of(const PixelRect& area, const Make& make) {
        Plane plane{area};
        for (int index = 0; index < area.width * area.height; ++index) {
            plane.pixels.push_back(make(area.x + index % area.width, area.y + index / area.width));
        }
        return plane;
    }

    Pixel operator()(int x, int y) const {
        return pixels[std::clamp(y - area.y, 0, area.height - 1) * area.width +
                      std::clamp(x - area.x, 0, area.width - 1)];
    }
};

/// Channel by channel.
struct Sum {
    std::array<int, 4> levels{};

    void add(Pixel pixel, int weight) {
        for (unsigned channel = 0; channel < 4; ++channel) {
            levels[channel] += static_cast<int>(pixel >> (8 * channel) & 255U) * weight;
        }
    }

    /// Rounded, and at most 255.
    Pixel over(int total) const {
        Pixel pixel = 0;
        for (unsigned channel = 0; channel < 4; ++channel) {
            pixel |= static_cast<Pixel>(std::min((levels[channel] + total / 2) / total, 255))
                     << (8 * channel);
        }
        return pixel;
    }
};

Pixel amplified(Pixel pixel, int factor) {
    Sum sum;
    sum.add(pixel, factor);
    return sum.over(256);
}

float level_of(Pixel pixel, unsigned shift) { return static_cast<float>(pixel >> shift & 255U); }

Plane weighed(const Plane& from, const Blur& blur, int across, int down) {
    return Plane::of(from.area, [&](int x, int y) {
        Sum sum;
        for (int tap = -blur.taps; tap <= blur.taps; ++tap) {
            sum.add(from(x + across * tap, y + down * tap), blur.weights[std::abs(tap)]);
        }
        return sum.over(256);
    });
}

Plane blurred(const Plane& from, const Blur& blur) {
    const int side = 1 << blur.cell_bits;
    const PixelRect& area = from.area;
    const PixelRect cells =
        expanded({area.x / side, area.y / side, area.width / side, area.height / side}, 4);
    const Plane means = Plane::of(cells, [&](int column, int row) {
        Sum sum;
        for (int index = 0; index < side * side; ++index) {
            sum.add(from(column * side + index % side, row * side + index / side), 1);
        }
        return sum.over(side * side);
    });
    const Plane soft = weighed(weighed(means, blur, 1, 0), blur, 0, 1);
    return Plane::of(area, [&](int x, int y) {
        const auto place = [side](int pixel) {
            return static_cast<int>(((pixel + 0.5) / side - 0.5 + 1) * 256);
        };
        const int column = place(x) / 256 - 1;
        const int row = place(y) / 256 - 1;
        const auto along = [&](int line) {
            return mix(soft(column, line), soft(column + 1, line), place(x) % 256);
        };
        return mix(along(row), along(row + 1), place(y) % 256);
    });
}

struct Filterer {
    const Recording& recording;
    const Bitmap& all;
    /// What of that is in the bounds.
    const Plane& sheet;
    const Bitmap& normals;

    template <class Make>
    Plane each(const Make& make) const {
        return Plane::of(sheet.area, [&](int x, int y) -> Pixel { return make(sheet(x, y), x, y); });
    }

    Plane in_front_of(const Plane& behind) const {
        return each([&](Pixel own, int x, int y) { return own + scaled(behind(x, y), 255 - (own >> 24U)); });
    }

    Plane operator()(const auto& /*only drawn in its own way*/) const { return sheet; }
    Plane operator()(const Blur& blur) const { return blurred(sheet, blur); }

    Plane operator()(const Recolor& matrix) const {
        return each([&](Pixel own, int, int) -> Pixel {
            const float alpha = level_of(own, 24);
            const auto row = [&](std::size_t index) {
                const auto factors = std::span(matrix.rows).subspan(5 * index);
                const auto straight = [&](unsigned shift) { return level_of(own, shift) * (1.0F / alpha); };
                return std::clamp(straight(16) * factors[0] + straight(8) * factors[1] +
                                      straight(0) * factors[2] + alpha * (factors[3] / 255.0F) + factors[4],
                                  0.0F, 1.0F);
            };
            const auto level = [&](std::size_t index) { return Brush::index_of(row(index) * row(3)); };
            return alpha == 0.0F ? 0
                                 : static_cast<Pixel>(Brush::index_of(row(3))) << 24U | level(0) << 16 |
                                       level(1) << 8 | level(2);
        });
    }

    Plane operator()(const SwapColors& palette) const {
        return each([&](Pixel own, int, int) {
            for (const auto [from, to] : recording.swaps_of(palette)) {
                if (own == scaled(from, own >> 24U)) {
                    return scaled(to, own >> 24U);
                }
            }
            return own;
        });
    }

    Plane operator()(const Outlined& outline) const {
        return in_front_of(each([&](Pixel, int x, int y) {
            Pixel highest = 0;
            for (int down = -outline.width; down <= outline.width; ++down) {
                for (int across = -outline.width; across <= outline.width; ++across) {
                    highest = std::max(highest, sheet(x + across, y + down) >> 24U);
                }
            }
            return scaled(outline.color, highest);
        }));
    }

    Plane operator()(const Shadowed& shadow) const {
        return in_front_of(blurred(each([&](Pixel, int x, int y) {
                                       return scaled(shadow.color, sheet(x - shadow.x, y - shadow.y) >> 24U);
                                   }),
                                   shadow.blur));
    }

    Plane operator()(const Glow& glow) const {
        const Plane light =
            blurred(each([&](Pixel own, int, int) {
                        const Pixel brightest = std::max({own & 255U, own >> 8U & 255U, own >> 16U & 255U});
                        const int share =
                            std::max(static_cast<int>(brightest) - glow.threshold, 0) * glow.gain() / 256;
                        return scaled((own & 0xFFFFFFU) | brightest << 24U, std::min(share, 255));
                    }),
                    glow.blur);
        return each([&](Pixel own, int x, int y) {
            return combine(own, amplified(light(x, y), glow.strength),
                           [](Pixel a, Pixel b) { return std::min(a + b, 255U); });
        });
    }

    Plane operator()(const Shaded& light) const {
        return each([&](Pixel own, int x, int y) {
            const Vec2 away = Size{x, y}.to_vec2() + Vec2{0.5F, 0.5F} - light.origin;
            const Vec2 way = light.across * away.x + light.down * away.y;
            const Pixel normal = normals.row(y)[x];
            const float facing = (level_of(normal, 16) - 128.0F) * way.x +
                                 (128.0F - level_of(normal, 8)) * way.y + (level_of(normal, 0) - 128.0F);
            return amplified(own, static_cast<int>(std::floor(
                                      std::clamp(facing * (0.5F / 127.0F), 0.0F, 1.0F) * 512.0F + 0.5F)));
        });
    }

    Plane operator()(const Enlarged& how) const {
        return each(
            [&](Pixel, int x, int y) { return all.row((y - how.y) / how.factor)[(x - how.x) / how.factor]; });
    }
};

}  // namespace

Bitmap filtered_plainly(const Recording& recording, const SheetFilter& filter, const Bitmap& sheet,
                        const PixelRect& bounds, const Bitmap& normals) {
    const Plane inside = Plane::of(bounds, [&](int x, int y) { return sheet.row(y)[x]; });
    const Plane made = std::visit(Filterer{recording, sheet, inside, normals}, filter.kind);
    Bitmap result(sheet.size());
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        for (int x = bounds.x; x < bounds.right(); ++x) {
            result.row(y)[x] = made(x, y);
        }
    }
    return result;
}

}  // namespace tethys::test
