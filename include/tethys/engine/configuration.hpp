#pragma once

#include <string>
#include <string_view>

#include <tethys/core/log.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/time.hpp>
#include <tethys/engine/renderer.hpp>
#include <tethys/engine/saves.hpp>
#include <tethys/engine/scaling.hpp>
#include <tethys/engine/setting.hpp>
#include <tethys/input/actions.hpp>

namespace tethys {

/// How a phone is held.
enum class Orientation : std::uint8_t { any, landscape, portrait };

/// An engine's settings: the defaults, then `tethys.json`, then code, then flags.
///
/// docs/configuration.md gives each one's default and range, and when it takes effect.
class Configuration {
public:
    Configuration();
    Configuration(const Configuration&) = delete;
    Configuration& operator=(const Configuration&) = delete;
    ~Configuration();

    /// Names the game in replays, and its folder among the user's. Empty for the name of the program.
    Setting<std::string> name;
    Setting<std::string> title;
    /// The game's own, such as "1.2.0". Reports of failures have it, and an export has the one in the file.
    Setting<std::string> game_version;
    /// The path of a square picture, for the window. An export has the one in the file.
    Setting<std::string> icon;
    Setting<int> width;
    Setting<int> height;
    Setting<bool> resizable;
    Setting<bool> fullscreen;

    /// See `RenderSurface::set_logical_size`.
    Setting<int> logical_width;
    Setting<int> logical_height;
    Setting<Scaling> scaling;

    /// At most this many frames a second. Zero or less draws one in every cycle. Until it is set, a window
    /// draws one for each refresh of its display.
    Setting<int> target_fps;
    Setting<int> steps_per_second;
    /// After a stall, the time beyond this many steps is dropped.
    Setting<int> max_steps_per_cycle;

    Setting<Renderer> renderer;
    Setting<bool> vsync;
    /// For OpenGL.
    Setting<int> msaa_samples;
    /// For the CPU renderer. Zero means one for each core, up to eight.
    Setting<int> render_threads;

    /// Zero runs jobs on the engine thread, for about `job_budget_ms` in each cycle.
    Setting<int> job_threads;
    Setting<double> job_budget_ms;

    /// The processor time that one callback of a script may take before that is an error. Zero for no limit,
    /// which is what a game has when it is run from a pack.
    Setting<double> watchdog_seconds;

    /// How many the game has room for, on one machine. It is also what a host opens a room for, from 2 on.
    Setting<int> players;

    /// In seconds. What is held repeats after the delay, and movement is gathered. Nothing holds up a press
    /// or a release.
    Setting<double> input_repeat_delay;
    Setting<double> time_between_keyboard_events;
    Setting<double> time_between_mouse_events;
    Setting<double> time_between_gamepad_events;
    Setting<double> time_between_touch_events;
    /// The part of a stick's or a trigger's travel that counts as none.
    Setting<double> gamepad_dead_zone;
    /// In a browser on a touch screen, shows a stick and the gamepad buttons that actions are bound to.
    Setting<bool> touch_pad;
    /// What a page asks of a phone.
    Setting<Orientation> orientation;

    /// Lets the replay that a failure leaves hold what the player has typed and pasted.
    Setting<bool> report_typed_text;

    Setting<LogLevel> log_level;
    Setting<LoggingMode> logging_mode;
    Setting<int> logging_queue_capacity;

    /// In seconds. Zero turns the sample off.
    [[deprecated("GOND0001: use Engine::profiler")]] Setting<double> sampling_time_for_cps;
    [[deprecated("GOND0001: use Engine::profiler")]] Nanoseconds sampling_time_for_cps_ticks() const;

    /// The file's are added to those of code.
    std::vector<StateFile> state_files;

    /// The game's own settings under that key in the file's "sections". Empty if there are none.
    const Properties& section(std::string_view key) const;

    /// The file's "actions".
    const std::vector<ActionDefinition>& actions() const { return actions_; }

    /// Applies the text of a configuration file. On an error, nothing is applied. `file` names it in
    /// errors, and in the warnings about unknown keys that go to `log`.
    void read(std::string_view json, const std::string& file, Log& log);

private:
    Properties sections_;
    std::vector<ActionDefinition> actions_;
};

}  // namespace tethys
