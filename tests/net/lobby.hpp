#pragma once

#include <deque>
#include <set>

#include <gmock/gmock.h>

#include <tethys/core/random.hpp>

#include "net/faults.hpp"
#include "net/memory_network.hpp"
#include "support/toy_peer.hpp"

namespace tethys::test {

using namespace std::chrono_literals;
using namespace net;
using testing::HasSubstr;

/// A connection through which a test says what it likes.
struct Stranger {
    void say(const MatchMessage& message) const {
        transport->send(server, encode(message), Delivery::reliable);
    }

    /// True once the other end has closed it.
    bool listen() {
        std::vector<Event> events;
        transport->poll({}, events);
        for (const Event& event : events) {
            dropped = dropped || event.kind == Event::Kind::left;
            if (event.kind == Event::Kind::message) {
                const MatchMessage message = decode(event.text);
                reason =
                    std::holds_alternative<Farewell>(message) ? std::get<Farewell>(message).reason : reason;
            }
        }
        return dropped;
    }

    std::unique_ptr<Transport> transport;
    bool dropped = false;
    std::string reason{};
};

/// Machines on a virtual clock. The first is the host.
struct Lobby : testing::Test {
    ToyPeer& host(std::size_t players, std::string terms = "terms") {
        ToyPeer& peer = add_peer();
        peer.seats = players;
        peer.session = host_session(peer, with_faults(network.listen(), faults, seed),
                                    {ToyPeer::hello(1), players, std::move(terms)});
        return peer;
    }

    ToyPeer& join(const std::function<void(Hello&)>& change = {}) {
        ToyPeer& peer = begin_to_join(change);
        run_until([&] { return !peer.session->roster().seats.empty() || peer.session->outcome(); });
        return peer;
    }

    /// Its address is its index.
    ToyPeer& begin_to_join(const std::function<void(Hello&)>& change = {}) {
        const std::size_t index = peers.size();
        ToyPeer& peer = add_peer();
        peer.seats = peers.front().seats;
        Hello hello = ToyPeer::hello(index + 1);
        if (change) {
            change(hello);
        }
        const auto connect = [this, index] {
            return with_faults(network.connect(std::to_string(index)), faults, seed + index);
        };
        peer.session = join_session(peer, connect, hello, "the test");
        return peer;
    }

    /// One that has a seat, and sends no input unless the test does.
    Stranger sneak_in() {
        Stranger stranger{network.connect("stranger")};
        stranger.say(ToyPeer::hello(99));
        run(100ms);
        stranger.say(Ready());
        run(100ms);
        return stranger;
    }

    void run(Nanoseconds time) {
        for (const Nanoseconds end = now + time; now < end;) {
            now += 16'666'667ns;
            for (std::size_t index = 0; index < peers.size(); ++index) {
                if (!frozen.contains(index)) {
                    peers[index].take_turn(now);
                }
            }
        }
    }

    void run_until(const std::function<bool()>& condition) {
        for (const Nanoseconds end = now + 120s; !condition() && now < end;) {
            run(1ms);
        }
        ASSERT_TRUE(condition());
    }

    void finish_at(Step step) {
        for (const ToyPeer& peer : peers) {
            peer.session->finish_at(step);
        }
        run_until([&] {
            return std::ranges::all_of(peers, [](const ToyPeer& peer) { return !!peer.session->outcome(); });
        });
    }

    Farewell outcome_of(std::size_t index) const {
        return peers[index].session->outcome().value_or(Farewell{Ending::finished, "it goes on"});
    }

    Step steps_of(std::size_t index) const { return std::ssize(peers[index].played); }

    ToyPeer& add_peer() {
        ToyPeer& peer = peers.emplace_back();
        // A key that changes some six times a second.
        peer.next_input = [random = Random(seed + peers.size()), last = std::string("a")]() mutable {
            return last =
                       random.whole_between(1, 10) == 1 ? std::to_string(random.whole_between(1, 99)) : last;
        };
        return peer;
    }

    MemoryNetwork network;
    Faults faults;
    std::uint64_t seed = 0;
    Nanoseconds now = 1h;
    std::deque<ToyPeer> peers;
    std::set<std::size_t> frozen;
};

}  // namespace tethys::test
