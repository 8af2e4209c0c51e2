// Plays the platformer. It needs no test framework: a failure is an exception.

#include <cstdio>

#include <tethys/testing/driver.hpp>

#include "../platformer.hpp"

using namespace tethys;
using namespace std::chrono_literals;

namespace {

testing::Options options() { return {.folders = {PLATFORMER_FOLDER "/assets"}, .size = Size{426, 240}}; }

void expect(bool condition, const char* what) {
    if (!condition) {
        throw Error(ErrorCode::check_failed, what);
    }
}

void the_sign_is_read_out() {
    testing::Driven<Platformer> game(options());
    game.press("move.right", 300ms);
    game.advance(3s);
    game.expect_screenshot(PLATFORMER_FOLDER "/test/sign.png", {.levels = 4, .pixels = 20});
}

void running_and_jumping_gathers_a_gem() {
    testing::Driven<Platformer> game(options());
    game.hold("move.right");
    game.run_until([&] { return game->hero_position().x > 270; }, 5s);
    game.press("jump", 400ms);
    game.run_until([&] { return game->score() > 0; }, 2s);
}

void a_short_press_is_a_low_jump() {
    const auto height_after = [](const Control& button, Seconds held) {
        testing::Driven<Platformer> game(options());
        game.advance(500ms);
        const float floor = game->hero_position().y;
        game.press(button, held);
        game.advance(250ms - held);
        return floor - game->hero_position().y;
    };
    expect(height_after(Key::space, 50ms) < height_after(Key::space, 250ms) - 10,
           "a short press jumps as high");
    expect(height_after(GamepadButton::south, 250ms) == height_after(Key::space, 250ms),
           "a gamepad jumps differently");
}

void a_fall_leads_back_to_the_start() {
    testing::Driven<Platformer> game(options());
    const Vec2 start = game->hero_position();
    game.hold(GamepadButton::left_stick_right);
    game.run_until([&] { return game->hero_position().y > start.y + 40; }, 5s);
    game.run_until([&] { return game->hero_position() == start; }, 2s);
}

}  // namespace

int main() {
    try {
        the_sign_is_read_out();
        running_and_jumping_gathers_a_gem();
        a_short_press_is_a_low_jump();
        a_fall_leads_back_to_the_start();
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
