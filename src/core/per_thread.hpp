#pragma once

#ifdef __MINGW32__
#include "core/windows/per_thread.hpp"
#else

namespace tethys::detail {

/// The calling thread's own `Kept`, which is made when it is first asked for and goes when the thread ends.
template <class Kept>
Kept& of_this_thread() {
    thread_local Kept own;
    return own;
}

}  // namespace tethys::detail

#endif
