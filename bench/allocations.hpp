#pragma once

#include "race.hpp"

namespace bench {

/// Runs `warm_up` frames, and throws if any of the next few allocates.
void require_no_allocations(const Contestant& contestant, int warm_up);

}  // namespace bench
