// Whole frames of Lua games, beside the same games in LÖVE if that is installed.

#include <cstdlib>
#include <stdexcept>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "child_process.hpp"
#include "pictures.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

struct LuaGame {
    std::string name;
    /// The frames before the timing begins.
    int warm_up;
    int rounds;
};

constexpr int frames_in_a_round = 8;

/// Mesa then takes every call and draws nothing, which leaves the processor's part of a frame.
void draw_nothing() { setenv("GALLIUM_NOOP", "1", 1); }  // NOLINT(concurrency-mt-unsafe)

std::string time_in_tethys(const LuaGame& game, const std::string& way) {
    draw_nothing();
    // It lasts until this process ends, as Mesa 25 crashes on destroying such a context.
    static testing::Driven<ScriptHost> driver(
        {.folders = {TETHYS_BENCH "/games/" + game.name}, .size = screen, .arguments = {way}});
    RenderSurface& surface = driver->engine().add_surface(
        std::make_unique<OffscreenAdapter>(screen, RenderOptions{.renderer = Renderer::gl}));
    surface.bind(driver->scene());
    surface.views()[0].camera().set_position(screen.to_vec2() / 2.0F);
    driver.advance_frames(game.warm_up);
    const std::vector<Time> times =
        race({{"tethys", [](int) { driver.advance_frames(1); }}}, frames_in_a_round, {game.rounds, 0.0});
    if (surface.counters().published < game.warm_up + game.rounds * frames_in_a_round) {
        throw std::runtime_error("not every frame of the game was drawn");
    }
    // The script then checks that it has done its work.
    driver->objects().post("main", {"check"});
    driver.advance_frames(1);
    return std::to_string(times.front().milliseconds);
}

/// Gives nothing if there is no LÖVE.
std::string time_in_love(const LuaGame& game) {
    draw_nothing();
    setenv("SDL_VIDEODRIVER", "offscreen", 1);  // NOLINT(concurrency-mt-unsafe)
    const std::string folder = TETHYS_BENCH "/games/love";
    return output_of({"love", folder, game.name, std::to_string(game.warm_up), std::to_string(game.rounds),
                      std::to_string(frames_in_a_round)});
}

/// Each of `ways` is a contestant's name and the game's argument. The engines take turns.
std::vector<Time> measure_game(const LuaGame& game,
                               const std::vector<std::pair<std::string, std::string>>& ways, Effort effort) {
    std::vector<Time> best;
    const auto note = [&](const std::string& name, const std::function<std::string()>& work) {
        if (const std::string text = in_child_process(work); !text.empty()) {
            note_time(best, {name, std::stod(text)});
        }
    };
    for (int turn = 0; turn < (effort.rounds + 2) / 3; ++turn) {
        for (const auto& way : ways) {
            note(way.first, [&] { return time_in_tethys(game, way.second); });
        }
        note("love", [&] { return time_in_love(game); });
    }
    return best;
}

}  // namespace

std::vector<Workload> game_workloads() {
    return {
        {"bouncing",
         [](Effort effort) {
             return measure_game({"bouncing", 20, 10}, {{"tethys", "all"}, {"tethys_call_each", "each"}},
                                 effort);
         }},
        {"horde", [](Effort effort) { return measure_game({"horde", 360, 10}, {{"tethys", ""}}, effort); }}};
}

}  // namespace bench
