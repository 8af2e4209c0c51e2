#include "scene/simulation.hpp"

#include <algorithm>

#include "scene/contacts.hpp"
#include "scene/effect_channels.hpp"
#include "scene/sprites/animator.hpp"
#include "scene/sprites/lifetime.hpp"

namespace tethys::detail {

namespace {

/// After each event the sprite may be gone.
void raise_movement_events(SceneState& scene, Id id) {
    if (const SpriteRef sprite = scene.find_sprite(id);
        sprite &&
        std::exchange(sprite.extras()->announced_position, sprite.position()) != sprite.position()) {
        scene.tell(id, &SpriteEvents::sprite_moved);
    }
    if (const SpriteRef sprite = scene.find_sprite(id)) {
        if (const std::optional<bool> arrived = settle_movement(sprite)) {
            scene.tell(id, &SpriteEvents::scripted_movement_stopped, *arrived);
        }
    }
    const SpriteRef sprite = scene.find_sprite(id);
    for (int left = sprite ? std::exchange(sprite.extras()->ended_resizes, 0) : 0;
         left > 0 && scene.find_sprite(id); --left) {
        scene.tell(id, &SpriteEvents::resize_complete);
    }
}

void step_sprites(SceneState& scene, Seconds step, const StepMetrics& metrics) {
    advance_animators(scene, step);
    if (scene.wayfinding && !scene.step_abandoned) {
        const ScopedTimer timer = metrics.navigation.time();
        scene.wayfinding->step(step);
    }
    if (scene.step_abandoned) {
        return;
    }
    move_sprites(scene, step, metrics, scene.eventful_sprites);
    const bool collided = scene.collision_state != nullptr;
    for (std::size_t index = 0; index < scene.eventful_sprites.size() && !scene.step_abandoned; ++index) {
        raise_movement_events(scene, scene.eventful_sprites[index]);
    }
    if (collided && !scene.step_abandoned) {
        raise_contact_events(scene);
    }
    for (const Id id : scene.step_abandoned ? std::vector<Id>() : std::exchange(scene.doomed_sprites, {})) {
        dispose_sprite(scene, id);
    }
}

}  // namespace

void begin_step(const Scene& scene) {
    SceneState& state = state_of(scene);
    state.inside_step = true;
    state.sprites_have_moved = false;
    // What is drawn or asked for meanwhile is where the last step left it.
    state.interpolation = 1.0F;
    state.change(state.gliding, false);
    if (state.view_cache) {
        state.view_cache->age(state);
    }
}

bool take_up_step(const Scene& scene) {
    SceneState& state = state_of(scene);
    state.inside_step = state.inside_step && !state.sprites_have_moved;
    return state.inside_step;
}

void finish_step(const Scene& scene, Seconds step, const StepMetrics& metrics) {
    SceneState& state = state_of(scene);
    state.step_abandoned = false;
    if (state.animates_tiles && state.tiles.advance(std::chrono::ceil<Nanoseconds>(step))) {
        ++state.revision;
    }
    if (step > Seconds()) {
        step_sprites(state, step, metrics);
    }
    state.inside_step = state.inside_step && std::exchange(state.step_abandoned, false);
}

float set_interpolation(const Scene& scene, float amount) {
    SceneState& state = state_of(scene);
    const float before = state.interpolation;
    state.change(state.interpolation, state.gliding ? amount : before);
    return before;
}

void update_drawings(const Scene& scene, FrameTime time) {
    SceneState& state = state_of(scene);
    bool effects_ended = false;
    for (const LayerRow* const layer : state.layers) {
        const LayerSide& side = state.layer_sides[layer->id];
        state.drawings->advance_children(side.drawings, time);
        effects_ended = inside_of(side.effects)->advance(time) || effects_ended;
    }
    state.drawings->raise_events();
    // From the start each time, as a handler may add and remove layers.
    while (effects_ended) {
        effects_ended = std::ranges::any_of(state.layers, [&](const LayerRow* layer) {
            return announce_an_effect(state.layer_sides[layer->id].effects);
        });
    }
}

void add_to_hash(const Scene& scene, StateHash& hash) {
    SceneState& state = state_of(scene);
    for (LayerRow* const layer : state.layers) {
        state.for_each_sprite(*layer, [&](const SpriteRef& sprite) {
            hash.add(sprite.position());
            hash.add(sprite.kinematics().velocity);
        });
    }
}

std::vector<std::string> take_warnings(const Scene& scene) {
    return std::exchange(state_of(scene).warnings, {});
}

void report_failures_to(const Scene& scene, std::function<bool(std::exception_ptr)> report) {
    state_of(scene).report_failure = std::move(report);
}

std::uint64_t revision_of(const Scene& scene) {
    SceneState& state = state_of(scene);
    for (const LayerRow* const layer : state.layers) {
        LayerSide& side = state.layer_sides[layer->id];
        state.change(side.effects_revision, inside_of(side.effects)->revision);
    }
    return state.revision + state.drawings->revision;
}

}  // namespace tethys::detail
