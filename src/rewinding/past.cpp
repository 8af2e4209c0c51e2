#include "rewinding/past.hpp"

#include "core/assigned.hpp"
#include "core/muted_streams.hpp"

namespace tethys::detail {

std::size_t Past::moment_at(Nanoseconds time) const {
    const auto later = std::ranges::upper_bound(moments_, time, {}, &Moment::time);
    return dropped_ + static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - moments_.begin() - 1, 0));
}

std::size_t Past::bytes() const {
    std::size_t all = bytes_;
    std::ranges::for_each(moments_,
                          [&](const Moment& moment) { all += sizeof moment + moment.tape.capacity(); });
    return all;
}

void Past::set_snapshot(std::size_t number, Snapshot snapshot, Purpose purpose) {
    Moment& moment = at(number);
    bytes_ += bytes_of(snapshot) - bytes_of(moment.snapshot);
    snapshot ? void(with_snapshots_.insert(number)) : void(with_snapshots_.erase(number));
    moment.snapshot = std::move(snapshot);
    moment.purpose = purpose;
}

void Past::take_snapshot(std::size_t number, Purpose purpose) {
    const auto later = with_snapshots_.upper_bound(number);
    set_snapshot(number,
                 engine_.whole_history().take_beside(
                     later == with_snapshots_.begin() ? Snapshot() : at(*std::prev(later)).snapshot),
                 purpose);
}

void Past::take_snapshot_if_due(std::size_t number) {
    const std::uint64_t interruptions = engine_.count_interruptions();
    const bool is_needed =
        std::exchange(interruptions_, interruptions) != interruptions || with_snapshots_.empty();
    const std::size_t previous = is_needed ? number : *std::prev(with_snapshots_.upper_bound(number));
    const bool has_been_slow =
        previous != number && cost_since_snapshot_ > usual_cost_ * cost_between_snapshots;
    if (!is_needed && !has_been_slow && number - previous < cycles_between_snapshots) {
        return;
    }
    cost_since_snapshot_ = {};
    at(number).step = engine_.step_count;
    // A pause may last for hours, and only its end is ever sought.
    const bool is_paused = !is_needed && at(number).time == at(number - 1).time;
    take_snapshot(number, is_paused ? Purpose::pause : Purpose::needed);
    if (is_paused && at(previous).purpose == Purpose::pause && at(previous).time == at(number).time) {
        set_snapshot(previous, {});
    }
}

void Past::mark_present() {
    if (moments_.empty()) {
        moments_.emplace_back();
    }
    at(last()).jobs = engine_.jobs.count();
    take_snapshot_if_due(last());
}

void Past::record(std::size_t number, const std::function<void()>& cycle) {
    take_snapshot_if_due(number);
    tape_.unpack({});
    // A sync test may be taping it already.
    Tape& tape = engine_.journal->tape ? *engine_.journal->tape : tape_;
    const Assigned taping(engine_.journal->tape, &tape);
    const Nanoseconds start = engine_.real_clock.now();
    engine_.drawing_time = {};
    cycle();
    const Nanoseconds cost = engine_.real_clock.now() - start;
    cost_since_snapshot_ += cost - engine_.drawing_time;
    usual_cost_ +=
        number == 0 ? cost : (std::min(cost, 2 * usual_cost_ + Nanoseconds(1000)) - usual_cost_) / 16;
    engine_.serve_between_cycles();
    at(number).tape = tape.packed();
    if (number == last()) {
        moments_.emplace_back();
    }
    at(number + 1).time = at(number).time + std::chrono::round<Nanoseconds>(engine_.place.game_elapsed);
    at(number + 1).step = engine_.step_count;
    at(number + 1).jobs = engine_.jobs.count();
    for (std::size_t later = number + 2; later <= last() && at(later).time < at(later - 1).time; ++later) {
        at(later).time = at(later - 1).time;
    }
}

void Past::rerun(std::size_t from) {
    tape_.unpack(at(from).tape);
    engine_.rerun_cycle(tape_);
    engine_.serve_between_cycles();
}

void Past::step_to(std::size_t number) {
    const MutedStreams muted;
    at(number).snapshot ? engine_.whole_history().restore(at(number).snapshot) : rerun(number - 1);
}

void Past::seek(std::size_t number) {
    std::size_t reached = *std::prev(with_snapshots_.upper_bound(number));
    for (const std::size_t other : std::vector(with_snapshots_.begin(), with_snapshots_.end())) {
        if (at(other).purpose == Purpose::landing && other != reached &&
            (other > number || other + cycles_between_snapshots < number)) {
            set_snapshot(other, {});
        }
    }
    engine_.log.flush();
    const MutedStreams muted;
    engine_.whole_history().restore(at(reached).snapshot);
    // For one who goes back bit by bit, each landing halves the way of the next.
    constexpr std::size_t shortest_way = 3;
    const bool goes_on_back = std::exchange(last_sought_, number) - number < 30;
    for (std::size_t landing = (reached + number) / 2; reached < number; ++reached) {
        if (goes_on_back && reached == landing && !at(reached).snapshot && number - reached >= shortest_way) {
            take_snapshot(reached, Purpose::landing);
            landing = (reached + number + 1) / 2;
        }
        rerun(reached);
    }
}

void Past::note_change(std::size_t number) {
    while (!with_snapshots_.empty() && *with_snapshots_.rbegin() > number) {
        set_snapshot(*with_snapshots_.rbegin(), {});
    }
    interruptions_ = engine_.count_interruptions();
    take_snapshot(number);
}

void Past::clear() {
    moments_.clear();
    with_snapshots_.clear();
    dropped_ = bytes_ = 0;
    usual_cost_ = {};
}

void Past::forget_after(std::size_t number) {
    for (; last() > number; moments_.pop_back()) {
        set_snapshot(last(), {});
    }
}

void Past::forget_before(Nanoseconds time, std::size_t most_bytes, Nanoseconds needed) {
    while (with_snapshots_.size() > 1) {
        const std::size_t second = *std::next(with_snapshots_.begin());
        if (at(second).time > (bytes_ > most_bytes ? needed : time)) {
            return;
        }
        set_snapshot(first(), {});
        moments_.erase(moments_.begin(), moments_.begin() + static_cast<std::ptrdiff_t>(second - dropped_));
        dropped_ = second;
        at(second).purpose = Purpose::needed;
    }
}

}  // namespace tethys::detail
