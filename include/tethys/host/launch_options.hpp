#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/log.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/engine/plugin.hpp>
#include <tethys/engine/renderer.hpp>
#include <tethys/net/net.hpp>

namespace tethys {

namespace detail {
class FailureReport;
struct GameOrigin;
struct Journal;
class ReadLog;
struct RunRecord;
class Transcript;
}  // namespace detail

/// How one engine is to be set up.
struct HostOptions {
    /// For `Engine::arguments`.
    std::vector<std::string> arguments{};
    /// Folders or packs, mounted in this order, so the last is searched first.
    std::vector<std::string> folders{"."};
    /// Reloads files when they are saved.
    bool watch = false;
    /// These two go over the settings from the file and from code.
    std::optional<Size> size{};
    std::optional<Renderer> renderer{};
    std::vector<std::function<std::unique_ptr<Extension>()>> extensions{};
    /// Empty means standard error.
    Log::Sink log_sink{};
    /// The game's name, unless its settings give one.
    std::string name = "tethys";
    /// For `Engine::random`. If there is none, it is 0 when headless and otherwise new each time.
    std::optional<std::uint64_t> seed{};
    /// In place of the one that the system has for the game's name. Empty for none.
    std::optional<std::string> user_folder{};
    /// For an app that records or replays.
    std::shared_ptr<detail::Journal> journal{};
    /// For an app that profiles the whole run.
    std::shared_ptr<detail::RunRecord> run_record{};
    /// For an app that must know which files the game has read.
    std::shared_ptr<detail::ReadLog> read_log{};
    /// For a Lua game, whose settings may give it no name.
    std::shared_ptr<const detail::GameOrigin> origin{};
    /// For an app that reports failures.
    std::shared_ptr<detail::FailureReport> failure_report{};
    /// For `Engine::flags`.
    Properties flags{};
    /// For an app that shows what the game prints and logs.
    std::shared_ptr<detail::Transcript> transcript{};
    /// In place of the setting `players`.
    std::optional<int> players{};
    /// For online play. These are called when the engine has been made, and once it knows its user's folder.
    std::function<void(GameHost&)> prepare{};
    std::function<void(GameHost&)> prepare_files{};
};

/// How a whole run is to go: what a game's flags say.
struct LaunchOptions {
    /// Errors are reported under this name.
    std::string program = "tethys";
    bool headless = false;
    /// Quit after this many frames, counted across reboots.
    std::optional<std::int64_t> frames{};
    /// Where to save the last frame as a PNG.
    std::optional<std::string> screenshot{};
    /// A file to record the run in, or else one to replay.
    std::optional<std::string> record{};
    std::optional<std::string> replay{};
    /// Where to write the summary of the run's measurements, and a trace of them.
    std::optional<std::string> profile{};
    std::optional<std::string> trace{};
    /// Such as "cycle.cpu.ms:p99<4". If one is broken, the exit status is 3.
    std::vector<std::string> budgets{};
    /// The port of the debug server. Zero takes any that is free.
    std::optional<int> debug_server{};
    HostOptions host{};
    /// A crash or a fatal error leaves a report and a replay in the player's folder. The flags of an exported
    /// game set this.
    bool reports_failures = false;
    /// After each cycle, go back so many and run them again. If that ends differently, the exit status is 3.
    std::optional<int> sync_test{};
    /// The seed with which the game's actions are played at random.
    std::optional<std::uint64_t> random_input{};
    /// The step of the replay at which it opens, on its timeline.
    std::optional<std::int64_t> seek{};
    /// As `Rewind::offer_timeline`.
    bool timeline = false;
    /// If it has an address, the game starts online: as the host, or else as a guest. `frames` then counts
    /// the steps of the match. Its `faults` also hold for a match that the game starts by itself.
    MatchOptions match{};
    bool hosts_match = false;
};

}  // namespace tethys
