#pragma once

#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>

namespace bench {

/// A scene in an engine whose window is minimised, so that a cycle is a step and no frame.
struct SteppedScene {
    struct HiddenAdapter final : tethys::OffscreenAdapter {
        HiddenAdapter() : OffscreenAdapter({1, 1}) {}
        bool minimized() const override { return true; }
    };

    SteppedScene() { engine.start_timer_driven(tasks); }

    tethys::Tile define_wall() const {
        return scene.define_tile(
            {.image = tethys::Image(tethys::Bitmap({16, 16}, tethys::colors::white)), .type = "solid"});
    }

    tethys::TaskQueue tasks;
    tethys::Engine engine{{.lockstep = true}};
    tethys::Scene scene = engine.add_surface(std::make_unique<HiddenAdapter>()).scene();
    tethys::Layer layer = scene.add_layer({});
};

}  // namespace bench
