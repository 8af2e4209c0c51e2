#include "platform/desktop/sdl_gamepads.hpp"

#include <span>
#include <utility>

#include <tethys/core/state_hash.hpp>

namespace tethys::detail {

static_assert(static_cast<int>(GamepadButton::start) == SDL_GAMEPAD_BUTTON_START &&
              static_cast<int>(GamepadButton::right) == SDL_GAMEPAD_BUTTON_DPAD_RIGHT &&
              static_cast<int>(GamepadAxis::right_trigger) == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);

void SdlGamepads::start() {
    if (!is_linux()) {
        // Never unloaded, as Wine's has a thread that would go on running in it.
        SDL_LoadObject("xinput1_4.dll");
    }
    started_ = started_ || SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    int count = 0;
    const SdlPointer<SDL_JoystickID, SDL_free> devices(started_ ? SDL_GetGamepads(&count) : nullptr);
    for (const SDL_JoystickID device : std::span(devices.get(), count)) {
        open(device);
    }
}

void SdlGamepads::stop() {
    pads_.clear();
    if (std::exchange(started_, false)) {
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    }
}

void SdlGamepads::open(SDL_JoystickID device) {
    decltype(pads_)::mapped_type pad(SDL_OpenGamepad(device));
    if (!pad) {
        return;
    }
    StateHash identity;
    for (const Uint8 byte : SDL_GetGamepadGUIDForID(device).data) {
        identity.add(byte);
    }
    identity.add(text_from_sdl(SDL_GetGamepadSerial(pad.get())));
    push({static_cast<int>(device),
          GamepadReport::Connected{text_from_sdl(SDL_GetGamepadName(pad.get())), identity.value()}});
    pads_.insert_or_assign(device, std::move(pad));
}

void SdlGamepads::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_EVENT_GAMEPAD_ADDED: open(event.gdevice.which); break;
        case SDL_EVENT_GAMEPAD_REMOVED:
            pads_.erase(event.gdevice.which);
            push({static_cast<int>(event.gdevice.which), GamepadReport::Disconnected{}});
            break;
        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        case SDL_EVENT_GAMEPAD_BUTTON_UP:
            if (event.gbutton.button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT) {
                push({static_cast<int>(event.gbutton.which),
                      GamepadReport::Button{static_cast<GamepadButton>(event.gbutton.button),
                                            event.gbutton.down}});
            }
            break;
        case SDL_EVENT_GAMEPAD_AXIS_MOTION:
            push({static_cast<int>(event.gaxis.which),
                  GamepadReport::Axis{static_cast<GamepadAxis>(event.gaxis.axis),
                                      static_cast<float>(event.gaxis.value) / SDL_JOYSTICK_AXIS_MAX}});
            break;
        default: break;
    }
}

void SdlGamepads::rumble(int device, float low, float high, Seconds duration) {
    ui_.post([=] {
        // To SDL, no time means no end.
        const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(duration).count();
        const auto strength = [&](float part) {
            return static_cast<Uint16>(milliseconds > 0 ? part * 65535.0F : 0.0F);
        };
        if (SDL_Gamepad* const pad = SDL_GetGamepadFromID(device)) {
            SDL_RumbleGamepad(pad, strength(low), strength(high), static_cast<Uint32>(milliseconds));
        }
    });
}

}  // namespace tethys::detail
