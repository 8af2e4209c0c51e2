#include "net/address.hpp"
#include "net/desktop/handshake.hpp"
#include "net/lobby.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using namespace std::string_literals;

TEST(Address, IsAPortAHostWithAPortOrARelaysUrl) {
    EXPECT_EQ(Address::parse("7777").to_text(), "7777");
    EXPECT_EQ(Address::parse(" Example.ORG:7777\r\n").to_text(), "example.org:7777");
    EXPECT_EQ(Address::parse("WS://10.0.0.1").to_text(), "ws://10.0.0.1:80");
    EXPECT_EQ(Address::parse("wss://example.org/Relay?a=1").to_text(), "wss://example.org:443/Relay?a=1");
}

TEST(Address, AWrongOneIsRefusedWithTheRightForm) {
    for (const char* const text : {"", "example.org", "a:70000", "a:-1", "a:1x", "http://a:1", "ws://",
                                   "[::1]:7", "ws://a/b c", "ws://a/b\r\nCookie: 1", "a b:7"}) {
        EXPECT_ERROR(Address::parse(text), invalid_argument, "it should be like 192.168.1.20:7777") << text;
    }
}

TEST(Code, IgnoresLetterCaseAndTheSpaceAroundIt) {
    EXPECT_EQ(normal_code(" AbC7\n"), "abc7");
    EXPECT_ERROR(normal_code("  "), invalid_argument, "1 to 64 bytes");
    EXPECT_ERROR(normal_code(std::string(65, 'a')), invalid_argument, "1 to 64 bytes");
}

TEST(Code, ARandomOneIsNewEachTime) {
    EXPECT_EQ(random_code().size(), 8);
    EXPECT_NE(random_code(), random_code());
}

TEST(PlainText, HasNoControlsAndNoBrokenCharacters) {
    EXPECT_EQ(plain_text("迷宮 é", 10), "迷宮 é");
    EXPECT_EQ(plain_text("a\nb\x7F\xC2\x9B!", 10), "a?b?\?!");
    EXPECT_EQ(plain_text("a\0b"s, 10), "a?b");
    EXPECT_EQ(plain_text("a\xFF\xC2", 10), "a??");
    EXPECT_EQ(plain_text("ééé", 2), "éé");
}

TEST(Faults, AreReadInAnyOrder) {
    EXPECT_EQ(Faults::parse("loss=2.5, Delay = 150"), (Faults{150ms, 0ms, 0.025}));
    for (const char* const text : {"lag=1", "delay", "delay=-1", "delay=1ms", "loss=91", "jitter=nan"}) {
        EXPECT_ERROR(Faults::parse(text), invalid_argument, "is no fault") << text;
    }
}

TEST(Faults, DelayAllAndLoseOnlyWhatMayBeLost) {
    const MemoryNetwork network;
    const auto listener = network.listen();
    const auto sender = with_faults(network.connect(), Faults::parse("delay=100,jitter=20,loss=25"), 1);
    std::vector<Event> events;
    sender->poll(0ms, events);
    for (int number = 0; number < 1000; ++number) {
        sender->send(server, "fast", Delivery::fast);
        sender->send(server, std::to_string(number), Delivery::reliable);
    }
    const auto arrived_by = [&](Nanoseconds time) {
        events.clear();
        sender->poll(time, events);
        sender->flush();
        listener->poll(time, events);
        return std::ranges::count(events, Event::Kind::message, &Event::kind);
    };

    EXPECT_EQ(arrived_by(79ms), 0);
    EXPECT_NEAR(static_cast<double>(arrived_by(10s)), 1750, 50);
    std::erase_if(events, [](const Event& event) { return event.text == "fast"; });
    ASSERT_EQ(events.size(), 1000);
    EXPECT_TRUE(std::ranges::is_sorted(events, {}, [](const Event& event) { return std::stoi(event.text); }));
}

TEST(Messages, TheTwoThatEveryReleaseReadsKeepTheirBytes) {
    EXPECT_EQ(encode(Hello{1, "e", "g", "c", "n", true, 300, 2}), "\0\1\1e\1g\1c\1n\1\xAC\2\2"s);
    EXPECT_EQ(encode(Farewell{Ending::refused, "no"}), "\1\2\2no"s);
}

TEST(Messages, ARunThatDiffersInOneByteTakesTwo) {
    Stream stream{.runs = {{2, "stick"}}};
    const std::size_t before = encode(stream).size();
    stream.runs.push_back({2, "stack"});

    EXPECT_EQ(encode(stream).size(), before + 2);
}

TEST(Messages, AnyRunsComeBackAsTheyWere) {
    Random random(7);
    Stream stream;
    std::string input;
    for (int count = 0; count < 2000; ++count) {
        input.resize(random.whole_between(0, 3) == 0 ? random.whole_between(0, 30) : input.size());
        for (char& byte : input) {
            byte = random.whole_between(0, 3) == 0 ? static_cast<char>(random.whole_between(0, 255)) : byte;
        }
        stream.runs.push_back({static_cast<std::uint32_t>(random.whole_between(1, 5)), input});
    }
    const auto is_same = [](const net::Run& one, const net::Run& other) {
        return one.length == other.length && one.input == other.input;
    };

    EXPECT_TRUE(std::ranges::equal(std::get<Stream>(decode(encode(stream))).runs, stream.runs, is_same));
}

