#include "platform/desktop/sdl_gamepads.hpp"

#include <utility>

#include <tethys/core/state_hash.hpp>

namespace tethys::detail {

static_assert(static_cast<int>(GamepadButton::start) == SDL_CONTROLLER_BUTTON_START &&
              static_cast<int>(GamepadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
              static_cast<int>(GamepadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

void SdlGamepads::start() {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    started_ = started_ || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    for (int index = 0; started_ && index < SDL_NumJoysticks(); ++index) {
        open(index);
    }
}

void SdlGamepads::stop() {
    pads_.clear();
    if (std::exchange(started_, false)) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void SdlGamepads::open(int index) {
    decltype(pads_)::mapped_type pad(SDL_GameControllerOpen(index), SDL_GameControllerClose);
    if (!pad) {
        return;
    }
    const auto text = [](const char* from_sdl) { return std::string(from_sdl ? from_sdl : ""); };
    SDL_Joystick* const joystick = SDL_GameControllerGetJoystick(pad.get());
    StateHash identity;
    for (const Uint8 byte : SDL_JoystickGetGUID(joystick).data) {
        identity.add(byte);
    }
    identity.add(text(SDL_JoystickGetSerial(joystick)));
    const SDL_JoystickID device = SDL_JoystickInstanceID(joystick);
    push({device, GamepadReport::Connected{text(SDL_GameControllerName(pad.get())), identity.value()}});
    pads_.insert_or_assign(device, std::move(pad));
}

void SdlGamepads::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            push({event.cdevice.which, GamepadReport::Disconnected{}});
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
                push({event.cbutton.which,
                      GamepadReport::Button{static_cast<GamepadButton>(event.cbutton.button),
                                            event.type == SDL_CONTROLLERBUTTONDOWN}});
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            push({event.caxis.which,
                  GamepadReport::Axis{static_cast<GamepadAxis>(event.caxis.axis),
                                      static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX}});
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
        if (SDL_GameController* const pad = SDL_GameControllerFromInstanceID(device)) {
            SDL_GameControllerRumble(pad, strength(low), strength(high), static_cast<Uint32>(milliseconds));
        }
    });
}

}  // namespace tethys::detail
