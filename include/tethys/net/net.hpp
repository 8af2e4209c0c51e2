// Online play. See docs/online.md.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/id.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/camera.hpp>

namespace tethys {

class Engine;
class GameHost;

/// How to host a match, or to join one.
struct MatchOptions {
    /// `[ADDRESS:]PORT` for a direct connection, or a relay's `ws://ADDRESS:PORT`. A page needs a relay.
    std::string address{};
    /// The room's. A host that gives none gets a random one. Letter case does not matter.
    std::string code{};
    /// This player's, of which the others see up to 32 characters.
    std::string name{};
    /// For a host: from 2 to 8. Zero takes the setting `players`, or at least 2.
    int players = 0;
    /// For a host: the name of one of its saves, which the shared game then finds on every machine.
    std::string save{};
    /// For a guest: watches, and takes no seat.
    bool spectate = false;
    /// As `--net-faults`, such as "delay=100,jitter=20,loss=5".
    std::string faults{};
};

enum class MatchState : std::uint8_t {
    offline,
    connecting,
    /// The room is open, and the game has not started.
    lobby,
    playing,
    /// The game has stalled, as somebody's input is late.
    waiting,
    /// This machine runs through the steps that it has missed.
    catching_up,
    ended,
};

struct MatchPlayer {
    std::string name{};
    /// False for a seat that is free, or whose player has dropped out.
    bool present = false;
};

/// What this machine knows of its match.
struct MatchStatus {
    MatchState state = MatchState::offline;
    bool hosting = false;
    /// What the others need to join. A direct host's address may be only its port.
    std::string address{};
    std::string code{};
    /// The index of this machine's player. Nothing for a spectator, and before it has a seat.
    std::optional<int> player{};
    /// One for each seat.
    std::vector<MatchPlayer> players{};
    int spectators = 0;
    /// The round trip to the host, or for the host to its farthest player.
    Seconds ping{};
    /// Why it has ended.
    std::string reason{};
};

/// Takes a game online, and serves each machine's own side there.
///
/// Online, two games run. The shared one is the same on all machines, and is rolled back. The local side owns
/// the window and the devices, and shows the shared game behind its own drawings and widgets. In the shared
/// game, all of this but `online` is an error.
class Net : public detail::Opaque<Engine*> {
public:
    explicit Net(Engine& engine) : Opaque(&engine) {}

    /// These three reboot when the cycle ends: the first two into a match, and the last out of it. They throw
    /// for options that cannot be right. If the match fails later, its state becomes `ended`.
    void host(const MatchOptions& options) const;
    void join(const MatchOptions& options) const;
    void leave() const;
    /// A match starts once its seats are taken. With this, a host starts it sooner, and others can still
    /// join.
    void start() const;

    /// True in both games of a match, and in its replay.
    bool online() const;
    MatchStatus status() const;
    /// Whether the engine's own lobby, and its notes on stalls and endings, are shown. At first they are.
    void set_status_shown(bool shown) const;

    /// Has `Input::command` raised in the shared game, on all machines in one step. Offline, that is in the
    /// next cycle, for the first player. It may take 1,000 bytes. It is dropped while this machine has no
    /// player.
    void send(std::string id, Properties data = {}) const;

    /// The shared game as it is shown, to be read and never changed. Null until it has been made. Ask again
    /// in each cycle, as a rollback makes its newest things anew.
    const GameHost* game() const;

    /// On this machine, the game's view trails that sprite of the shared game, at the zoom and within the
    /// bounds of the game's camera. It can be called in each cycle. An empty sprite gives the view back to
    /// that camera.
    void follow(const Sprite& target, FollowOptions options = {}) const;
    /// On this machine, only that one of the game's views is shown, and fills the screen. Nothing shows all.
    void show_view(std::optional<std::size_t> index) const;
};

}  // namespace tethys
