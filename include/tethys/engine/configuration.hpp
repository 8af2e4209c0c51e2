#pragma once

#include <string>
#include <string_view>

#include <tethys/core/log.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/engine/renderer.hpp>
#include <tethys/engine/scaling.hpp>
#include <tethys/engine/setting.hpp>

namespace tethys {

/// An engine's settings: the defaults, then `tethys.json`, then code, then flags.
///
/// docs/configuration.md gives each one's default and range, and when it takes effect.
class Configuration {
public:
    Configuration();
    Configuration(const Configuration&) = delete;
    Configuration& operator=(const Configuration&) = delete;
    ~Configuration();

    Setting<std::string> title;
    Setting<int> width;
    Setting<int> height;
    Setting<bool> resizable;
    Setting<bool> fullscreen;

    /// See `RenderSurface::set_logical_size`.
    Setting<int> logical_width;
    Setting<int> logical_height;
    Setting<Scaling> scaling;

    /// At most this many frames a second. Zero draws one in every cycle.
    Setting<int> target_fps;
    Setting<int> steps_per_second;
    /// After a stall, the time beyond this many steps is dropped.
    Setting<int> max_steps_per_cycle;

    Setting<Renderer> renderer;
    /// These two are for OpenGL.
    Setting<bool> vsync;
    Setting<int> msaa_samples;
    /// For the CPU renderer. Zero means one for each core, up to eight.
    Setting<int> render_threads;

    /// Zero runs jobs on the engine thread, for about `job_budget_ms` in each cycle.
    Setting<int> job_threads;
    Setting<double> job_budget_ms;

    Setting<LogLevel> log_level;
    Setting<LoggingMode> logging_mode;
    Setting<int> logging_queue_capacity;

    /// In seconds. Zero turns the sample off.
    [[deprecated("GOND0001: the CPS sample is a legacy API")]] Setting<double> sampling_time_for_cps;

    /// The game's own settings under that name in the file's "sections". Empty if there are none.
    const Properties& section(std::string_view name) const;

    /// Applies the text of a configuration file. On an error, nothing is applied. `file` names it in
    /// errors, and in the warnings about unknown keys that go to `log`.
    void read(std::string_view json, const std::string& file, Log& log);

private:
    Properties sections_;
};

}  // namespace tethys
