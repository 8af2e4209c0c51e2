#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/time.hpp>

namespace tethys::net {

/// The other end of a connection. A transport that listens never gives out a number twice. One that
/// connects has only `server`.
using Peer = std::uint32_t;
inline constexpr Peer server = 0;

/// No message is longer.
inline constexpr std::size_t max_message_bytes = std::size_t{64} << 10U;

enum class Delivery : std::uint8_t {
    /// It may be lost, or overtake another.
    fast,
    /// It arrives, and after all the reliable ones before it.
    reliable,
};

struct Event {
    enum class Kind : std::uint8_t {
        /// Others can connect from now on. The text says where.
        listening,
        /// The text is the peer's address, if that is known.
        arrived,
        message,
        /// Not for a peer that this end has closed.
        left,
        /// The transport is of no more use, and another try would not help. The text says why.
        failed,
    };

    Kind kind = Kind::message;
    Peer peer = server;
    std::string text{};
};

/// Carries messages between peers, and never waits. When it is destroyed, it takes a moment to deliver what
/// has been sent.
class Transport {
public:
    virtual ~Transport() = default;

    /// Appends what has happened since the last call.
    virtual void poll(Nanoseconds now, std::vector<Event>& events) = 0;

    /// These two do nothing for a peer that has gone. What was sent before `close` is still delivered.
    virtual void send(Peer peer, std::string_view bytes, Delivery delivery) = 0;
    virtual void close(Peer peer) = 0;

    /// Puts what has been sent on its way.
    virtual void flush() = 0;
};

}  // namespace tethys::net
