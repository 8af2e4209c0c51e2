#include "assets/files.hpp"
#include "engine/test_engine.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_device.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Bindings : testing::Test {
    /// A new engine, as at the next start of a game.
    Actions& start(const std::string& settings = R"({"actions": {"jump": ["space"]}})") {
        folder.write("game/tethys.json", settings);
        engine = std::make_unique<Engine>(
            EngineOptions{.log_sink = [this](LogLevel, std::string_view line) { logged += line; },
                          .user_folder = folder.path() + "/Zoë 日本語"});
        engine->config().logging_mode = LoggingMode::synchronous;
        engine->assets().mounts().mount(folder.path("game"));
        engine->input().actions().add_button("fire", {Key::x});
        engine->initialize();
        return engine->input().actions();
    }

    ScratchFolder folder;
    TaskQueue ui;
    std::string logged;
    std::unique_ptr<Engine> engine;
};

TEST_F(Bindings, TheFileDefinesActionsAndCodeOutranksIt) {
    const Actions& actions = start(R"({"actions": {
        "fire": ["f"], "jump": ["Space", "pad2_south"], "duck": "c",
        "move": {"negative": ["a"], "positive": ["d"]}, "aim": {"up": ["pad_right_stick_up"]}}})");

    EXPECT_THAT(actions.button_names(), ElementsAre("aim.down", "aim.left", "aim.right", "aim.up", "duck",
                                                    "fire", "jump", "move.negative", "move.positive"));
    EXPECT_THAT(actions.bindings("jump"), ElementsAre(Key::space, Control(GamepadButton::south, 1)));
    EXPECT_THAT(actions.bindings("fire"), ElementsAre(Key::x));
}

TEST_F(Bindings, AMistakeInTheFileNamesItsLineAndTheRemedy) {
    EXPECT_ERROR(start("{\"actions\": {\n\"a\": [],\n\"jump\": [\"spce\"]}}"), not_found,
                 R"(tethys.json:3: there is no key or button "spce"; did you mean "space"?)");
    EXPECT_ERROR(start(R"({"actions": {"aim": {"upp": []}}})"), invalid_argument,
                 R"("aim" must be an object with "negative")");
    EXPECT_ERROR(start(R"({"actions": {"jump": [32]}})"), invalid_argument,
                 "must be names of keys and buttons");
    EXPECT_ERROR(start(R"({"actions": {"": []}})"), invalid_argument, "cannot be an action's name");
    EXPECT_ERROR(start(R"({"actions": []})"), invalid_argument, R"("actions" must be an object)");
}

TEST_F(Bindings, ThePlayersChoicesLastEvenWhileTheGameLacksTheAction) {
    start().rebind("jump", {MouseButton::right, Key::k});
    start("{}").rebind("move.up", {});

    EXPECT_THAT(start().bindings("jump"), ElementsAre(MouseButton::right, Key::k));
    EXPECT_THAT(start().bindings("move.up"), ElementsAre());
    start().reset_bindings();
    EXPECT_THAT(start().bindings("jump"), ElementsAre(Key::space));
    EXPECT_EQ(logged, "");

    folder.write("Zoë 日本語/bindings.json", R"({"actions": {"fier": ["x"]}})");
    start();
    engine->start_timer_driven(ui);
    engine->tick();
    EXPECT_THAT(logged, HasSubstr(R"(bindings.json: there is no action "fier"; did you mean "fire"?)"));
}

TEST_F(Bindings, ADamagedOrNewerFileIsLoggedAndKeptAndTheGameRuns) {
    for (const std::string text : {"{\"actions\": {", R"({"version": 2})", R"({"action": {}})"}) {
        folder.write("Zoë 日本語/bindings.json", text);
        logged.clear();
        Actions& actions = start();
        EXPECT_THAT(logged, HasSubstr("bindings.json:1: "));
        EXPECT_THAT(actions.bindings("jump"), ElementsAre(Key::space));

        actions.rebind("jump", {Key::k});
        EXPECT_EQ(detail::read_file(folder.path("Zoë 日本語/bindings.old.json")), text);
    }
}

TEST_F(Bindings, AChoiceThatCannotBeSavedStillHolds) {
    Actions& actions = start();
    folder.write("Zoë 日本語", "a file in the folder's place");

    actions.rebind("jump", {Key::k});

    EXPECT_THAT(actions.bindings("jump"), ElementsAre(Key::k));
    EXPECT_THAT(logged, testing::AnyOf(HasSubstr("bindings.json: cannot be written: Not a directory"),
                                       HasSubstr("bindings.json: cannot be written: Path not found")));
}

TEST(MousePlace, IsInTheTopmostViewUnderIt) {
    TestEngine engine;
    const auto mouse = std::make_shared<ScriptedMouse>();
    engine->input().mouse().set_adapter(mouse);
    Camera& inset = engine->add_surface(std::make_unique<OffscreenAdapter>(Size{100, 100}))
                        .views()
                        .add({0.5F, 0.5F, 0.5F, 0.5F})
                        .camera();
    inset.set_position({1000, 1000});
    inset.set_zoom(5);
    const auto place_of = [&](Vec2 position) {
        mouse->pending = {{position}};
        engine.run_one_cycle_after(1ms);
        return engine->input().mouse().place();
    };

    EXPECT_EQ(place_of({85, 60}).view_index, 1);
    EXPECT_EQ(place_of({85, 60}).in_view, (Vec2{35, 10}));
    EXPECT_EQ(place_of({85, 60}).in_world, (Vec2{1002, 997}));
    EXPECT_EQ(place_of({20, 60}).view_index, 0);
    EXPECT_EQ(place_of({-5, 60}).view_index, std::nullopt);
}

}  // namespace
}  // namespace tethys::test
