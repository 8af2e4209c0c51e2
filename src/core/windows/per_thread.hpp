#pragma once

#include <pthread.h>

namespace tethys::detail {

/// MinGW frees a `thread_local` before it runs its destructor, so no such variable may have one.
template <class Kept>
Kept& of_this_thread() {
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* kept) { delete static_cast<Kept*>(kept); });
        return made;
    }();
    thread_local Kept* own = nullptr;
    if (own == nullptr) {
        own = new Kept;
        pthread_setspecific(key, own);
    }
    return *own;
}

}  // namespace tethys::detail
