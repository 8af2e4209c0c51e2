// What differs between the desktops, and SDL does not hide.

#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

union SDL_Event;  // NOLINT(readability-identifier-naming): SDL's name

namespace tethys::detail {

/// The file of the running program. Empty if the system will not say.
std::filesystem::path program_path();

/// False only if there is none for certain.
bool may_have_gpu();

/// Whether OpenGL ES is tried before OpenGL.
bool prefers_gl_es();

/// How many of SDL's units on that display are as large as a pixel on an ordinary one.
float units_per_point(int display);

/// The UI thread's source of events. SDL's video must outlive it.
class EventPump {
public:
    EventPump();
    EventPump(const EventPump&) = delete;
    EventPump& operator=(const EventPump&) = delete;
    ~EventPump();

    /// Waits that long at most for an event, and passes on all that there are. It returns also while the user
    /// drags a window.
    void pump(std::chrono::milliseconds timeout, const std::function<void(const SDL_Event&)>& handle);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tethys::detail
