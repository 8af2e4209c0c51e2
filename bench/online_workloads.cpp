#include <atomic>
#include <cmath>
#include <stdexcept>
#include <thread>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driven_match.hpp>

#include "core/processor_time.hpp"
#include "host/online/match.hpp"
#include "memory.hpp"
#include "net/relay.hpp"
#include "net/transports.hpp"
#include "workloads.hpp"

namespace bench {

namespace {

using namespace tethys;
using namespace std::chrono_literals;

struct Traffic {
    /// In bytes a second, to one peer.
    double host = 0.0;
    double guest = 0.0;
    /// Of one machine's turn, in milliseconds.
    double turn = 0.0;
};

/// The kickabout on a bad network. Each player presses keys at random, or else moves a stick in every step.
Traffic play_kickabout(int players, bool with_sticks) {
    constexpr int frames = 1200;
    testing::DrivenMatch match([] { return std::make_unique<ScriptHost>(); },
                               {.players = players,
                                .faults = "delay=150,jitter=30,loss=10",
                                .machine = {.folders = {TETHYS_BENCH "/../examples/kickabout"},
                                            .random_input = with_sticks ? std::nullopt : std::optional(1)}});
    const auto sent_by = [&](int index) {
        const detail::EngineState& side = detail::EngineState::of(match.machine(index).host().engine());
        return static_cast<double>(side.online->match->session()->traffic().sent);
    };
    const Traffic before{sent_by(0), sent_by(1)};
    const Nanoseconds began = SteadyClock().now();
    for (int frame = 0; frame < frames; ++frame) {
        for (int index = 0; index < players && with_sticks; ++index) {
            const float turn = 0.05F * static_cast<float>(frame + 20 * index);
            match.machine(index).set_axis(GamepadAxis::left_x, 0.9F * std::cos(turn));
            match.machine(index).set_axis(GamepadAxis::left_y, 0.9F * std::sin(turn));
        }
        match.machine(0).advance_frames(1);
    }
    const Traffic traffic{(sent_by(0) - before.host) * 60.0 / frames / (players - 1),
                          (sent_by(1) - before.guest) * 60.0 / frames,
                          to_milliseconds(SteadyClock().now() - began) / frames / players};
    match.finish();
    return traffic;
}

std::vector<Time> measure_traffic(Effort /*effort*/) {
    const Traffic keys = play_kickabout(4, false);
    const Traffic sticks = play_kickabout(4, true);
    return {{"tethys", keys.host},
            {"guest", keys.guest},
            {"host_sticks", sticks.host},
            {"guest_sticks", sticks.guest},
            {"host_8_keys", play_kickabout(8, false).host},
            {"host_8_sticks", play_kickabout(8, true).host},
            {"ms_a_frame", keys.turn}};
}

/// The clients of a relay, each of which sends a message in every step.
class Rooms {
public:
    Rooms(const net::Address& relay, int count) {
        for (int index = 0; index < 2 * count; ++index) {
            const net::Entry entry{.hosts = index % 2 == 0, .code = std::to_string(index / 2)};
            clients_.push_back({net::through_relay(net::connect_websocket(relay), entry, {})});
            while (!clients_.back().admitted) {
                listen(clients_.back());
            }
        }
        for (Client& client : clients_) {
            listen(client);
        }
    }

    void play(int steps) {
        const std::string message(60, 'x');
        const auto began = std::chrono::steady_clock::now();
        for (int step = 0; step < steps; ++step) {
            for (std::size_t index = 0; index < clients_.size(); ++index) {
                // Spread over the step, as real players are, so that the relay cannot take them in a few
                // batches.
                std::this_thread::sleep_until(began + 16'666'667ns * step +
                                              16'666'667ns * index / clients_.size());
                clients_[index].transport->send(clients_[index].other, message, net::Delivery::fast);
                ++sent_;
                listen(clients_[index]);
            }
        }
    }

    void require_all_delivered() {
        for (int left = 100; left > 0 && received_ < sent_; --left) {
            std::this_thread::sleep_for(10ms);
            std::ranges::for_each(clients_, [this](Client& client) { listen(client); });
        }
        if (received_ != sent_) {
            throw std::runtime_error("the relay has not passed every message on");
        }
    }

private:
    struct Client {
        std::unique_ptr<net::Transport> transport;
        bool admitted = false;
        net::Peer other = net::server;
    };

    void listen(Client& client) {
        using enum net::Event::Kind;
        events_.clear();
        client.transport->poll(SteadyClock().now(), events_);
        client.transport->flush();
        for (const net::Event& event : events_) {
            if (event.kind == left || event.kind == failed) {
                throw std::runtime_error("the relay has dropped a client: " + event.text);
            }
            client.admitted = true;
            client.other = event.peer;
            received_ += event.kind == message ? 1 : 0;
        }
    }

    std::vector<Client> clients_;
    std::vector<net::Event> events_;
    std::int64_t sent_ = 0;
    std::int64_t received_ = 0;
};

/// Gives each client an address of its own, as one address may open only a few rooms at once.
class ManyAddresses final : public net::Transport {
public:
    explicit ManyAddresses(std::unique_ptr<net::Transport> inner) : inner_(std::move(inner)) {}

    void poll(Nanoseconds now, std::vector<net::Event>& events) override {
        inner_->poll(now, events);
        for (net::Event& event : events) {
            if (event.kind == net::Event::Kind::arrived) {
                event.text = std::to_string(event.peer);
            }
        }
    }

    void send(net::Peer peer, std::string_view bytes, net::Delivery delivery) override {
        inner_->send(peer, bytes, delivery);
    }
    void close(net::Peer peer) override { inner_->close(peer); }
    void flush() override { inner_->flush(); }

private:
    std::unique_ptr<net::Transport> inner_;
};

std::vector<Time> measure_relay(Effort effort) {
    net::Address address = net::Address::parse("127.0.0.1:0");
    net::Relay relay(std::make_unique<ManyAddresses>(net::listen_for_websockets(address, 100ms)));
    std::atomic<Nanoseconds> busy{};
    const std::jthread serving([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            relay.update(SteadyClock().now());
            busy = detail::processor_time();
        }
    });
    Rooms rooms(net::Address::parse("ws://" + address.to_text()), 200);
    rooms.play(30);

    const int steps = std::max(static_cast<int>(60.0 * effort.seconds), 30);
    const Nanoseconds began = SteadyClock().now();
    const Nanoseconds busy_before = busy;
    const double bytes_before = bytes_in_use();
    rooms.play(steps);
    const double step = to_milliseconds(SteadyClock().now() - began) / steps;
    const double work = to_milliseconds(busy.load() - busy_before) / steps;
    rooms.require_all_delivered();
    return {{"tethys", work}, {"step", step}, {"bytes_grown", bytes_in_use() - bytes_before}};
}

}  // namespace

std::vector<Workload> online_workloads() { return {{"traffic", measure_traffic}, {"relay", measure_relay}}; }

}  // namespace bench
