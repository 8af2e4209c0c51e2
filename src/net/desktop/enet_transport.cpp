#include <map>

#include "net/transports.hpp"

// Last, as on Windows it brings macros.
#include "net/desktop/enet_address.hpp"

namespace tethys::net {
namespace {

using namespace std::chrono_literals;

class EnetTransport final : public Transport {
public:
    /// It listens if it has an address of its own.
    EnetTransport(const ENetAddress* own, std::size_t most_peers)
        : host_(enet_host_create(own, most_peers, 1, 0, 0)), listens_(own != nullptr) {
        if (host_) {
            // Above the longest message, as ENet would ignore a longer one, and its sender should be dropped.
            host_->maximumPacketSize = 4 * max_message_bytes;
            host_->maximumWaitingData = 8 * max_message_bytes;
            host_->duplicatePeers = most_peers / 2;
        }
    }
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;

    ~EnetTransport() override {
        if (!host_) {
            return;
        }
        const std::span peers(host_->peers, host_->peerCount);
        for (ENetPeer& peer : peers) {
            enet_peer_disconnect_later(&peer, 0);
        }
        const auto is_gone = [](const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTED; };
        const SteadyClock clock;
        for (const Nanoseconds end = clock.now() + 500ms;
             clock.now() < end && !std::ranges::all_of(peers, is_gone);) {
            if (ENetEvent event{}; enet_host_service(host_.get(), &event, 5) > 0) {
                enet_packet_destroy(event.packet);
            }
        }
    }

    /// Null if it could not be made.
    ENetHost* host() const { return host_.get(); }
    void announce(Event event) { waiting_.push_back(std::move(event)); }

    void poll(Nanoseconds /*now*/, std::vector<Event>& events) override {
        // So that a flood cannot keep the game from its next frame.
        constexpr int most_events = 4096;
        std::ranges::move(std::exchange(waiting_, {}), std::back_inserter(events));
        ENetEvent event{};
        for (int count = 0; count < most_events && enet_host_service(host_.get(), &event, 0) > 0; ++count) {
            take(event, events);
            enet_packet_destroy(event.packet);
        }
    }

    void send(Peer peer, std::string_view bytes, Delivery delivery) override {
        const auto found = peers_.find(peer);
        if (found == peers_.end()) {
            return;
        }
        ENetPacket* const packet = enet_packet_create(
            bytes.data(), bytes.size(),
            delivery == Delivery::fast ? ENET_PACKET_FLAG_UNSEQUENCED : ENET_PACKET_FLAG_RELIABLE);
        if (packet != nullptr && enet_peer_send(found->second, 0, packet) != 0) {
            enet_packet_destroy(packet);
        }
    }

    void close(Peer peer) override {
        if (const auto closed = peers_.extract(peer)) {
            numbers_.erase(closed.mapped());
            // One that never answers must not keep its place for long.
            enet_peer_timeout(closed.mapped(), 0, 1000, 3000);
            enet_peer_disconnect_later(closed.mapped(), 0);
        }
    }

    void flush() override { enet_host_flush(host_.get()); }

private:
    struct Destroy {
        void operator()(ENetHost* host) const { enet_host_destroy(host); }
    };

    void take(const ENetEvent& event, std::vector<Event>& events) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            const Peer number = listens_ ? ++last_ : server;
            peers_[number] = event.peer;
            numbers_[event.peer] = number;
            // By default ENet drops fast messages when the round trip varies, which would only cause
            // rollbacks.
            event.peer->packetThrottleDeceleration = 0;
            // A machine answers nothing while it loads the game. The sessions know how long to wait.
            enet_peer_timeout(event.peer, 0, 60'000, 60'000);
            events.push_back({Event::Kind::arrived, number, text_of(event.peer->address)});
            return;
        }
        const auto known = numbers_.find(event.peer);
        if (known == numbers_.end()) {
            return;
        }
        const Peer number = known->second;
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            events.push_back(
                {Event::Kind::message, number,
                 std::string(reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength)});
        } else {
            events.push_back({Event::Kind::left, number});
            peers_.erase(number);
            numbers_.erase(known);
        }
    }

    std::unique_ptr<ENetHost, Destroy> host_;
    bool listens_;
    Peer last_ = server;
    std::map<Peer, ENetPeer*> peers_;
    std::map<const ENetPeer*, Peer> numbers_;
    std::vector<Event> waiting_;
};

}  // namespace

std::unique_ptr<Transport> listen_directly(const Address& address) {
    constexpr std::size_t most_peers = 128;
    const ENetAddress own = resolve(address);
    auto transport = std::make_unique<EnetTransport>(&own, most_peers);
    if (transport->host() == nullptr) {
        throw listening_error(address);
    }
    Address place = address;
    place.port = transport->host()->address.port;
    transport->announce({Event::Kind::listening, server, place.to_text()});
    return transport;
}

std::unique_ptr<Transport> connect_directly(const Address& address) {
    const ENetAddress theirs = resolve(address);
    auto transport = std::make_unique<EnetTransport>(nullptr, 1);
    if (transport->host() == nullptr || enet_host_connect(transport->host(), &theirs, 1, 0) == nullptr) {
        throw Error(ErrorCode::platform,
                    fmt::format("cannot connect to {}: {}", address.to_text(), last_socket_error()));
    }
    return transport;
}

}  // namespace tethys::net
