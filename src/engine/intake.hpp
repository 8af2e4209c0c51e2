// The parts of a cycle that let the outside in, each by way of the journal.

#pragma once

namespace tethys::detail {

struct EngineState;

void poll_input(EngineState& state);
void complete_jobs(EngineState& state);

/// After a step: records the state hash, or checks it against the replay's.
void exchange_hash(EngineState& state);

}  // namespace tethys::detail
