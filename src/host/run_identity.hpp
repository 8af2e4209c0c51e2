// What makes one run of a game that run: its seed, its arguments, its name and its user's files.

#pragma once

#include <tethys/host/launch_options.hpp>

namespace tethys::detail {

struct EngineState;

/// Chooses the seed. A recording notes the result, and a replay replaces it.
HostOptions begin_run(HostOptions options, bool headless);

/// Once the game has had its say on its name. Throws if a replay is another game's.
void settle_identity(EngineState& engine, const HostOptions& options);

}  // namespace tethys::detail
