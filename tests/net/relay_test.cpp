#include "net/lobby.hpp"
#include "net/relay.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Relaying : testing::Test {
    using Client = std::unique_ptr<Transport>;

    Client enter(bool hosts, const std::string& code) {
        Client client = through_relay(network.connect("somewhere"), {.hosts = hosts, .code = code}, "relay");
        EXPECT_THAT(news(client), IsEmpty());
        return client;
    }

    /// After a turn of the relay.
    std::vector<std::string> news(const Client& client) {
        constexpr std::array words{"listening", "arrived", "message", "left", "failed"};
        relay.update(now);
        std::vector<Event> events;
        client->poll(now, events);
        std::vector<std::string> lines;
        lines.reserve(events.size());
        for (const Event& event : events) {
            lines.push_back(words.at(static_cast<int>(event.kind)) +
                            (" " + std::to_string(event.peer) + " ") + event.text);
        }
        return lines;
    }

    Client admitted(bool hosts, const std::string& code) {
        Client client = enter(hosts, code);
        EXPECT_THAT(news(client), ElementsAre(hosts ? "listening 0 relay" : "arrived 0 relay"));
        return client;
    }

    MemoryNetwork network;
    Relay relay{network.listen()};
    Nanoseconds now = 1h;
};

TEST_F(Relaying, PassesMessagesBothWays) {
    const Client host = admitted(true, "a");
    const Client guest = admitted(false, "a");
    guest->send(server, "hello", Delivery::fast);
    EXPECT_THAT(news(host), ElementsAre("arrived 2 ", "message 2 hello"));

    host->send(2, "welcome", Delivery::fast);
    EXPECT_THAT(news(guest), ElementsAre("message 0 welcome"));
}

TEST_F(Relaying, AGuestCannotSpeakAsAnother) {
    const Client host = admitted(true, "a");
    const Client first = admitted(false, "a");
    const Client second = admitted(false, "a");
    news(host);
    second->send(2, "forged", Delivery::fast);

    EXPECT_THAT(news(host), ElementsAre("message 3 forged"));
    EXPECT_THAT(news(first), IsEmpty());
}

TEST_F(Relaying, AHostReachesNobodyInAnotherRoom) {
    const Client host = admitted(true, "a");
    const Client guest = admitted(false, "a");
    const Client other = admitted(true, "b");
    other->send(2, "psst", Delivery::fast);
    other->close(2);

    EXPECT_THAT(news(guest), IsEmpty());
}

TEST_F(Relaying, ACodeOpensOneRoom) {
    const Client host = admitted(true, "a");

    EXPECT_THAT(news(enter(true, "a")), testing::Contains("failed 0 relay: another room has this code"));
    EXPECT_THAT(news(enter(false, "b")), testing::Contains("failed 0 relay: no room has this code"));
}

TEST_F(Relaying, ARoomEndsWithItsHost) {
    Client host = admitted(true, "a");
    const Client guest = admitted(false, "a");
    host.reset();

    EXPECT_THAT(news(guest), testing::Contains("failed 0 relay: the host has left"));
    EXPECT_EQ(relay.rooms(), 0);
}

TEST_F(Relaying, AGuestThatFloodsIsDroppedAndItsRoomStays) {
    const Client host = admitted(true, "a");
    const Client guest = admitted(false, "a");
    for (int count = 0; count < 100; ++count) {
        guest->send(server, std::string(8000, 'x'), Delivery::fast);
    }

    EXPECT_THAT(news(guest), testing::Contains("failed 0 relay: this machine has sent too much"));
    EXPECT_EQ(news(host).back(), "left 2 ");
    EXPECT_EQ(relay.rooms(), 1);
}

TEST_F(Relaying, GuestsWhoFloodTogetherAreDroppedAndAModestOneStays) {
    const Client host = admitted(true, "a");
    const Client modest = admitted(false, "a");
    std::vector<Client> flooders(8);
    std::ranges::generate(flooders, [this] { return admitted(false, "a"); });
    for (const Client& flooder : flooders) {
        for (int count = 0; count < 60; ++count) {
            flooder->send(server, std::string(8000, 'x'), Delivery::fast);
        }
    }
    modest->send(server, "input", Delivery::fast);
    const std::vector<std::string> lines = news(host);

    EXPECT_LT(lines.size() * 8000, std::size_t{2} << 20U);
    EXPECT_THAT(lines, testing::Contains("message 2 input"));
}

TEST_F(Relaying, OpeningARoomCountsAsAGuess) {
    for (int guess = 0; guess < 8; ++guess) {
        admitted(true, std::to_string(guess));
    }

    EXPECT_THAT(news(enter(true, "another")), IsEmpty());
}

TEST_F(Relaying, AGuestsLongMessageIsNotPassedOn) {
    const Client host = admitted(true, "a");
    const Client guest = admitted(false, "a");
    guest->send(server, std::string(9000, 'x'), Delivery::fast);

    EXPECT_THAT(news(host), ElementsAre("arrived 2 ", "left 2 "));
}

TEST_F(Relaying, AfterEightWrongCodesAnAddressMustWait) {
    const Client host = admitted(true, "a");
    now += 1s;
    for (int guess = 0; guess < 8; ++guess) {
        EXPECT_THAT(news(enter(false, "wrong")), testing::Not(IsEmpty()));
    }
    const Client guest = enter(false, "a");
    EXPECT_THAT(news(guest), IsEmpty());

    now += 250ms;
    EXPECT_THAT(news(guest), ElementsAre("arrived 0 relay"));
}

}  // namespace
}  // namespace tethys::test
