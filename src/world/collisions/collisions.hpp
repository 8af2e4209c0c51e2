#pragma once

#include <deque>
#include <vector>

#include "physics/collision_world.hpp"
#include "world/collisions/tile_terrain.hpp"

namespace tethys::detail {

/// A world's colliders, obstacles and tiles as one collision world, and the contacts in that.
class Collisions {
public:
    explicit Collisions(World& owner) : owner_(owner) {}

    Groups groups;
    /// The contacts whose entry has been raised, in order.
    std::vector<Touching> contacts;

    void add_obstacle(const Shape& shape, ColliderKind kind, std::string_view group, int id);
    std::size_t obstacle_count() const { return obstacles_->ids.size(); }
    /// The id that was given to the obstacle of that party.
    int obstacle_id(const Party& party) const;
    /// Puts all of another world's in the place of that range of its own, and gives their range.
    std::pair<std::size_t, std::size_t> replace_obstacles(std::pair<std::size_t, std::size_t> range,
                                                          const Collisions& other);

    /// Between steps: a collider is somewhere else, or is going, or anything may have changed.
    void place(const SpriteRef& sprite);
    void forget(SpriteCollider& collider) { world_.remove(collider); }
    void invalidate() { stale_ = true; }
    /// The colliders are about to move in memory.
    void forget_addresses() { indexed_ = false; }

    /// A step is these, in order.
    void begin_step();
    void add(const SpriteRef& sprite, Vec2 goal);
    /// Sprites are at their goals, and this takes back those that are stopped. It gives how many more are
    /// gliding for that.
    std::ptrdiff_t move_all();
    void carry(const SpriteRef& child);
    void finish_step();

    /// What the last step has found. A query does not change these.
    const std::vector<Touching>& new_contacts() const { return new_contacts_; }
    const std::vector<Touching>& crushes() const { return crushes_; }

    /// Ready for a query.
    CollisionWorld& world();
    /// Of the tiles and the obstacles.
    std::vector<Obstacle> fixed_shapes();
    /// Calls `visit` with each obstacle's pieces and then with each collider, and with how that repeats.
    using ShapeVisitor = std::function<void(const PlacedShape&, ColliderKind, const Periods&)>;
    void for_each_shape(const ShapeVisitor& visit) const;

    void transfer(Archive& archive);

private:
    struct FixedShape {
        Convex convex;
        std::uint64_t serial;
        std::uint8_t group;
        ColliderKind kind;
    };

    struct Obstacles {
        std::deque<FixedShape> pieces;
        std::vector<int> ids;

        void transfer(Archive& archive);
    };

    std::uint32_t realm_of(const LayerRow& layer);
    Body& add_fixed_body(const FixedShape& piece);
    void start_afresh();

    World& owner_;
    SeldomChanged<Obstacles> obstacles_;
    /// The colliders' boxes may not be where their sprites are.
    bool stale_ = true;
    std::uint64_t placed_since_start_ = 0;

    // The rest is derived.
    TileTerrain terrain_{owner_, groups};
    CollisionWorld world_{terrain_};
    /// Whether that points to the colliders that there are.
    bool indexed_ = false;
    /// One for each of the obstacles' first pieces.
    std::deque<Body> fixed_bodies_;
    std::vector<Touching> new_contacts_;
    std::vector<Touching> crushes_;
};

void transfer(Archive& archive, Touching& contact);

}  // namespace tethys::detail
