#pragma once

// What is done to the sprites of a world. None of it runs game code.

#include <functional>
#include <vector>

#include <tethys/telemetry/source.hpp>

#include "world/world.hpp"

namespace tethys::detail {

// family.cpp

/// After its pose has been set: tells its parent, its children and its collider.
void note_new_pose(const SpriteRef& sprite, bool jumped);
/// False if that would make a ring, or give a sprite more than `max_ancestors`.
bool may_adopt(World& world, Id parent, Id child, int max_ancestors);
/// Notes where a child is now, as its parent sees it.
void measure_attachment(const SpriteRef& child);
/// Brings its descendants to their places, and calls `placed` for each.
void place_children(const SpriteRef& parent, const std::function<void(const SpriteRef&)>& placed);
/// Puts it last among the children of `parent`. It must have its attachment.
void enlist_child(const SpriteRef& parent, const SpriteRef& child);
void detach(const SpriteRef& child);
std::vector<Id> children_of(const SpriteRef& parent);

// animation.cpp

/// Has an animator take up another's progress, without an event.
void resume_animator(World& world, Id animator, const AnimationProgress& progress);

/// Which tag of which sheet an animation is, so that a save need hold no more.
struct AnimationSource {
    std::string sheet;
    std::string layer;
    /// Empty for all frames, and otherwise "#" and a name.
    std::string tag;
};

/// Makes `own` the new animation `fresh`. If it has frames already, every copy of it gets the fresh ones.
void fill_sheets_animation(Animation& own, const Animation& fresh, AnimationSource source);

// filtering.cpp

/// Null if they would do nothing.
std::shared_ptr<const SpriteFilters> share_filters(Filters filters);
const Filters& filters_of(const SpriteTraits& sprite);
/// After its filters or its flash have changed.
void note_new_filters(const SpriteRef& sprite);
/// It must have extras.
void advance_flash(const SpriteRef& sprite, Seconds step);

// movement.cpp

/// Changes its velocity, and gives where it wants to be after the step. It must have extras.
Vec2 plan_movement(const SpriteRef& sprite, Seconds step);
/// Once it has moved as far as it could. If that ends its scripted movement, says whether it has arrived.
std::optional<bool> settle_movement(const SpriteRef& sprite);

// resizing.cpp

Vec2 unscaled_size_of(const SpriteRef& sprite);
Vec2 size_of(const SpriteRef& sprite);
Rect bounds_of(const SpriteRef& sprite);
/// From the pixels of its picture to its layer.
Transform picture_to_layer(const SpriteRef& sprite);
/// True if that changed the scale. It must have extras.
bool advance_resizing(const SpriteRef& sprite, Seconds step);

// colliders.cpp

/// Throws if it is not valid. It gives its figure as collisions take it, if it has one.
std::shared_ptr<const Convex> check_collider(const Collider& collider);
std::vector<Collider> colliders_of(const SpriteRef& sprite);
void give_collider(const SpriteRef& sprite, Collider collider);
void take_collider(const SpriteRef& sprite, std::string_view name);
void take_colliders(const SpriteRef& sprite);

/// Of a crowd. It lies with a sprite's first collider.
struct Membership {
    Id crowd{};
    float pace = 1.0F;
};
Membership membership_of(const SpriteRef& sprite);
void set_membership(const SpriteRef& sprite, Membership membership);

// stepping.cpp

/// The parts of a step that are timed. The first two do not include the handlers of their events.
struct StepMetrics {
    TelemetryMetric collisions{};
    TelemetryMetric rigid_bodies{};
    TelemetryMetric navigation{};
};

/// Moves and collides the sprites and rigid bodies. Fills `eventful` with the sprites that have extras.
void move_sprites(World& world, Seconds step, const StepMetrics& metrics, std::vector<Id>& eventful);

}  // namespace tethys::detail
