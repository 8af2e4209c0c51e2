#include <algorithm>
#include <atomic>
#include <cstdio>

#include <fmt/core.h>

#include <tethys/host/app.hpp>

#include "core/first_failure.hpp"
#include "engine/engine_state.hpp"
#include "host/failure_report.hpp"
#include "host/online/request.hpp"
#include "host/profiling.hpp"
#include "host/run_outputs.hpp"
#include "host/surroundings.hpp"

namespace tethys {
namespace {

using namespace std::chrono_literals;

/// A signal handler cannot wake the loop, so the loop looks this often.
constexpr Nanoseconds longest_wait = 100ms;

/// Counts down `--frames`, from one engine to the next.
class FrameLimit final : public Extension {
public:
    explicit FrameLimit(std::atomic<std::int64_t>& left) : left_(left) {}

    void on_post_frame_render(Engine& engine) override {
        const detail::EngineState& state = detail::EngineState::of(engine);
        if (!engine.rerunning() && !state.unseen && !(engine.paused() && state.paused_by_tool) &&
            --left_ <= 0) {
            engine.quit();
        }
    }

private:
    std::atomic<std::int64_t>& left_;
};

class OuterLoop {
public:
    /// Both are empty in a page that cannot go online.
    struct Online {
        App::GameFactory make_side;
        void (*add_match)(GameHost&, detail::MatchSetup) = nullptr;
    };

    OuterLoop(LaunchOptions options, Online online)
        : options_(std::move(options)),
          online_(std::move(online)),
          games_extensions_(options_.host.extensions),
          frames_left_(options_.frames.value_or(std::numeric_limits<std::int64_t>::max())),
          profiling_(options_),
          platform_(options_.headless ? make_headless_platform() : make_desktop_platform()),
          surroundings_(options_) {
        detail::prepare_outputs(options_);
        if (options_.replay) {
            journal_->replayer = std::make_unique<detail::Replayer>(*options_.replay);
            if (const std::int64_t steps = journal_->replayer->recorded_steps(); options_.seek > steps) {
                throw Error(ErrorCode::invalid_argument, {*options_.replay},
                            fmt::format("has {} steps, so --seek cannot open it at step {}", steps,
                                        options_.seek.value_or(0)));
            }
            if (options_.host.size || !options_.host.arguments.empty()) {
                std::fprintf(stderr, "%s: its own size and arguments are used\n", options_.replay->c_str());
            }
        } else if (options_.record) {
            journal_->recorder = std::make_unique<detail::Recorder>(*options_.record);
        } else if (options_.reports_failures && !options_.host.watch && !options_.debug_server) {
            // Those two change a game in ways that no replay holds.
            journal_->recorder = std::make_unique<detail::Recorder>(
                [report = options_.host.failure_report](std::string_view bytes) { report->keep(bytes); });
        }
        options_.host.journal = journal_;
        link_->is_possible = online_.add_match != nullptr;
        link_->faults = options_.match.faults;
        if (!options_.match.address.empty()) {
            link_->request({options_.match, options_.hosts_match, true});
        }
    }

    /// At most one wait and one cycle. Gives the exit status once the last game has ended.
    std::optional<int> turn(const App::GameFactory& make_game) {
        std::optional<int> status;
        detail::FirstFailure outcome;
        outcome.attempt([&] { status = play(make_game); });
        if (status || outcome.failure) {
            finish(outcome);
        }
        return status;
    }

private:
    void finish(detail::FirstFailure& outcome) {
        game_.reset();
        if (detail::Recorder* const recorder = journal_->recorder.get()) {
            outcome.attempt([&] { recorder->close(); });
        }
        // The picture of a replay that has diverged shows how.
        detail::write_outputs(options_, last_frame_, profiling_, outcome);
        outcome.rethrow();
        profiling_.check_budgets();
    }

    bool closing() const {
        return closed_by_user_ || frames_left_ <= 0 || detail::Surroundings::interrupted();
    }

    std::optional<int> play(const App::GameFactory& make_game) {
        if (!game_) {
            const std::optional<detail::MatchRequest> match = std::exchange(link_->next, {});
            match ? start_match(make_game, *match) : start_game(make_game);
        } else if (Engine& engine = game_->engine(); engine.is_running()) {
            detail::EngineState::of(engine).guarded([&] { drive(engine); });
        } else {
            return reboot_or_end(dispose_game());
        }
        return std::nullopt;
    }

    void start_game(const App::GameFactory& make_game) {
        HostOptions options = options_.host;
        options.extensions.emplace_back([this] { return std::make_unique<FrameLimit>(frames_left_); });
        options.prepare = [this](GameHost& game) { detail::EngineState::of(game.engine()).online = link_; };
        game_ = make_game();
        game_->initialize(*platform_, options);
    }

    /// The shared game gets the recording, and the side gets the window and the tools.
    void start_match(const App::GameFactory& make_game, const detail::MatchRequest& request) {
        detail::MatchSetup setup{
            .request = request,
            .make_game = make_game,
            .game_options = options_.host,
            .last_step = options_.frames ? std::optional(frames_left_.load()) : std::nullopt};
        setup.game_options.extensions = games_extensions_;
        HostOptions options = options_.host;
        options.extensions.erase(options.extensions.begin(),
                                 options.extensions.begin() + std::ssize(games_extensions_));
        options.journal = nullptr;
        options.watch = false;
        options.prepare = [&](GameHost& side) {
            detail::EngineState::of(side.engine()).online = link_;
            online_.add_match(side, std::move(setup));
        };
        game_ = online_.make_side();
        game_->initialize(*platform_, options);
    }

