#include "net/relay.hpp"

namespace tethys::net {

using namespace std::chrono_literals;
using detail::ByteReader;

void Relay::update(Nanoseconds now) {
    events_.clear();
    transport_->poll(now, events_);
    for (const Event& event : events_) {
        take(event, now);
    }
    answer_newcomers(now);
    if (now - tidied_ > 1s) {
        tidied_ = now;
        guesses_.forget_the_quiet(now);
    }
    transport_->flush();
}

void Relay::take(const Event& event, Nanoseconds now) {
    if (event.kind == Event::Kind::arrived) {
        clients_[event.peer] = {event.text, now};
        newcomers_.insert(event.peer);
    } else if (event.kind == Event::Kind::left) {
        dismiss(event.peer, {});
    }
    const auto found = event.kind == Event::Kind::message ? clients_.find(event.peer) : clients_.end();
    if (found == clients_.end()) {
        return;
    }
    if (!may_send(event.peer, found->second, event.text.size(), now)) {
        dismiss(event.peer, "this machine has sent too much");
        return;
    }
    try {
        take(event.peer, found->second, decode_for_relay(event.text));
    } catch (const ByteReader::Failure&) {
        dismiss(event.peer, "this machine has sent a message that is malformed or too long");
    }
}

bool Relay::may_send(Peer peer, Client& client, std::size_t bytes, Nanoseconds now) {
    constexpr std::size_t wrapping = 16;
    const bool is_guest = client.room != nullptr && client.room->host != peer;
    return client.flood.allows(now, bytes) && (!is_guest || client.share.spend(now, bytes + wrapping) ||
                                               client.room->spare_bytes.spend(now, bytes + wrapping));
}

void Relay::take(Peer peer, Client& client, RelayMessage message) {
    constexpr std::size_t longest_code = 64;
    auto* const parcel = std::get_if<Parcel>(&message);
    if (client.room == nullptr) {
        const auto* const entry = std::get_if<Entry>(&message);
        ByteReader::require(entry != nullptr && !client.entry && entry->code.size() <= longest_code);
        client.entry = std::get<Entry>(std::move(message));
    } else if (peer != client.room->host) {
        ByteReader::require(parcel != nullptr && parcel->bytes.size() <= max_guest_message_bytes);
        std::get<Parcel>(message).guest = peer;
        send_to(*transport_, client.room->host, message);
    } else if (parcel != nullptr) {
        if (const Peer guest = std::exchange(parcel->guest, server); client.room->guests.contains(guest)) {
            send_to(*transport_, guest, message);
        }
    } else {
        ByteReader::require(std::holds_alternative<Departure>(message));
        if (const Peer guest = std::get<Departure>(message).guest; client.room->guests.contains(guest)) {
            dismiss(guest, {});
        }
    }
}

void Relay::answer_newcomers(Nanoseconds now) {
    // A copy, as each answer takes one out.
    for (const Peer peer : std::set(newcomers_)) {
        Client& client = clients_.at(peer);
        if (client.entry && guesses_.may_try(client.address, now)) {
            const Entry entry = *client.entry;
            const std::string refusal = admit(peer, client, entry);
            // A room that opens shows that its code was nobody's, so that is a wrong guess too.
            if (entry.hosts || !refusal.empty()) {
                guesses_.note_wrong(client.address, now);
            }
            if (!refusal.empty()) {
                dismiss(peer, refusal);
            }
        } else if (now - client.arrived > 10s) {
            dismiss(peer, {});
        }
    }
}

std::string Relay::admit(Peer peer, Client& client, const Entry& entry) {
    const auto found = rooms_.find(entry.code);
    if (entry.version != relay_version) {
        return "the relay is of another release of Tethys";
    }
    if (entry.hosts == (found != rooms_.end())) {
        return entry.hosts ? "another room has this code" : "no room has this code";
    }
    Room& room = rooms_.try_emplace(entry.code, Room{peer}).first->second;
    if (entry.hosts) {
        client.flood = {{4000.0, 20'000.0}, {2e6, 4e6}};
    } else if (room.guests.size() >= max_guests) {
        return "the room is full";
    } else {
        room.guests.insert(peer);
        send_to(*transport_, room.host, Arrival{peer});
    }
    client.room = &room;
    newcomers_.erase(peer);
    send_to(*transport_, peer, Admission());
    return {};
}

/// With no reason, the client is free to try again.
void Relay::dismiss(Peer peer, const std::string& reason) {
    const auto client = clients_.extract(peer);
    if (!client) {
        return;
    }
    newcomers_.erase(peer);
    if (!reason.empty()) {
        send_to(*transport_, peer, Dismissal{reason});
    }
    transport_->close(peer);
    Room* const room = client.mapped().room;
    if (room != nullptr && room->host != peer) {
        room->guests.erase(peer);
        send_to(*transport_, room->host, Departure{peer});
    } else if (room != nullptr) {
        while (!room->guests.empty()) {
            dismiss(*room->guests.begin(), "the host has left");
        }
        rooms_.erase(client.mapped().entry.value_or(Entry()).code);
    }
}

}  // namespace tethys::net
