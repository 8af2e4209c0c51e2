#pragma once

#include <map>
#include <memory>
#include <set>

#include "net/rate_limits.hpp"
#include "net/relay_messages.hpp"

namespace tethys::net {

/// Joins hosts and guests by the codes of their rooms, and passes their messages on. A room ends with its
/// host's connection.
class Relay {
public:
    static constexpr std::size_t max_guests = 32;

    /// `transport` listens.
    explicit Relay(std::unique_ptr<Transport> transport) : transport_(std::move(transport)) {}

    /// Handles all that has arrived.
    void update(Nanoseconds now);

    std::size_t rooms() const { return rooms_.size(); }

private:
    struct Room {
        Peer host = server;
        std::set<Peer> guests{};
        /// So that its guests together cannot send more than may wait for their host.
        TokenBucket spare_bytes{256e3, 1e6};
    };

    struct Client {
        std::string address;
        Nanoseconds arrived{};
        std::optional<Entry> entry{};
        /// Null until it is admitted.
        Room* room = nullptr;
        FloodLimit flood = guests_flood_limit();
        /// A guest's bytes past this come out of its room's.
        TokenBucket share{8e3, 16e3};
    };

    void take(const Event& event, Nanoseconds now);
    static bool may_send(Peer peer, Client& client, std::size_t bytes, Nanoseconds now);
    void take(Peer peer, Client& client, RelayMessage message);
    void answer_newcomers(Nanoseconds now);
    /// Gives why not, or nothing.
    std::string admit(Peer peer, Client& client, const Entry& entry);
    void dismiss(Peer peer, const std::string& reason);

    std::unique_ptr<Transport> transport_;
    std::map<Peer, Client> clients_;
    /// Those that have yet to be admitted.
    std::set<Peer> newcomers_;
    /// By their codes.
    std::map<std::string, Room> rooms_;
    GuessLimit guesses_;
    Nanoseconds tidied_{};
    std::vector<Event> events_;
};

/// Hosts or joins a room over `connection`, which leads to the relay at `address`.
std::unique_ptr<Transport> through_relay(std::unique_ptr<Transport> connection, Entry entry,
                                         std::string address);

}  // namespace tethys::net
