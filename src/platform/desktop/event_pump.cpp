#include "platform/desktop/event_pump.hpp"

#include <utility>

namespace tethys::detail {

EventPump::EventPump(std::function<void(const SDL_Event&)> handle, std::function<void()> meanwhile)
    : handle_(std::move(handle)), meanwhile_(std::move(meanwhile)) {
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "windows") {
        SDL_AddEventWatch(watch, this);
    }
}

EventPump::~EventPump() { SDL_RemoveEventWatch(watch, this); }

bool EventPump::watch(void* self, SDL_Event* event) {
    // SDL raises this from a timer, which the system's loop serves too.
    if (EventPump& pump = *static_cast<EventPump*>(self);
        event->type == SDL_EVENT_WINDOW_EXPOSED && std::exchange(pump.waiting_, false)) {
        pump.outcome_.attempt([&] {
            pump.hand_over_queue();
            pump.meanwhile_();
        });
        pump.waiting_ = true;
    }
    return true;
}

void EventPump::hand_over_queue() const {
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0;) {
        handle_(event);
    }
}

void EventPump::pump(std::chrono::milliseconds timeout) {
    const auto next = [this](SDL_Event& event, std::chrono::milliseconds patience) {
        waiting_ = true;
        const bool got = SDL_WaitEventTimeout(&event, static_cast<Sint32>(patience.count()));
        waiting_ = false;
        return got;
    };
    for (SDL_Event event; next(event, std::exchange(timeout, {}));) {
        handle_(event);
    }
    std::exchange(outcome_, {}).rethrow();
}

}  // namespace tethys::detail
