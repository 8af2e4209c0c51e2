#pragma once

#include <atomic>
#include <chrono>
#include <string_view>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tethys::detail {

/// Throws an error with SDL's reason: "cannot `action`: ...".
[[noreturn]] void throw_sdl_error(std::string_view action);

/// Waits that long at most for an event. Calls `taken` with each that there is.
template <class Taken>
void take_events(std::chrono::milliseconds timeout, const Taken& taken) {
    SDL_Event event;
    for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(timeout.count())); got != 0;
         got = SDL_PollEvent(&event)) {
        taken(event);
    }
}

/// SDL's video and events, for as long as this lives.
class SdlSession {
public:
    SdlSession();
    SdlSession(const SdlSession&) = delete;
    SdlSession& operator=(const SdlSession&) = delete;
    ~SdlSession();

    /// Ends the UI thread's wait for an event. Any thread may call this.
    void wake();

    /// The UI thread calls this before it looks at what it was woken for.
    void acknowledge_wake() { wake_pending_ = false; }

private:
    std::atomic<bool> wake_pending_ = false;
};

}  // namespace tethys::detail
