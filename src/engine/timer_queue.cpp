#include "engine/timer_queue.hpp"

#include <algorithm>

#include "core/checks.hpp"
#include "history/replay/journal.hpp"

namespace tethys {

using namespace std::chrono_literals;

Timer& Timer::operator=(Timer&& other) noexcept {
    if (this != &other) {
        cancel();
        inside_ = std::exchange(other.inside_, {});
    }
    return *this;
}

void Timer::cancel() noexcept {
    if (const auto [queue, id] = std::exchange(inside_, {}); queue) {
        queue->cancel(id);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): the timer lies behind the handle.
void Timer::set_paused(bool paused) {
    if (active()) {
        inside_.owner->set_paused(inside_.id, paused);
    }
}

bool Timer::active() const { return inside_.owner && inside_.owner->is_active(inside_.id); }
Seconds Timer::time_left() const { return active() ? inside_.owner->time_left(inside_.id) : 0ns; }

namespace detail {
namespace {

constexpr Nanoseconds shortest_interval = 100us;

bool has_gone(const Sprite& tie) { return tie != Sprite() && !tie.exists(); }

Nanoseconds checked_time(Seconds time, double shortest, std::string_view what) {
    return std::chrono::round<Nanoseconds>(Seconds(require_in_range(time.count(), shortest, 1e9, what)));
}

TimerRow row_calling(std::function<void()> tick, Nanoseconds interval = 0ns) {
    if (!tick) {
        throw Error(ErrorCode::invalid_argument, "a timer needs a function to call");
    }
    return {.interval = interval, .tick = std::make_shared<const std::function<void()>>(std::move(tick))};
}

}  // namespace

Timer TimerQueue::every(Seconds interval, std::function<void()> tick, TimerOptions options) {
    const Nanoseconds length =
        checked_time(interval, Seconds(shortest_interval).count(), "a timer's interval, in seconds,");
    return add(length - head_start(length, options.real_time), options, row_calling(std::move(tick), length));
}

Timer TimerQueue::after(Seconds delay, std::function<void()> tick, TimerOptions options) {
    // Never zero, or a callback that sets itself again would not let the cycle end.
    const Nanoseconds length = std::max(checked_time(delay, 0.0, "a timer's delay, in seconds,"), 1ns);
    return add(length - head_start(length, options.real_time), options, row_calling(std::move(tick)));
}

Timer TimerQueue::run(const Tween& tween, TweenOptions options) {
    if (has_gone(options.tied_to)) {
        return {};
    }
    tween.play(-1ns, 0ns);
    if (tween.duration() == 0ns) {
        return {};
    }
    return add(1ns - head_start(tween.duration(), options.real_time),
               {options.real_time ? TimerPhase::post_cycle : TimerPhase::step, options.real_time},
               {.tied_to = options.tied_to, .tween = tween});
}

Nanoseconds TimerQueue::head_start(Nanoseconds length, bool real_time) const {
    // A chain of shorter ones would not let the cycle end.
    return length >= shortest_interval && real_time == late_.real_time ? late_.time : 0ns;
}

Timer TimerQueue::add(Nanoseconds delay, TimerOptions options, TimerRow row) {
    if (options.phase == TimerPhase::step && options.real_time) {
        throw Error(ErrorCode::invalid_argument, "a timer that fires in steps cannot keep real time");
    }
    row.lane = lane_of(options);
    Lane& lane = lanes_.at(row.lane);
    row.due = lane.now + delay;
    row.number = ++made_;
    row.origin = Making::next(Thing::timer);
    const Id id = rows_.insert(std::move(row));
    lane.order.emplace(rows_[id].due, made_, id.index);
    return make_handle<Timer>(shared_from_this(), id);
}

void TimerQueue::reschedule(Id id, Nanoseconds due) {
    TimerRow& row = rows_[id];
    // Moving the node allocates nothing.
    auto node = lanes_.at(row.lane).order.extract({row.due, row.number, id.index});
    std::get<0>(node.value()) = row.due = due;
    lanes_.at(row.lane).order.insert(std::move(node));
}

void TimerQueue::cancel(Id id) {
    if (const TimerRow* const row = rows_.find(id)) {
        lanes_.at(row->lane).order.erase({row->due, row->number, id.index});
        rows_.erase(id);
    }
}

void TimerQueue::set_paused(Id id, bool paused) {
    TimerRow* const row = rows_.find(id);
    if (row == nullptr || paused == row->left_when_paused.has_value()) {
        return;
    }
    const Nanoseconds now = lanes_.at(row->lane).now;
    const Nanoseconds left = row->left_when_paused.value_or(row->due - now);
    row->left_when_paused = paused ? std::optional(left) : std::nullopt;
    reschedule(id, paused ? Nanoseconds::max() : now + left);
}

bool TimerQueue::is_active(Id id) const {
    const TimerRow* const row = rows_.find(id);
    return row != nullptr && !has_gone(row->tied_to);
}

Nanoseconds TimerQueue::time_left(Id id) const {
    const TimerRow* const row = rows_.find(id);
    if (row == nullptr) {
        return 0ns;
    }
    const Nanoseconds until_due = row->left_when_paused.value_or(row->due - lanes_.at(row->lane).now);
    return std::max(row->tween ? row->tween->duration() - row->played + until_due - 1ns : until_due, 0ns);
}

void TimerQueue::fire_next(Lane& lane, bool real_time) {
    const Id id = rows_.id_at(std::get<2>(*lane.order.begin()));
    const TimerRow& row = rows_[id];
    const auto forget = [](Lateness* late) { *late = {}; };
    const std::unique_ptr<Lateness, decltype(forget)> firing(&late_);
    late_ = {lane.now - row.due, real_time};
    // A copy, as it may cancel itself.
    if (const auto tick = row.tick) {
        row.interval > 0ns ? reschedule(id, row.due + row.interval) : cancel(id);
        (*tick)();
    } else {
        play_tween(id);
    }
}

void TimerQueue::play_tween(Id id) {
    const TimerRow row = rows_[id];
    const Nanoseconds next = lanes_.at(row.lane).now + 1ns;
    const Nanoseconds now = rows_[id].played += next - row.due;
    const Nanoseconds length = row.tween ? row.tween->duration() : 0ns;
    late_.time = std::max(now - length, 0ns);
    now >= length || has_gone(row.tied_to) ? cancel(id) : reschedule(id, next);
    if (row.tween && !has_gone(row.tied_to)) {
        row.tween->play(row.played, now);
    }
}

void TimerQueue::advance(Nanoseconds game_elapsed, Nanoseconds real_elapsed) {
    for (const TimerPhase phase : {TimerPhase::pre_cycle, TimerPhase::post_cycle}) {
        lanes_.at(lane_of({phase, false})).now += game_elapsed;
        lanes_.at(lane_of({phase, true})).now += real_elapsed;
    }
}

void TimerQueue::fire(TimerPhase phase, const Clock& clock, const Journal& journal) {
    for (const bool real_time : {false, true}) {
        Lane& lane = lanes_.at(lane_of({phase, real_time}));
        // Callbacks that take longer than their interval would make each cycle longer than the last, for
        // ever. What is left over fires in the next.
        const Nanoseconds deadline = lane.has_due() ? clock.now() + 100ms : 0ns;
        while (lane.has_due() && !journal.exchanged(Topic::late_timers, clock.now() >= deadline)) {
            fire_next(lane, real_time);
        }
    }
}

void TimerQueue::fire_step(Nanoseconds step) {
    Lane& lane = lanes_.at(lane_of({TimerPhase::step}));
    lane.now += step;
    while (lane.has_due()) {
        fire_next(lane, false);
    }
}

Nanoseconds TimerQueue::time_to_next(bool real_time) const {
    const Lane& lane = lanes_.at(lane_of({TimerPhase::pre_cycle, real_time}));
    return lane.order.empty() ? 1h : std::min<Nanoseconds>(std::get<0>(*lane.order.begin()) - lane.now, 1h);
}

void TimerQueue::clear() {
    // One at a time, because a callback's captures may own other timers.
    for (const Lane& lane : lanes_) {
        while (!lane.order.empty()) {
            cancel(rows_.id_at(std::get<2>(*lane.order.begin())));
        }
    }
}

std::size_t TimerQueue::lane_of(TimerOptions options) {
    return 2 * static_cast<std::size_t>(options.phase) + (options.real_time ? 1 : 0);
}

}  // namespace detail

}  // namespace tethys
