#include "assets/files.hpp"
#include "host/launch.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using testing::HasSubstr;

std::string saved_picture(const std::string& file) {
    return text_of(Bitmap::decode(detail::read_file(file), file));
}

TEST(Flags, AHostThatOverridesNothingRunsAnEmptyScene) {
    const ScratchFolder folder;
    const std::string file = folder.path("last.png");

    for (const char* const mode : {"--headless", "--renderer=cpu"}) {
        const Outcome outcome = launch({mode, "--frames", "2", "--size", "3x2", "--screenshot", file.c_str()},
                                       [] { return std::make_unique<GameHost>(); });

        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_EQ(saved_picture(file), "###/###");
        std::filesystem::remove(file);
    }
}

TEST(Flags, HeadlessFramesAreStepsAndTheScreenshotIsTheLast) {
    const ScratchFolder folder;
    const std::string file = folder.path("last.png");
    const auto add_runner = [](Sketch& game) {
        game.scene().add_layer({}).add_sprite(
            {.image = Image(picture("a")), .velocity = {60.0F, 0.0F}, .anchor = {}});
    };

    launch({"--headless", "--frames", "3", "--size", "5x1", "--screenshot", file.c_str()},
           Sketch::with({.create_sprites = add_runner}));

    EXPECT_EQ(saved_picture(file), "###a#");
}

TEST(Flags, TheRestOfTheCommandLineGoesToTheGame) {
    std::vector<std::string> arguments;

    launch({"one", "--headless", "--frames", "1", "--", "--two", "{}"},
           Sketch::with({.on_initializing = [&](Sketch& game) { arguments = game.engine().arguments(); }}));

    EXPECT_THAT(arguments, testing::ElementsAre("one", "--two", "{}"));
}

TEST(Flags, WrongOnesGiveStatus2WithoutStartingTheGame) {
    for (const char* const flag : {"--nonsense", "--size=12", "--size=0x5", "--size=99999x5", "--frames=0",
                                   "--frames=x", "--screenshot=a.tmx"}) {
        const Outcome outcome = launch(
            {"--headless", flag}, []() -> std::unique_ptr<GameHost> { throw std::logic_error("started"); });

        EXPECT_EQ(outcome.status, 2) << flag;
        EXPECT_THAT(outcome.errors, HasSubstr(std::string(flag).substr(0, 6)));
    }
}

TEST(Flags, AScreenshotThatCannotBeWrittenIsAnError) {
    const Outcome outcome =
        launch({"--headless", "--frames=1", "--size=2x2", "--screenshot=/no/folder/a.png"}, Sketch::with({}));

    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.errors, "game: /no/folder/a.png: cannot be written: No such file or directory\n");
}

TEST(Status, IsWhatTheGameQuitsWith) {
    EXPECT_EQ(
        launch({"--headless"}, Sketch::with({.fixed_update = [](Sketch& game) { game.engine().quit(7); }}))
            .status,
        7);
}

TEST(FirstScene, IsThatOfTheMainCollectionBeforeItIsBound) {
    struct Early final : GameHost {
        void create_initial_scene() override {
            set_scene(Scene());
            engine().quit(objects().main().scene() == scene() ? 7 : 8);
        }
    };
    EXPECT_EQ(launch({"--headless"}, [] { return std::make_unique<Early>(); }).status, 7);
}

TEST(Status, AMissingMapIsOneLineAndStatus1) {
    const Outcome outcome = launch(
        {"--headless"}, Sketch::with({.create_sprites = [](Sketch& game) { game.load_map("cave.tmx"); }}));

    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.errors, "game: cave.tmx: there is no such file (looked in the working folder)\n");
}

}  // namespace
}  // namespace tethys::test
