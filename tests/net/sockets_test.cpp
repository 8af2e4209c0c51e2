// The real transports, on loopback.

#include <thread>

#include "net/desktop/handshake.hpp"
#include "net/desktop/socket.hpp"
#include "net/desktop/websocket.hpp"
#include "net/lobby.hpp"
#include "net/transports.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

struct End {
    std::unique_ptr<Transport> transport;
    std::vector<Event> events{};

    bool has(Event::Kind kind) const { return std::ranges::count(events, kind, &Event::kind) > 0; }
};

struct Sockets : testing::TestWithParam<bool> {
    Sockets() {
        if (GetParam()) {
            listener.transport = listen_for_websockets(address, 0ms);
            address.kind = Address::Kind::relay;
            address.path = "/";
        } else {
            listener.transport = listen_directly(address);
            run_until([this] { return listener.has(Event::Kind::listening); });
            address = Address::parse(listener.events.at(0).text);
        }
    }

    Peer connect() {
        client.transport = GetParam() ? connect_websocket(address) : connect_directly(address);
        run_until([this] { return listener.has(Event::Kind::arrived) && client.has(Event::Kind::arrived); });
        return listener.events.back().peer;
    }

    void run_until(const std::function<bool()>& condition) {
        for (int left = 20'000; left > 0 && !condition(); --left) {
            for (End* const end : {&listener, &client}) {
                if (end->transport) {
                    end->transport->poll(SteadyClock().now(), end->events);
                    end->transport->flush();
                }
            }
            std::this_thread::sleep_for(1ms);
        }
        ASSERT_TRUE(condition());
    }

    Address address = Address::parse("127.0.0.1:0");
    End listener;
    End client;
};

TEST_P(Sockets, CarryALongMessageAndThenTheClose) {
    const Peer peer = connect();
    EXPECT_EQ(listener.events.back().text, "127.0.0.1");
    std::string message(max_message_bytes, 'a');
    message.back() = '\0';
    listener.transport->send(peer, message, Delivery::reliable);
    listener.transport->close(peer);
    run_until([this] { return client.has(Event::Kind::left); });

    ASSERT_EQ(client.events.size(), 3);
    EXPECT_TRUE(client.events[1].text == message);
}

TEST_P(Sockets, AListenerHearsAClientAndItsLeaving) {
    connect();
    client.transport->send(server, "hello", Delivery::reliable);
    client.transport->close(server);
    run_until([this] { return listener.has(Event::Kind::left); });

    EXPECT_EQ(listener.events.at(listener.events.size() - 2).text, "hello");
}

TEST_P(Sockets, APortThatIsTakenIsNamed) {
    Address same = Address::parse("127.0.0.1:" + std::to_string(address.port));

    EXPECT_ERROR(GetParam() ? listen_for_websockets(same, 0ms) : listen_directly(same), platform,
                 "cannot listen on " + same.to_text());
}

INSTANTIATE_TEST_SUITE_P(Transports, Sockets, testing::Bool(),
                         [](const auto& which) { return which.param ? "WebSocket" : "ENet"; });

struct WebSockets : Sockets {};

TEST_P(WebSockets, AMessageOverTheLimitEndsTheConnection) {
    connect();
    client.transport->send(server, std::string(max_message_bytes + 1, 'a'), Delivery::reliable);
    run_until([this] { return listener.has(Event::Kind::left); });

    EXPECT_FALSE(listener.has(Event::Kind::message));
}

TEST(WebSocketServer, EndsAMessageOfTooManyFragments) {
    const auto is_closed_by = [](int fragments) {
        WebSocket stream(1, std::nullopt);
        stream.incoming = handshake_request(Address::parse("ws://a"), random_handshake_key());
        for (int index = 0; index < fragments; ++index) {
            // Binary or continued, masked with zeros, and one byte long.
            stream.incoming += std::string{index == 0 ? '\2' : '\0', '\x81', 0, 0, 0, 0, 'a'};
        }
        std::vector<Event> events;
        stream.read({}, events);
        return stream.is_closed();
    };

    EXPECT_FALSE(is_closed_by(64));
    EXPECT_TRUE(is_closed_by(65));
}

TEST_P(WebSockets, AClientTakesAnyNumberOfMessages) {
    const Peer peer = connect();
    for (int count = 0; count < 40'000; ++count) {
        listener.transport->send(peer, "a", Delivery::fast);
    }
    run_until([this] { return client.events.size() > 40'000 || client.has(Event::Kind::left); });

    EXPECT_FALSE(client.has(Event::Kind::left));
}

TEST_P(WebSockets, AnEndlessHandshakeIsCutOff) {
    const Socket socket = Socket::connect(address);
    std::string head = "GET / HTTP/1.1\r\nX: " + std::string(20'000, 'a');
    std::array watches{SocketWatch{socket.handle(), true}};
    run_until([&] {
        wait_for_sockets(watches, 0ms);
        return watches[0].readable || (watches[0].writable && !head.empty() && !socket.write(head));
    });

    std::string answer;
    EXPECT_FALSE(socket.read(answer, 100));
    EXPECT_FALSE(listener.has(Event::Kind::arrived));
}

TEST_P(WebSockets, ADesktopSaysThatItHasNoTls) {
    EXPECT_ERROR(connect_websocket(Address::parse("wss://127.0.0.1")), unsupported,
                 "only a page can use wss://");
}

INSTANTIATE_TEST_SUITE_P(Only, WebSockets, testing::Values(true));

}  // namespace
}  // namespace tethys::test
