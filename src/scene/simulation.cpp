#include "scene/simulation.hpp"

#include "scene/effects_access.hpp"
#include "scene/overlay.hpp"
#include "scene/scene_state.hpp"
#include "scene/sprites/sprite_editing.hpp"

namespace tethys::detail {
namespace {

void raise_events(DrawingNode::Nodes& eventful) {
    // Taken out, so that none is left in it if a handler throws.
    DrawingNode::Nodes taken = std::exchange(eventful, {});
    for (const auto& node : taken) {
        node->finish_frame();
    }
    taken.clear();
    eventful = std::move(taken);
}

}  // namespace

void begin_step(const Scene& scene) {
    SceneState& state = SceneAccess::state(scene);
    state.inside_step = true;
    state.sprites_have_moved = false;
    // What is drawn or asked for meanwhile is where the last step left it.
    state.interpolation = 1.0F;
    state.change(state.gliding, false);
}

void finish_step(const Scene& scene, Seconds step, const StepMetrics& metrics) {
    SceneState& state = SceneAccess::state(scene);
    if (state.animates_tiles && state.tiles.advance(std::chrono::ceil<Nanoseconds>(step))) {
        ++state.revision;
    }
    if (step > Seconds()) {
        step_sprites(state, step, metrics);
    }
    state.inside_step = false;
}

void set_interpolation(const Scene& scene, float amount) {
    SceneState& state = SceneAccess::state(scene);
    state.change(state.interpolation, state.gliding ? amount : state.interpolation);
}

void update_drawings(const Scene& scene, FrameTime time) {
    SceneState& state = SceneAccess::state(scene);
    bool effects_ended = false;
    for (const auto& layer : state.layers) {
        layer->drawings->advance_children(time, state.eventful_drawings);
        effects_ended = EffectsAccess::advance(layer->effects, time) || effects_ended;
    }
    raise_events(state.eventful_drawings);
    // From the start each time, as a handler may add and remove layers.
    while (effects_ended) {
        effects_ended = std::ranges::any_of(
            state.layers, [](const auto& layer) { return EffectsAccess::announce(layer->effects); });
    }
}

void update_drawings(View& view, FrameTime time) {
    Overlay& overlay = Overlay::of(view);
    overlay.drawings->advance_children(time, overlay.eventful_drawings);
    EffectsAccess::advance(view.effects(), time);
    raise_events(overlay.eventful_drawings);
    while (EffectsAccess::announce(view.effects())) {
    }
}

void add_to_hash(const Scene& scene, StateHash& hash) {
    for (const auto& layer : SceneAccess::state(scene).layers) {
        for (const SpriteData& sprite : layer->sprites) {
            if (sprite.id != Id{}) {
                hash.add(sprite.course->position);
                hash.add(sprite.course->velocity);
            }
        }
    }
}

std::vector<std::string> take_warnings(const Scene& scene) {
    return std::exchange(SceneAccess::state(scene).warnings, {});
}

void report_failures_to(const Scene& scene, std::function<bool(std::exception_ptr)> report) {
    SceneAccess::state(scene).report_failure = std::move(report);
}

std::uint64_t revision_of(const Scene& scene) {
    SceneState& state = SceneAccess::state(scene);
    for (const auto& layer : state.layers) {
        state.change(layer->effects_revision, EffectsAccess::revision(layer->effects));
    }
    return state.revision;
}

std::uint64_t revision_of(const View& view) {
    return Overlay::of(view).revision + EffectsAccess::revision(Overlay::of(view).effects);
}

}  // namespace tethys::detail
