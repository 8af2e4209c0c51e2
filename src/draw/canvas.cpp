#include <array>
#include <utility>

#include <tethys/core/error.hpp>
#include <tethys/draw/canvas.hpp>

#include "draw/placing.hpp"
#include "draw/recording.hpp"
#include "pictures/picture_limits.hpp"

namespace tethys {
namespace {

using namespace detail;

const Image& white_texel() {
    static const Image image(Bitmap({1, 1}, colors::white));
    return image;
}

}  // namespace

Canvas::Canvas(Size size, Color background, DisplayList spent)
    : list_(std::move(spent)), state_{.transform = {}, .clip = {0, 0, size.width, size.height}} {
    if (const auto problem = bitmap_size_problem(size.width, size.height)) {
        throw Error(ErrorCode::limit_exceeded, "a frame would be " + *problem);
    }
    if (!list_.recording_) {
        list_.recording_ = std::make_unique<Recording>();
    }
    list_.recording_->reset(size, background.to_pixel());
}

DisplayList Canvas::finish() {
    end_groups(0);
    return std::move(list_);
}

void Canvas::fill_rect(const Rect& rect, Color color) {
    if (rect.empty() || color.alpha == 0) {
        return;
    }
    if (state_.transform.is_upright()) {
        recording().add(pixels_of(state_.transform, rect).intersection(state_.clip), state_.blend,
                        Fill{color.to_pixel()});
    } else {
        draw_image(white_texel(), {.position = rect.position(), .scale = rect.size(), .tint = color});
    }
}

void Canvas::depend_on(const std::shared_ptr<const TilePalette>& palette) { recording().keep(palette); }

void Canvas::draw_tiles(const TileSweep& sweep) {
    const TileLattice& lattice = sweep.lattice;
    const Axis x = x_axis_of(state_.transform);
    const Axis y = y_axis_of(state_.transform);
    if (!state_.transform.is_upright() || x.scale <= 0.0 || y.scale <= 0.0) {
        draw_turned_tiles(sweep);
        return;
    }

    const Tiles tiles{sweep.block.get(),     sweep.palette.get(), lattice, x, y,
                      sweep.tint.to_pixel(), sweep.solid};
    const int last_column = lattice.columns - 1;
    const int last_row = lattice.rows - 1;
    const std::array corners{tiles.place(0, 0, lattice.reach), tiles.place(last_column, 0, lattice.reach),
                             tiles.place(0, last_row, lattice.reach),
                             tiles.place(last_column, last_row, lattice.reach)};
    // Not `united`: zoomed far out a corner may snap to nothing, and it still marks the corner.
    PixelRect bounds = corners[0];
    for (const PixelRect& corner : corners) {
        bounds = PixelRect::from_edges(std::min(bounds.x, corner.x), std::min(bounds.y, corner.y),
                                       std::max(bounds.right(), corner.right()),
                                       std::max(bounds.bottom(), corner.bottom()));
    }

    Recording& out = recording();
    out.keep(sweep.palette);
    out.blocks.emplace_back(sweep.block);
    out.add(bounds.intersection(state_.clip), state_.blend, tiles);
}

const detail::Recording& detail::Recording::of(const Canvas& canvas) { return canvas.list_.recording(); }

void Canvas::clip_to(const Rect& rect) {
    const PixelRect inside = state_.clip.intersection(pixels_of(state_.transform, rect));
    stamping_ = false;
    state_.clip = rect.empty() || inside.empty() ? PixelRect{} : inside;
}

Recording& Canvas::recording() {
    if (!list_.recording_) {
        throw Error(ErrorCode::invalid_state, "this canvas is finished: make a new one for the next frame");
    }
    stamping_ = false;
    return *list_.recording_;
}

}  // namespace tethys
