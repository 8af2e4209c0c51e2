#pragma once

#include <deque>
#include <vector>

#include "physics/collision_world.hpp"
#include "world/collisions/obstacles.hpp"
#include "world/collisions/tile_terrain.hpp"

namespace tethys::detail {

/// A world's colliders, obstacles and tiles as one collision world, and the contacts in that.
class Collisions {
public:
    explicit Collisions(World& owner) : owner_(owner) {}

    Groups groups;
    PartNames names;
    /// The contacts whose entry has been raised, in order.
    std::vector<Touching> contacts;

    const Obstacles& obstacles() const { return obstacles_; }
    void add_obstacle(std::vector<Convex> pieces, ColliderKind kind, std::string_view group, int id);
    /// For any other change.
    Obstacles& edit_obstacles();

    TileTerrain& terrain() { return terrain_; }
    /// Appends the solid and one-way tiles and obstacles that may touch `area`. The terrain must be fresh.
    void gather_level(const Bounds& area, std::vector<Obstacle>& found);

    /// Only the obstacles, of any kind.
    void gather_obstacles(const Bounds& area, std::vector<Obstacle>& found) {
        obstacles_.gather(area, found);
    }

    /// Between steps: a sprite's colliders are somewhere else, or a body is going, or anything may have
    /// changed.
    void place(const SpriteRef& sprite);
    void forget(Body& body) { space_.remove(body); }
    void invalidate() { stale_ = true; }
    /// The colliders are about to move in memory.
    void forget_addresses() { indexed_ = false; }
    /// Before anything is placed between steps. False if there is no need, as all will be placed anew.
    bool note_placement();

    /// A step is these, in order. Before `move_all`, the collision world must be built.
    void begin_step();
    /// It goes from `start`, its position. `ordinary` says that the sprite has no parent and no body, and
    /// that its layer neither wraps nor is shifted.
    void add(const SpriteRef& sprite, Vec2 start, Vec2 goal, bool ordinary);
    bool has_colliders() const { return has_colliders_; }
    /// Sprites are at their goals, and this takes back those that are stopped. It gives how many more are
    /// gliding for that.
    std::ptrdiff_t move_all();
    /// For a sprite that has been moved by another, or by its rigid body. `leader` may be null.
    void carry(const SpriteRef& sprite, const Body* leader);
    void finish_step();

    /// What the last step has found. A query does not change these.
    const std::vector<Touching>& new_contacts() const { return new_contacts_; }
    const std::vector<Touching>& crushes() const { return crushes_; }

    /// As it is, and ready for a query.
    CollisionWorld& space() { return space_; }
    CollisionWorld& fresh_space();
    /// Calls `visit` with each obstacle's pieces and then with each collider, and with how that repeats.
    using ShapeVisitor = std::function<void(const PlacedShape&, ColliderKind, const Periods&)>;
    void for_each_shape(const ShapeVisitor& visit) const;

    /// Only for snapshots.
    void transfer(Archive& archive);

    // collision_fields.cpp: the parts of a hash, a save and a load.

    /// A load makes those that are missing, in the saved order.
    void describe_names(Archive& archive);
    /// The shape that a collider had in the last step.
    void describe_form(Archive& archive, const SpriteRef& sprite, SpriteCollider& collider);
    /// For `contacts`, or a list like it. A load leaves out those that no longer fit the level.
    void describe_contacts(Archive& archive, std::vector<Touching>& list);
    /// A save has only what the game has done to those that are from its map.
    void describe_obstacles(Archive& archive, Obstacles::Range mapped);
    void describe_placing(Archive& archive);
    /// Gives it the shape that its sprite asks for, where that is.
    void repose(const SpriteRef& sprite, SpriteCollider& collider, bool settles);

private:
    bool describe_party(Archive& archive, Party& party);
    /// Gives it the shape that its sprite asks for, there.
    void pose(const SpriteRef& sprite, SpriteCollider& collider, Vec2 position);
    void add_any(const SpriteRef& sprite, Vec2 goal);
    /// It has its way, and may want another shape than in the last step.
    void add_shaped(const SpriteRef& sprite, SpriteCollider& collider, const Periods* periods);
    /// Null if the layer does not wrap. It lasts until the next call.
    const Periods* periods_if_any(const LayerRow& layer);
    void add_fixed_bodies();
    void start_afresh();

    World& owner_;
    Obstacles obstacles_;
    /// The colliders' boxes may not be where their sprites are.
    bool stale_ = true;
    std::uint64_t placed_since_start_ = 0;

    // The rest is derived.
    TileTerrain terrain_{owner_, groups};
    CollisionWorld space_{terrain_};
    /// Whether that points to the colliders that there are.
    bool indexed_ = false;
    bool has_colliders_ = false;
    /// One for each of the first pieces of the obstacles of that lineage.
    std::deque<Body> fixed_bodies_;
    std::uint64_t fixed_lineage_ = 0;
    /// In the step under way, those that move only with another of their sprite.
    std::vector<Id> followers_;
    std::vector<Touching> new_contacts_;
    std::vector<Touching> crushes_;
    Periods periods_;
};

/// With many colliders, this is a third of a step. So the usual case takes no call.
[[gnu::always_inline]] inline void Collisions::add(const SpriteRef& sprite, Vec2 start, Vec2 goal,
                                                   bool ordinary) {
    SpriteCollider& collider = *sprite.collider();
    const Kinematics& now = sprite.kinematics();
    has_colliders_ = true;
    if (!ordinary || collider.look_version != now.look_version || collider.convex != nullptr ||
        collider.next.generation != 0 || collider.own_kind > ColliderKind::trigger ||
        !((goal - start).length_squared() < 1e11F)) {
        add_any(sprite, goal);
        return;
    }
    const Rect form = collider.settled;
    const Floats edges{form.x, form.y, form.right(), form.bottom()};
    collider.start = start;
    collider.velocity = now.velocity;
    collider.kind = collider.own_kind;
    collider.way = Point::of(goal) - Point::of(start);
    collider.box = Bounds::of(form).moved(Point::of(goal));
    space_.add_arrived(
        collider,
        BodyIndex::Box::around(edges + Floats{start.x, start.y, start.x, start.y},
                               edges + Floats{goal.x, goal.y, goal.x, goal.y}, BodyIndex::spare_slops),
        nullptr);
}

}  // namespace tethys::detail
