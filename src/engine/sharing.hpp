#pragma once

#include <cstdint>

namespace tethys::detail {

/// Who plays a run of a game. A replay stores this, so the order of the members is part of its format.
struct Sharing {
    /// In place of the setting, unless it is zero.
    int players = 0;
    /// It is the shared game of an online match, or a replay of one. Nothing of the machine then reaches it:
    /// it has no devices and none of the player's files, and its clock counts game time from `date`.
    bool online = false;
    /// In seconds since 1970.
    std::int64_t date = 0;

    bool operator==(const Sharing&) const = default;
};

void serialize(auto& codec, Sharing& sharing) { codec(sharing.players, sharing.online, sharing.date); }

}  // namespace tethys::detail
