#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>

namespace tethys {

enum class ColliderKind : std::uint8_t {
    solid,     ///< Is stopped by tiles, platforms and other solids.
    ghost,     ///< Is stopped by tiles and platforms. It passes through other sprites, and reports them.
    trigger,   ///< Stops nothing and is never stopped. It reports the sprites that it meets.
    platform,  ///< Is like a tile that moves: it carries what stands on it, and pushes what is in its way.
    one_way,   ///< A platform that is there only for what comes from above.
};

/// An upright box. It neither turns nor grows with its sprite.
struct Collider {
    /// Zero for the size that the sprite has now. It stands on the sprite's position by the sprite's anchor.
    Vec2 size{};
    /// Moves it from there. It is mirrored when the sprite is flipped.
    Vec2 offset{};
    ColliderKind kind = ColliderKind::solid;
    /// Two things meet only if each hits the other's group. Empty `hits` means all. Tiles are in "tiles".
    std::string group = "sprites";
    std::vector<std::string> hits{};
    /// For what lives under gravity: it stands still on a slope, keeps its speed along one, and does not take
    /// off from one.
    bool walks = false;
    /// How much of its speed into a surface comes back out, from 0 to 1.
    float bounce = 0.0F;

    bool operator==(const Collider&) const = default;
};

}  // namespace tethys
