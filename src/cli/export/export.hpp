// What exports for all platforms share.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace tethys::cli {

/// The bytes of each, by its name.
using Files = std::map<std::string, std::string>;

/// Throws unless `folder` holds a Lua game that has a name.
Identity identify(const std::string& folder);

/// Those files of the prebuilt player for a platform.
Files read_player(const Export& order, const std::vector<std::string>& names);

struct Shipment {
    Files files;
    /// The name that the game's pack gets.
    std::string pack;
    /// An earlier export is known by having all these files. A * stands for its game's name, which may have
    /// changed.
    std::vector<std::string> marks;
    /// The name of one that Linux may run.
    std::string program{};
    bool for_windows = false;
};

/// Adds the pack, and writes it all into a zip or a folder. Gives the size of that.
std::uintmax_t deliver(const Export& order, Shipment shipment);

bool is_zipped(const Export& order);

}  // namespace tethys::cli
