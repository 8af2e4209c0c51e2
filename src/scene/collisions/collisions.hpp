#pragma once

#include <deque>

#include "physics/collision_world.hpp"
#include "scene/collisions/tile_terrain.hpp"

namespace tethys::detail {

/// A scene's colliders, obstacles and tiles as one world, and the events that come of that.
class Collisions {
public:
    explicit Collisions(SceneState& scene) : scene_(scene) {}

    Groups groups;

    void add_obstacle(const Shape& shape, ColliderKind kind, std::string_view group, int id);
    std::size_t obstacle_count() const { return obstacle_ids_.size(); }
    /// Puts all of another scene's in the place of that range of its own, and gives their range.
    std::pair<std::size_t, std::size_t> replace_obstacles(std::pair<std::size_t, std::size_t> range,
                                                          const Collisions& other);

    /// Between steps: a collider is somewhere else, or is going, or anything may have changed.
    void place(SpritePlace place);
    void forget(SpriteCollider& collider) { world_.remove(collider); }
    void invalidate() { stale_ = true; }
    /// This step tells of no more contacts, and the next takes all of its own for new ones.
    void forget_contacts() {
        earlier_.clear();
        forgotten_ = true;
    }

    /// A step is these, in order. Only the last runs game code.
    void begin_step();
    void add(const LayerData& layer, SpriteData& sprite, Vec2 goal);
    /// Sprites are at their goals, and this takes back those that are stopped. It gives how many more are
    /// gliding for that.
    std::ptrdiff_t move_all();
    void carry(SpritePlace child);
    void finish_step() { world_.finish_step(); }
    void raise_events();

    /// Ready for a query.
    CollisionWorld& world();
    /// Of the tiles and the obstacles.
    std::vector<Obstacle> fixed_shapes();
    Collidee collidee_of(const Party& party) const;

private:
    struct FixedShape {
        Convex convex;
        Body body;
    };

    using SceneSignal = Signal<const Contact&> SceneEvents::*;
    using SpriteSignal = Signal<const Contact&> SpriteEvents::*;

    std::uint32_t realm_of(const LayerData& layer);
    void start_afresh();
    void tell(const Touching& touching, SpriteSignal own, SceneSignal shared) const;

    SceneState& scene_;
    TileTerrain terrain_{scene_, groups};
    CollisionWorld world_{terrain_};
    std::deque<FixedShape> obstacles_;
    std::vector<int> obstacle_ids_;
    /// The world may point to colliders that are gone, or that have moved.
    bool stale_ = true;
    bool forgotten_ = false;
    std::uint64_t placed_since_start_ = 0;
    /// The contacts whose entry has been raised, in order.
    std::vector<Touching> earlier_;
    /// Copies, as a handler's query may fill the world anew.
    std::vector<Touching> present_;
    std::vector<Touching> crushes_;
    /// Only its memory lasts.
    std::vector<Touching> spare_;
};

}  // namespace tethys::detail
