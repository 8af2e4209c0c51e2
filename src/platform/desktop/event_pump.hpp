#pragma once

#include <chrono>
#include <functional>

#include "core/first_failure.hpp"
#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

/// The UI thread's source of events. SDL's video must outlive it.
class EventPump {
public:
    /// While a window is dragged or its menu is open, Windows runs a loop of its own inside SDL's call.
    /// `meanwhile` is then called about once a frame, after the events so far.
    EventPump(std::function<void(const SDL_Event&)> handle, std::function<void()> meanwhile);
    EventPump(const EventPump&) = delete;
    EventPump& operator=(const EventPump&) = delete;
    ~EventPump();

    /// Waits that long at most for an event, and passes on all that there are.
    void pump(std::chrono::milliseconds timeout);

private:
    static bool SDLCALL watch(void* self, SDL_Event* event);
    void hand_over_queue() const;

    std::function<void(const SDL_Event&)> handle_;
    std::function<void()> meanwhile_;
    /// Whether the UI thread is in SDL's wait, and not in code of ours below that.
    bool waiting_ = false;
    /// No exception may pass through the system's loop.
    FirstFailure outcome_;
};

}  // namespace tethys::detail
