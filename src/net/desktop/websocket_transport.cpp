#include <map>
#include <thread>

#include <tethys/core/error.hpp>

#include "net/desktop/socket.hpp"
#include "net/desktop/websocket.hpp"
#include "net/transports.hpp"

namespace tethys::net {
namespace {

using namespace std::chrono_literals;

/// Under the usual limit of 1,024 open files.
constexpr std::size_t most_connections = 1000;
constexpr std::size_t many_connections = 32;
constexpr std::size_t most_from_one_address = 64;
/// Bytes that wait for one peer, and for all.
constexpr std::size_t most_unsent = std::size_t{2} << 20U;
constexpr std::size_t most_unsent_in_all = std::size_t{128} << 20U;

bool is_loopback(const std::string& address) { return address.starts_with("127."); }

class WebSocketTransport final : public Transport {
public:
    WebSocketTransport(Socket listener, Nanoseconds patience)
        : listener_(std::move(listener)), patience_(patience) {}

    explicit WebSocketTransport(const Address& address) {
        links_.try_emplace(server, Socket::connect(address), server, address).first->second.connecting = true;
    }

    WebSocketTransport(const WebSocketTransport&) = delete;
    WebSocketTransport& operator=(const WebSocketTransport&) = delete;

    // NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can.
    ~WebSocketTransport() override {
        listener_.reset();
        std::erase_if(links_, [](const auto& entry) { return !entry.second.stream.has_opened(); });
        for (auto& [peer, link] : links_) {
            link.stream.close();
        }
        patience_ = 10ms;
        std::vector<Event> unheard;
        const SteadyClock clock;
        for (const Nanoseconds end = clock.now() + 500ms; !links_.empty() && clock.now() < end;) {
            WebSocketTransport::flush();
            WebSocketTransport::poll(now_, unheard);
        }
    }

    void poll(Nanoseconds now, std::vector<Event>& events) override {
        now_ = now;
        watches_.clear();
        for (const auto& [peer, link] : links_) {
            watches_.push_back({link.socket.handle(), !link.stream.outgoing.empty()});
        }
        const bool accepts = listener_ && links_.size() < most_connections;
        if (accepts) {
            watches_.push_back({listener_->handle()});
        }
        // Each look costs as much as there are sockets, so a busy server lets a few messages gather.
        if (links_.size() > many_connections) {
            std::this_thread::sleep_for(std::min<Nanoseconds>(patience_, 1ms));
        }
        wait_for_sockets(watches_, patience_);
        for (std::size_t index = 0; auto& [peer, link] : links_) {
            serve(peer, link, watches_[index++], events);
        }
        std::erase_if(links_, [](const auto& entry) { return entry.second.over; });
        if (accepts && watches_.back().readable) {
            accept(*listener_);
        }
    }

    void send(Peer peer, std::string_view bytes, Delivery /*delivery*/) override {
        if (const auto found = links_.find(peer); found != links_.end()) {
            found->second.stream.send(bytes);
        }
    }

    void close(Peer peer) override {
        if (const auto found = links_.find(peer); found != links_.end()) {
            found->second.stream.close();
            found->second.is_known = false;
        }
    }

    void flush() override {
        std::size_t unsent = 0;
        for (auto& [peer, link] : links_) {
            std::string& bytes = link.stream.outgoing;
            const bool broken = !link.connecting && !bytes.empty() && !link.socket.write(bytes);
            unsent += bytes.size();
            if (broken || bytes.size() > (unsent > most_unsent_in_all ? max_message_bytes : most_unsent)) {
                link.stream.close();
                bytes.clear();
            }
            if (bytes.empty() && bytes.capacity() > max_message_bytes) {
                bytes.shrink_to_fit();
            }
            // Closing the socket at once could make the system throw away what the peer has yet to read.
            if (bytes.empty() && link.stream.is_closed() && !std::exchange(link.has_stopped, true)) {
                link.socket.stop_writing();
            }
        }
    }

private:
    struct Link {
        Link(Socket its_socket, Peer peer, const std::optional<Address>& server_address)
            : socket(std::move(its_socket)),
              stream(peer, server_address),
              is_known(server_address.has_value()) {}

        Socket socket;
        WebSocket stream;
        /// The owner is to be told when it ends.
        bool is_known;
        std::string address;
        bool connecting = false;
        bool has_stopped = false;
        bool over = false;
        /// When it began, or was last heard while it was open.
        std::optional<Nanoseconds> heard;
        Nanoseconds pinged{};
    };

    bool has_room_for(const std::string& address) const {
        const auto is_from_there = [&](const auto& entry) { return entry.second.address == address; };
        // All that a proxy on this machine passes on comes from loopback.
        return is_loopback(address) ||
               static_cast<std::size_t>(std::ranges::count_if(links_, is_from_there)) < most_from_one_address;
    }

    void accept(const Socket& listener) {
        for (int count = 0; count < 64 && links_.size() < most_connections; ++count) {
            auto accepted = listener.accept();
            if (!accepted) {
                return;
            }
            if (has_room_for(accepted->second)) {
                ++last_;
                links_.try_emplace(last_, std::move(accepted->first), last_, std::nullopt)
                    .first->second.address = accepted->second;
            }
        }
    }

    void serve(Peer peer, Link& link, const SocketWatch& watch, std::vector<Event>& events) {
        link.connecting = link.connecting && !watch.writable;
        if (watch.readable) {
            link.over = !link.socket.read(link.stream.incoming, max_message_bytes);
            const bool was_open = link.stream.has_opened();
            const std::size_t first = events.size();
            link.stream.read(now_, events);
            if (!was_open && link.stream.has_opened()) {
                introduce(link, events[first]);
            }
        }
        if (!link.heard || (watch.readable && link.stream.has_opened() && !link.stream.is_closed())) {
            link.heard = now_;
        }
        const Nanoseconds silence = now_ - link.heard.value_or(now_);
        const bool is_open = link.stream.has_opened() && !link.stream.is_closed();
        link.over = link.over || silence > (is_open ? 40s : 10s);
        // That also keeps a proxy from closing a quiet lobby.
        if (silence > 10s && now_ - link.pinged > 10s) {
            link.pinged = now_;
            link.stream.ping();
        }
        if ((link.over || link.stream.is_closed()) && std::exchange(link.is_known, false)) {
            events.push_back({Event::Kind::left, peer});
        }
    }

    /// Only a proxy on this machine is believed about the address.
    void introduce(Link& link, Event& arrival) const {
        link.is_known = true;
        if (is_loopback(link.address) && !arrival.text.empty()) {
            link.over = link.over || !has_room_for(arrival.text);
            link.address = arrival.text;
        }
        arrival.text = link.address;
    }

    std::optional<Socket> listener_;
    Nanoseconds patience_{};
    Nanoseconds now_{};
    Peer last_ = server;
    std::map<Peer, Link> links_;
    std::vector<SocketWatch> watches_;
};

}  // namespace

std::unique_ptr<Transport> connect_websocket(const Address& address) {
    if (address.kind == Address::Kind::secure_relay) {
        throw Error(ErrorCode::unsupported,
                    "only a page can use wss://, as Tethys has no TLS of its own: give the "
                    "same relay's ws:// address");
    }
    return std::make_unique<WebSocketTransport>(address);
}

std::unique_ptr<Transport> listen_for_websockets(Address& address, Nanoseconds patience) {
    return std::make_unique<WebSocketTransport>(Socket::listen(address), patience);
}

}  // namespace tethys::net
