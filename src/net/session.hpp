#pragma once

#include <functional>
#include <memory>

#include "net/field_search.hpp"
#include "net/line.hpp"
#include "net/transport.hpp"

namespace tethys::net {

/// What a session asks of the game whose input it carries.
class SessionGame {
public:
    struct Field {
        std::string name;
        std::string value;
    };

    virtual ~SessionGame() = default;

    /// A guest is to start the game on the host's terms. Gives why it cannot, or nothing.
    virtual std::string begin(std::string_view terms) = 0;
    /// By those terms.
    virtual std::size_t players() const = 0;
    virtual bool is_input(std::string_view bytes) const = 0;
    /// It has thrown, in the last step played.
    virtual bool has_failed() const = 0;
    /// For the host's log.
    virtual void warn(const std::string& text) = 0;

    /// A digest of each field of the state after that many steps. Empty if that state is no longer kept.
    virtual std::vector<std::uint32_t> list_fields(Step step) = 0;
    /// One of those last listed.
    virtual Field describe_field(std::size_t index) = 0;
};

/// One machine's part in a match: the players' input, the clock, and the comparing of hashes. It runs no
/// game.
///
/// The host's record of the input is the match. A guest's own input counts only once the host has sent it
/// back, so no two machines can ever confirm different steps.
///
/// In each turn its owner calls `receive`, gives the input that is wanted, runs steps, and calls `send`.
class Session {
public:
    /// The game stalls when it is this far past the last step for which all input has come.
    static constexpr Nanoseconds window = std::chrono::milliseconds(500);
    /// A player's own input takes effect at most this late, to spare the others a rollback.
    static constexpr Nanoseconds longest_delay = std::chrono::milliseconds(67);

    struct Traffic {
        std::uint64_t sent = 0;
        std::uint64_t received = 0;
    };

    explicit Session(SessionGame& game) : game_(game) {}
    virtual ~Session() = default;

    void receive(Nanoseconds now);
    /// Once there is an outcome, this also ends the connections.
    virtual void send() = 0;

    /// Has a host start without those who are missing.
    virtual void start() {}
    /// Ends this machine's part, and tells the others.
    virtual void leave() = 0;
    /// The match ends after that many steps, once the hashes have agreed.
    void finish_at(Step step) { last_step_ = std::min(last_step_, step); }

    /// Nothing while it goes on.
    const std::optional<Farewell>& outcome() const { return outcome_; }
    /// It has no seats until this machine is in the room.
    const Roster& roster() const { return roster_; }
    /// Where a host listens, once it does.
    const std::optional<std::string>& place() const { return place_; }

    void set_step_length(Nanoseconds length) { step_length_ = length; }
    /// How far the game should be, in steps.
    double position() const { return position_; }
    /// The same, rounded up.
    Step due() const;
    /// How many steps have all their input.
    Step confirmed() const;
    Step last_step() const { return last_step_; }
    Step window_steps() const { return std::max<Step>((window + step_length_ / 2) / step_length_, 1); }
    bool is_stalled() const { return roster_.started && due() >= confirmed() + window_steps(); }

    bool wants_input() const;
    void add_input(std::string_view input);
    /// The log that knows most about that player.
    const InputLog& input_of(std::size_t player, Step step) const;

    /// False for a step that lies too far back to be compared.
    virtual bool wants_hash(Step step) const = 0;
    /// The next step has been run with confirmed input.
    void note_played(std::optional<std::uint32_t> hash);
    /// A desync can lie only after this many steps.
    virtual Step agreed() const = 0;

    /// To the host, or for a host to its farthest player.
    virtual Nanoseconds round_trip() const = 0;
    Step input_delay() const { return input_delay_; }
    /// In bytes, with `packet_overhead`.
    const Traffic& traffic() const { return traffic_; }

protected:
    /// Takes in the events, and moves the clock on by `elapsed`.
    virtual void update(Nanoseconds elapsed) = 0;

    /// The events last until the next call.
    std::vector<Event>& poll(Transport& transport);
    /// Gives its size.
    std::size_t transmit(Transport& transport, Peer peer, const MatchMessage& message,
                         Delivery delivery = Delivery::reliable);
    void move_clock_to(double position);
    double in_steps(Nanoseconds time) const { return Seconds(time) / step_length_; }

    /// Throws unless the game can read all of it.
    void require_input(const Stream& stream) const;
    std::span<const std::uint32_t> hashes_between(Step first, Step end) const;
    /// The next move in the search for a field. A finding then has this machine's value.
    MatchMessage answer(const Probe& probe);
    SessionGame::Field field_of(const Finding& finding);
    const FieldSearch& search_at(Step step);

    SessionGame& game_;
    Nanoseconds now_{};
    /// Like `now_`, but it leaves out the time in which this machine was too busy to listen.
    Nanoseconds awake_{};
    Nanoseconds step_length_ = std::chrono::nanoseconds(16'666'667);
    std::optional<Farewell> outcome_;
    std::optional<std::string> place_;
    Roster roster_;
    std::vector<InputLog> logs_;
    /// What this machine's player has done, whether or not the host has it.
    InputLog own_;
    Step played_ = 0;
    /// Those of the last steps played.
    std::vector<std::uint32_t> hashes_;

private:
    void adapt_delay();

    bool has_received_ = false;
    double position_ = 0.0;
    Step last_step_ = max_steps;
    Step input_delay_ = 1;
    Nanoseconds delay_adapted_{};
    Traffic traffic_;
    std::optional<FieldSearch> search_;
    bool has_fields_ = false;
    std::vector<Event> events_;
};

struct HostTerms {
    /// Its own engine, game, code and name. A guest's first three must be the same.
    Hello hello;
    std::size_t players = 2;
    /// For `SessionGame::begin`.
    std::string terms;
};

/// No terms are longer.
inline constexpr std::size_t max_terms_bytes = std::size_t{8} << 20U;

std::unique_ptr<Session> host_session(SessionGame& game, std::unique_ptr<Transport> transport,
                                      HostTerms terms);

/// `connect` is called again whenever the connection breaks. `address` is for messages.
std::unique_ptr<Session> join_session(SessionGame& game, std::function<std::unique_ptr<Transport>()> connect,
                                      Hello hello, std::string address);

}  // namespace tethys::net
