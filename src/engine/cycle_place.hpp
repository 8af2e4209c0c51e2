#pragma once

#include "objects/object_world.hpp"

namespace tethys::detail {

/// How far a cycle has come. A game saves from inside one, so a load must do the rest of that.
struct CyclePlace {
    enum class Stage : std::uint8_t {
        start,
        step_timers,
        step_game,
        step_objects,
        step_scenes,
        step_messages,
        update_game,
        update_objects,
        views,
        frame,
        post_update,
        over,
    };

    Stage stage = Stage::over;
    /// Those that have not begun.
    int steps_left = 0;
    Seconds game_elapsed{};
    float interpolation = 1.0F;
    /// Only in a save, as the objects know it while they run.
    ObjectWorld::Turn turn{};

    bool is_inside_a_step() const { return stage > Stage::start && stage < Stage::update_game; }
};

}  // namespace tethys::detail
