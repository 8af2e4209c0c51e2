#include <algorithm>
#include <cmath>

#include "painters.hpp"

namespace bench {
namespace {

using tethys::Pixel;
using tethys::PixelRect;
using tethys::Vec2;

double channel(Pixel pixel, unsigned shift) { return pixel >> shift & 255U; }

template <class Function>
Pixel for_each_channel(Function function) {
    Pixel pixel = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        pixel |= static_cast<Pixel>(std::lround(function(shift))) << shift;
    }
    return pixel;
}

Pixel tinted(Pixel source, tethys::Color tint) {
    if (tint == tethys::colors::white) {
        return source;
    }
    return for_each_channel(
        [&](unsigned shift) { return channel(source, shift) * channel(tint.to_pixel(), shift) / 255.0; });
}

void blend(Pixel source, Pixel& target) {
    if (source == 0 || source >> 24U == 255U) {
        target = source == 0 ? target : source;
        return;
    }
    const double showing = 1.0 - channel(source, 24) / 255.0;
    target = for_each_channel(
        [&](unsigned shift) { return channel(source, shift) + channel(target, shift) * showing; });
}

/// The filtered colour at a point of a cell, counted in texels from its corner.
Pixel sample(const Stamp& stamp, Vec2 point) {
    const PixelRect cell = stamp.sheet->cell(stamp.cell);
    const double u = std::clamp(static_cast<double>(point.x) - 0.5, 0.0, cell.width - 1.0);
    const double v = std::clamp(static_cast<double>(point.y) - 0.5, 0.0, cell.height - 1.0);
    const auto x = static_cast<int>(u);
    const auto y = static_cast<int>(v);
    return for_each_channel([&](unsigned shift) {
        const auto along_row = [&](int row) {
            const auto texels = stamp.sheet->pixels.row(cell.y + row).subspan(cell.x + x);
            return std::lerp(channel(texels[0], shift), channel(texels[1], shift), u - x);
        };
        return std::lerp(along_row(y), along_row(y + 1), v - y);
    });
}

class ReferencePainter final : public Painter {
public:
    explicit ReferencePainter(const Pictures& pictures) : pictures_(pictures) {}

    Screenful paint(int frame) override {
        pixels_ = tethys::Bitmap(pictures_.variation.size, background);
        for (const Stamp& stamp : pictures_.frames[frame]) {
            pictures_.transformed ? paint_transformed(stamp) : paint_upright(stamp);
        }
        return Screenful::of(pixels_);
    }

private:
    void paint_upright(const Stamp& stamp) {
        const PixelRect cell = stamp.sheet->cell(stamp.cell);
        const PixelRect area = pixels_.bounds().intersection(stamp.area());
        const auto under_center = [&](int pixel, int length) {
            return (2 * pixel + 1) * cell.width / (2 * length);
        };
        for (int y = area.y; y < area.bottom(); ++y) {
            const auto texels =
                stamp.sheet->pixels.row(cell.y + under_center(y - stamp.y, stamp.size.height));
            for (int x = area.x; x < area.right(); ++x) {
                const int column = under_center(x - stamp.x, stamp.size.width);
                blend(
                    tinted(texels[stamp.mirrored ? cell.right() - 1 - column : cell.x + column], stamp.tint),
                    pixels_.row(y)[x]);
            }
        }
    }

    void paint_transformed(const Stamp& stamp) {
        const PixelRect texels{0, 0, stamp.sheet->cell_size, stamp.sheet->cell_size};
        const Vec2 per_x =
            Vec2{std::cos(stamp.angle.radians()), -std::sin(stamp.angle.radians())} / stamp.scale;
        const Vec2 per_y{-per_x.y, per_x.x};
        const PixelRect area = transformed_bounds(stamp, pixels_.size());
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Vec2 offset = tethys::Size{x - stamp.x, y - stamp.y}.to_vec2() + Vec2{0.5F, 0.5F};
                const Vec2 point = texels.center() + per_x * offset.x + per_y * offset.y;
                if (texels.contains(point)) {
                    blend(tinted(sample(stamp, point), stamp.tint), pixels_.row(y)[x]);
                }
            }
        }
    }

    const Pictures& pictures_;
    tethys::Bitmap pixels_;
};

}  // namespace

std::unique_ptr<Painter> make_reference_painter(const Pictures& pictures) {
    return std::make_unique<ReferencePainter>(pictures);
}

}  // namespace bench
