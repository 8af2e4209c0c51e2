// Turning images into stamps. All of it is inlined, as it runs for each of a hundred thousand sprites.

#pragma once

#include <cstring>

#include <tethys/draw/canvas.hpp>

#include "draw/recording.hpp"

namespace tethys::detail {

inline Vec2 flipped_size(const PixelRect& source, Flip flip) {
    return flip.diagonal ? Vec2{source.size().y, source.size().x} : source.size();
}

inline Pixel pixel_of(Color tint) { return tint == colors::white ? no_tint : tint.to_pixel(); }

inline bool suits_a_stamp(const ImagePlacement& placement) {
    return placement.rotation == Angle{} && placement.sampling == Sampling::nearest &&
           placement.scale.x > 0.0F && placement.scale.y > 0.0F;
}

/// Where an upright image lies on a canvas, and how it looks.
struct UprightImage {
    Vec2 corner;
    Vec2 size;
    Pixel tint = no_tint;
    Flip flip{};

    [[gnu::always_inline]] static UprightImage of(const PixelRect& source, const ImagePlacement& placement) {
        const Vec2 size = flipped_size(source, placement.flip) * placement.scale;
        return {placement.position + -placement.anchor * size, size, pixel_of(placement.tint),
                placement.flip};
    }
};

enum class Stamping : std::uint8_t { made, unseen, unfit };

/// If it shows, fills in the stamp that `room()` gives. `texture` is the region's place in the recording.
template <class Room>
[[gnu::always_inline]] inline Stamping make_stamp(const Stamper& stamper, const TextureRegion& region,
                                                  std::uint32_t texture, const UprightImage& upright,
                                                  const Room& room) {
    const Stamper::Edges edges = stamper.edges(upright.corner, upright.size);
    if (!edges.valid || region.area.empty()) {
        return Stamping::unfit;
    }
    if (!stamper.shows(edges)) {
        return Stamping::unseen;
    }
    // As whole words, which a compiler would otherwise take apart and put together again.
    const auto [x, y, width, height] = region.area;
    const std::array<int, 2> source{x | y << 16, width | height << 16};
    Stamp& stamp = room();
    std::memcpy(stamp.edges.data(), &edges.word, sizeof edges.word);
    std::memcpy(stamp.source.data(), source.data(), sizeof source);
    stamp.tint = upright.tint;
    stamp.how = texture << Stamp::texture_bit | Stamp::bits_of(upright.flip) |
                static_cast<std::uint32_t>(region.opaque) << Stamp::opaque_bit;
    return Stamping::made;
}

/// Makes stamps in one order and records them in another. The canvas may be drawn on in between, but at
/// each call its transform, clip and blend mode must be those that it had at first.
class StampPress {
public:
    explicit StampPress(Canvas& canvas)
        : canvas_(canvas),
          out_(canvas.recording()),
          usable_(!canvas.clip().empty() && Stamper::suits(canvas.transform())),
          stamper_(canvas.transform(), canvas.clip()) {}

    template <class Room>
    [[gnu::always_inline]] Stamping make(const Image& image, const ImagePlacement& placement,
                                         const Room& room) {
        if (!image || placement.tint.alpha == 0) {
            return Stamping::unseen;
        }
        const TextureRegion region = ImageAccess::region(image);
        const std::uint32_t* const kept = out_.find_kept(*region.texture);
        const std::uint32_t texture = kept ? *kept : out_.keep(ImageAccess::texture(image));
        if (!usable_ || !suits_a_stamp(placement) || texture >= Stamp::max_textures) {
            return Stamping::unfit;
        }
        return make_stamp(stamper_, region, texture, UprightImage::of(region.area, placement), room);
    }

    /// The canvas's next stamp, to be filled in.
    [[gnu::always_inline]] Stamp& next() {
        if (!canvas_.stamping_ || out_.stamps.full()) {
            canvas_.begin_stamping();
        }
        return out_.stamps.add();
    }

private:
    Canvas& canvas_;
    Recording& out_;
    bool usable_;
    Stamper stamper_;
};

}  // namespace tethys::detail
