#include "draw/packed_frames.hpp"

#include "draw/flipping.hpp"
#include "draw/stamping.hpp"

namespace tethys::detail {

PlacedImage on_its_page(const Image& frame, const ImagePlacement& placement) {
    const Packing& packing = *packing_of(frame);
    const PixelRect area = ImageAccess::region(frame).area;
    const PixelRect shown = area.intersection(packing.place);
    if (shown.empty() || !packing.pixels) {
        return {{}, placement};
    }
    const PixelRect upright{shown.x - packing.place.x, shown.y - packing.place.y, shown.width, shown.height};
    const PixelRect on_page = packing.turned ? PixelRect{packing.place.height - upright.bottom(), upright.x,
                                                         upright.height, upright.width}
                                             : upright;
    PlacedImage placed{ImageAccess::part(packing.pixels, on_page), placement};

    // The position moves, and not the anchor, as a fraction would round in another way for each frame.
    const Vec2 within = shown.position() - area.position();
    const Rect flipped =
        flipping(area.size(), placement.flip).bounds_of({within.x, within.y, shown.size().x, shown.size().y});
    const Vec2 corner = -placement.anchor * (flipped_size(area, placement.flip) * placement.scale) +
                        flipped.position() * placement.scale;
    placed.placement.position +=
        placement.rotation == Angle{} ? corner : Transform::rotation(placement.rotation) * corner;
    placed.placement.anchor = {};
    if (Flip& flip = placed.placement.flip; packing.turned) {
        // The flips come after the turn, whose mirror a diagonal one moves to the other axis.
        flip = {flip.horizontal != flip.diagonal, flip.vertical == flip.diagonal, !flip.diagonal};
    }
    return placed;
}

Image as_plain_as_can_be(const Image& image) {
    const Packing* const packing = packing_of(image);
    return packing != nullptr && !packing->turned && packing->place == ImageAccess::texture(image)->bounds()
               ? on_its_page(image, {}).image
               : image;
}

}  // namespace tethys::detail
