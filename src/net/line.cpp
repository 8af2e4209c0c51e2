#include "net/line.hpp"

namespace tethys::net {
namespace {

using namespace std::chrono_literals;

std::uint16_t as_stamp(Nanoseconds time) { return static_cast<std::uint16_t>(time / 1ms); }

}  // namespace

bool Line::is_due(Nanoseconds now, bool playing, bool urgent) const {
    const Nanoseconds since = last_sent_ ? now - *last_sent_ : Nanoseconds::max();
    if (!playing) {
        return since >= 100ms;
    }
    return since >= 30ms || (urgent && since >= 8ms && traffic_.has_any(now));
}

void Line::stamp(Progress& progress, Nanoseconds now) const {
    progress.stamp = as_stamp(now);
    if (their_stamp_) {
        progress.echo = static_cast<std::uint16_t>(*their_stamp_ + as_stamp(now - stamp_received_));
    }
}

void Line::note_sent(std::size_t bytes, Nanoseconds now) {
    last_sent_ = now;
    traffic_.spend(now, bytes + packet_overhead);
}

void Line::note_received(const Progress& progress, Nanoseconds now) {
    their_stamp_ = progress.stamp;
    stamp_received_ = now;
    if (progress.echo) {
        const auto measured = static_cast<std::int16_t>(as_stamp(now) - *progress.echo);
        // A machine that was busy for a moment says nothing about the network.
        const Nanoseconds most = round_trip_ ? 2 * *round_trip_ + 50ms : 5s;
        const Nanoseconds sample =
            std::clamp<Nanoseconds>(measured * 1ms, 0ms, std::min<Nanoseconds>(most, 5s));
        round_trip_ = round_trip_ ? *round_trip_ + (sample - *round_trip_) / 8 : sample;
    }
}

Feed::Batch Feed::next(const InputLog& log, std::uint8_t player, Step received, Nanoseconds now,
                       Nanoseconds round_trip, bool may_catch_up) {
    constexpr Step longest_fast = 96;
    constexpr Step most_under_way = 20'000;
    constexpr std::size_t most_bytes = 4096;

    assured_ = std::clamp(std::max(assured_, received), log.first(), log.end());
    const bool overdue = now - marked_at_ > round_trip + 150ms;
    const Step from = std::max(assured_, sent_earlier_.front());
    Batch batch{{player, from}, (overdue && assured_ < marked_) || log.end() - from > longest_fast};
    if (!batch.reliable) {
        batch.stream = log.read(player, from, most_bytes / 4);
    } else if (may_catch_up && assured_ - received < most_under_way) {
        batch.stream = log.read(player, assured_, most_bytes);
        assured_ = batch.stream.end();
    }
    std::ranges::rotate(sent_earlier_, sent_earlier_.begin() + 1);
    sent_earlier_.back() = sent_;
    sent_ = std::max(sent_, batch.stream.end());
    // While a repair is not whole, the mark stays overdue.
    if (overdue && assured_ >= marked_) {
        marked_ = sent_;
        marked_at_ = now;
    }
    return batch;
}

}  // namespace tethys::net
