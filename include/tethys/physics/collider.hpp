#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/figure.hpp>

namespace tethys {

enum class ColliderKind : std::uint8_t {
    solid,     ///< Is stopped by tiles, platforms, rigid bodies and other solids.
    ghost,     ///< The same, but it passes through other sprites, and reports them.
    trigger,   ///< Stops nothing and is never stopped. It reports the sprites and bodies that it meets.
    platform,  ///< Is like a tile that moves: it carries what stands on it, and pushes what is in its way.
    one_way,   ///< A platform that is there only for what comes from above.
};

/// The part of a sprite that meets other things: an upright box, unless it is given a figure.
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

    /// In place of `size`: any convex figure of up to 32 corners. It is measured from the sprite's position,
    /// and mirrored when the sprite is flipped.
    std::optional<Figure> figure{};
    /// Tells a sprite's colliders apart. All but one of them must be triggers.
    std::string name{};
    /// Whether it follows the sprite's rotation, and its scale. A radius grows by the smaller of two scales.
    bool turns = false;
    bool scales = false;
    /// The highest ledge that a walker steps up, in pixels. By default a quarter of its height, and 4 at
    /// most.
    std::optional<float> step_height{};
    /// For pushing rigid bodies, in kilograms. By default 1 for each square of 32 pixels of its bounds.
    std::optional<float> mass{};

    bool operator==(const Collider&) const = default;
};

}  // namespace tethys
