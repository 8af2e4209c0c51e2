// What the files of this folder, and saves, share.

#pragma once

#include "scene/scene_state.hpp"
#include "scene/step_metrics.hpp"

namespace tethys::detail {

/// Throws if the handle is stale. The result lasts until a sprite is added or removed, so not past any event.
SpriteData& sprite_data(const SceneHandle& sprite);
inline SpriteData& sprite_data(const Sprite& sprite) { return sprite_data(SceneAccess::handle(sprite)); }
inline Course& course_of(const SceneHandle& sprite) { return place_of(sprite).course(); }

/// Without any check or event.
SpriteData& insert_sprite(SceneState& scene, LayerData& layer, const SpriteOptions& options);

/// Raises `disposing` for it, its descendants and its drawings, and removes them whatever the handlers throw.
void dispose_sprite(SceneState& scene, Id id);
/// Raises `disposing` for all of a layer's sprites, and removes what hangs on them elsewhere.
void dispose_sprites_of(SceneState& scene, Id layer);

Vec2 size_of(const SceneState& scene, const SpriteData& sprite);
Rect bounds_of(const SceneState& scene, const SpriteData& sprite);

// family.cpp

/// After its pose has been set: tells its parent, its children, its collider and its rigid body.
void note_new_pose(SceneState& scene, Id id, bool jumped);
/// False if that would make a ring, or too deep a family.
bool may_adopt(SceneState& scene, Id parent, Id child);
/// Notes where a child is now, as its parent sees it.
void measure_attachment(SceneState& scene, Id child);
/// Brings its descendants to their places, and calls `placed` for each.
void place_children(SceneState& scene, Id parent, const std::function<void(SpritePlace)>& placed);
/// Puts it last among the children of `parent`. It must have its attachment.
void enlist_child(SceneState& scene, Id parent, Id child);
void detach(SceneState& scene, SpriteData& child);
/// From its parent, its children and its rigid body. It must have extras.
void cut_ties(SceneState& scene, Id id);

// movement.cpp

/// Changes its velocity, and gives where it wants to be after the step.
Vec2 plan_movement(SceneState& scene, SpritePlace place, Seconds step);
/// Once it has moved as far as it could. It may raise an event.
void settle_script(SceneState& scene, SpriteExtras& extras);

// resizing.cpp

/// True if that changed the scale.
bool advance_resizing(SpriteData& sprite, Seconds step);

// sprite_colliders.cpp

void check_collider(const Collider& collider);
void give_collider(SceneState& scene, SpritePlace place, const Collider& collider);

// stepping.cpp

/// Animates, moves and collides the sprites, and then raises their events.
void step_sprites(SceneState& scene, Seconds step, const StepMetrics& metrics);

}  // namespace tethys::detail
