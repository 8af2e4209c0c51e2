#pragma once

#include <string>

#include <tethys/assets/mounts.hpp>
#include <tethys/engine/configuration.hpp>

namespace tethys::detail {

/// What a game's `tethys.json` says of it. Each text is empty if it is not given.
struct Identity {
    std::string name;
    std::string title;
    std::string version;
    std::string icon;
    Orientation orientation = Orientation::any;
};

/// For use without running the game, so nothing that its code sets is known.
Identity read_identity(const Mounts& mounts);

}  // namespace tethys::detail
