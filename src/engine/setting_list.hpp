#pragma once

#include <tethys/engine/configuration.hpp>

#include "engine/legacy.hpp"

namespace tethys::detail {

template <class Visit>
void for_each_setting(Configuration& c, const Visit& visit) {
    const auto each = [&](auto&... settings) { (visit(settings), ...); };
    each(c.name, c.title, c.game_version, c.icon, c.width, c.height, c.resizable, c.fullscreen,
         c.logical_width, c.logical_height, c.scaling, c.target_fps, c.steps_per_second,
         c.max_steps_per_cycle, c.renderer, c.vsync, c.msaa_samples, c.render_threads, c.job_threads,
         c.job_budget_ms, c.watchdog_seconds, c.players, c.input_repeat_delay, c.time_between_keyboard_events,
         c.time_between_mouse_events, c.time_between_gamepad_events, c.time_between_touch_events,
         c.gamepad_dead_zone, c.touch_pad, c.orientation, c.report_typed_text, c.log_level, c.logging_mode,
         c.logging_queue_capacity, legacy::sampling_time(c));
}

}  // namespace tethys::detail
