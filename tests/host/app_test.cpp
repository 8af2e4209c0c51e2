#include <csignal>
#include <thread>

#include "host/launch.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using testing::HasSubstr;

/// Flags for a timer-driven run, and for one with an engine thread.
std::vector<std::vector<const char*>> both_modes() { return {{"--size=8x8", "--headless"}, {"--size=8x8"}}; }

class Story final : public Extension {
public:
    Story(std::string* story, char name) : story_(*story), name_(name) { tell("made"); }
    Story(const Story&) = delete;
    Story& operator=(const Story&) = delete;
    ~Story() override { tell("destroyed"); }

private:
    void on_shutdown(Engine&) override { tell("down"); }
    void tell(const char* what) { story_.append(1, name_).append("-").append(what).append(" "); }

    std::string& story_;
    char name_;
};

TEST(App, IsCreatedOnceWhileExtensionsAreMadeAnewAndEndInReverse) {
    std::string story;
    App app;
    app.add_extension<Story>(&story, 'a');
    app.add_extension<Story>(&story, 'b');
    const Connection creating = app.app_create.connect([&] { story += "create "; });
    const Connection destroying = app.app_destroy.connect([&] { story += "destroy"; });
    const auto reboot_once = [&](Sketch& game) {
        story += "game ";
        game.engine().arguments().empty() ? game.engine().reboot({"again"}) : game.engine().quit();
    };

    launch({"--headless"}, Sketch::with({.on_initializing = reboot_once}), std::move(app));

    const std::string life = "a-made b-made game b-down a-down b-destroyed a-destroyed ";
    EXPECT_EQ(story, "create " + life + life + "destroy");
}

TEST(App, RebootsTwoHundredTimesWithNewArguments) {
    for (const auto& flags : both_modes()) {
        std::vector<std::string> boots;
        const auto start = [&](Sketch& game) {
            game.config().steps_per_second = 1000;
            boots.push_back(game.engine().arguments().empty() ? "0" : game.engine().arguments()[0]);
            game.scene().add_layer({}).add_sprite({.image = Image(picture("ab"))});
            game.engine().jobs().submit([] {});
            game.engine().timers().every(Seconds(1), [] {}).detach();
        };
        const auto step = [&](Sketch& game) {
            const int boot = std::stoi(boots.back());
            boot < 200 ? game.engine().reboot({std::to_string(boot + 1)}) : game.engine().quit(5);
        };

        EXPECT_EQ(launch(flags, Sketch::with({.create_sprites = start, .fixed_update = step})).status, 5);

        ASSERT_EQ(boots.size(), 201U);
        EXPECT_EQ(boots.back(), "200");
    }
}

TEST(App, TheFrameLimitCountsAcrossReboots) {
    int boots = 0;

    launch({"--headless", "--frames=4"},
           Sketch::with({.on_initializing = [&](Sketch&) { ++boots; },
                         .fixed_update = [](Sketch& game) { game.engine().reboot(); }}));

    EXPECT_EQ(boots, 4);
}

TEST(App, SigintAndSigtermShutDownInOrder) {
    for (const auto& flags : both_modes()) {
        for (const int signal : {SIGINT, SIGTERM}) {
            bool raised = false;
            bool disposed = false;
            const auto raise_once = [&](Sketch&) {
                EXPECT_TRUE(std::exchange(raised, true) || std::raise(signal) == 0);
            };

            const Outcome outcome =
                launch(flags, Sketch::with({.fixed_update = raise_once,
                                            .on_disposing = [&](Sketch&) { disposed = true; }}));

            EXPECT_EQ(outcome.status, 0);
            EXPECT_TRUE(disposed);
        }
    }
}

TEST(App, UiTasksMayChangeTheSceneWhileTheEngineThreadRunsFlatOut) {
    int changes = 0;
    std::function<void(Sketch&)> change = [&](Sketch& game) {
        EXPECT_TRUE(game.engine().ui_dispatcher().is_current_thread());
        if (changes % 10 == 0) {
            game.set_scene(Scene());
            game.scene().add_layer({.name = "only", .grid = Grid::orthogonal({1, 1})});
        }
        const Image image(picture("a"));
        const Layer layer = game.scene().layer("only");
        layer.set_tile({changes % 8, 0}, game.scene().define_tile({.image = image}));
        game.view().camera().follow(layer.add_sprite({.image = image, .velocity = {9.0F, 0.0F}}));
        ++changes < 300 ? game.engine().ui_dispatcher().post([&] { change(game); }) : game.engine().quit();
    };
    const auto start = [&](Sketch& game) {
        game.config().target_fps = 0;
        change(game);
    };

    const Outcome outcome = launch({"--size=32x32"}, Sketch::with({.create_sprites = start}));

    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(changes, 300);
}

TEST(App, TwoGamesRunAtOnceWithoutTouchingEachOther) {
    const auto play = [](int frames, float& distance) {
        Sprite sprite;
        const auto start = [&](Sketch& game) {
            sprite = game.scene().add_layer({}).add_sprite(
                {.image = Image(picture("a")), .velocity = {60.0F, 0.0F}});
        };
        App().run({.headless = true, .frames = frames, .host = {.size = Size{64, 8}}},
                  Sketch::with({.create_sprites = start,
                                .on_disposing = [&](Sketch&) { distance = sprite.position().x; }}));
    };
    float first = 0.0F;
    float second = 0.0F;

    std::thread other(play, 300, std::ref(first));
    play(500, second);
    other.join();

    EXPECT_FLOAT_EQ(first, 300.0F);
    EXPECT_FLOAT_EQ(second, 500.0F);
}

TEST(Settings, FlagsOutrankCodeWhichOutranksTheFileWheneverEachWasSet) {
    const ScratchFolder folder;
    folder.write("tethys.json", R"({"width": 10, "target_fps": 10, "steps_per_second": 10})");
    const auto before_the_file = [&](Sketch& game) {
        game.assets().mounts().mount(folder.path());
        game.config().target_fps = 20;
    };
    const auto after_the_flags = [](Sketch& game) {
        game.config().width = 20;
        EXPECT_EQ(game.config().width.get(), 30);
        EXPECT_EQ(game.config().target_fps.get(), 20);
        EXPECT_EQ(game.config().steps_per_second.get(), 10);
        EXPECT_EQ(game.config().max_steps_per_cycle.get(), 8);
        game.engine().quit(9);
    };

    EXPECT_EQ(launch({"--headless", "--size=30x30"},
                     Sketch::with({.on_initializing = before_the_file, .create_sprites = after_the_flags}))
                  .status,
              9);
}

TEST(Settings, TheFileIsReadBeforeTheWindowOpens) {
    const ScratchFolder folder;
    Size size;
    const auto game =
        Sketch::with({.on_initializing = [&](Sketch& host) { host.assets().mounts().mount(folder.path()); },
                      .create_sprites = [&](Sketch& host) { size = host.surface().size(); }});

    folder.write("tethys.json", R"({"width": 33, "height": 22})");
    launch({"--frames=1"}, game);
    EXPECT_EQ(size, (Size{33, 22}));

    folder.write("tethys.json", R"({"width": -1})");
    const Outcome outcome = launch({"--frames=1"}, game);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors,
                HasSubstr(R"(tethys.json:1: "width" must be a whole number from 1 to 16384, not -1)"));
}

}  // namespace
}  // namespace tethys::test
