// What a host refuses, and that nobody else notices.

#include "net/lobby.hpp"

namespace tethys::test {
namespace {

using Admitting = Lobby;

TEST_F(Admitting, ARefusalSaysWhatDiffers) {
    host(2);
    join([](Hello& hello) { hello.code = "wrong"; });
    join([](Hello& hello) { hello.engine = "2.0"; });
    join([](Hello& hello) { hello.game = "chess"; });

    EXPECT_EQ(outcome_of(1).reason, "the code is not that of this room");
    EXPECT_THAT(outcome_of(2).reason, HasSubstr("the engine differs: the host has Tethys 1.0"));
    EXPECT_EQ(outcome_of(3).reason, R"(the game differs: the host plays "toy", and this is "chess")");
}

TEST_F(Admitting, WithoutTheCodeNothingIsToldOfTheGame) {
    host(2);
    join([](Hello& hello) { hello = {.engine = "2.0", .game = "chess", .code = "wrong", .token = 5}; });

    EXPECT_EQ(outcome_of(1).reason, "the code is not that of this room");
    EXPECT_EQ(peers[1].terms, "");
}

TEST_F(Admitting, AFullMatchRefusesAnotherPlayer) {
    host(2);
    join();
    join();

    EXPECT_THAT(outcome_of(2).reason, HasSubstr("the match is full"));
    EXPECT_EQ(outcome_of(1).reason, "it goes on");
}

TEST_F(Admitting, GuessesFromOneAddressAreAnsweredFourASecond) {
    host(2);
    std::vector<Stranger> guesses;
    guesses.reserve(60);
    for (int guess = 0; guess < 60; ++guess) {
        guesses.push_back({network.connect("guesser")});
        guesses.back().say(Hello{.code = std::to_string(guess), .token = 1});
    }
    run(3s);

    const auto answered = std::ranges::count_if(guesses, &Stranger::listen);
    EXPECT_NEAR(static_cast<double>(answered), 8 + 12, 1);
    const Nanoseconds before = now;
    EXPECT_EQ(join().session->roster().seat, 1);
    EXPECT_LT(now - before, 200ms);
}

TEST_F(Admitting, AConnectionThatSaysNothingIsClosed) {
    host(2);
    Stranger silent{network.connect()};
    run(11s);

    EXPECT_TRUE(silent.listen());
}

TEST_F(Admitting, ANameLosesItsControlCharacters) {
    host(2);
    join([](Hello& hello) { hello.name = "Zoë\x1B[2J\n[b]" + std::string(100, 'x'); });

    EXPECT_EQ(peers[0].session->roster().seats[1].name, "Zoë?[2J?[b]" + std::string(21, 'x'));
}

struct Offence {
    const char* name;
    void (*commit)(const Stranger&);
    const char* reason;
};

std::ostream& operator<<(std::ostream& out, const Offence& offence) { return out << offence.name; }

struct Offending : Lobby, testing::WithParamInterface<Offence> {};

TEST_P(Offending, DropsThatConnectionAndStallsNoOne) {
    host(3);
    join();
    Stranger stranger = sneak_in();
    ASSERT_FALSE(stranger.listen());
    const Step before = peers[0].session->due();
    GetParam().commit(stranger);
    run(2s);

    EXPECT_TRUE(stranger.listen());
    EXPECT_THAT(stranger.reason, HasSubstr(GetParam().reason));
    EXPECT_EQ(peers[0].session->due() - before, 120);
    for (const std::vector<std::string>& step : peers[1].played) {
        EXPECT_THAT(step, testing::Not(testing::Contains("forged")));
    }
}

void send_bytes(const Stranger& stranger, const std::string& bytes) {
    stranger.transport->send(server, bytes, Delivery::reliable);
}

const std::array offences{
    Offence{"AnothersInput", [](const Stranger& one) { one.say(Stream{1, 0, {{100, "forged"}}}); },
            "malformed"},
    Offence{"TheHostsInput", [](const Stranger& one) { one.say(Stream{0, 0, {{100, "forged"}}}); },
            "malformed"},
    Offence{"InputFarAhead", [](const Stranger& one) { one.say(Stream{2, 0, {{1'000'000, "forged"}}}); },
            "malformed"},
    Offence{"InputThatNoGameReads", [](const Stranger& one) { one.say(Stream{2, 0, {{1, "bad"}}}); },
            "malformed"},
    Offence{"AHostsMessage", [](const Stranger& one) { one.say(Roster{1, true, {{}, {}, {}}}); },
            "malformed"},
    Offence{"ASecondHello", [](const Stranger& one) { one.say(ToyPeer::hello(7)); }, "malformed"},
    Offence{"AProbeUnasked", [](const Stranger& one) { one.say(Probe{1, 0, 1, {1}}); }, "malformed"},
    Offence{"StepsNeverSent", [](const Stranger& one) { one.say(Progress{.received = {5000, 0, 0}}); },
            "malformed"},
    Offence{"Noise", [](const Stranger& one) { send_bytes(one, "\xFF\xFF\xFF"); }, "malformed"},
    Offence{"NothingAtAll", [](const Stranger& one) { send_bytes(one, ""); }, "malformed"},
    Offence{"ALongMessage", [](const Stranger& one) { send_bytes(one, std::string(9000, 'x')); }, "too long"},
    Offence{"AFlood",
            [](const Stranger& one) {
                for (int count = 0; count < 3000; ++count) {
                    one.say(Resume());
                }
            },
            "too much"},
    Offence{"AFloodOfInput",
            [](const Stranger& one) {
                for (Step step = 0; step < 50; ++step) {
                    one.say(Stream{2, step, {{1, std::string(2000, static_cast<char>('a' + step % 2))}}});
                }
            },
            "too much input"},
};

INSTANTIATE_TEST_SUITE_P(Guests, Offending, testing::ValuesIn(offences), testing::PrintToStringParamName());

TEST_F(Admitting, APlayerWhoDribblesInputIsNotWaitedFor) {
    host(2);
    const Stranger stranger = sneak_in();
    for (Step step = 0; step < 20; ++step) {
        stranger.say(Stream{1, step, {{1, "slow"}}});
        run(500ms);
    }

    EXPECT_GT(steps_of(0), 400);
}

}  // namespace
}  // namespace tethys::test
