// Effects that need no shader, and so look the same on both renderers.

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/figure.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

/// How long a `flash` lasts unless it is told.
inline constexpr Seconds default_flash_time{0.15};

/// Pixels of exactly the colour `from`, whatever their opacity, become `to`.
struct ColorSwap {
    Color from{};
    Color to{};

    bool operator==(const ColorSwap&) const = default;
};

/// A line around all that is not transparent. Its corners are square, as in pixel art.
struct OutlineOptions {
    Color color = colors::black;
    float width = 1.0F;

    bool operator==(const OutlineOptions&) const = default;
};

/// A copy of the picture's shape behind it.
struct DropShadowOptions {
    Color color{0, 0, 0, 128};
    Vec2 offset{2.0F, 2.0F};
    /// The radius by which it is blurred.
    float blur = 0.0F;

    bool operator==(const DropShadowOptions&) const = default;
};

/// Light that spreads from what is bright.
struct BloomOptions {
    float radius = 8.0F;
    /// Pixels shine if their brightest channel is above this, from 0 to 1.
    float threshold = 0.6F;
    /// How much of that light is added, from 0 to 4.
    float strength = 1.0F;

    bool operator==(const BloomOptions&) const = default;
};

/// Only what lies under the figure or the image shows, as far as that is opaque.
struct MaskOptions {
    std::optional<Figure> figure{};
    Image image{};
    /// The image is stretched over this. With no size, it keeps its own.
    Rect area{};
    Sampling sampling = Sampling::nearest;
    /// The mask cuts a hole instead.
    bool inverted = false;

    bool operator==(const MaskOptions&) const = default;
};

/// What is done to the picture of a sprite, a layer, a view or a group, in this order. Lengths are in that
/// one's own pixels, so they grow with a zoom.
struct Filters {
    static constexpr std::size_t max_swaps = 256;
    /// No width, offset or radius is longer.
    static constexpr float max_length = 256.0F;

    /// The first swap that fits a pixel counts.
    std::vector<ColorSwap> palette{};
    /// 0 gives grey, and more than 1 stronger colours.
    float saturation = 1.0F;
    /// Turns the colours: by 120 degrees, red becomes green.
    Angle hue{};
    /// None or 20 numbers: four rows, for the new red, green, blue and alpha. Each row has the factors of the
    /// old four, which go from 0 to 1, and then a number to add. What is transparent stays so.
    std::vector<float> color_matrix{};
    /// Covers the picture's colours with this one, by as much as its alpha says.
    Color flash = colors::transparent;
    std::optional<OutlineOptions> outline{};
    std::optional<DropShadowOptions> drop_shadow{};
    /// A radius.
    float blur = 0.0F;
    std::optional<BloomOptions> bloom{};
    std::optional<MaskOptions> mask{};

    bool operator==(const Filters&) const = default;
};

/// For `Archive::field`.
void transfer(Archive& archive, Filters& filters);

}  // namespace tethys
