#include <fmt/core.h>

#include <tethys/draw/bitmap.hpp>
#include <tethys/engine/configuration.hpp>
#include <tethys/input/input.hpp>

#include "core/checks.hpp"
#include "engine/legacy.hpp"
#include "renderers/offscreen.hpp"

// This file defines the deprecated members.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace tethys {

Configuration::Configuration()
    : name("name", ""),
      title("title", "Tethys"),
      game_version("game_version", ""),
      icon("icon", ""),
      width("width", 1280, 1, Bitmap::max_side),
      height("height", 720, 1, Bitmap::max_side),
      resizable("resizable", true),
      fullscreen("fullscreen", false),
      logical_width("logical_width", 0, 0, Bitmap::max_side),
      logical_height("logical_height", 0, 0, Bitmap::max_side),
      scaling("scaling", Scaling::letterbox),
      target_fps("target_fps", 60, -1000, 1000),
      steps_per_second("steps_per_second", 60, 1, 1000),
      max_steps_per_cycle("max_steps_per_cycle", 8, 1, 1000),
      renderer("renderer", Renderer::automatic),
      vsync("vsync", true),
      msaa_samples("msaa_samples", 1, 1, detail::most_msaa_samples),
      render_threads("render_threads", 0, 0, detail::most_render_threads),
      job_threads("job_threads", 2, 0, 64),
      job_budget_ms("job_budget_ms", 4.0, 0.0, 1000.0),
      watchdog_seconds("watchdog_seconds", 3.0, 0.0, 86400.0),
      players("players", 1, 1, Input::max_players),
      input_repeat_delay("input_repeat_delay", 0.4, 0.0, 3600.0),
      time_between_keyboard_events("time_between_keyboard_events", 0.03, 0.0, 3600.0),
      time_between_mouse_events("time_between_mouse_events", 0.03, 0.0, 3600.0),
      time_between_gamepad_events("time_between_gamepad_events", 0.03, 0.0, 3600.0),
      time_between_touch_events("time_between_touch_events", 0.03, 0.0, 3600.0),
      gamepad_dead_zone("gamepad_dead_zone", 0.15, 0.0, 0.9),
      touch_pad("touch_pad", true),
      orientation("orientation", Orientation::any),
      report_typed_text("report_typed_text", false),
      log_level("log_level", LogLevel::info),
      logging_mode("logging_mode", LoggingMode::asynchronous),
      logging_queue_capacity("logging_queue_capacity", 8192, 1, 1 << 20),
      sampling_time_for_cps("sampling_time_for_cps", 1.5, 0.0, 3600.0) {}

Configuration::~Configuration() = default;

const Properties& Configuration::section(std::string_view key) const {
    static const Properties none;
    const Property* const found = sections_.find(key);
    return found ? std::get<Properties>(found->variant()) : none;
}

EngineEvents::EngineEvents() = default;
EngineEvents::~EngineEvents() = default;

void detail::throw_setting_out_of_range(std::string_view name, double value, double low, double high) {
    throw_out_of_range(fmt::format("\"{}\"", name), value, low, high);
}

Nanoseconds Configuration::sampling_time_for_cps_ticks() const {
    return std::chrono::round<Nanoseconds>(Seconds(sampling_time_for_cps.get()));
}

Setting<double>& detail::legacy::sampling_time(Configuration& config) { return config.sampling_time_for_cps; }

Signal<const CpsSample&>& detail::legacy::cps_calculated(EngineEvents& events) {
    return events.cps_calculated;
}

}  // namespace tethys
