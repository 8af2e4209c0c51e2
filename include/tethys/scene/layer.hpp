#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/grid.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/scene/drawings.hpp>
#include <tethys/scene/effects.hpp>
#include <tethys/scene/handle.hpp>
#include <tethys/scene/sprite.hpp>
#include <tethys/scene/tile.hpp>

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

enum class Sorting : std::uint8_t {
    /// Tiles, and then sprites in the order in which they were added.
    none,
    /// What stands lower covers what stands higher. A sprite stands on its position, and a tile on the
    /// centre of its cell. On a tie, tiles go first and then sprites as they were added.
    by_foot,
};

/// Each is raised after the change, and only if the value is new.
struct LayerEvents {
    /// Raised by `set_grid`.
    Signal<> scene_layer_tile_size_changed;
    Signal<> visible_changed;
    Signal<> wrapping_changed;
    Signal<> show_grid_lines_changed;
    Signal<> show_collision_boxes_changed;
    Signal<> z_order_changed;
    Signal<> parallax_changed;
    Signal<> origin_px_changed;
    /// Raised before it or its scene goes, while its tiles and sprites are still there.
    Signal<> disposing;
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
};

struct PathOptions {
    /// What it costs to enter a cell: at least 1, or nothing if it is blocked. By default a cell is blocked
    /// if its centre is in something solid and fixed, or outside the scene's bounds.
    std::function<std::optional<float>(Cell)> cost{};
    /// Never across the corner of a blocked cell.
    bool diagonals = false;
    /// The search gives up after so many cells, which may be 16,777,216 at most.
    int max_cells = 1 << 20;
};

/// So many columns and rows of cells, from one on.
struct CellRect {
    int column = 0;
    int row = 0;
    int columns = 0;
    int rows = 0;

    constexpr bool operator==(const CellRect&) const = default;
};

struct Reach {
    Cell cell{};
    /// Of the cheapest way there.
    float cost = 0.0F;
};

/// A handle to one plane of a scene: a backdrop, and over it a boundless grid of tiles, and sprites. Copies
/// name the same layer.
///
/// Once the layer or its scene is gone, every call but `exists` and `remove` throws.
class Layer {
public:
    Layer() = default;

    bool exists() const;

    /// Removes it, with its sprites.
    void remove() const;

    const std::string& name() const;
    const std::string& type() const;
    const Properties& properties() const;
    LayerEvents& events() const;

    const Grid& grid() const;
    void set_grid(const Grid& grid) const;

    /// The cell that holds a point of this layer, brought into range if the layer wraps.
    Cell cell_at(Vec2 point) const;

    Tile tile(Cell cell) const;
    void set_tile(Cell cell, Tile tile) const;

    /// The columns and rows that hold every cell that has had a tile.
    CellRect used_cells() const;

    /// Those of the tile in `cell`, flipped and placed as it is drawn, in this layer's coordinates.
    std::vector<CollisionShape> collision_shapes(Cell cell) const;

    /// Fills `cell` with a terrain of one of the scene's sets, and changes the tiles around it to fit, as
    /// Tiled's terrain brush does. An empty `terrain` erases.
    void paint_terrain(Cell cell, std::string_view set, std::string_view terrain) const;

    Sprite add_sprite(const SpriteOptions& options) const;

    /// In the order in which they were added. The last two go by their pictures, and find only visible ones.
    std::vector<Sprite> sprites() const;
    std::vector<Sprite> sprites_at(Vec2 point) const;
    std::vector<Sprite> sprites_in(const Rect& area) const;

    /// Its frames must be tiles.
    Animator animator(Cell cell) const;

    /// The cheapest way, with both ends, by A*. Empty if there is none. On a layer that wraps, it may run
    /// beyond the edge. `from` may be blocked, but `to` must be open.
    std::vector<Cell> find_path(Cell from, Cell to, const PathOptions& options = {}) const;

    /// The cells that cost no more than `budget` to reach: `from` itself, and then the cheapest first.
    std::vector<Reach> reachable(Cell from, float budget, const PathOptions& options = {}) const;

    /// In steps across edges, whatever is in the way.
    int distance(Cell from, Cell to) const;

    bool collides() const;
    void set_collides(bool collides) const;

    /// In this layer's coordinates.
    Drawings drawings() const;
    Effects& effects() const;

    int z_order() const;
    void set_z_order(int z_order) const;

    Vec2 origin() const;
    void set_origin(Vec2 origin) const;

    Vec2 parallax() const;
    void set_parallax(Vec2 parallax) const;

    float opacity() const;
    void set_opacity(float opacity) const;

    Color tint() const;
    void set_tint(Color tint) const;

    BlendMode blend_mode() const;
    void set_blend_mode(BlendMode mode) const;

    Shader shader() const;
    void set_shader(Shader shader) const;

    std::optional<Color> ambient_light() const;
    void set_ambient_light(std::optional<Color> color) const;

    bool visible() const;
    void set_visible(bool visible) const;

    const Backdrop& backdrop() const;
    void set_backdrop(Backdrop backdrop) const;

    Wrapping wrapping() const;

    /// On a staggered or hexagonal grid, the count along the stagger must be even.
    void set_wrapping(Wrapping wrapping) const;

    Sorting sorting() const;
    void set_sorting(Sorting sorting) const;

    /// These two draw outlines over the scene, around the used cells and the tiles' collision shapes.
    bool show_grid_lines() const;
    void set_show_grid_lines(bool show) const;
    bool show_collision_boxes() const;
    void set_show_collision_boxes(bool show) const;

    bool operator==(const Layer&) const = default;

private:
    friend detail::SceneAccess;

    detail::SceneHandle handle_;
};

}  // namespace tethys
