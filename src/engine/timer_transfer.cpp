// What a snapshot, a hash and a save have of the timers.

#include "engine/timer_queue.hpp"

namespace tethys {

void Timer::transfer(Archive& archive) {
    // Without cancelling: a restore and a load see to the timers themselves.
    transfer_handle(archive, detail::Thing::timer, inside_,
                    inside_.owner ? inside_.owner->number_of(inside_.id) : 0);
    if (detail::walk_of(archive).purpose == detail::Walk::Purpose::release) {
        cancel();
    }
}

namespace detail {

std::vector<Listed> TimerQueue::list() {
    std::vector<Listed> all;
    for (const Id id : rows_.ordered_by(&TimerRow::number)) {
        if (is_active(id)) {
            all.push_back({id, rows_[id].number, rows_[id].origin});
        }
    }
    return all;
}

bool TimerQueue::is_like(Id id, const SaveNode& saved) const {
    const TimerRow& row = rows_[id];
    return saved["lane"].whole() == row.lane && saved["is_tween"].is_true() == row.tween.has_value() &&
           saved["repeats"].is_true() == (row.interval > Nanoseconds());
}

void TimerQueue::describe(Archive& archive, TimerRow& row) const {
    const Nanoseconds now = lanes_.at(row.lane).now;
    bool paused = row.left_when_paused.has_value();
    Nanoseconds left = paused ? *row.left_when_paused : row.due - now;
    inspect(archive, "interval", row.interval);
    label(archive, "repeats", row.interval > Nanoseconds());
    label(archive, "is_tween", row.tween.has_value());
    archive.field("paused", paused);
    archive.field("left", left);
    archive.field("played", row.played);
    archive.field("tied_to", row.tied_to);
    constexpr std::chrono::years longest(50);
    require_loaded(archive, "left",
                   left > -std::chrono::minutes(1) && left < longest && row.played >= Nanoseconds() &&
                       row.played < longest);
    row.left_when_paused = paused ? std::optional(left) : std::nullopt;
    row.due = paused ? Nanoseconds::max() : now + left;
}

void TimerQueue::load(Archive& archive, const Listed& as) {
    TimerRow row = rows_[as.id];
    describe(archive, row);
    row.number = as.serial;
    row.origin = as.origin;
    auto& order = lanes_.at(row.lane).order;
    order.erase({rows_[as.id].due, rows_[as.id].number, as.id.index});
    order.emplace(row.due, row.number, as.id.index);
    rows_[as.id] = std::move(row);
}

void TimerQueue::transfer(Archive& archive) {
    archive.field("made", made_);
    if (walk_of(archive).inspecting()) {
        std::vector<Listed> all = list();
        transfer_each(archive, "timers", all, [&](const Listed& timer) {
            label_thing(archive, timer.serial, timer.origin);
            archive.field("lane", rows_[timer.id].lane);
            describe(archive, rows_[timer.id]);
            if (is_saving(archive) && timer.origin.maker == 0 && !keeps_real_time(timer.id)) {
                walk_of(archive).save->warn(
                    "a timer or a tween that C++ has started in play is code, and a load cannot start it "
                    "again");
            }
        });
        return;
    }
    if (archive.restoring()) {
        clear();
    }
    archive.field({}, rows_);
    for (Lane& lane : lanes_) {
        archive.keep(lane.now);
    }
    if (archive.restoring()) {
        rows_.for_each([this](Id id, const TimerRow& row) {
            lanes_.at(row.lane).order.emplace(row.due, row.number, id.index);
        });
    }
}

}  // namespace detail
}  // namespace tethys
