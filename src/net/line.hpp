// The two ends of a connection in a match do these things alike.

#pragma once

#include <array>
#include <optional>

#include "net/input_log.hpp"
#include "net/rate_limits.hpp"

namespace tethys::net {

/// Roughly what IP, and UDP with ENet or TCP with WebSocket, add to each message.
inline constexpr std::size_t packet_overhead = 48;

/// Measures the round trip to one peer, and decides when it gets the next `Progress`.
class Line {
public:
    Nanoseconds round_trip() const { return round_trip_.value_or(Nanoseconds()); }

    /// A change of input is `urgent`, and goes out at once for as long as the traffic stays low.
    bool is_due(Nanoseconds now, bool playing, bool urgent) const;

    void stamp(Progress& progress, Nanoseconds now) const;
    void note_sent(std::size_t bytes, Nanoseconds now);
    void note_received(const Progress& progress, Nanoseconds now);

private:
    std::optional<Nanoseconds> round_trip_;
    std::optional<Nanoseconds> last_sent_;
    std::optional<std::uint16_t> their_stamp_;
    Nanoseconds stamp_received_{};
    TokenBucket traffic_{4000.0, 500.0};
};

/// Gets one player's input to one peer. New steps go into a few messages that may be lost. Those that were
/// lost all the same, and a backlog, go reliably.
class Feed {
public:
    struct Batch {
        Stream stream;
        bool reliable = false;
    };

    bool has_news(const InputLog& log) const { return log.end() > sent_ && log.last_change() >= sent_; }

    /// What to send now, which may have no steps. `received` is how many the peer is known to have, and
    /// `may_catch_up` is false while there is no room for a backlog.
    Batch next(const InputLog& log, std::uint8_t player, Step received, Nanoseconds now,
               Nanoseconds round_trip, bool may_catch_up = true);

private:
    /// The peer has, or is sure to get, all before this.
    Step assured_ = 0;
    Step sent_ = 0;
    /// What `sent_` was before each of the last messages, from the oldest on.
    std::array<Step, 3> sent_earlier_{};
    /// What had been sent at that time, and should have arrived a round trip later.
    Step marked_ = 0;
    Nanoseconds marked_at_{};
};

}  // namespace tethys::net
