// Turning images into stamps. All of it is inlined, as it runs for each of a hundred thousand sprites.

#pragma once

#include <cstring>

#include <tethys/draw/canvas.hpp>

#include "draw/cached_instance.hpp"
#include "draw/packed_frames.hpp"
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

/// As whole words, which a compiler would otherwise take apart and put together again.
inline std::array<int, 2> words_of(const PixelRect& area) {
    return {area.x | area.y << 16, area.width | area.height << 16};
}

inline std::uint32_t how_of(const TextureRegion& region, Flip flip) {
    return Stamp::bits_of(flip) | static_cast<std::uint32_t>(region.opacity) << Stamp::opacity_shift;
}

[[gnu::always_inline]] inline void fill_in(Stamp& stamp, Stamper::Edges edges, std::array<int, 2> source,
                                           Pixel tint, std::uint32_t how) {
    std::memcpy(stamp.edges.data(), &edges.word, sizeof edges.word);
    std::memcpy(stamp.source.data(), source.data(), sizeof source);
    stamp.tint = tint;
    stamp.how = how;
}

[[gnu::always_inline]] inline void copy_to_edges(const Stamp& model, std::uint64_t edges, Stamp& copy) {
    copy = model;
    std::memcpy(copy.edges.data(), &edges, sizeof edges);
}

/// If it shows, fills in the stamp that `room()` gives. False if no stamp can stand for it. `texture` is the
/// region's place in the recording.
template <class Room>
[[gnu::always_inline]] inline bool make_stamp(const Stamper& stamper, const TextureRegion& region,
                                              std::uint32_t texture, const UprightImage& upright,
                                              const Room& room) {
    const Stamper::Edges edges = stamper.edges(upright.corner, upright.size);
    if (!edges.valid || region.area.empty()) {
        return false;
    }
    if (stamper.shows(edges)) {
        fill_in(room(), edges, words_of(region.area), upright.tint,
                texture << Stamp::texture_bit | how_of(region, upright.flip));
    }
    return true;
}

/// The placement's position plays no part.
inline void cache_instance(CachedInstance& cached, const Image& image, const ImagePlacement& placement) {
    const TextureRegion region = ImageAccess::region(image);
    if (region.area.empty() || !suits_a_stamp(placement) || region.texture->shapes() != nullptr) {
        cached = {};
        return;
    }
    if (region.texture->packing()) {
        const PlacedImage part = on_its_page(image, placement);
        cache_instance(cached, part.image, part.placement);
        cached.corner = part.placement.position - placement.position;
        return;
    }
    cached.texture = ImageAccess::texture(image);
    cached.version = region.texture->version();
    cached.size = flipped_size(region.area, placement.flip) * placement.scale;
    cached.corner = -placement.anchor * cached.size;
    cached.source = words_of(region.area);
    cached.tint = placement.tint;
    cached.how = how_of(region, placement.flip);
}

/// Makes stamps in one order and records them in another. The canvas may be drawn on in between, but at
/// each call its transform, clip and blend mode must be those that it had at first.
class StampPress {
public:
    /// `tint` goes on every stamp.
    StampPress(Canvas& canvas, Color tint)
        : canvas_(canvas),
          out_(canvas.recording()),
          usable_(!canvas.clip().empty() && Stamper::suits(canvas.transform())),
          tint_(tint),
          stamper_(canvas.transform(), canvas.clip()) {}

    const Stamper& stamper() const { return stamper_; }

    /// Fills in all of a stamp but its edges. False if the instance must be drawn in another way, or is out
    /// of date, or if its texture is not yet in the recording.
    [[gnu::always_inline]] bool prepare(const CachedInstance& cached, Stamp& stamp) const {
        if (!usable_ || !cached.texture || cached.texture->version() != cached.version) {
            return false;
        }
        const std::uint32_t* const texture = out_.find_kept(*cached.texture);
        if (texture == nullptr || *texture >= Stamp::max_textures) {
            return false;
        }
        fill_in(stamp, {}, cached.source,
                pixel_of(tint_ == colors::white ? cached.tint : cached.tint * tint_),
                *texture << Stamp::texture_bit | cached.how);
        return true;
    }

    /// Gives the place of the canvas's next stamps, with room for `most`.
    Stamp* begin(std::size_t most) {
        if (!canvas_.stamping_) {
            canvas_.begin_stamping();
        }
        return out_.stamps.make_room(most);
    }

    /// Records so many of those.
    void end(std::size_t count) { out_.stamps.cut_to(out_.stamps.size() + count); }

private:
    Canvas& canvas_;
    Recording& out_;
    bool usable_;
    Color tint_;
    Stamper stamper_;
};

}  // namespace tethys::detail
