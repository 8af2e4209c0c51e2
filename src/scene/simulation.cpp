#include "scene/simulation.hpp"

#include "scene/scene_state.hpp"

namespace tethys::detail {

void begin_step(const Scene& scene) {
    SceneState& state = SceneAccess::state(scene);
    state.inside_step = true;
    if (!state.gliding) {
        return;
    }
    for (const auto& layer : state.layers) {
        for (SpriteData& sprite : layer->sprites) {
            sprite.previous_position = sprite.position;
        }
    }
    state.change(state.gliding, false);
}

void finish_step(const Scene& scene, Seconds step) {
    SceneState& state = SceneAccess::state(scene);
    bool gliding = false;
    for (const auto& layer : state.layers) {
        for (SpriteData& sprite : layer->sprites) {
            sprite.position += sprite.velocity * step;
            gliding = gliding || sprite.position != sprite.previous_position;
        }
    }
    state.change(state.gliding, gliding);
    if (state.animates_tiles && state.tiles.advance(std::chrono::ceil<Nanoseconds>(step))) {
        ++state.revision;
    }
    state.inside_step = false;
}

void set_interpolation(const Scene& scene, float amount) {
    SceneState& state = SceneAccess::state(scene);
    state.change(state.interpolation, state.gliding ? amount : state.interpolation);
}

void report_failures_to(const Scene& scene, std::function<bool(std::exception_ptr)> report) {
    SceneAccess::state(scene).report_failure = std::move(report);
}

std::uint64_t revision_of(const Scene& scene) { return SceneAccess::state(scene).revision; }

}  // namespace tethys::detail
