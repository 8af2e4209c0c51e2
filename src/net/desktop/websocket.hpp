#pragma once

#include <memory>
#include <optional>

#include <tethys/core/random.hpp>

#include "net/address.hpp"
#include "net/rate_limits.hpp"
#include "net/transport.hpp"

struct wslay_event_context;

namespace tethys::net {

/// One end of a WebSocket, from its handshake on. It has no socket: bytes go in and come out of two strings.
class WebSocket {
public:
    /// That of a client, if there is a server's address.
    WebSocket(Peer peer, const std::optional<Address>& server_address);
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;
    ~WebSocket();

    std::string incoming;
    std::string outgoing;

    /// Takes what it can of `incoming`. Its event `arrived` has the address that a proxy has named, if any.
    void read(Nanoseconds now, std::vector<Event>& events);

    void send(std::string_view bytes);
    void ping();
    void close();

    bool has_opened() const { return frames_ != nullptr; }
    /// It adds nothing more to `outgoing`, and gives no more events.
    bool is_closed() const { return closed_; }

private:
    void shake_hands(std::vector<Event>& events);
    void open();
    void queue(std::uint8_t opcode, std::string_view bytes);

    Peer peer_;
    /// Empty for a server's end.
    std::string key_;
    std::string address_;
    wslay_event_context* frames_ = nullptr;
    bool closed_ = false;
    /// The system's own random numbers are too slow for every frame.
    Random masks_{0};

    // While it reads.
    std::string_view unread_;
    std::vector<Event>* events_ = nullptr;
    std::size_t frames_read_ = 0;
    /// Those of the message under way. Each takes far more memory than its bytes.
    int fragments_ = 0;
    /// For a client's frames, as pings reach no other limit.
    TokenBucket frame_limit_{5000.0, 25'000.0};
};

}  // namespace tethys::net
