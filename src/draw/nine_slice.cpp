#include "draw/nine_slice.hpp"

#include <array>

#include <fmt/core.h>

#include <tethys/draw/canvas.hpp>

#include "draw/placing.hpp"
#include "draw/texture.hpp"

namespace tethys {
namespace {

/// The four cuts along one axis, in the image and on the canvas.
struct Cuts {
    std::array<int, 4> texels;
    std::array<float, 4> places;

    Cuts(int size, int before, int after, float start, float length) : texels{0, before, size - after, size} {
        const float squeeze = std::min(1.0F, length / static_cast<float>(std::max(before + after, 1)));
        places = {start, start + static_cast<float>(before) * squeeze,
                  start + length - static_cast<float>(after) * squeeze, start + length};
    }

    /// Moves the cuts to whole pixels of the frame, so that no rounding can open a gap between slices.
    void snap_to(const detail::Axis& axis) {
        for (float& place : places) {
            place = static_cast<float>(detail::snap(axis.map(static_cast<double>(place))));
        }
    }

    int texel_count(int slice) const { return texels[slice + 1] - texels[slice]; }
    float scale(int slice) const {
        return (places[slice + 1] - places[slice]) / static_cast<float>(texel_count(slice));
    }
};

}  // namespace

void detail::check_borders(const Insets& borders, Size size) {
    const auto [left, top, right, bottom] = borders;
    if (std::min({left, top, right, bottom}) < 0 || left > size.width - right || top > size.height - bottom) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("borders of {}, {}, {} and {} do not fit an image of {}x{}", left, top, right,
                                bottom, size.width, size.height));
    }
}

void Canvas::draw_nine_slice(const Image& image, const Insets& borders, const Rect& target, Color tint) {
    depend_on(image);
    const Size size = image.size();
    if (size == Size{} || target.empty()) {
        return;
    }
    detail::check_borders(borders, size);
    const auto [left, top, right, bottom] = borders;
    detail::require_finite(transform() * target.center(), "each position, size and transform on a canvas");
    Cuts across(size.width, left, right, target.x, target.width);
    Cuts down(size.height, top, bottom, target.y, target.height);
    const auto saved = save();
    if (transform().is_upright()) {
        across.snap_to(detail::x_axis_of(transform()));
        down.snap_to(detail::y_axis_of(transform()));
        set_transform({});
    }
    for (int slice = 0; slice < 9; ++slice) {
        const int row = slice / 3;
        const int column = slice % 3;
        const PixelRect part{across.texels[column], down.texels[row], across.texel_count(column),
                             down.texel_count(row)};
        if (!part.empty()) {
            draw_image(detail::ImageAccess::part(image, part),
                       {.position = {across.places[column], down.places[row]},
                        .scale = {across.scale(column), down.scale(row)},
                        .tint = tint});
        }
    }
}

}  // namespace tethys
