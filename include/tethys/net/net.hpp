// Online play. See docs/online.md.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/id.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/camera.hpp>

namespace tethys {

class GameHost;

/// How to host an online match, or to join one.
struct MatchOptions {
    /// Where the match is: `[ADDRESS:]PORT` for a direct connection, or a relay's `ws://ADDRESS:PORT`. A
    /// guest must give both the address and the port. A page needs a relay.
    std::string address{};
    /// The code of the room, which a guest must give. A host that gives none gets a random one. Letter case
    /// does not matter.
    std::string code{};
    /// This player's name, of which the others see up to 32 characters.
    std::string name{};
    /// For a host: the number of seats, from 2 to 8. Zero takes the setting `players`, or at least 2.
    int players = 0;
    /// For a host: the name of one of its saves, of up to 4 MiB, which the shared game then finds on every
    /// machine. Empty for none.
    std::string save{};
    /// For a guest: whether it only watches, and takes no seat.
    bool spectate = false;
    /// Delays and loses what this machine sends, for testing. It is written as for `--net-faults`, such as
    /// "delay=100,jitter=20,loss=5", in milliseconds and per cent. Empty for none.
    std::string faults{};
};

/// Where this machine stands in an online match.
enum class MatchState : std::uint8_t {
    offline,      ///< There is no match.
    connecting,   ///< The room is being opened or joined.
    lobby,        ///< The room is open, and the game has not started.
    playing,      ///< The game is running.
    waiting,      ///< The game has stalled, as somebody's input is late.
    catching_up,  ///< This machine runs through the steps that it has missed.
    ended,        ///< The match is over or has failed, and the status has the reason.
};

/// One seat of an online match.
struct MatchPlayer {
    /// What the player in the seat has called themselves, in up to 32 characters.
    std::string name{};
    /// Whether somebody is playing in the seat. It is false for a seat that is free, or whose player has
    /// dropped out.
    bool present = false;
};

/// What this machine knows of its online match.
struct MatchStatus {
    /// Where this machine stands in the match.
    MatchState state = MatchState::offline;
    /// Whether this machine is the host of the match.
    bool hosting = false;
    /// The address that others need in order to join. That of a direct host may be only its port.
    std::string address{};
    /// The code of the room, which others need in order to join.
    std::string code{};
    /// The index of this machine's player. It is none for a spectator, and before the machine has a seat.
    /// In C++, it counts from 0.
    std::optional<int> player{};
    /// The seats of the match, in the order of their players.
    std::vector<MatchPlayer> players{};
    /// How many machines watch without a seat.
    int spectators = 0;
    /// The time of a round trip to the host, or for the host to its farthest player.
    Seconds ping{};
    /// Why the match has ended, as text for the player. It is empty until then.
    std::string reason{};
};

/// Takes a game online, and serves each machine's own side there.
///
/// Online, two games run. The shared one is the same on all machines, and is rolled back. The local side owns
/// the window and the devices, and shows the shared game behind its own drawings and widgets. In the shared
/// game, every call here but `online` and `announce` is an error.
class Net : public detail::Opaque<const GameHost*> {
public:
    /// Makes a handle to the online play of `host`, which must outlive it. `GameHost::net` gives one.
    explicit Net(const GameHost& host) : Opaque(&host) {}

    /// Reboots the game into a match that others can join, when the cycle ends. Options that cannot be right
    /// are an error. If the match fails later, its state becomes `ended`.
    void host(const MatchOptions& options) const;

    /// Reboots the game into another's match, when the cycle ends. It needs `address` and `code`, and options
    /// that cannot be right are an error. If the match fails later, its state becomes `ended`.
    void join(const MatchOptions& options) const;

    /// Reboots the game out of its match, when the cycle ends. Offline, it does nothing.
    void leave() const;

    /// Has the host start the match before all seats are taken, and others can still join afterwards. Without
    /// this, a match starts once its seats are taken.
    void start() const;

    /// Whether there is a match. It is true in both the shared game and the local side, and in the replay of
    /// a match.
    bool online() const;

    /// Gives what this machine knows of its match. Without a match, the state is `offline`.
    MatchStatus status() const;

    /// Sets whether the engine shows its own lobby, and its notes on stalls and endings. At first it does.
    void set_status_shown(bool shown) const;

    /// Sends a command, such as a choice in a menu, to the shared game, where the input's event `command` is
    /// raised on all machines in the same step. Offline, that is in the next cycle, for the first player. It
    /// is an error if `id` and `data` take more than 1,000 bytes. A command is dropped while this machine has
    /// no player.
    void send(std::string id, Properties data = {}) const;

    /// Tells each machine's own side of something that has happened in the shared game, such as a message to
    /// show. A side hears it once, when the step is confirmed, and not if the machine was catching up.
    /// Offline, or on a side, the caller's own handlers hear it at once.
    void announce(std::string id, Properties data = {}) const;

    /// Raised for each of the game's announcements, with its id and its data.
    Signal<const std::string&, const Properties&>& announced() const;

    /// The shared game as this machine shows it, and offline the game itself. In C++, it is to be read and
    /// never changed, and is null until it has been made. Ask again in each cycle, as a rollback makes its
    /// newest things anew.
    const GameHost* game() const;

    /// On this machine only, has the game's view trail a sprite of the shared game, at the zoom and within
    /// the bounds of the game's camera. It can be called in each cycle. With none, the view goes back to that
    /// camera.
    void follow(const Sprite& target, FollowOptions options = {}) const;

    /// On this machine only, shows just the game's view of that index, which then fills the screen. With
    /// none, all views are shown. In C++, the index counts from 0.
    void show_view(std::optional<std::size_t> index) const;
};

}  // namespace tethys
