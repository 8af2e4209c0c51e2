// Plays the game as a player would. Expected cells and costs are read off valley.tmx.

#pragma once

#include <algorithm>
#include <array>
#include <iostream>
#include <source_location>
#include <string>
#include <vector>

#include <tethys/testing/driver.hpp>

#include "game.hpp"

namespace hex {

using Game = testing::Driven<Valley>;

inline void expect(bool holds, std::source_location where = std::source_location::current()) {
    if (!holds) {
        throw Error(ErrorCode::check_failed, {where.file_name(), static_cast<int>(where.line())},
                    "this does not hold");
    }
}

inline Vec2 on_screen(Game& game, Cell cell) {
    return game->view().to_screen(game->board().grid().cell_center(cell));
}

inline void command(Game& game, Cell unit, Cell target) {
    game.click(on_screen(game, unit));
    game.click(on_screen(game, target));
    game.advance(1s);
}

inline void end_turn(Game& game) {
    game.click(game->end_turn_button.bounds().center());
    expect(game->raiders_are_moving());
    game.run_until([&] { return !game->raiders_are_moving(); }, 10s);
    game.advance_frames(2);
}

inline void selecting_lights_the_cells_in_range(Game& game) {
    const Vec2 spot = on_screen(game, {2, 2});
    const auto shown = [&] {
        return game.screenshot().get(static_cast<int>(spot.x), static_cast<int>(spot.y));
    };
    expect(shown() == Color::rgb(0x7FAE5A));
    game.click(on_screen(game, {2, 3}));
    expect(shown().blue > 0x80);
    // Of the knight's six neighbours, one is water and one is forest.
    expect(game->board().range({2, 3}, 1).size() == 4);
}

inline void a_march_goes_round_water_and_spends_moves(Game& game) {
    const Sprite knight = game->scene().sprite("knight");
    command(game, {2, 3}, {3, 3});
    expect(game->board().cell_of(knight) == Cell{2, 3});
    expect(game->board().path({2, 3}, {4, 3}) == std::vector<Cell>{{2, 3}, {3, 2}, {4, 2}, {4, 3}});
    command(game, {2, 3}, {4, 3});
    expect(game->board().cell_of(knight) == Cell{4, 3} && moves_of(knight) == 0);
    end_turn(game);
    expect(game->status.text() == "Turn 2, gold 0" && moves_of(knight) == 3);
}

inline void picking_follows_pan_and_zoom(Game& game) {
    const Camera& camera = game->view().camera();
    const Vec2 start = camera.position();
    game.press("move.left", 250ms);
    expect(camera.position().x < start.x - 80);
    const Vec2 scout = on_screen(game, {1, 4});
    game.move_mouse(scout);
    game.press("zoom.positive");
    expect(camera.zoom() == 1.25F && (on_screen(game, {1, 4}) - scout).length() < 2);
    command(game, {1, 4}, {2, 5});
    expect(game->gold() == 10 && game->board().land({2, 5}).type == "grass");
}

inline void a_blow_hurts_flashes_and_sounds(Game& game) {
    const Sprite wolf = game->scene().sprite("wolf");
    game->objects().post("scout", {.id = "strike", .data = Properties({{"target", std::string("wolf")}})});
    game.advance_frames(2);
    expect(health_of(wolf) == 2 || health_of(wolf) == 3);
    expect(wolf.tint() != colors::white && game->audio().voice_count() == 1);
    game.advance(1s);
    expect(wolf.tint() == colors::white && game->audio().voice_count() == 0);
}

inline void loading_brings_back_the_saved_battle(Game& game) {
    command(game, {1, 4}, {2, 5});
    game->objects().post("boar", {.id = "hurt", .data = Properties({{"amount", 5}})});
    game.press("menu");
    expect(!game->load_button.enabled());
    game.click(game->save_button.bounds().center());
    game->objects().post("knight", {.id = "hurt", .data = Properties({{"amount", 9}})});
    end_turn(game);
    expect(!game->objects().main().find("knight").exists());

    game.press("menu");
    game.click(game->load_button.bounds().center());
    expect(game->turn() == 1 && game->gold() == 10 && game->board().land({2, 5}).type == "grass");
    expect(game->objects().main().find("knight").exists() && !game->objects().main().find("boar").exists());
    expect(game->board().occupant({2, 5}).name() == "scout" && moves_of(game->scene().sprite("scout")) == 2);
}

inline void beating_the_raiders_wins(Game& game) {
    const Sprite knight = game->scene().sprite("knight");
    while (!game->verdict.exists() && game->turn() < 8) {
        end_turn(game);
        for (const Sprite& raider : game->scene().sprites_of_type("raider")) {
            command(game, {2, 3}, game->board().cell_of(raider));
        }
    }
    expect(game->verdict.exists() && game->scene().sprites_of_type("raider").empty() &&
           health_of(knight) < 9);
    game.press(Key::enter);
    expect(!game->verdict.exists() && game->turn() == 1 &&
           game->objects().main().objects("raider").size() == 2);
}

inline void the_plugin_counts_the_units(Game& game) {
    CollectionRequest request = game->engine().profiler().start();
    game.advance_frames(3);
    request.dispose();
    const auto history = game->engine().profiler().get_history();
    expect(std::ranges::any_of(history, [](const auto& window) {
        const TelemetrySummary* const units = window->find("Census", "units");
        return units && units->last == 4.0;
    }));
}

/// Gives the exit status.
inline int self_test(const std::string& folder) {
    constexpr std::array scenarios{
        selecting_lights_the_cells_in_range,  a_march_goes_round_water_and_spends_moves,
        picking_follows_pan_and_zoom,         a_blow_hurts_flashes_and_sounds,
        loading_brings_back_the_saved_battle, beating_the_raiders_wins,
        the_plugin_counts_the_units,
    };
    std::size_t passed = 0;
    for (const auto scenario : scenarios) {
        try {
            Game game({.folders = {folder}});
            game.advance_frames(2);
            scenario(game);
            ++passed;
        } catch (const std::exception& error) {
            std::cerr << error.what() << '\n';
        }
    }
    std::cout << passed << " of " << scenarios.size() << " scenarios passed\n";
    return passed == scenarios.size() ? 0 : 1;
}

}  // namespace hex