TEST(Messages, OneThatIsCutOffOrTooLongIsRefused) {
    const std::string whole =
        encode(Progress{1000, 7, 9, {{1, 990, {{3, "ab"}, {2, ""}}}}, {998, 1003}, Check{980, 4, 77}});
    EXPECT_EQ(encode(decode(whole)), whole);
    EXPECT_EQ(std::get<Progress>(decode(whole)).streams.at(0).end(), 995);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_ERROR(decode(whole.substr(0, size)), malformed, "ends too soon");
    }
    EXPECT_ERROR(decode(whole + "x"), malformed, "out of range");
}

TEST(Messages, NumbersOutOfRangeAreRefused) {
    for (const MatchMessage& message : std::vector<MatchMessage>{
             Stream{8, 0, {}}, Stream{0, -1, {}}, Stream{0, 0, {{0, ""}}}, Stream{0, max_steps, {{1, ""}}},
             Probe{1, 0, 3, {}}, Probe{1, 0, 0, {}}, Hashes{0, std::vector<std::uint32_t>(257)},
             Roster{1, true, {{}, {}}, 0, 2}, Progress{.check = Check{3, 4, 0}}}) {
        EXPECT_ERROR(decode(encode(message)), malformed, "out of range") << message.index();
    }
}

TEST(InputLog, KeepsWhatComesPastAGapUntilThatIsFilled) {
    InputLog log;
    log.add({0, 5, {{2, "c"}}});
    EXPECT_EQ(log.end(), 0);
    log.add({0, 0, {{2, "a"}, {3, "b"}}});
    log.add({0, 0, {{7, "late"}}});

    EXPECT_EQ(log.end(), 7);
    EXPECT_EQ(encode(log.read(0, 1, 100)), encode(Stream{0, 1, {{1, "a"}, {3, "b"}, {2, "c"}}}));
}

TEST(FieldSearch, FindsWhereTwoListsFirstDiffer) {
    Random random(3);
    for (int round = 0; round < 40; ++round) {
        std::vector<std::uint32_t> first(random.whole_between(1, round % 2 == 0 ? 300 : 70'000), 7);
        std::vector<std::uint32_t> second = first;
        const auto place = static_cast<std::size_t>(random.whole_between(0, static_cast<int>(first.size())));
        place == first.size() ? second.push_back(1) : void(second[place] = 8);
        const std::array sides{FieldSearch(1, first), FieldSearch(1, second)};

        std::variant<Probe, Finding> move = sides.at(round / 2 % 2).begin();
        for (int turn = round / 2 + 1; std::holds_alternative<Probe>(move); ++turn) {
            move = sides.at(turn % 2).answer(std::get<Probe>(move));
        }
        EXPECT_EQ(std::get<Finding>(move).index, place);
    }
}

TEST(Handshake, AnswersTheExampleOfRfc6455) {
    const HandshakeReply reply = reply_to_handshake(
        "GET /chat HTTP/1.1\r\nupgrade: WebSocket\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        "Sec-WebSocket-Version: 13\r\nX-Forwarded-For: 1.1.1.1, 2.2.2.2");

    EXPECT_THAT(reply.head, HasSubstr("Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
    EXPECT_EQ(reply.forwarded_for, "2.2.2.2");
    EXPECT_EQ(refusal_in(reply.head, "dGhlIHNhbXBsZSBub25jZQ=="), "");
    EXPECT_NE(refusal_in(reply.head, "another key"), "");
}

TEST(Handshake, TheIpv6AddressesOfOneHomeCountAsOne) {
    const auto counted = [](const std::string& address) {
        return reply_to_handshake(
                   "GET / HTTP/1.1\r\nUpgrade: websocket\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
                   "Sec-WebSocket-Version: 13\r\nX-Forwarded-For: " +
                   address)
            .forwarded_for;
    };

    EXPECT_EQ(counted("2001:db8:1:2:a:b:c:d"), "2001:db8:1:2");
    EXPECT_EQ(counted("2001:db8:1:2::7"), "2001:db8:1:2");
    EXPECT_EQ(counted("2001:db8::7:8"), "2001:db8");
    EXPECT_EQ(counted("::ffff:192.0.2.1"), "::ffff:192.0.2.1");
}

TEST(Handshake, APlainRequestIsToldWhatThisIs) {
    const HandshakeReply reply = reply_to_handshake("GET /<script> HTTP/1.1\r\nHost: a");

    EXPECT_FALSE(reply.agreed);
    EXPECT_THAT(reply.head, testing::AllOf(HasSubstr("426"), testing::Not(HasSubstr("script"))));
}

}  // namespace
}  // namespace tethys::test
