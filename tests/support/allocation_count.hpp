#pragma once

namespace tethys::test {

/// How often this thread has taken memory from the C library. That is where `new` gets it, and Lua, Box2D,
/// HarfBuzz and FreeType too. It needs glibc, and no sanitizer.
long allocations_so_far();

}  // namespace tethys::test
