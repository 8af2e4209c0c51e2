#include <fmt/core.h>

#include "host/launch.hpp"

namespace tethys::test {
namespace {

struct FlagReader final : GameHost {
    explicit FlagReader(Properties& read) : flags(read) {}

    void on_initialized() override { flags = engine().flags(); }
    void fixed_update(Seconds /*step*/) override { engine().quit(); }

    Properties& flags;
};

class OwnFlags : public ::testing::Test {
protected:
    Outcome run(std::vector<const char*> words) {
        App app;
        app.add_flag("level", 1, "");
        app.add_flag("speed", 0.5, "");
        app.add_flag("hero", "Ada", "");
        app.add_flag("god", false, "");
        app.add_flag("size", "small", "");
        words.push_back("--headless");
        return launch(words, [this] { return std::make_unique<FlagReader>(read); }, std::move(app));
    }

    Properties read;
};

TEST_F(OwnFlags, FallBackWhenTheyAreNotGiven) {
    run({});
    EXPECT_EQ(read,
              Properties({{"level", 1}, {"speed", 0.5}, {"hero", "Ada"}, {"god", false}, {"size", "small"}}));
}

TEST_F(OwnFlags, AreReadAsTheirTypesAndReplaceTheEnginesOwn) {
    run({"--level", "-3", "--speed=2", "--god", "--hero", "Zoë", "--size", "large"});
    EXPECT_EQ(read,
              Properties({{"level", -3}, {"speed", 2.0}, {"hero", "Zoë"}, {"god", true}, {"size", "large"}}));
}

TEST_F(OwnFlags, ABooleanOneCanBeTurnedOff) {
    run({"--god", "--god=false"});
    EXPECT_FALSE(read.get<bool>("god"));
}

TEST_F(OwnFlags, AWrongValueIsWrongUsage) {
    for (const char* const value : {"3x", "1.5", "3000000000"}) {
        const Outcome outcome = run({"--level", value});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors,
                    ::testing::HasSubstr(fmt::format("--level: \"{}\" is not a whole number", value)));
    }
}

TEST_F(OwnFlags, AReplayHasThoseOfItsRecording) {
    const ScratchFolder folder;
    const std::string file = folder.path() + "/run";
    run({"--level", "3", "--record", file.c_str()});
    EXPECT_EQ(run({"--level", "4", "--replay", file.c_str()}).status, 0);
    EXPECT_EQ(read.get<int>("level"), 3);
}

TEST_F(OwnFlags, OneThatCannotBeGivenIsRefused) {
    App app;
    app.add_flag("level", 1, "");
    const auto says = [](const char* text) {
        return ::testing::ThrowsMessage<Error>(::testing::HasSubstr(text));
    };
    EXPECT_THAT([&] { app.add_flag("level", 2, ""); }, says("has been added already"));
    EXPECT_THAT([&] { app.add_flag("--speed", 2, ""); }, says("no dash first"));
    EXPECT_THAT([&] { app.add_flag("place", Vec2{}, ""); }, says("a boolean, a number or text"));
}

}  // namespace
}  // namespace tethys::test
