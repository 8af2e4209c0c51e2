#include <cmath>

#include <tethys/draw/canvas.hpp>

#include "draw/flipping.hpp"
#include "draw/image_swarm.hpp"
#include "draw/mipmaps.hpp"
#include "draw/placing.hpp"
#include "draw/stamping.hpp"
#include "draw/vector_images.hpp"

namespace tethys {
namespace {

using namespace detail;

/// False if the recording is not ready for it, or it does not fit a stamp. It calls nothing, so that the way
/// that nearly every image takes saves no registers.
[[gnu::always_inline]] inline bool try_to_stamp(Recording& out, const TextureRegion& region,
                                                const UprightImage& upright) {
    const std::uint32_t* const texture = out.find_kept(*region.texture);
    return texture != nullptr && !out.stamps.full() &&
           make_stamp(out.stamper, region, *texture, upright, [&]() -> Stamp& { return out.stamps.add(); });
}

/// True if smooth sampling would only ever hit the centres of texels.
bool lands_on_pixels(const Transform& upright, const Rect& rect, Vec2 texels) {
    const Rect box = upright.bounds_of(rect);
    return box.size() == texels && box.x == std::floor(box.x) && box.y == std::floor(box.y);
}

[[gnu::always_inline]] inline bool try_to_stamp(Recording& out, const Image& image,
                                                const ImagePlacement& placement) {
    const TextureRegion region = ImageAccess::region(image);
    return try_to_stamp(out, region, UprightImage::of(region.area, placement));
}

/// `warp` itself unless it draws `image` at less than half its size.
Warp with_mipmap(Warp warp, const Image& image, Recording& out) {
    const Vec2 x = warp.transform.x_axis;
    const Vec2 y = warp.transform.y_axis;
    if (std::min(x.dot(x), y.dot(y)) >= 0.25F) {
        return warp;
    }
    const Image smaller = mipmap_of(image, {halvings_for(x.length()), halvings_for(y.length())});
    out.keep(ImageAccess::texture(smaller));
    const TextureRegion region = ImageAccess::region(smaller);
    warp.transform.x_axis = x * (warp.source.size().x / region.area.size().x);
    warp.transform.y_axis = y * (warp.source.size().y / region.area.size().y);
    warp.texture = region.texture;
    warp.source = region.area;
    return warp;
}

}  // namespace

void Canvas::draw_image(const Image& image, Vec2 position) {
    if (stamping_ && list_.recording_ && image) {
        const TextureRegion region = ImageAccess::region(image);
        if (try_to_stamp(*list_.recording_, region, {position, region.area.size()})) {
            return;
        }
    }
    draw_image(image, ImagePlacement{.position = position});
}

[[gnu::noinline]] void Canvas::draw_image(const Image& image, const ImagePlacement& placement) {
    if (!image || placement.tint.alpha == 0) {
        return;
    }
    if (suits_a_stamp(placement)) {
        if (stamping_ && list_.recording_ && try_to_stamp(*list_.recording_, image, placement)) {
            return;
        }
        if (prepare_to_stamp(image) && try_to_stamp(*list_.recording_, image, placement)) {
            return;
        }
    }
    if (packing_of(image)) {
        depend_on(image);
        const PlacedImage part = on_its_page(image, placement);
        draw_image(part.image, part.placement);
    } else {
        draw_in_full(image, placement);
    }
}

void Canvas::draw_images(const Image& image, std::span<const Vec2> positions,
                         const ImagePlacement& placement) {
    if (!image || placement.tint.alpha == 0) {
        return;
    }
    depend_on(image);
    if (packing_of(image)) {
        const PlacedImage part = on_its_page(image, placement);
        draw_images(part.image, positions, part.placement);
        return;
    }
    CachedInstance instance;
    cache_instance(instance, image, placement);
    StampPress press(*this, colors::white);
    Stamp stamp{};
    const bool is_stamped = press.prepare(instance, stamp);
    const Stamper stamper = press.stamper();
    ImagePlacement one = placement;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        if (is_stamped) {
            Stamp* const stamps = press.begin(positions.size() - index);
            std::size_t count = 0;
            for (; index < positions.size(); ++index) {
                const Stamper::Edges edges =
                    stamper.edges(positions[index] + placement.position + instance.corner, instance.size);
                if (!edges.valid) {
                    break;
                }
                copy_to_edges(stamp, edges.word, stamps[count]);
                count += stamper.shows(edges) ? 1 : 0;
            }
            press.end(count);
        }
        if (index < positions.size()) {
            one.position = positions[index] + placement.position;
            draw_image(image, one);
        }
    }
}

