#include "../../examples/platformer/platformer.hpp"
#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

using testing::Driven;

constexpr const char* examples = TETHYS_TESTS "/../examples/";

/// `./dev check saves` asks for more.
int count_from(const char* name, int usual) {
    const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    return text ? std::stoi(text) : usual;
}

/// No save has widgets, so a menu opens afresh after a load.
void keep_from_menus(Actions& actions) {
    for (const std::string& name : actions.button_names()) {
        if (name == "pause" || name == "bag") {
            actions.rebind(name, {});
        }
    }
}

/// At random steps of a game that is played at random, but for its menus, a new start loads a save.
template <class Game>
void expect_saves_to_hold(const std::string& folder,
                          const std::function<void(Driven<Game>&, Random&)>& also = {}) {
    const int saves = count_from("TETHYS_SAVES", 4);
    const int steps = count_from("TETHYS_STEPS_AFTER_A_LOAD", 120);
    for (int seed = 1; seed <= saves; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Driven<Game> game({.folders = {examples + folder},
                           .size = Size{400, 240},
                           .arguments = {"play"},
                           .seed = random.bits(),
                           .random_input = seed});
        keep_from_menus(game->input().actions());
        also ? also(game, random) : void();
        game.advance_frames(random.whole_between(1, 900));
        Driven<Game> fresh({.folders = {examples + folder},
                            .size = Size{400, 240},
                            .arguments = {std::is_same_v<Game, Platformer> ? "play" : "title"}});
        keep_from_menus(fresh->input().actions());

        EXPECT_NO_THROW(game.expect_same_after_load(fresh, game->engine().step() * steps));
    }
}

TEST(SavedExamples, TheDungeonGoesOnWithTheSameHashes) {
    expect_saves_to_hold<ScriptHost>("dungeon", [](Driven<ScriptHost>& game, Random& random) {
        // Random steps seldom find a door.
        for (int left = random.whole_between(0, 2); left > 0; --left) {
            game->objects().post(
                "main", {"travel", Properties({{"room", std::string(left == 1 ? "cistern" : "crypt")},
                                               {"entry", std::string("from_hall")}})});
            game.advance_frames(random.whole_between(1, 60));
        }
    });
}

TEST(SavedExamples, ThePlatformerGoesOnWithTheSameHashes) {
    expect_saves_to_hold<Platformer>("platformer/assets", [](Driven<Platformer>& game, Random& random) {
        // Nor do they get far, or to the flag.
        for (int left = random.whole_between(0, 3); left > 0; --left) {
            const std::vector<Sprite> props = game->scene().layer("actors").sprites();
            const Sprite prop = random.whole_between(0, 3) == 0
                                    ? game->scene().sprites_of_type("flag")[0]
                                    : props[random.whole_between(0, static_cast<int>(props.size()) - 1)];
            game->scene().sprite("hero").teleport(prop.position() - Vec2{0, 24});
            game.advance_frames(random.whole_between(1, 60));
        }
    });
}

}  // namespace
}  // namespace tethys::test
