#pragma once

#include <deque>

#include "audio/loudspeaker.hpp"
#include "engine/engine_state.hpp"
#include "host/online/match_files.hpp"
#include "host/online/request.hpp"
#include "host/online/shared_platform.hpp"

namespace tethys::detail {

/// The encoded input of each player in one step.
using StepInput = std::vector<std::string>;

/// What the game has told the machines' own sides.
struct Announcement {
    /// How many steps had been played, with the one that made it.
    std::int64_t played;
    std::string id;
    Properties data;
};

/// The game of a match, in an engine of its own that runs in lockstep.
///
/// Each step is played exactly once, with confirmed input, as an ordinary cycle: that one prints, saves,
/// quits and is recorded. Steps past those are guessed, which reaches nothing outside the game and is always
/// taken back.
class SharedGame {
public:
    /// Runs the game's start-up. It must then be used, and closed, on the same thread.
    SharedGame(GameHost& side, const MatchSetup& setup, Terms terms);
    SharedGame(const SharedGame&) = delete;
    SharedGame& operator=(const SharedGame&) = delete;
    ~SharedGame();

    GameHost& host() const { return *game_; }
    EngineState& engine() const { return EngineState::of(game_->engine()); }
    Loudspeaker& loudspeaker() const { return *loudspeaker_; }
    MatchFiles& files() { return files_; }
    /// The entries of its replay.
    const std::string& recording() const { return recording_; }

    /// Called before each step, played or guessed.
    std::function<void()> before_step;
    /// See `Seats::rumble_remote`.
    std::function<void(int player, float low, float high, Seconds duration)> rumble;
    /// Those of the steps that have been played, for the caller to take.
    std::vector<Announcement> announcements;
    /// That at which a guess draws its widgets and its render script. A step that is played draws at the
    /// game's own size, as the game can ask its canvas.
    float drawing_scale = 1.0F;

    std::size_t players() const { return names_.size(); }

    std::int64_t played() const { return played_; }
    /// It has quit or failed, in the last step played.
    bool has_ended() const { return ended_; }
    /// False once it has failed, when it must not even be looked at.
    bool is_whole() const { return !failure_; }

    /// There must be no guesses.
    void play(const StepInput& input);
    std::uint32_t hash();
    /// Keeps the state of the last step played, to go back to and to compare.
    void keep_state();
    void forget_states_through(std::int64_t step);

    /// False if the step has tried to end the game, which must then be taken back.
    bool guess(const StepInput& input);
    void take_back_guesses();

    /// Puts it into the state after that many steps, until `take_back_guesses`. False if that has not been
    /// kept.
    bool go_back_to(std::int64_t step);

    /// Shuts it down in its confirmed state. Throws its failure, if it has had one.
    void close();

private:
    struct Kept {
        std::int64_t step;
        Snapshot state;
    };

    void begin_run(const std::vector<std::string>& arguments);
    void prepare(GameHost& game);
    void end_run();
    void give(const StepInput& input, bool confirmed);
    void restore(const Snapshot& state);

    GameHost& side_;
    App::GameFactory make_game_;
    HostOptions options_;
    Terms terms_;
    SharedPlatform platform_;
    MatchFiles files_;
    std::string recording_;
    /// The app had no recorder, and has been lent one.
    bool lent_recorder_ = false;
    std::unique_ptr<GameHost> game_;
    std::unique_ptr<Loudspeaker> loudspeaker_;
    std::deque<Kept> kept_;
    std::int64_t played_ = 0;
    /// That at the start of this run. A reboot begins another.
    std::int64_t run_began_ = 0;
    std::vector<std::string> names_;
    bool is_elsewhere_ = false;
    bool ended_ = false;
    std::exception_ptr failure_;
};

}  // namespace tethys::detail
