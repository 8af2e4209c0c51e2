// Plays the platformer. It needs no test framework: a failure is an exception.

#include <cstdio>

#include <tethys/testing/driver.hpp>

#include "../platformer.hpp"

using namespace tethys;
using namespace std::chrono_literals;

namespace {

testing::Options options(std::vector<std::string> arguments = {"play"}) {
    return {
        .folders = {PLATFORMER_FOLDER "/assets"}, .size = Size{426, 240}, .arguments = std::move(arguments)};
}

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

/// Over the first gap, and up to where the ground rises.
void cross_the_bridge(testing::Driven<Platformer>& game) {
    game.hold("move.right");
    for (const float edge : {255.0F, 325.0F}) {
        game.run_until([&] { return game->hero_position().x > edge; }, 5s);
        game.press("jump", 200ms);
    }
    game.run_until([&] { return game->hero_position().x > 450; }, 5s);
}

void a_slope_is_walked_up_to_a_checkpoint_that_a_beetle_sends_the_hero_back_to() {
    testing::Driven<Platformer> game(options());
    cross_the_bridge(game);
    game.run_until([&] {
        expect(game->scene().sprite("hero").touches_floor(), "the hero left the ground on a slope");
        return game->hero_position().x > 600;
    });
    game.run_until([&] { return game->hero_position() == Vec2{552, 256}; }, 3s);
}

void a_beetle_is_squashed_from_above_and_a_load_brings_it_back() {
    testing::Driven<Platformer> game(options());
    const auto beetles = [&] { return game->scene().sprites_of_type("beetle"); };
    game.press(Key::f5);
    game->scene().sprite("hero").teleport(beetles().front().position() - Vec2{0, 30});
    game.run_until([&] { return beetles().size() == 3; }, 1s);
    game.press(Key::f9);
    expect(beetles().size() == 4 && game->hero_position().x == 176, "the load did not undo it");
}

void a_raft_carries_the_hero() {
    testing::Driven<Platformer> game(options());
    const Sprite raft = game->scene().sprites_of_type("raft").back();
    game->scene().sprite("hero").teleport(raft.position() - Vec2{0, 2});
    game.advance(3s);
    expect(raft.position().x > 2000 && (game->hero_position() - raft.position()).length() < 4,
           "the hero was left behind");
}

void the_title_waits_for_play_and_that_press_is_no_jump() {
    testing::Driven<Platformer> game(options({}));
    game.advance(500ms);
    const Vec2 start = game->hero_position();
    game.press("move.right", 300ms);
    game.press(GamepadButton::south, 200ms);
    expect(game->hero_position() == start, "the hero moved behind the title");
    game.press("move.right", 300ms);
    expect(game->hero_position().x > start.x, "the title did not give way");
}

void jumping_is_rebound_in_the_pause_menu() {
    testing::Driven<Platformer> game(options());
    game.advance(500ms);
    const float floor = game->hero_position().y;
    for (const Key key : {Key::escape, Key::down, Key::enter, Key::down, Key::down, Key::down, Key::enter,
                          Key::a, Key::escape}) {
        game.press(key);
        expect(game->engine().paused(), "the game ran behind the menu");
    }
    game.press(Key::escape);
    game.press(Key::space, 100ms);
    expect(game->hero_position().y == floor, "the old key still jumps");
    game.press(Key::a, 100ms);
    expect(game->hero_position().y < floor && game->hero_position().x == 176,
           "the new key does not jump, or still runs too");
}

/// Whether a press of the jump button lifts the hero, with the stick that far below level.
bool jumps_with_stick_at(Angle angle) {
    testing::Driven<Platformer> game(options());
    game.advance(500ms);
    const float floor = game->hero_position().y;
    game.set_axis(GamepadAxis::left_x, tethys::cos(angle));
    game.set_axis(GamepadAxis::left_y, tethys::sin(angle));
    game.press(GamepadButton::south, 150ms);
    return game->hero_position().y < floor - 20;
}

void on_solid_ground_no_angle_of_the_stick_swallows_a_jump() {
    for (const float degrees : {0.0F, 30.0F, 40.0F, 60.0F, 90.0F}) {
        expect(jumps_with_stick_at(Angle::from_degrees(degrees)), "a jump was swallowed");
    }
}

void an_upright_screen_is_as_wide_as_a_level_one_is_high() {
    testing::Driven<Platformer> game(options());
    game.resize({390, 844});
    game.advance(100ms);
    expect(game->surface().size().width == 240, "signs and menus have no room");
    game.resize({844, 390});
    game.advance(100ms);
    expect(game->surface().size().height == 240, "it did not turn back");
}

void the_only_jump_button_cannot_be_given_away() {
    testing::Driven<Platformer> game(options({}));
    game.click_on("Controls");
    game.click_on("M, " + game->input().label(GamepadButton::back));
    game.press(GamepadButton::south);
    expect(game->input().actions().bindings("jump").back() == GamepadButton::south,
           "jumping has lost its button");
}

void the_volume_is_saved_without_leaving_the_menu() {
    testing::Driven<Platformer> game(options({}));
    for (const Key key : {Key::down, Key::down, Key::left}) {
        game.press(key);
    }
    game.advance(500ms);
    SoundGroup& music = game->audio().group("music");
    const float chosen = music.gain();
    music.set_gain(1.0F);
    game->saves().load("options");
    expect(chosen < 0.6F && music.gain() == chosen, "the volume was not saved");
}

}  // namespace

int main() {
    try {
        the_sign_is_read_out();
        running_and_jumping_gathers_a_gem();
        a_short_press_is_a_low_jump();
        a_fall_leads_back_to_the_start();
        a_slope_is_walked_up_to_a_checkpoint_that_a_beetle_sends_the_hero_back_to();
        a_beetle_is_squashed_from_above_and_a_load_brings_it_back();
        a_raft_carries_the_hero();
        the_title_waits_for_play_and_that_press_is_no_jump();
        jumping_is_rebound_in_the_pause_menu();
        on_solid_ground_no_angle_of_the_stick_swallows_a_jump();
        an_upright_screen_is_as_wide_as_a_level_one_is_high();
        the_only_jump_button_cannot_be_given_away();
        the_volume_is_saved_without_leaving_the_menu();
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
