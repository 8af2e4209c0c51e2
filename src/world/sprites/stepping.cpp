#include "core/compiler.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

namespace {

/// Gives where it wants to be. A child is there at once, and a rigid body's sprite waits for that.
Vec2 plan_extended(const SpriteRef& sprite, Seconds step) {
    advance_flash(sprite, step);
    const bool resized = advance_resizing(sprite, step);
    sprite.world->revision += resized ? 1 : 0;
    if (sprite.has_body()) {
        return sprite.position();
    }
    const Vec2 goal = plan_movement(sprite, step);
    if (sprite.is_child() && (resized || goal != sprite.position())) {
        sprite.position() = goal;
        measure_attachment(sprite);
    }
    return goal;
}

/// With many colliders, waiting for memory would be much of a step.
[[gnu::always_inline]] inline void prefetch_after(const SpriteRef& sprite) {
    constexpr std::size_t look_ahead = 12;
    const SpriteRef soon{sprite.world, sprite.layer, sprite.index + look_ahead};
    if (const SpriteCollider* const collider =
            soon.index < soon.layer->sprites.size() ? soon.collider() : nullptr) {
        prefetch(&collider->box);
        prefetch(&collider->filter);
        prefetch(&collider->next);
    }
}

/// For one that has extras or a collider.
[[gnu::always_inline]] inline Vec2 plan_elaborate(const SpriteRef& sprite, Vec2 start, Seconds step,
                                                  bool plain_layer, std::vector<Id>& eventful) {
    // Fewer are in the caches anyway.
    if (sprite.layer->sprites.size() > 16'384) {
        prefetch_after(sprite);
    }
    const bool has_extras = sprite.row().extras.generation != 0;
    if (has_extras) {
        eventful.push_back(sprite.id());
    }
    const Vec2 goal = has_extras ? plan_extended(sprite, step) : start + sprite.kinematics().velocity * step;
    if (sprite.collider()) {
        sprite.world->collision_state->add(
            sprite, start, goal, plain_layer && !(has_extras && (sprite.is_child() || sprite.has_body())));
    }
    return goal;
}

/// Takes each to where it wants to be. Gives how many are gliding.
std::ptrdiff_t plan_all(World& world, Seconds step, std::vector<Id>& eventful) {
    if (world.collision_state) {
        world.collision_state->begin_step();
    }
    std::ptrdiff_t gliding = 0;
    for (LayerRow* const layer : world.layers) {
        const std::span<Kinematics> all = layer->sprites.kinematics();
        const bool plain_layer = layer->origin == Vec2{} && layer->wrapping == Wrapping{};
        for (std::size_t index = 0; index < all.size(); ++index) {
            Kinematics& sprite = all[index];
            const Vec2 start = sprite.position;
            sprite.previous_position =
                std::exchange(sprite.start_noted, false) ? sprite.previous_position : start;
            sprite.position =
                sprite.plain ? start + sprite.velocity * step
                             : plan_elaborate({&world, layer, index}, start, step, plain_layer, eventful);
            // Comparing the two at once would branch on the first part, and be mispredicted.
            const int across = sprite.position.x != sprite.previous_position.x ? 1 : 0;
            gliding += across | (sprite.position.y != sprite.previous_position.y ? 1 : 0);
        }
    }
    return gliding;
}

/// Gives how many more are gliding.
std::ptrdiff_t follow_bodies(World& world, const std::vector<Id>& extended) {
    std::ptrdiff_t gliding = 0;
    for (const Id id : extended) {
        if (const SpriteRef sprite = world.find_sprite(id); sprite.has_body()) {
            const BodyState body = world.rigid->state_of(sprite.extras()->rigid);
            Kinematics& own = sprite.kinematics();
            sprite.change(&SpriteLook::rotation, body.rotation);
            gliding -= own.position != own.previous_position ? 1 : 0;
            own.position = body.position - sprite.layer->origin;
            own.velocity = body.velocity;
            gliding += own.position != own.previous_position ? 1 : 0;
            world.collisions().carry(sprite, world.rigid->first_piece_of(sprite.extras()->rigid));
        }
    }
    return gliding;
}

void carry_children(World& world, const std::vector<Id>& extended) {
    for (const Id id : extended) {
        if (const SpriteRef sprite = world.find_sprite(id);
            sprite.extras()->first_child != Id{} && !sprite.is_child()) {
            place_children(sprite, [&](const SpriteRef& child) {
                if (child.collider()) {
                    world.collisions().carry(child, sprite.collider());
                }
            });
        }
    }
}

}  // namespace

void move_sprites(World& world, Seconds step, const StepMetrics& metrics, std::vector<Id>& eventful) {
    ++world.steps;
    eventful.clear();
    world.forget_sprite_bounds();
    std::ptrdiff_t gliding = plan_all(world, step, eventful);
    world.sprites_have_moved = true;
    Collisions* const collisions = world.collision_state.get();
    if (world.rigid) {
        const ScopedTimer timer = metrics.rigid_bodies.time();
        world.rigid->step(step);
    }
    ScopedTimer colliding = metrics.collisions.time();
    if (collisions != nullptr && !world.rigid) {
        collisions->space().build();
    }
    gliding += collisions ? collisions->move_all() : 0;
    gliding += world.rigid ? follow_bodies(world, eventful) : 0;
    world.gliding = gliding > 0;
    carry_children(world, eventful);
    world.revision += world.gliding || world.shows_colliders ? 1 : 0;
    if (collisions) {
        collisions->finish_step();
        colliding.stop();
    }
    colliding.cancel();
}

}  // namespace tethys::detail
