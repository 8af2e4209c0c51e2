#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/scene/contact.hpp>
#include <tethys/scene/layer.hpp>
#include <tethys/scene/marker.hpp>
#include <tethys/scene/tile.hpp>

namespace tethys {

namespace detail {

/// One copy's share in a scene. The last to go empties the scene, whose shell lasts while a handle or a
/// snapshot names it.
class SceneShare {
public:
    explicit SceneShare(std::shared_ptr<SceneState> state);
    SceneShare(const SceneShare& other) : SceneShare(other.state_) {}
    SceneShare& operator=(SceneShare other) {
        state_.swap(other.state_);
        return *this;
    }
    ~SceneShare();

    const std::shared_ptr<SceneState>& shell() const { return state_; }
    SceneState& operator*() const { return *state_; }
    SceneState* operator->() const { return state_.get(); }

    bool operator==(const SceneShare&) const = default;

private:
    std::shared_ptr<SceneState> state_;
};

}  // namespace detail

struct SceneEvents {
    Signal<const Layer&> scene_layer_added;
    /// The handle is already stale, and good only for comparing.
    Signal<const Layer&> scene_layer_removed;
    Signal<const Sprite&> sprite_created;
    /// After the sprites have moved in a step: first all exits, and then the rest. Each of two sprites is
    /// told, and the older first.
    Signal<const Contact&> collision_entered;
    Signal<const Contact&> collision_stayed;
    Signal<const Contact&> collision_exited;
    /// When hot reload has brought changes in from its map. References to markers are then stale.
    Signal<> map_reloaded;
    /// Raised when the last copy of the scene goes, while its layers are still there.
    Signal<> scene_disposing;
};

/// A level: layers, the kinds of tile that they hold, and markers.
///
/// Copies share one scene, which lives until the last copy goes. Its layer and sprite handles do not
/// keep it alive.
class Scene : public detail::Opaque<detail::SceneShare> {
public:
    /// An empty scene.
    Scene();

    // There is no moved-from, and so no invalid, scene.
    Scene(const Scene&) = default;
    Scene& operator=(const Scene&) = default;
    ~Scene() = default;

    Layer add_layer(LayerOptions options) const;

    /// The lowest layer of that name. Throws if there is none.
    Layer layer(std::string_view name) const;

    /// From back to front.
    std::vector<Layer> layers() const;

    /// Makes a kind of tile, for `Layer::set_tile`.
    Tile define_tile(TileDefinition definition) const;

    /// For an empty tile, an empty definition.
    const TileDefinition& definition(Tile tile) const;

    /// The tile that has that id in a tileset, as Tiled shows it. Throws if there is none.
    Tile tile(std::string_view tileset, int id) const;

    /// The first tile of that type. Throws if there is none.
    Tile tile_of_type(std::string_view type) const;

    /// Whether animated tiles play, as they do at first.
    bool animates_tiles() const;
    void set_animates_tiles(bool animates) const;

    /// Lights now shade the sprites, tiles and backdrops that show `picture` or a region of it. `normals` is
    /// laid out in the same way, with red to the right and green upward. An empty image takes them away.
    /// Throws unless both are whole pictures of one size.
    void set_normal_map(const Image& picture, const Image& normals) const;

    /// For `Layer::paint_terrain`.
    void add_terrain_set(TerrainSet set) const;

    void add_marker(Marker marker) const;

    /// In the order in which they were added.
    const std::deque<Marker>& markers() const;

    /// The first marker of that name or id. Throws if there is none.
    const Marker& marker(std::string_view name) const;
    const Marker& marker(int id) const;

    /// The markers of that type, in the order in which they were added.
    std::vector<Marker> markers_of_type(std::string_view type) const;

    /// The first of that name, from the lowest layer up. Throws if there is none.
    Sprite sprite(std::string_view name) const;
    std::vector<Sprite> sprites_of_type(std::string_view type) const;

    /// A fixed shape in the world that acts as a tile does. Its kind is `platform`, `one_way` or `trigger`.
    void add_obstacle(const Shape& shape, ColliderKind kind = ColliderKind::platform,
                      std::string_view group = "tiles", int id = 0) const;
    void add_obstacle(const Figure& figure, ColliderKind kind = ColliderKind::platform,
                      std::string_view group = "tiles", int id = 0) const;
    /// Those that were given that id, as a map's have the ids of their objects.
    void remove_obstacles(int id) const;

    /// Lets filters name a collision group that nothing is in yet. Naming one in a collider does that too.
    void add_group(std::string_view name) const;

    /// The first collider, rigid body, tile or obstacle on the way, in the world. What the ray starts in does
    /// not count.
    std::optional<RayHit> cast_ray(Vec2 from, Vec2 to, const QueryFilter& filter = {}) const;
    /// The same for a figure that is measured from `from`, and moves from there to `to`.
    std::optional<RayHit> cast_figure(const Figure& figure, Vec2 from, Vec2 to,
                                      const QueryFilter& filter = {}) const;
    /// Tiles, colliders and rigid shapes from the oldest on, and then obstacles.
    std::vector<Collidee> overlapping(const Rect& area, const QueryFilter& filter = {}) const;
    std::vector<Collidee> overlapping_figure(const Figure& figure, const QueryFilter& filter = {}) const;

    /// The polygon of all that can be seen from `eye`, up to `range` pixels away, clockwise. The tiles,
    /// obstacles and colliders of those groups block the sight, or with none, all that are solid. What the
    /// eye is in does not.
    std::vector<Vec2> visible_area(Vec2 eye, float range, const std::vector<std::string>& groups = {}) const;

    /// Rigid bodies meet each other and colliders. For them to meet tiles and obstacles, add the level's
    /// body.
    RigidWorld& physics() const;
    /// A fixed body of the solid and one-way tiles and obstacles, which follows their edits. It has the
    /// friction, the bounce, the category and the mask of `material`.
    RigidBody add_level_body(const RigidShape& material = {}) const;

    /// Outlines colliders, obstacles, rigid bodies and joints.
    bool show_colliders() const;
    void set_show_colliders(bool show) const;

    /// The path that it was loaded from. Empty if it was made in code.
    const std::string& map() const;

    /// The part of the world that cameras stay inside. Empty, as at first, for no limit.
    Rect bounds() const;
    void set_bounds(Rect bounds) const;

    /// What views show behind all layers. Transparent at first.
    Color background() const;
    void set_background(Color color) const;

    /// When a camera is centred here, parallax shifts no layer.
    Vec2 parallax_origin() const;
    void set_parallax_origin(Vec2 origin) const;

    /// Tiled's "class".
    const std::string& type() const;
    void set_type(std::string type) const;

    Properties& properties() const;
    SceneEvents& events() const;

    bool operator==(const Scene& other) const { return inside_ == other.inside_; }
};

/// For `Archive::field`. A snapshot has all that the scene holds.
void transfer(Archive& archive, Scene& scene);

}  // namespace tethys
