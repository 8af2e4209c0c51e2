// What a host and its guests say to each other. docs/online-protocol.md tells when.
//
// The order of the messages and of their members is the format. `Hello` and `Farewell` never change, so that
// any two releases can tell each other that they differ.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/codec.hpp"

namespace tethys::net {

/// A count of steps, or the place of one among them from 0.
using Step = std::int64_t;

inline constexpr Step max_steps = 1'000'000'000;
inline constexpr std::size_t max_players = 8;
inline constexpr std::size_t max_name_characters = 32;
/// Of one player in one step.
inline constexpr std::size_t max_input_bytes = 2048;
/// In one `Check`, `Hashes` or `Probe`.
inline constexpr std::size_t max_digests = 256;
/// It rises with each change to the messages, or to what they mean.
inline constexpr std::uint32_t protocol_version = 1;

struct Hello {
    std::uint32_t protocol = protocol_version;
    std::string engine{};
    std::string game{};
    std::string code{};
    std::string name{};
    bool spectator = false;
    /// The guest's secret, with which it gets its seat back.
    std::uint64_t token = 0;
    /// The match that it has been in, or zero.
    std::uint64_t match = 0;
};

enum class Ending : std::uint8_t {
    /// The game has come to its end.
    finished,
    left,
    refused,
    desync,
    lost,
};

struct Farewell {
    Ending ending = Ending::left;
    std::string reason{};
};

/// A part of the terms on which the host has started the game. The guest asks for each with `More`.
struct Piece {
    std::string bytes{};
    bool last = false;
};

struct More {};

/// The guest has started the game.
struct Ready {};

struct SeatInfo {
    std::string name{};
    /// Its player is there, and the match waits for their input.
    bool taken = false;
};

struct Roster {
    std::uint64_t match = 0;
    bool started = false;
    std::vector<SeatInfo> seats{};
    std::uint8_t spectators = 0;
    /// The receiver's seat, and the step from which it is to send input. That is nothing while it is away.
    std::optional<std::uint8_t> seat{};
    std::optional<Step> plays_from{};
    /// The host's game ends after that many steps.
    Step last_step = max_steps;
};

/// A player who is away has caught up.
struct Resume {};

/// The same input for so many steps. An empty one is that of a player who is not there.
struct Run {
    std::uint32_t length = 1;
    std::string input{};
};

/// One player's input for some steps in a row.
struct Stream {
    std::uint8_t player = 0;
    Step first = 0;
    std::vector<Run> runs{};

    Step end() const;
};

/// The digest of the state hashes of the `count` steps before `end`.
struct Check {
    Step end = 0;
    std::uint32_t count = 0;
    std::uint32_t digest = 0;
};

/// Sent some thirty times a second. Each repeats the input of the last few, so a loss costs no round trip.
struct Progress {
    /// Where the sender's clock is.
    Step step = 0;
    /// The sender's time in milliseconds; and the last that it got, plus how long it has had that.
    std::uint16_t stamp = 0;
    std::optional<std::uint16_t> echo{};
    std::vector<Stream> streams{};
    /// From a guest: how many steps it has of each player's input.
    std::vector<Step> received{};
    /// From a guest, its latest hashes. From the host, only `end`: how far those have agreed.
    std::optional<Check> check{};
};

/// The host's own, for a `Check` that has failed.
struct Hashes {
    Step first = 0;
    std::vector<std::uint32_t> values{};
};

/// In the search for the first field that differs: a digest for each `block` fields from `first` on, of the
/// state after `step` steps.
struct Probe {
    Step step = 0;
    std::uint32_t first = 0;
    std::uint32_t block = 1;
    std::vector<std::uint32_t> digests{};
};

/// The end of that search, with the sender's value. There is no index if it found no field.
struct Finding {
    Step step = 0;
    std::optional<std::uint32_t> index{};
    std::string value{};
};

using MatchMessage = std::variant<Hello, Farewell, Piece, More, Ready, Roster, Resume, Stream, Progress,
                                  Hashes, Probe, Finding>;

std::string encode(const MatchMessage& message);

/// Throws `Error` unless `bytes` are one whole message whose numbers are all in range. Its texts are then
/// plain.
MatchMessage decode(std::string_view bytes);

}  // namespace tethys::net
