#include "platform/desktop/system.hpp"

#include <algorithm>
#include <array>

#include "platform/desktop/sdl.hpp"

namespace tethys::detail {

std::filesystem::path program_path() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

bool may_have_gpu() {
    // Asking Mesa instead takes as long as the rest of starting, and its 60 MB are never given back.
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/galcore"};
    return std::ranges::any_of(devices, [](const char* device) {
        std::error_code unseen;
        return std::filesystem::exists(device, unseen);
    });
}

bool prefers_gl_es() { return true; }

float units_per_point(int /*display*/) { return 1.0F; }

struct EventPump::State {};

EventPump::EventPump() = default;
EventPump::~EventPump() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Windows it has state
void EventPump::pump(std::chrono::milliseconds timeout, const std::function<void(const SDL_Event&)>& handle) {
    take_events(timeout, handle);
}

}  // namespace tethys::detail
