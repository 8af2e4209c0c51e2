#pragma once

#include <atomic>
#include <chrono>
#include <string_view>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tethys::detail {

/// Throws an error with SDL's reason: "cannot `action`: ...".
[[noreturn]] void throw_sdl_error(std::string_view action);

/// Waits that long at most for an event. Puts each that there is in `event`, and calls `taken`.
template <class Taken>
void take_events(std::chrono::milliseconds timeout, SDL_Event& event, const Taken& taken) {
    for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(timeout.count())); got != 0;
         got = SDL_PollEvent(&event)) {
        taken();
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