    void drive(Engine& engine) {
        closed_by_user_ =
            !platform_->pump(engine.is_timer_driven() ? engine.time_to_next_cycle() : longest_wait);
        if (closing()) {
            engine.quit();
        } else {
            tick(engine);
        }
    }

    void tick(Engine& engine) const {
        if (engine.is_timer_driven()) {
            journal_->replayer && !platform_->is_headless() ? keep_pace_with_replay(engine) : engine.tick();
        }
    }

    /// It may have more cycles in a second than a browser gives frames.
    static void keep_pace_with_replay(Engine& engine) {
        constexpr int most_cycles = 8;
        for (int cycle = 0; cycle < most_cycles && engine.is_running() && engine.time_to_next_cycle() == 0ns;
             ++cycle) {
            engine.tick();
        }
    }

    ExitRequest dispose_game() {
        const std::unique_ptr<GameHost> game = std::move(game_);
        detail::EngineState::of(game->engine()).guarded([&] { keep_last_frame(*game); });
        game->dispose();
        // The recording of a match ends with the match, and what the player did next follows.
        const detail::Replayer* const replayer = journal_->replayer.get();
        if (replayer != nullptr && detail::EngineState::of(game->engine()).sharing.online &&
            !replayer->next_cycle() && replayer->has_next_run()) {
            return {.reboot_arguments = options_.host.arguments};
        }
        return game->engine().exit_request().value_or(ExitRequest{});
    }

    std::optional<int> reboot_or_end(ExitRequest request) {
        detail::Replayer* const replayer = journal_->replayer.get();
        if (request.reboot_arguments && !closing() && (!replayer || replayer->has_next_run())) {
            options_.host.arguments = std::move(*request.reboot_arguments);
            return std::nullopt;
        }
        if (replayer) {
            if (!closing() && !options_.seek && (replayer->next_cycle() || replayer->has_next_run())) {
                replayer->diverge("the game has ended, and the recording goes on");
            }
            std::fprintf(stderr, "%s\n", replayer->conclude().c_str());
        }
        return request.status;
    }

    void keep_last_frame(GameHost& game) {
        if (options_.screenshot) {
            const auto parked = game.engine().park();
            if (Bitmap frame = game.surface().capture(); !frame.bounds().empty()) {
                last_frame_ = std::move(frame);
            }
        }
    }

    LaunchOptions options_;
    Online online_;
    /// Without those of the tools.
    std::vector<std::function<std::unique_ptr<Extension>()>> games_extensions_;
    std::shared_ptr<detail::OnlineLink> link_ = std::make_shared<detail::OnlineLink>();
    std::atomic<std::int64_t> frames_left_;
    bool closed_by_user_ = false;
    Bitmap last_frame_;
    std::shared_ptr<detail::Journal> journal_ = std::make_shared<detail::Journal>();
    detail::Profiling profiling_;
    std::unique_ptr<Platform> platform_;
    detail::Surroundings surroundings_;
    std::unique_ptr<GameHost> game_;
    Connection ticking_while_held_ = platform_->pump_held.connect([this] { tick(game_->engine()); });
};

struct FailureReporter {
    std::string program;
    std::shared_ptr<detail::FailureReport> for_player;
    std::function<void(std::string_view)> for_tools;

    /// Runs `action`. If it throws, reports that and gives the exit status.
    template <class Action>
    std::optional<int> operator()(const Action& action) const {
        try {
            action();
            return std::nullopt;
        } catch (const Error& error) {
            return report(error.what(), error.code() == ErrorCode::check_failed ? detail::check_status
                                                                                : detail::error_status);
        } catch (...) {
            return report(detail::describe(std::current_exception()), detail::error_status);
        }
    }

    int report(const std::string& message, int status) const {
        std::fprintf(stderr, "%s: %s\n", program.c_str(), message.c_str());
        for_tools(message);
        if (status == detail::error_status) {
            for_player->tell(message);
        }
        return status;
    }
};

}  // namespace

int App::run(int argc, const char* const* argv, const GameFactory& make_game) {
    LaunchOptions options;
    if (const auto status = detail::read_game_command_line(argc, argv, options, flags_)) {
        return *status;
    }
    return run(std::move(options), make_game);
}

int App::run(LaunchOptions options, const GameFactory& make_game) {
    options.host.failure_report = std::make_shared<detail::FailureReport>(options);
    const FailureReporter failure_of{options.program, options.host.failure_report,
                                     detail::keep_transcript(options)};
    for (const detail::GameFlag& flag : flags_) {
        if (!options.host.flags.find(flag.name)) {
            options.host.flags.set(flag.name, flag.fallback);
        }
    }
    options.host.extensions.insert(options.host.extensions.begin(), extensions_.begin(), extensions_.end());

    if constexpr (!detail::is_page) {
        if (!make_side_) {
            set_local_side<GameHost>();
        }
    }

    std::optional<OuterLoop> loop;
    std::optional<int> failure = failure_of([&] {
        loop.emplace(std::move(options), OuterLoop::Online{make_side_, add_match_});
        app_create.emit();
    });
    return detail::take_turns([&]() -> std::optional<int> {
        std::optional<int> status;
        if (loop && !failure) {
            failure = failure_of([&] { status = loop->turn(make_game); });
        }
        if (!failure && !status) {
            return std::nullopt;
        }
        const std::optional<int> ending = loop ? failure_of([&] { app_destroy.emit(); }) : std::nullopt;
        return failure.value_or(ending.value_or(status.value_or(0)));
    });
}

}  // namespace tethys