void Canvas::draw_swarm(const ImageSwarm& swarm) {
    const Image image = as_plain_as_can_be(swarm.image);
    depend_on(image);
    const TextureRegion region = ImageAccess::region(image);
    if (region.area.empty()) {
        return;
    }
    prepare_to_stamp(image);
    const Vec2 shape = region.area.size() / region.area.size().x;
    for (std::size_t index = 0; index < swarm.x.size(); ++index) {
        const Vec2 center{swarm.x[index], swarm.y[index]};
        const Vec2 size = shape * swarm.widths[index];
        const Pixel tint = swarm.tints[index];
        list_.recording_->stamps.make_room();
        if (!stamping_ || !swarm.degrees.empty() ||
            !try_to_stamp(*list_.recording_, region, {center - size * 0.5F, size, tint})) {
            const float scale = size.x / region.area.size().x;
            draw_image(image,
                       {.position = center,
                        .anchor = {0.5F, 0.5F},
                        .scale = {scale, scale},
                        .rotation = Angle::from_degrees(swarm.degrees.empty() ? 0.0F : swarm.degrees[index]),
                        .tint = Color::from_pixel(tint)});
        }
    }
}

bool Canvas::prepare_to_stamp(const Image& image) {
    Recording& out = recording();
    if (out.textures.size() >= Stamp::max_textures || state_.clip.empty() ||
        !Stamper::suits(state_.transform) || packing_of(image) != nullptr) {
        return false;
    }
    out.keep(ImageAccess::texture(image));
    begin_stamping();
    return true;
}

void Canvas::begin_stamping() {
    Recording& out = recording();
    out.continue_run(state_.clip, state_.blend);
    out.stamps.make_room();
    out.stamper = {state_.transform, state_.clip};
    stamping_ = true;
}

void Canvas::draw_image(const Image& image, const ImagePlacement& placement, const Shader& shader) {
    if (!shader) {
        draw_image(image, placement);
    } else if (image && placement.tint.alpha != 0) {
        Recording& out = recording();
        const std::size_t count = out.commands.size();
        // A shader counts the texels of the image itself.
        draw_in_full(as_plain_as_can_be(image), placement, false);
        if (out.commands.size() > count) {
            out.shade(shader);
        }
    }
}

void Canvas::draw_in_full(const Image& image, const ImagePlacement& placement, bool may_shrink) {
    Recording& out = recording();
    // Kept even if it is out of sight, as a reload may make it larger.
    out.keep(ImageAccess::texture(image));
    const auto [texture, source, opacity] = ImageAccess::region(image);
    if (source.empty()) {
        return;
    }

    if (texture->shapes() != nullptr && may_shrink) {
        if (const std::optional<PlacedImage> scaled = at_its_scale(image, placement, state_.transform)) {
            draw_image(scaled->image, scaled->placement);
            return;
        }
    }

    const Vec2 texels = flipped_size(source, placement.flip);
    const Vec2 size = texels * placement.scale;
    const Vec2 corner = -placement.anchor * size;
    const Pixel tint = pixel_of(placement.tint);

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
                    Blit{texture, source, target, tint, flip, opacity});
            return;
        }
    }

    Transform turn = Transform::rotation(placement.rotation);
    turn.origin = placement.position;
    Transform stretch = Transform::scaling(placement.scale);
    stretch.origin = corner;
    const Transform whole = state_.transform * turn * stretch * flipping(source.size(), placement.flip);
    const PixelRect bounds = pixels_around(whole, source).intersection(state_.clip);
    const Warp warp{texture, source, whole, tint, placement.sampling};
    const bool shrinks = may_shrink && placement.sampling == Sampling::bilinear && !bounds.empty();
    out.add(bounds, state_.blend, shrinks ? with_mipmap(warp, image, out) : warp);
}

void Canvas::depend_on(const Image& image) {
    // A reload of a sheet replaces its pages.
    if (const Packing* const packing = packing_of(image)) {
        depend_on(packing->pixels);
    } else if (image && !(list_.recording_ && list_.recording_->find_kept(*ImageAccess::texture(image)))) {
        recording().keep(ImageAccess::texture(image));
    }
}

}  // namespace tethys
