#include "net/memory_network.hpp"

#include <map>
#include <set>

namespace tethys::net {

struct MemoryNetwork::Wires {
    /// By the number of each end. The listener's is `server`.
    std::map<Peer, std::vector<Event>> inboxes;
    /// The addresses of the connections that are whole.
    std::map<Peer, std::string> connected;
    std::set<std::string> cut_off;
    Peer last = server;
};

class MemoryNetwork::End final : public Transport {
public:
    End(std::shared_ptr<Wires> wires, Peer own) : wires_(std::move(wires)), own_(own) {}
    End(const End&) = delete;
    End& operator=(const End&) = delete;

    // NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can.
    ~End() override {
        close(server);
        while (own_ == server && !wires_->connected.empty()) {
            close(wires_->connected.begin()->first);
        }
        wires_->inboxes.erase(own_);
    }

    void poll(Nanoseconds /*now*/, std::vector<Event>& events) override {
        std::vector<Event>& inbox = wires_->inboxes[own_];
        std::ranges::move(inbox, std::back_inserter(events));
        inbox.clear();
    }

    void send(Peer peer, std::string_view bytes, Delivery /*delivery*/) override {
        deliver(peer, Event::Kind::message, bytes);
    }

    void close(Peer peer) override {
        deliver(peer, Event::Kind::left, {});
        wires_->connected.erase(own_ == server ? peer : own_);
    }

    void flush() override {}

private:
    void deliver(Peer peer, Event::Kind kind, std::string_view text) const {
        if (wires_->connected.contains(own_ == server ? peer : own_)) {
            wires_->inboxes[peer].push_back({kind, own_, std::string(text)});
        }
    }

    std::shared_ptr<Wires> wires_;
    Peer own_;
};

MemoryNetwork::MemoryNetwork() : wires_(std::make_shared<Wires>()) {}

std::unique_ptr<Transport> MemoryNetwork::listen() const {
    wires_->inboxes[server] = {{Event::Kind::listening}};
    return std::make_unique<End>(wires_, server);
}

std::unique_ptr<Transport> MemoryNetwork::connect(const std::string& address) const {
    const Peer own = ++wires_->last;
    if (!wires_->cut_off.contains(address) && wires_->inboxes.contains(server)) {
        wires_->connected[own] = address;
        wires_->inboxes[server].push_back({Event::Kind::arrived, own, address});
        wires_->inboxes[own].push_back({Event::Kind::arrived});
    }
    return std::make_unique<End>(wires_, own);
}

void MemoryNetwork::set_cut_off(const std::string& address, bool cut_off) const {
    if (cut_off) {
        wires_->cut_off.insert(address);
        std::erase_if(wires_->connected, [&](const auto& entry) { return entry.second == address; });
    } else {
        wires_->cut_off.erase(address);
    }
}

}  // namespace tethys::net
