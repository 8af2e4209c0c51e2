#pragma once

#include <map>

#include "net/session.hpp"

namespace tethys::net {

/// The host's session. host_admission.cpp lets guests in and out, and host_session.cpp plays with them.
class HostSession final : public Session {
public:
    static constexpr std::size_t max_spectators = 16;
    /// How long the match stalls for a silent player before it goes on without them.
    static constexpr Nanoseconds patience = std::chrono::seconds(2);

    HostSession(SessionGame& game, std::unique_ptr<Transport> transport, HostTerms terms);

    void send() override;
    void start() override;
    void leave() override { end({Ending::left}); }

    bool wants_hash(Step /*step*/) const override { return true; }
    Step agreed() const override;
    Nanoseconds round_trip() const override;

private:
    struct Guest {
        enum class Stage : std::uint8_t { silent, introduced, loading, ready, admitted, gone };

        Peer peer = server;
        std::string address;
        Stage stage = Stage::silent;
        /// When it reached that stage or got its last piece, and when it was last heard.
        Nanoseconds since{};
        Nanoseconds heard{};
        Hello hello;
        std::size_t terms_sent = 0;
        bool wants_piece = false;
        /// Nothing for a spectator.
        std::optional<std::uint8_t> seat;

        FloodLimit flood = guests_flood_limit();
        TokenBucket input_bytes{16e3, 64e3};
        Line line;
        std::array<Feed, max_players> feeds;
        /// Empty until it has said.
        std::vector<Step> received;
        Step agreed = 0;
        /// One that this machine has yet to reach.
        std::optional<Check> check;
    };

    struct Seat {
        std::string name;
        /// Of whoever has it, or last had it. Zero if nobody has.
        std::uint64_t token = 0;
        /// Null while it is vacant.
        Guest* guest = nullptr;
        /// Nothing while its player is away, and the host gives empty input in their place.
        std::optional<Step> plays_from;
        Nanoseconds patience_left = patience;
        /// One who stalls the match again within a minute of play waits twice as long each time.
        Nanoseconds may_resume_at{};
        Nanoseconds penalty{};
    };

    struct Inquiry {
        Peer peer;
        std::size_t seat;
        Nanoseconds began;
        /// The step by which the hashes differ, and then the first in which they do.
        Step step;
        int probes = 0;
    };

    void update(Nanoseconds elapsed) override;
    void say(const Guest& guest, const MatchMessage& message) { transmit(*transport_, guest.peer, message); }
    void end(const Farewell& farewell);

    // host_admission.cpp

    void take(const Event& event);
    void take(Guest& guest, const std::string& bytes);
    static void take(Guest& guest, const auto& message);
    void take(Guest& guest, const Hello& hello);
    void take(Guest& guest, const More& more) const;
    void take(Guest& guest, const Ready& ready);
    void take(Guest& guest, const Farewell& farewell);
    void reach(Guest& guest, Guest::Stage stage) const;
    void attend(Guest& guest);
    void examine(Guest& guest);
    void send_pieces();
    void admit(Guest& guest);
    std::optional<std::uint8_t> seat_for(const Hello& hello) const;
    /// It says nothing without a farewell, and the guest may then come back by itself.
    void drop(Guest& guest, const std::optional<Farewell>& farewell);
    void send_rosters();

    // host_session.cpp

    void take(Guest& guest, const Resume& resume);
    void take(Guest& guest, const Stream& stream);
    void take(Guest& guest, const Progress& progress);
    void take(Guest& guest, const Probe& probe);
    void take(Guest& guest, const Finding& finding);
    void send_away(std::size_t seat);
    void penalise(std::size_t index);
    void wait_for_players(Nanoseconds elapsed);
    void compare_hashes(Guest& guest);
    void conclude(const std::optional<Finding>& theirs);
    void send_progress(Guest& guest);
    void finish_once_all_agree();

    std::unique_ptr<Transport> transport_;
    HostTerms terms_;
    std::map<Peer, Guest> guests_;
    std::vector<Seat> seats_;
    bool roster_changed_ = true;
    GuessLimit guesses_;
    /// For the terms and the backlogs of all guests together.
    TokenBucket bulk_{512e3, 256e3};
    std::optional<Inquiry> inquiry_;
    std::optional<Nanoseconds> finished_at_;
};

}  // namespace tethys::net
