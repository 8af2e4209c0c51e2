#pragma once

#include <malloc.h>

namespace bench {

/// What the C library has handed out and not had back.
inline double bytes_in_use() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

}  // namespace bench
