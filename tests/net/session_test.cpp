#include "net/lobby.hpp"

namespace tethys::test {
namespace {

using Playing = Lobby;

struct BadNetwork : Lobby, testing::WithParamInterface<const char*> {};

TEST_P(BadNetwork, AllMachinesPlayTheSameInput) {
    faults = Faults::parse(GetParam());
    host(4);
    for (int guest = 0; guest < 3; ++guest) {
        join();
    }
    finish_at(900);

    for (std::size_t index = 0; index < 4; ++index) {
        EXPECT_EQ(outcome_of(index).ending, Ending::finished) << outcome_of(index).reason;
        EXPECT_EQ(steps_of(index), 900);
        EXPECT_TRUE(peers[index].played == peers[0].played);
    }
    EXPECT_THAT(peers[0].played.back(), testing::Each(testing::Not(testing::IsEmpty())))
        << "somebody is absent";
}

INSTANTIATE_TEST_SUITE_P(Faults, BadNetwork,
                         testing::Values("", "delay=150,jitter=30,loss=10", "delay=20,jitter=20,loss=50",
                                         "delay=400"));

TEST_F(Playing, ABadNetworkWithinTheWindowCostsNoTime) {
    faults = Faults::parse("delay=150,jitter=30,loss=10");
    host(3);
    join();
    join();
    run(5s);
    const Step before = peers[0].session->due();
    run(20s);

    EXPECT_NEAR(static_cast<double>(peers[0].session->due() - before), 1200.0, 12.0);
}

TEST_F(Playing, AGuestsClockIsKeptWithTheHosts) {
    faults = Faults::parse("delay=100,jitter=30");
    host(2);
    join();
    run(3s);
    frozen = {1};
    run(300ms);
    frozen = {};
    run(3s);

    EXPECT_NEAR(peers[1].session->position(), peers[0].session->position(), 2.0);
    EXPECT_NEAR(to_milliseconds(peers[1].session->round_trip()), 220.0, 40.0);
}

TEST_F(Playing, TheInputDelayGrowsWithTheWayAndHasALimit) {
    host(2);
    join();
    run(6s);
    EXPECT_EQ(peers[1].session->input_delay(), 1);

    peers.clear();
    faults = Faults::parse("delay=150");
    host(2);
    join();
    run(6s);
    EXPECT_EQ(peers[1].session->input_delay(), 4);
}

TEST_F(Playing, ItStallsHalfASecondPastASilentPlayer) {
    host(2);
    join();
    run(1s);
    frozen = {1};
    run(1500ms);

    EXPECT_TRUE(peers[0].session->is_stalled());
    EXPECT_EQ(peers[0].session->due(), peers[0].session->confirmed() + 30);
}

TEST_F(Playing, TheOthersGoOnWithoutAPlayerWhoStaysSilent) {
    host(3);
    join();
    join();
    run(1s);
    frozen = {2};
    run(5s);

    EXPECT_GT(steps_of(1), 200);
    EXPECT_EQ(peers[1].played.back()[2], "");
    EXPECT_FALSE(peers[1].session->roster().seats[2].taken);
}

TEST_F(Playing, APlayerWhoseConnectionBreaksComesBackByThemselves) {
    faults = Faults::parse("delay=50,loss=10");
    host(2);
    join();
    run(1s);
    network.set_cut_off("1", true);
    run(8s);
    network.set_cut_off("1", false);
    finish_at(1200);

    EXPECT_TRUE(peers[1].played == peers[0].played);
    EXPECT_EQ(peers[0].played[300][1], "");
    EXPECT_NE(peers[0].played.back()[1], "");
}

TEST_F(Playing, APlayerWhoRestartsTakesTheirSeatAndCatchesUp) {
    faults = Faults::parse("delay=50,loss=10");
    host(2);
    join();
    run(60s);
    frozen = {1};
    const ToyPeer& again = join();
    run(3s);

    EXPECT_EQ(again.session->roster().seat, 1);
    EXPECT_NE(peers[0].played.back()[1], "");
    EXPECT_TRUE(std::equal(again.played.begin(), again.played.begin() + 3600, peers[0].played.begin()));
}

TEST_F(Playing, NobodyWaitsForASpectator) {
    host(2);
    join();
    const ToyPeer& spectator = join([](Hello& hello) { hello.spectator = true; });
    run(1s);
    EXPECT_EQ(spectator.session->roster().seat, std::nullopt);
    EXPECT_GT(steps_of(2), 50);

    frozen = {2};
    const Step before = steps_of(0);
    run(2s);
    EXPECT_EQ(steps_of(0) - before, 120);
}

TEST_F(Playing, AHostCanStartWithEmptySeatsThatFillLater) {
    host(3).session->start();
    run(1s);
    join();
    run(1s);

    EXPECT_EQ(peers[0].played[30][1], "");
    EXPECT_NE(peers[0].played.back()[1], "");
    EXPECT_EQ(peers[0].played.back()[2], "");
}

TEST_F(Playing, LongTermsArriveWhole) {
    std::string terms(300'000, 'a');
    terms.back() = 'z';
    host(2, terms);

    EXPECT_TRUE(join().terms == terms);
}

TEST_F(Playing, GuestsWhoLoadTogetherAllGetIn) {
    host(5, std::string(std::size_t{4} << 20U, 'a'));
    for (int count = 0; count < 4; ++count) {
        begin_to_join();
    }
    run(40s);

    EXPECT_GT(steps_of(4), 0);
}

TEST_F(Playing, ADownloadKeepsNoRepairFromAPlayer) {
    faults = Faults::parse("delay=20,loss=40");
    host(2, std::string(std::size_t{4} << 20U, 'a'));
    join();
    run(1s);
    const Step first = steps_of(0);
    join([](Hello& hello) { hello.spectator = true; });

    EXPECT_TRUE(std::all_of(peers[0].played.begin() + first, peers[0].played.end(),
                            [](const auto& input) { return !input[1].empty(); }));
}

TEST_F(Playing, ARosterWithOtherSeatsThanTheTermsIsRefused) {
    host(8);
    begin_to_join().seats = 2;
    run(1s);

    EXPECT_THAT(outcome_of(1).reason, HasSubstr("what no host of this release sends"));
}

TEST_F(Playing, GuestsFinishWhereTheHostDoes) {
    faults = Faults::parse("delay=100");
    host(2).session->finish_at(60);
    join();
    run(3s);

    EXPECT_EQ(outcome_of(0).reason + outcome_of(1).reason, "");
    EXPECT_EQ(steps_of(1), 60);
}

TEST_F(Playing, APlayerWhoGivesNoLastInputDoesNotHoldUpTheEnd) {
    host(2).session->finish_at(20);
    const Stranger stranger = sneak_in();
    run(4s);

    EXPECT_EQ(steps_of(0), 20);
}

TEST_F(Playing, ADesyncThatEndsOnlyTheHostsGameIsFound) {
    faults = Faults::parse("delay=30");
    ToyPeer& first = host(2);
    first.wrong_from = 101;
    first.quits = true;
    join();
    run(4s);

    EXPECT_THAT(outcome_of(0).reason, HasSubstr("desync at step 101"));
    EXPECT_THAT(outcome_of(1).reason, HasSubstr("desync at step 101"));
}

TEST_F(Playing, AGuestWhoseGameAloneFailsLeavesTheOthersPlaying) {
    host(2);
    ToyPeer& guest = join();
    guest.wrong_from = 30;
    guest.fails = true;
    run(2s);

    EXPECT_EQ(outcome_of(0).reason, "it goes on");
    EXPECT_GT(steps_of(0), 100);
}

TEST_F(Playing, GuestsAreToldIfOnlyTheHostsGameFails) {
    ToyPeer& first = host(2);
    first.wrong_from = 30;
    first.fails = true;
    join();
    run(2s);

    EXPECT_EQ(outcome_of(1).reason, "the game has failed on the host's machine");
}

TEST_F(Playing, ALateJoinerWhoDiffersNeverGetsToEndTheMatch) {
    host(2).session->start();
    run(20s);
    join().wrong_from = 20;
    run(2s);

    EXPECT_THAT(outcome_of(1).reason, HasSubstr("desync by step"));
    EXPECT_THAT(peers[0].warnings, HasSubstr("dropped for a desync"));
    EXPECT_EQ(outcome_of(0).reason, "it goes on");
}

TEST_F(Playing, ADesyncIsNamedOnAllMachinesByItsStepAndField) {
    faults = Faults::parse("delay=150,jitter=30,loss=10");
    host(3);
    join();
    ToyPeer& odd = join();
    odd.wrong_from = 123;
    odd.wrong_field = 66'001;
    peers[0].field_count = odd.field_count = 70'000;
    finish_at(900);

    for (std::size_t index = 0; index < 3; ++index) {
        EXPECT_EQ(outcome_of(index).ending, Ending::desync);
        EXPECT_EQ(outcome_of(index).reason,
                  "desync at step 123: field 66001 is right for player 1, and wrong for player 3");
    }
}

TEST_F(Playing, ADesyncInTheVeryLastStepIsFound) {
    faults = Faults::parse("delay=100");
    host(2);
    join().wrong_from = 60;
    finish_at(60);

    EXPECT_THAT(outcome_of(0).reason, HasSubstr("desync at step 60"));
    EXPECT_THAT(outcome_of(1).reason, HasSubstr("desync at step 60"));
}

TEST_F(Playing, ASpectatorWhoDiffersLeavesAlone) {
    host(2);
    join();
    join([](Hello& hello) { hello.spectator = true; }).wrong_from = 40;
    run(2s);

    EXPECT_THAT(outcome_of(2).reason, HasSubstr("desync at step 40"));
    EXPECT_EQ(outcome_of(0).reason, "it goes on");
}

TEST_F(Playing, GuestsAreToldWhenTheHostLeaves) {
    host(2);
    join();
    peers[0].session->leave();
    run(100ms);

    EXPECT_EQ(outcome_of(1).reason, "the host has left");
}

TEST_F(Playing, AGuestGivesUpOnAHostThatHasVanished) {
    host(2);
    join();
    network.set_cut_off("1", true);
    run(19s);
    EXPECT_EQ(outcome_of(1).reason, "it goes on");
    run(2s);
    EXPECT_EQ(outcome_of(1).reason, "the connection to the test is lost");
}

}  // namespace
}  // namespace tethys::test
