// Plays the game without a window. `ctest` runs it in the folder of the assets.

#include <cstdio>

#include <tethys/testing/driver.hpp>

#include "game.hpp"

int main() {
    try {
        tethys::testing::Driven<Game> game;
        const std::size_t before = game->gems_left();
        game.hold("move.right");
        game.run_until([&] { return game->gems_left() < before; }, tethys::Seconds(2));
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
