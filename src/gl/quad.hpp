// What the vertex shader is given. quad.vert reads it, so the two change together.

#pragma once

#include <array>
#include <cstdint>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys::detail::gl {

/// Two numbers from 0 to 65535 in one word.
constexpr std::uint32_t halves(int low, int high) {
    return static_cast<std::uint32_t>(low) | static_cast<std::uint32_t>(high) << 16U;
}

/// One instance: a command. All kinds share one layout and one program, so that any sequence of them is
/// one draw call.
struct Quad {
    enum Kind : std::uint8_t { fill, blit, warp, box, tiles };

    /// Where the parts of `how` are. The kind has the lowest three bits, and a blit has the flips of a stamp.
    /// A warp is filtered; tiles interlock.
    static constexpr unsigned smooth_bit = 6;
    /// A fill or a box has a linear gradient, or a radial one.
    static constexpr unsigned linear_bit = 3;
    static constexpr unsigned radial_bit = 4;
    /// The texture's slot, or the plane of tiles or of a gradient.
    static constexpr unsigned slot_bit = 8;

    /// These two are corner and size, as `halves`.
    std::array<std::uint32_t, 2> bounds;
    /// For tiles: the block and the first cell; then, a byte each, the two strides, the columns and the rows.
    /// For a fill or a box: the corner of its ramp, and the y of a box's axis.
    std::array<std::uint32_t, 2> source;
    Pixel tint;
    std::uint32_t how;
    /// A blit's target, as integers; a warp's transform; a box's centre, half size, radius and thickness; or
    /// the two steps and the origin of a lattice.
    std::array<std::uint32_t, 6> place;
};

/// What all the tiles of a layer share: from their world to the frame, and the palette. It also carries
/// the scale, the origin and the bits of the skew of a gradient.
struct Plane {
    Vec2 scale;
    Vec2 offset;
    int first_palette_texel = 0;
    /// The slot of each of the palette's textures, three bits each.
    int slots = 0;

    bool operator==(const Plane&) const = default;
};

inline constexpr int max_planes = 32;

/// Where each texture of a recording is, for stamps: its corner as `halves`, and its slot in the top bits.
using StampPlaces = std::array<std::uint32_t, 256>;
inline constexpr unsigned stamp_slot_bit = 29;

}  // namespace tethys::detail::gl
