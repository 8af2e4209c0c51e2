// Plays each example for an hour of its time, with random input, reloads and reboots. Fails if its memory
// grows.

#include <array>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <unistd.h>

#include <tethys/script/script_host.hpp>

#include "../../examples/platformer/platformer.hpp"
#include "../memory.hpp"

namespace {

using namespace tethys;
namespace fs = std::filesystem;

constexpr std::int64_t steps_in_a_minute = 3600;
constexpr std::int64_t minutes = 60;
constexpr std::int64_t minutes_between_reboots = 10;

struct Soak {
    std::vector<fs::path> saved_files;
    Random random{1};
    std::int64_t steps = 0;
    int reloads = 0;
    int boots = 0;
    /// In each minute.
    std::vector<double> bytes{};
};

class RandomKeys final : public KeyboardAdapter {
public:
    explicit RandomKeys(Random& random) : random_(random) {}

    void poll(std::vector<KeyboardReport>& reports) override {
        constexpr std::array keys{Key::right, Key::right, Key::right, Key::left, Key::left,  Key::up,
                                  Key::down,  Key::space, Key::space, Key::e,    Key::enter, Key::escape,
                                  Key::f3,    Key::f5,    Key::f9,    Key::m};
        if (random_.whole_between(0, 7) == 0) {
            reports.emplace_back(
                KeyChange{keys.at(random_.whole_between(0, 15)), random_.whole_between(0, 1) == 0});
        }
    }

private:
    Random& random_;
};

class Player final : public Extension {
public:
    explicit Player(Soak* soak) : soak_(*soak) {}

    void on_initialize(Engine& engine) override {
        ++soak_.boots;
        engine.input().keyboard().set_adapter(std::make_shared<RandomKeys>(soak_.random));
        reloading_ = engine.assets().reloaded.connect([this](const std::string&) { ++soak_.reloads; });
    }

    void on_post_cycle(Engine& engine) override {
        if (++soak_.steps % steps_in_a_minute == 0) {
            soak_.bytes.push_back(bench::bytes_in_use());
            std::ofstream(soak_.saved_files[soak_.bytes.size() % soak_.saved_files.size()], std::ios::app)
                << '\n';
        }
        if (soak_.steps >= minutes * steps_in_a_minute) {
            engine.quit();
        } else if (soak_.steps % (minutes_between_reboots * steps_in_a_minute) == 0) {
            engine.reboot({"play"});
        }
    }

private:
    Soak& soak_;
    Connection reloading_;
};

/// `saved` are the files that are written again and again.
bool stays_flat(const std::string& assets, const std::vector<std::string>& saved,
                const App::GameFactory& make_game) {
    const fs::path copy = fs::temp_directory_path() / fmt::format("tethys-soak-{}", getpid());
    fs::copy(fs::path(TETHYS_EXAMPLES) / assets, copy, fs::copy_options::recursive);
    Soak soak;
    for (const std::string& file : saved) {
        soak.saved_files.push_back(copy / file);
    }
    const LaunchOptions options{.headless = true,
                                .host = {.arguments = {"play"},
                                         .folders = {copy},
                                         .watch = true,
                                         .size = Size{400, 240},
                                         .log_sink = [](LogLevel, std::string_view) {}}};
    int status = 0;
    // The keys may choose Quit from a menu.
    while (status == 0 && soak.steps < minutes * steps_in_a_minute) {
        App app;
        app.add_extension<Player>(&soak);
        status = app.run(options, make_game);
    }
    fs::remove_all(copy);
    if (status != 0) {
        return false;
    }

    const auto peak = [&](std::ptrdiff_t third) {
        const auto first = soak.bytes.begin() + third * minutes / 3;
        return *std::max_element(first, first + minutes / 3) / 1e6;
    };
    fmt::print("{}: {} starts, {} reloads; the most memory in each third: {:.1f}, {:.1f} and {:.1f} MB\n",
               assets, soak.boots, soak.reloads, peak(0), peak(1), peak(2));
    return soak.reloads > 0 && peak(2) < 1.1 * std::max(peak(0), peak(1));
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): one that does fails the soak.
int main() {
    const bool platformer = stays_flat("platformer/assets", {"level.tmx", "tiles.tsx", "gem.png"},
                                       [] { return std::make_unique<Platformer>(); });
    const bool dungeon =
        stays_flat("dungeon", {"actors/hero.lua", "maps/hall.tmx", "game/sword.lua", "art/tiles.png"},
                   [] { return std::make_unique<ScriptHost>(); });
    return platformer && dungeon ? 0 : 1;
}
