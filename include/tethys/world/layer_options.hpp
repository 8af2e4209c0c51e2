#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <tethys/core/color.hpp>
#include <tethys/core/grid.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/draw/filters.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/shader.hpp>

namespace tethys {

/// A picture behind a layer's tiles and sprites, with its top left corner at the layer's origin.
struct Backdrop {
    Image image{};
    bool repeat_x = false;
    bool repeat_y = false;

    bool operator==(const Backdrop&) const = default;
};

/// After how many cells a layer repeats, with its sprites, from cell (0, 0) on. Zero means never.
struct Wrapping {
    int columns = 0;
    int rows = 0;

    constexpr bool operator==(const Wrapping&) const = default;
};

/// Which of two overlapping tiles is on top, on an orthogonal or oblique grid. As in Tiled, each row is
/// drawn in the first direction, and the rows in the second.
enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

/// The order among tiles and sprites that have one z-order. That of tiles is 0.
enum class Sorting : std::uint8_t {
    /// Tiles, and then sprites in the order in which they were added.
    none,
    /// What stands lower covers what stands higher. A sprite stands on its position, and a tile on the
    /// centre of its cell. On a tie, tiles go first and then sprites as they were added.
    by_foot,
};

/// What a new layer starts with.
struct LayerOptions {
    std::string name{};
    Grid grid{};
    /// Higher layers cover lower ones. Among equals, the one added later covers.
    int z_order = 0;
    /// Where the layer's own point (0, 0) lies in the world. Its cells and sprites count from there.
    Vec2 origin{};
    /// How fast it scrolls with the camera: 1 as the world does, 0 not at all.
    Vec2 parallax{1.0F, 1.0F};
    float opacity = 1.0F;
    Color tint = colors::white;
    BlendMode blend_mode = BlendMode::normal;
    /// Runs over the whole view, on the picture of this layer alone.
    Shader shader{};
    /// Makes it a map of light, by which all layers below it are multiplied: this colour, and over that what
    /// it holds, such as lights.
    std::optional<Color> ambient_light{};
    bool visible = true;
    Wrapping wrapping{};
    RenderOrder render_order = RenderOrder::right_down;
    Sorting sorting = Sorting::none;
    bool show_grid_lines = false;
    bool show_collision_boxes = false;
    /// Whether its tiles are in the way of colliders, visible or not. With parallax they never are.
    bool collides = true;
    Backdrop backdrop{};
    /// Tiled's "class".
    std::string type{};
    Properties properties{};
    /// In the layer's coordinates, on the picture of this layer alone.
    Filters filters{};
};

}  // namespace tethys
