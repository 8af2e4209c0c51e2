#pragma once

#include "race.hpp"

namespace bench {

/// Runs `warm_up` frames, and throws if any of the next few takes memory from the C library. That is where
/// `new` gets it, and HarfBuzz and FreeType too.
void require_no_allocations(const Contestant& contestant, int warm_up);

}  // namespace bench
