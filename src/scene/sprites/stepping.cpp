#include "physics/rigid/stepping.hpp"

#include "core/compiler.hpp"
#include "scene/collisions/collisions.hpp"
#include "scene/sprites/animator_state.hpp"
#include "scene/sprites/sprite_editing.hpp"

namespace tethys::detail {
namespace {

/// Gives where it wants to be. A child and a rigid body's sprite are there at once.
Vec2 plan_extended(SceneState& scene, SpritePlace place, Seconds step) {
    SpriteData& sprite = place.sprite();
    scene.stepping_extras.push_back(sprite.extras);
    const bool resized = advance_resizing(sprite, step);
    scene.revision += resized ? 1 : 0;
    if (const RigidBody& body = sprite.extras->rigid; body.exists()) {
        scene.change(sprite, &SpriteLook::rotation, body.rotation());
        sprite.course->velocity = body.velocity();
        return sprite.course->position = body.position() - place.layer->origin;
    }
    const Vec2 goal = plan_movement(scene, place, step);
    if (sprite.is_child() && (resized || goal != sprite.course->position)) {
        sprite.course->position = goal;
        measure_attachment(scene, sprite.id);
    }
    return goal;
}

/// With many colliders, waiting for memory would be much of a step.
[[gnu::always_inline]] inline void prefetch_after(SpriteList& sprites, std::size_t index) {
    if (index + 24 >= sprites.size()) {
        return;
    }
    prefetch(&sprites[index + 24].look().anchor);
    prefetch(&sprites[index + 24].extras);
    if (const SpriteCollider* const collider = sprites[index + 12].collider.get()) {
        prefetch(&collider->box);
        prefetch(&collider->serial);
        prefetch(&collider->own_kind);
    }
}

/// For one that has extras or a collider.
Vec2 plan_elaborate(SceneState& scene, SpritePlace place, Seconds step) {
    prefetch_after(place.layer->sprites, place.index);
    SpriteData& sprite = place.sprite();
    const Vec2 goal = sprite.extras ? plan_extended(scene, place, step)
                                    : sprite.course->position + sprite.course->velocity * step;
    if (scene.collision_state && sprite.collider) {
        scene.collision_state->add(*place.layer, sprite, goal);
    }
    return goal;
}

/// Takes each to where it wants to be. Gives how many are gliding.
std::ptrdiff_t plan_all(SceneState& scene, Seconds step) {
    if (scene.collision_state) {
        scene.collision_state->begin_step();
    }
    std::ptrdiff_t gliding = 0;
    for (const auto& layer : scene.layers) {
        layer->sprites.age_stencils();
        const std::span<Course> courses = layer->sprites.courses();
        for (std::size_t index = 0; index < courses.size(); ++index) {
            Course& course = courses[index];
            course.previous_position =
                std::exchange(course.start_noted, false) ? course.previous_position : course.position;
            course.position = course.plain ? course.position + course.velocity * step
                                           : plan_elaborate(scene, {layer.get(), index}, step);
            gliding += course.position != course.previous_position ? 1 : 0;
        }
    }
    return gliding;
}

void carry_children(SceneState& scene) {
    for (const auto& extras : scene.stepping_extras) {
        if (!extras->children.empty() && !extras->attachment) {
            place_children(scene, extras->id, [&](SpritePlace child) {
                if (child.sprite().collider) {
                    scene.collisions().carry(child);
                }
            });
        }
    }
}

void raise_movement_events(SceneState& scene, SpriteExtras& extras) {
    const SpriteData* const sprite = scene.find_sprite(extras.id);
    if (sprite != nullptr &&
        std::exchange(extras.announced_position, sprite->course->position) != sprite->course->position) {
        extras.events.sprite_moved.emit();
    }
    settle_script(scene, extras);
    for (int left = std::exchange(extras.ended_resizes, 0); left > 0 && scene.find_sprite(extras.id);
         --left) {
        extras.events.resize_complete.emit();
    }
}

void remove_doomed(SceneState& scene) {
    for (const Id id : std::exchange(scene.doomed_sprites, {})) {
        dispose_sprite(scene, id);
    }
}

}  // namespace

void step_sprites(SceneState& scene, Seconds step, const StepMetrics& metrics) {
    advance_animators(scene, step);
    if (scene.physics) {
        const ScopedTimer timer = metrics.rigid_bodies.time();
        step_rigid_world(*scene.physics, step);
    }
    scene.stepping_extras.clear();
    scene.forget_sprite_bounds();
    std::ptrdiff_t gliding = plan_all(scene, step);
    scene.sprites_have_moved = true;
    Collisions* const collisions = scene.collision_state.get();
    ScopedTimer colliding = metrics.collisions.time();
    gliding += collisions ? collisions->move_all() : 0;
    scene.gliding = gliding > 0;
    carry_children(scene);
    scene.revision += scene.gliding || scene.shows_colliders ? 1 : 0;
    if (collisions) {
        collisions->finish_step();
        colliding.stop();
    }
    colliding.cancel();

    for (const auto& extras : scene.stepping_extras) {
        raise_movement_events(scene, *extras);
    }
    scene.stepping_extras.clear();
    if (collisions) {
        collisions->raise_events();
    }
    if (scene.physics) {
        raise_rigid_contacts(*scene.physics);
    }
    remove_doomed(scene);
}

}  // namespace tethys::detail
