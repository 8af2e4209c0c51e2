#include "messages.hpp"

#include <array>

#include "assets/files.hpp"
#include "host/online/terms.hpp"
#include "input/player_input.hpp"
#include "net/desktop/handshake.hpp"
#include "net/desktop/websocket.hpp"
#include "net/memory_network.hpp"
#include "net/relay.hpp"
#include "support/toy_peer.hpp"

namespace {

using namespace tethys;
using namespace tethys::net;
using namespace std::chrono_literals;

enum class Target : std::uint8_t { host, newcomer, guest, relay_host, relay_guest, websocket, values, count };

void say(Transport& transport, Peer peer, const MatchMessage& message) {
    transport.send(peer, encode(message), Delivery::reliable);
}

/// Each of its ends has a connection whose other end is the fuzzer's.
class Ends {
public:
    Ends() {
        host_.seats = honest_.seats = 3;
        host_.session = host_session(host_, to_host_.listen(), {test::ToyPeer::hello(1), 3, "terms"});
        honest_.session =
            join_session(honest_, [this] { return to_host_.connect(); }, test::ToyPeer::hello(2), "");
        guest_.session =
            join_session(guest_, [this] { return to_guest_.connect(); }, test::ToyPeer::hello(2), "");
        as_guest_ = to_host_.connect();
        as_newcomer_ = to_host_.connect();
        say(*as_guest_, server, test::ToyPeer::hello(3));
        say(*as_host_, 1, Piece{"terms", true});
        say(*as_host_, 1, Roster{1, true, {{}, {}}, 0, 1, 0});
        send_to(*room_host_, server, Entry{.hosts = true, .code = "a"});
        pass(3);
        say(*as_guest_, server, Ready());
        pass(3);
        websocket_.incoming = handshake_request(Address::parse("ws://a"), random_handshake_key());
    }

    void give(Target target, std::string_view bytes) {
        const std::array transports{as_guest_.get(), as_newcomer_.get(), as_host_.get(), room_host_.get(),
                                    room_guest_.get()};
        if (target < Target::websocket) {
            transports.at(static_cast<std::size_t>(target))
                ->send(target == Target::guest ? 1 : server, bytes, Delivery::reliable);
        } else if (target == Target::websocket) {
            std::vector<Event> events;
            websocket_.incoming += bytes;
            websocket_.read(now_, events);
        } else {
            read_values(bytes);
        }
    }

    void pass(int turns) {
        for (; turns > 0; --turns) {
            now_ += 50ms;
            host_.take_turn(now_);
            honest_.take_turn(now_);
            guest_.take_turn(now_);
            relay_.update(now_);
        }
    }

    /// Only a desync may have ended the match of the others.
    bool has_spared_the_others() const {
        return honest_.session->outcome().value_or(Farewell{Ending::desync}).ending == Ending::desync;
    }

private:
    static void read_values(std::string_view bytes) {
        refusal_in(bytes, reply_to_handshake(bytes).forwarded_for);
        try {
            const std::string again = detail::PlayerInput::decode(bytes).encode();
            if (again.size() > bytes.size()) {
                throw std::logic_error("an input has grown");
            }
        } catch (const Error&) {
            detail::Terms::decode(bytes);
        }
    }

    Nanoseconds now_{};
    MemoryNetwork to_host_;
    MemoryNetwork to_guest_;
    MemoryNetwork to_relay_;
    std::unique_ptr<Transport> as_host_ = to_guest_.listen();
    Relay relay_{to_relay_.listen()};
    std::unique_ptr<Transport> room_host_ = to_relay_.connect();
    std::unique_ptr<Transport> room_guest_ = to_relay_.connect();
    std::unique_ptr<Transport> as_guest_;
    std::unique_ptr<Transport> as_newcomer_;
    test::ToyPeer host_;
    test::ToyPeer honest_;
    test::ToyPeer guest_;
    WebSocket websocket_{1, std::nullopt};
};

/// One of each message, for libFuzzer to start from.
std::string sample_of_messages() {
    std::string sample;
    const auto add = [&](Target target, const auto& value) {
        std::string bytes;
        detail::ByteWriter{bytes}(value);
        bytes.erase(0, std::same_as<decltype(value), const std::string&> ? 1 : 0);
        sample += {static_cast<char>(target), static_cast<char>(bytes.size())};
        sample += bytes;
    };
    const Stream inputs{2, 0, {{20, "a"}, {9, ""}}};
    add(Target::newcomer, encode(test::ToyPeer::hello(4)));
    add(Target::newcomer, encode(Ready()));
    for (const MatchMessage& message :
         std::array<MatchMessage, 5>{inputs, Resume(), Progress{9, 1, 2, {inputs}, {1, 1, 1}, Check{2, 2, 0}},
                                     Probe{1, 0, 256, {1, 2}}, Finding{1, 3, "v"}}) {
        add(Target::host, encode(message));
    }
    for (const MatchMessage& message :
         std::array<MatchMessage, 6>{Stream{0, 0, {{30, "a"}}}, Progress{9, 1, 2, {{1, 0, {{9, "b"}}}}},
                                     Roster{1, true, {{"a"}, {}}, 0, 1, 5}, Hashes{0, {1, 2}},
                                     Probe{1, 0, 1, {1}}, Farewell{Ending::desync}}) {
        add(Target::guest, encode(message));
    }
    add(Target::relay_guest, RelayMessage(Entry{.code = "a"}));
    add(Target::relay_guest, RelayMessage(Parcel{0, "a"}));
    add(Target::relay_host, RelayMessage(Parcel{2, "b"}));
    add(Target::relay_host, RelayMessage(Departure{2}));
    add(Target::websocket, std::string("\x02\x81maska\x89\x80mask\x80\x81maskb\x88\x80mask"));
    add(Target::values,
        detail::PlayerInput{true, {{1, true}}, 1, "n", Command{0, "c", Properties({{"a", 1}})}}.encode());
    add(Target::values, detail::Terms{.arguments = {"a"}, .files = {{1, 2}}}.encode());
    return sample;
}

}  // namespace

void fuzz_messages(std::string_view bytes) {
    [[maybe_unused]] static const bool seeded =
        (detail::write_file("seed.messages", sample_of_messages()), true);
    Ends ends;
    for (int left = 40; left > 0 && bytes.size() >= 2; --left) {
        const auto head = static_cast<std::uint8_t>(bytes[0]);
        const std::string_view message = bytes.substr(2, static_cast<std::uint8_t>(bytes[1]));
        bytes.remove_prefix(2 + message.size());
        ends.give(static_cast<Target>(head % 8 % static_cast<int>(Target::count)), message);
        ends.pass(1 + head / 64 * 20);
    }
    if (!ends.has_spared_the_others()) {
        throw std::logic_error("a stranger has ended the match of the others");
    }
}
