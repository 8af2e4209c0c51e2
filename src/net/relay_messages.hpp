// What a relay and its clients say to each other. The order of the messages and of their members is the
// format.

#pragma once

#include <string>
#include <variant>

#include "core/codec.hpp"
#include "net/transport.hpp"

namespace tethys::net {

inline constexpr std::uint32_t relay_version = 1;

/// A client's first message. It opens a room, or enters one.
struct Entry {
    std::uint32_t version = relay_version;
    bool hosts = false;
    std::string code{};
};

/// The relay's last message.
struct Dismissal {
    std::string reason{};
};

struct Admission {};

/// To a host, that a guest has come or gone. From a host, the second drops that guest.
struct Arrival {
    Peer guest = server;
};

struct Departure {
    Peer guest = server;
};

/// A message of the match, which the relay does not read. A host's names the guest that it is from or for.
struct Parcel {
    Peer guest = server;
    std::string bytes{};
};

using RelayMessage = std::variant<Entry, Dismissal, Admission, Arrival, Departure, Parcel>;

void serialize(auto& codec, Entry& entry) { codec(entry.version, entry.hosts, entry.code); }
void serialize(auto& codec, Dismissal& dismissal) { codec(dismissal.reason); }
void serialize(auto& codec, Arrival& arrival) { codec(arrival.guest); }
void serialize(auto& codec, Departure& departure) { codec(departure.guest); }
void serialize(auto& codec, Parcel& parcel) { codec(parcel.guest, parcel.bytes); }

inline void send_to(Transport& transport, Peer peer, const RelayMessage& message) {
    std::string bytes;
    detail::ByteWriter{bytes}(message);
    transport.send(peer, bytes, Delivery::reliable);
}

/// Throws `ByteReader::Failure` unless `bytes` are one whole message.
inline RelayMessage decode_for_relay(std::string_view bytes) {
    detail::ByteReader reader(bytes);
    auto message = reader.read<RelayMessage>();
    detail::ByteReader::require(reader.rest().empty());
    return message;
}

}  // namespace tethys::net
