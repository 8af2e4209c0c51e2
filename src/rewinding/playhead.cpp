#include "rewinding/playhead.hpp"

#include "audio/mixer.hpp"
#include "core/assigned.hpp"

namespace tethys::detail {

using namespace std::chrono_literals;

void Playhead::hold() {
    past_.mark_present();
    present_ = engine_.whole_history().take(Extent::exact);
    at_ = valid_ = from_ = to_ = past_.last();
    playing_ = edited_ = has_jumped_ = looping = false;
    engine_.held_by_timeline = true;
    inside_of(engine_.audio)->silence_channels();
}

void Playhead::let_go() {
    clean();
    if ((at_ == past_.last() && !edited_) || engine_.journal->replayer) {
        engine_.whole_history().restore(present_);
        inside_of(engine_.audio)->rejoin_channels();
    } else {
        keeper_.go_on_from(at_, present_);
    }
    present_ = {};
    engine_.held_by_timeline = false;
}

void Playhead::clean() {
    if (before_frame_) {
        engine_.whole_history().restore(std::exchange(before_frame_, {}));
    }
}

void Playhead::without_trace(const std::function<void()>& draw) {
    clean();
    before_frame_ = engine_.whole_history().take(Extent::exact);
    // What the frame asks is no part of a replay.
    const Assigned bypassing(engine_.journal->bypassed, true);
    draw();
}

void Playhead::step_forward() {
    if (at_ < valid_) {
        past_.step_to(++at_);
        has_jumped_ = true;
        return;
    }
    if (std::exchange(has_jumped_, false)) {
        engine_.rejoin_surroundings();
    }
    const Assigned unseen(engine_.unseen, true);
    tape_.unpack(past_[at_].tape);
    past_.record(at_, [this] { engine_.play_cycle_from(tape_); });
    keeper_.drop_request();
    valid_ = ++at_;
    past_.take_snapshot_if_due(at_);
}

void Playhead::go_to(std::size_t moment) {
    const std::size_t known = std::min(moment, valid_);
    if (known != at_) {
        before_frame_ = {};
        past_.seek(at_ = known);
        has_jumped_ = true;
    }
    clean();
    while (at_ < moment && !engine_.halted) {
        step_forward();
    }
    inside_of(engine_.audio)->silence_channels();
}

void Playhead::move_to(std::size_t moment) {
    playing_ = false;
    go_to(std::clamp(moment, past_.first(), past_.last()));
    if (!looping || at_ >= to()) {
        from_ = at_;
        to_ = past_.last();
    }
}

void Playhead::move_by_steps(int steps) {
    const auto ends_a_step = [this](std::size_t moment) {
        return moment == past_.first() || past_[moment].step != past_[moment - 1].step;
    };
    std::size_t moment = at_;
    for (int left = std::abs(steps); left > 0 && moment != (steps < 0 ? past_.first() : past_.last());) {
        moment = steps < 0 ? moment - 1 : moment + 1;
        left -= ends_a_step(moment) && past_[moment].step != past_[at_].step ? 1 : 0;
    }
    move_to(moment);
}

void Playhead::move_to_step(std::int64_t step) {
    std::size_t best = past_.last();
    for (std::size_t moment = best; moment-- > past_.first();) {
        best = std::abs(past_[moment].step - step) <= std::abs(past_[best].step - step) ? moment : best;
    }
    move_to(best);
}

void Playhead::set_stretch(std::size_t one, std::size_t other) {
    from_ = std::min(one, other);
    to_ = std::max(one, other);
    looping = from_ < to_;
}

void Playhead::take_in_edits() {
    const std::uint64_t before = engine_.count_interruptions();
    engine_.hot_reload.redo_undone();
    engine_.hot_reload.take_in_saved();
    if (engine_.count_interruptions() != before) {
        past_.note_change(valid_ = at_);
        edited_ = true;
    }
}

void Playhead::set_playing(bool playing) {
    playing_ = playing;
    owed_ = 0ns;
    if (playing && !engine_.journal->replayer) {
        go_to(at_ >= to() ? from_ : at_);
        take_in_edits();
    }
    inside_of(engine_.audio)->silence_channels();
}

bool Playhead::advance(Nanoseconds real_time) {
    if (!is_page && engine_.hot_reload.look_at_disk()) {
        go_to(from_);
        set_playing(true);
        return true;
    }
    if (!playing_) {
        return false;
    }
    const std::size_t before = at_;
    for (owed_ = std::min(owed_ + real_time, Nanoseconds(100ms));
         owed_ > 0ns && at_ < to() && !engine_.halted;) {
        clean();
        tape_.unpack(past_[at_].tape);
        // A pause is played in no time at all, and not for hours.
        owed_ -= past_[at_ + 1].time == past_[at_].time && at_ < valid_
                     ? Nanoseconds(200us)
                     : std::max(tape_.elapsed, Nanoseconds(200us));
        step_forward();
        inside_of(engine_.audio)->rejoin_channels();
    }
    if (at_ >= to()) {
        set_playing(looping && from_ < to());
    }
    return at_ != before || !playing_;
}

}  // namespace tethys::detail
