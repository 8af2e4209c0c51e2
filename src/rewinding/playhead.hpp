#pragma once

#include "rewinding/time_keeper.hpp"

namespace tethys::detail {

/// Where a game is on its timeline, and how it moves there. It knows nothing of keys or pictures.
///
/// The moments up to `valid_` have been run with the code as it is. After an edit, the later ones are only
/// their input, and are run anew when the playhead comes to them.
class Playhead {
public:
    Playhead(EngineState& engine, TimeKeeper& keeper)
        : engine_(engine), keeper_(keeper), past_(keeper.past) {}

    const Past& past() const { return past_; }
    std::size_t at() const { return at_; }
    /// Playing again begins at the first of these two, and a loop turns at the second.
    std::size_t from() const { return from_; }
    std::size_t to() const { return std::min(to_, past_.last()); }
    bool playing() const { return playing_; }
    bool looping = false;

    /// Stops the game at its present.
    void hold();
    /// Lets it go on from the playhead, and forgets what came after. A replay can go on only from its
    /// present.
    void let_go();

    void move_to(std::size_t moment);
    /// To the nearest moment at which another step has just ended.
    void move_by_steps(int steps);
    void move_to_step(std::int64_t step);
    void set_stretch(std::size_t one, std::size_t other);
    void set_playing(bool playing);

    /// Plays on, and takes in files that have been saved. True if the game has changed.
    bool advance(Nanoseconds real_time);
    /// Runs `draw`, whose game code then leaves no trace.
    void without_trace(const std::function<void()>& draw);

private:
    void go_to(std::size_t moment);
    void step_forward();
    /// Makes the game as it is at the playhead, if a frame has been drawn since.
    void clean();
    /// Reloads what the game at the playhead lacks.
    void take_in_edits();

    EngineState& engine_;
    TimeKeeper& keeper_;
    Past& past_;
    /// The game as it was stopped, with the devices of then.
    Snapshot present_;
    Snapshot before_frame_;
    std::size_t at_ = 0;
    std::size_t valid_ = 0;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    bool playing_ = false;
    bool edited_ = false;
    /// The jobs are those of a future that it has left.
    bool has_jumped_ = false;
    Nanoseconds owed_{};
    Tape tape_;
};

}  // namespace tethys::detail
