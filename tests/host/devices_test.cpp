// The desktop's devices, from SDL's events on.

#include "host/launch.hpp"
#include "input/input_state.hpp"
#include "support/printing.hpp"

namespace tethys::test {
namespace {

struct Desktop : testing::Test {
    static std::unique_ptr<Platform> make_platform() {
        SDL_setenv_unsafe("SDL_VIDEO_DRIVER", "dummy", 1);
        // A window that no display shows never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Gamepads that happen to be plugged into this machine are left out.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                    "0x1234/0x0001,0x1234/0x0002,0x1234/0x0003");
        return make_desktop_platform();
    }

    Desktop() {
        input.keyboard().set_adapter(platform->keyboard());
        input.gamepads().set_adapter(platform->gamepads());
        input.touch().set_adapter(platform->touch());
    }

    void cycle() const {
        platform->pump({});
        platform->pump({});
        detail::InputState& state = detail::InputState::of(input);
        state.poll();
        state.apply({.repeat_delay = std::chrono::seconds(1)});
        state.deliver_actions();
    }

    SDL_Joystick* plug(Uint16 product) {
        SDL_VirtualJoystickDesc pad{};
        pad.version = sizeof pad;
        pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
        pad.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
        pad.vendor_id = 0x1234;
        pad.product_id = product;
        pad.userdata = &rumbles;
        pad.Rumble = [](void* list, Uint16 low, Uint16 high) {
            static_cast<decltype(rumbles)*>(list)->emplace_back(low, high);
            return true;
        };
        const SDL_JoystickID id = SDL_AttachVirtualJoystick(&pad);
        cycle();
        return SDL_GetJoystickFromID(id);
    }

    std::string slots() const {
        std::string text;
        for (int slot = 0; slot < 3; ++slot) {
            const Gamepad pad = input.gamepads()[slot];
            const char state = pad.held(GamepadButton::east) ? 'E' : 'o';
            text += pad.connected() ? state : '.';
        }
        return text;
    }

    std::vector<std::pair<int, int>> rumbles;
    std::unique_ptr<Platform> platform = make_platform();
    std::unique_ptr<SurfaceAdapter> window =
        platform->open_window({.size = {200, 100}, .rendering = {.renderer = Renderer::cpu}});
    Input input;
};

TEST_F(Desktop, UnpluggingGamepadTwoClearsItAloneAndItComesBackToItsSlot) {
    const std::array pads{plug(1), plug(2), plug(3)};
    for (SDL_Joystick* const pad : {pads[1], pads[2]}) {
        SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_EAST, true);
        SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    }
    cycle();
    EXPECT_EQ(slots(), "oEE");

    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pads[1]));
    cycle();
    EXPECT_EQ(slots(), "o.E");
    EXPECT_TRUE(input.gamepads()[1].released(GamepadButton::east));
    EXPECT_EQ(input.gamepads()[1].left_stick(), Vec2{});
    EXPECT_EQ(input.gamepads()[2].left_stick(), (Vec2{0, -1}));

    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pads[0]));
    cycle();
    plug(2);
    EXPECT_EQ(slots(), ".oE");
}

TEST_F(Desktop, ARumbleReachesTheGamepadAndANewEngineFindsItPluggedIn) {
    plug(1);
    input.gamepads().set_adapter(nullptr);
    input.gamepads().set_adapter(platform->gamepads());
    cycle();

    input.gamepads()[0].rumble(1, 0, Seconds(30));
    input.gamepads()[1].rumble(0, 1, Seconds(30));
    cycle();

    EXPECT_EQ(rumbles, (decltype(rumbles){{65535, 0}}));
}

TEST_F(Desktop, ANewEngineKnowsWhereTheMouseIsAndThatTheFocusIsElsewhere) {
    input.mouse().set_adapter(platform->mouse());
    cycle();
    SDL_Event event{};
    event.motion.type = SDL_EVENT_MOUSE_MOTION;
    event.motion.x = 30;
    event.motion.y = 40;
    event.motion.windowID = SDL_GetWindowID(sdl_window());
    SDL_PushEvent(&event);
    event = {};
    event.type = SDL_EVENT_WINDOW_FOCUS_LOST;
    SDL_PushEvent(&event);
    cycle();

    Input next;
    next.keyboard().set_adapter(platform->keyboard());
    next.mouse().set_adapter(platform->mouse());
    detail::InputState& state = detail::InputState::of(next);
    state.poll();
    state.apply({});

    EXPECT_EQ(next.mouse().position(), (Vec2{30.5F, 40.5F}));
    EXPECT_FALSE(state.focused);
}

TEST_F(Desktop, FingersAndComposedTextArriveAndTheFocusIsFollowed) {
    std::string composing;
    const Connection listening = input.keyboard().text_input.connect(
        [&](const TextEvent& event) { composing = event.composing ? event.text : ""; });
    EXPECT_FALSE(SDL_TextInputActive(sdl_window()));
    input.keyboard().start_text_input();
    cycle();

    SDL_Event event{};
    event.edit.type = SDL_EVENT_TEXT_EDITING;
    event.edit.text = "に";
    SDL_PushEvent(&event);
    event = {};
    event.tfinger.type = SDL_EVENT_FINGER_DOWN;
    event.tfinger.x = event.tfinger.y = 0.25F;
    event.tfinger.windowID = SDL_GetWindowID(sdl_window());
    SDL_PushEvent(&event);
    cycle();
    EXPECT_TRUE(SDL_TextInputActive(sdl_window()));
    EXPECT_EQ(composing, "に");
    ASSERT_EQ(input.touch().contacts().size(), 1);
    EXPECT_EQ(input.touch().contacts()[0].position, (Vec2{50, 25}));

    event = {};
    event.type = SDL_EVENT_WINDOW_FOCUS_LOST;
    SDL_PushEvent(&event);
    cycle();
    EXPECT_TRUE(input.touch().contacts().empty());
}

}  // namespace
}  // namespace tethys::test
