#pragma once

#include <map>
#include <memory>

#include <tethys/core/dispatcher.hpp>
#include <tethys/input/adapters.hpp>

#include "platform/desktop/sdl.hpp"
#include "platform/event_queue.hpp"

namespace tethys::detail {

/// All but `poll` and `rumble` is for the UI thread.
class SdlGamepads final : public EventQueue<GamepadAdapter, GamepadReport> {
public:
    explicit SdlGamepads(Dispatcher& ui) : ui_(ui) {}

    /// Starts to look for gamepads, and reports those that there are. Where it cannot, there are none.
    void start();
    /// Before SDL ends.
    void stop();

    void handle(const SDL_Event& event);
    void rumble(int device, float low, float high, Seconds duration) override;

private:
    void open(SDL_JoystickID device);

    Dispatcher& ui_;
    bool started_ = false;
    std::map<SDL_JoystickID, SdlPointer<SDL_Gamepad, SDL_CloseGamepad>> pads_;
};

}  // namespace tethys::detail
