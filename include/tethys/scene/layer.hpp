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
#include <tethys/navigation/path_options.hpp>
#include <tethys/scene/crowd.hpp>
#include <tethys/scene/drawings.hpp>
#include <tethys/scene/effects.hpp>
#include <tethys/scene/sprite.hpp>
#include <tethys/scene/tile.hpp>
#include <tethys/world/layer_options.hpp>

namespace tethys {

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

/// So many columns and rows of cells, from one on.
struct CellRect {
    int column = 0;
    int row = 0;
    int columns = 0;
    int rows = 0;

    constexpr bool operator==(const CellRect&) const = default;
};

/// A handle to one plane of a scene: a backdrop, and over it a boundless grid of tiles, and sprites. Copies
/// name the same layer.
///
/// Once the layer or its scene is gone, every call but `exists` and `remove` throws.
class Layer : public detail::Handle<detail::SceneState> {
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

    /// Multiplies the colours of the tile in that cell, whichever that is. It is white at first.
    Color cell_tint(Cell cell) const;
    void set_cell_tint(Cell cell, Color tint) const;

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
    /// beyond the edge. `from` may be blocked, but `to` must be open. A search that gives up throws.
    std::vector<Cell> find_path(Cell from, Cell to, const PathOptions& options = {}) const;

    /// The same, looking at `cells_per_step` cells in each fixed step, and then calling `done`. It ends early
    /// with the connection or the layer.
    Connection find_path_later(Cell from, Cell to, std::function<void(const PathResult&)> done,
                               const PathOptions& options = {}, int cells_per_step = 4096) const;

    /// A smoothed path for `Sprite::follow_path`: the points between which the walker's centre can go
    /// straight, in this layer's coordinates, with both ends. Empty if there is no way.
    std::vector<Vec2> find_route(Vec2 from, Vec2 to, const PathOptions& options = {}) const;

    /// Whether there is any way, without searching for it.
    bool connected(Cell from, Cell to, const Walker& walker = {}) const;

    /// Which way a walker's centre at `from` should go to reach `goal`, with a length of 1. Zero if there is
    /// no way, or if it is there. All who ask for one goal share a flow field, so each call costs little.
    Vec2 direction_to(Vec2 from, Vec2 goal, const Walker& walker = {}) const;

    /// Its members find their way by this layer's cells, and may be in any layer.
    Crowd add_crowd(const CrowdOptions& options = {}) const;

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

    Filters filters() const;
    void set_filters(const Filters& filters) const;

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

    bool operator==(const Layer& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Layer& layer);

}  // namespace tethys
