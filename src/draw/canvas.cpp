#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/draw/canvas.hpp>

#include "core/checks.hpp"
#include "draw/bitmap_limits.hpp"
#include "draw/flipping.hpp"
#include "draw/recording.hpp"

namespace tethys {
namespace {

using namespace detail;

Axis x_axis_of(const Transform& upright) {
    return {static_cast<double>(upright.x_axis.x), static_cast<double>(upright.origin.x)};
}

Axis y_axis_of(const Transform& upright) {
    return {static_cast<double>(upright.y_axis.y), static_cast<double>(upright.origin.y)};
}

/// The pixels of `rect` under an upright transform. A side is negative where it is mirrored.
inline PixelRect snap_rect(const Transform& upright, const Rect& rect) {
    const Axis x = x_axis_of(upright);
    const Axis y = y_axis_of(upright);
    const auto left = static_cast<double>(rect.x);
    const auto top = static_cast<double>(rect.y);
    const double right = left + static_cast<double>(rect.width);
    const double bottom = top + static_cast<double>(rect.height);
    if (!std::isfinite(x.map(right) + y.map(bottom))) {
        throw_not_finite("each position, size and transform on a canvas");
    }
    return snap_edges(x, y, left, top, right, bottom);
}

PixelRect unmirrored(const PixelRect& rect) {
    return {std::min(rect.x, rect.right()), std::min(rect.y, rect.bottom()), std::abs(rect.width),
            std::abs(rect.height)};
}

PixelRect pixels_of(const Transform& transform, const Rect& rect) {
    return transform.is_upright() ? unmirrored(snap_rect(transform, rect))
                                  : snap_rect({}, transform.bounds_of(rect));
}

void add_warp(Recording& recording, const PixelRect& clip, BlendMode blend, const Warp& warp) {
    const Vec2 size = warp.source.size();
    const PixelRect box = snap_rect({}, warp.transform.bounds_of({0.0F, 0.0F, size.x, size.y}));
    // One pixel more, as the renderer rounds in its own way.
    recording.add(PixelRect{box.x - 1, box.y - 1, box.width + 2, box.height + 2}.intersection(clip), blend,
                  warp);
}

/// True if smooth sampling would only ever hit the centres of texels.
bool lands_on_pixels(const Transform& upright, const Rect& rect, Vec2 texels) {
    const Rect box = upright.bounds_of(rect);
    return box.size() == texels && box.x == std::floor(box.x) && box.y == std::floor(box.y);
}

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

Canvas::SavedState Canvas::group(const GroupOptions& options) {
    if (state_.open_groups == max_group_depth) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("groups are nested more than {} deep, which is the limit", max_group_depth));
    }
    recording().begin_group(state_.clip, options.tint.to_pixel(), state_.blend, options.shader);
    const State outside = state_;
    state_.blend = BlendMode::normal;
    ++state_.open_groups;
    return {*this, outside};
}

void Canvas::end_groups(int left_open) {
    while (list_.recording_ && std::cmp_greater(list_.recording_->open_group_count(), left_open)) {
        list_.recording_->end_group();
    }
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

void Canvas::draw_image(const Image& image, Vec2 position) {
    draw_image(image, ImagePlacement{.position = position});
}

void Canvas::draw_image(const Image& image, const ImagePlacement& placement) {
    if (!image || placement.tint.alpha == 0) {
        return;
    }
    Recording& out = recording();
    // Kept even if it is out of sight, as a reload may make it larger.
    out.keep(ImageAccess::texture(image));
    const auto [texture, source, opaque] = ImageAccess::region(image);
    if (source.empty()) {
        return;
    }

    const Vec2 texels = placement.flip.diagonal ? Vec2{source.size().y, source.size().x} : source.size();
    const Vec2 size = texels * placement.scale;
    const Vec2 corner = -placement.anchor * size;
    const Pixel tint = placement.tint == colors::white ? no_tint : placement.tint.to_pixel();

    if (placement.rotation == Angle{} && state_.transform.is_upright()) {
        const Rect rect{placement.position.x + corner.x, placement.position.y + corner.y, size.x, size.y};
        const PixelRect snapped = snap_rect(state_.transform, rect);
        const PixelRect target = unmirrored(snapped);
        const bool crisp =
            placement.sampling == Sampling::nearest || lands_on_pixels(state_.transform, rect, texels);
        if (crisp && std::max(target.width, target.height) <= Blit::longest_side) {
            const Flip flip{placement.flip.horizontal != (snapped.width < 0),
                            placement.flip.vertical != (snapped.height < 0), placement.flip.diagonal};
            out.add(target.intersection(state_.clip), state_.blend,
                    Blit{texture, source, target, tint, flip, opaque});
            return;
        }
    }

    Transform turn = Transform::rotation(placement.rotation);
    turn.origin = placement.position;
    Transform stretch = Transform::scaling(placement.scale);
    stretch.origin = corner;
    const Transform whole = state_.transform * turn * stretch * flipping(source.size(), placement.flip);
    add_warp(out, state_.clip, state_.blend, {texture, source, whole, tint, placement.sampling});
}

void Canvas::draw_image(const Image& image, const ImagePlacement& placement, const Shader& shader) {
    Recording& out = recording();
    const std::size_t count = out.commands.size();
    draw_image(image, placement);
    if (shader && out.commands.size() > count) {
        out.shade(shader);
    }
}

void Canvas::depend_on(const Image& image) {
    if (image) {
        recording().keep(ImageAccess::texture(image));
    }
}

void Canvas::depend_on(const std::shared_ptr<const TilePalette>& palette) { recording().keep(palette); }

void Canvas::draw_tiles(const TileSweep& sweep) {
    const TileLattice& lattice = sweep.lattice;
    const Axis x = x_axis_of(state_.transform);
    const Axis y = y_axis_of(state_.transform);
    if (!state_.transform.is_upright() || x.scale <= 0.0 || y.scale <= 0.0) {
        throw Error(ErrorCode::unsupported, "tile layers cannot be drawn on a rotated or mirrored canvas");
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

void Canvas::clip_to(const Rect& rect) {
    const PixelRect inside = state_.clip.intersection(pixels_of(state_.transform, rect));
    state_.clip = rect.empty() || inside.empty() ? PixelRect{} : inside;
}

Recording& Canvas::recording() {
    if (!list_.recording_) {
        throw Error(ErrorCode::invalid_state, "this canvas is finished: make a new one for the next frame");
    }
    return *list_.recording_;
}

}  // namespace tethys
