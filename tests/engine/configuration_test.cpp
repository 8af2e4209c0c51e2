#include <tethys/engine/configuration.hpp>

#include "support/errors.hpp"

namespace tethys::test {
namespace {

struct ConfigurationFile : testing::Test {
    void read(const std::string& text) { config.read(text, "tethys.json", log); }

    std::vector<std::string> logged;
    Log log{[this](LogLevel, std::string_view line) { logged.emplace_back(line); }};
    Configuration config;
};

TEST_F(ConfigurationFile, SetsEachKindOfValueAsPeopleSaveIt) {
    read(
        "\xEF\xBB\xBF{\r\n // a comment\r\n"
        R"("version": 1, "title": "Zoë {}", "resizable": false, "target_fps": 30.0, "job_budget_ms": 2, "log_level": "Warning"})");

    EXPECT_EQ(config.title.get(), "Zoë {}");
    EXPECT_FALSE(config.resizable.get());
    EXPECT_EQ(config.target_fps.get(), 30);
    EXPECT_EQ(config.job_budget_ms.get(), 2.0);
    EXPECT_EQ(config.log_level.get(), LogLevel::warning);
    EXPECT_THAT(logged, testing::IsEmpty());
}

TEST_F(ConfigurationFile, SectionsHoldTheGamesOwnSettings) {
    read(
        R"({"sections": {"player": {"speed": 90, "drag": 0.5, "name": "Io", "keys": ["a", "b"], "hat": {"worn": true}}}})");

    const Properties& player = config.section("player");
    EXPECT_EQ(player.get<float>("speed"), 90.0F);
    EXPECT_EQ(player.get<double>("drag"), 0.5);
    EXPECT_EQ(player.get<Property::List>("keys").at(1).as<std::string>(), "b");
    EXPECT_TRUE(player.get<Properties>("hat").get<bool>("worn"));
    EXPECT_EQ(config.section("enemies").get_or("count", 3), 3);
}

TEST_F(ConfigurationFile, AWrongValueNamesItsKeyAndRangeAndChangesNothing) {
    EXPECT_ERROR(read("{\"width\": 5,\n\"target_fps\": 5000}"), invalid_argument,
                 R"(tethys.json:2: "target_fps" must be a whole number from -1000 to 1000, not 5000)");
    EXPECT_ERROR(read(R"({"target_fps": "60"})"), invalid_argument, R"(from -1000 to 1000, not "60")");
    EXPECT_ERROR(read(R"({"width": 1.5})"), invalid_argument, "a whole number");
    EXPECT_ERROR(read(R"({"job_budget_ms": 1e9})"), invalid_argument, "a number from 0 to 1000");
    EXPECT_ERROR(read(R"({"resizable": 1})"), invalid_argument, "true or false");
    EXPECT_ERROR(read(R"({"logging_mode": "fast"})"), invalid_argument,
                 R"(one of "synchronous", "asynchronous")");
    EXPECT_ERROR(read(R"({"sections": {"speed": 1}})"), invalid_argument, "an object of objects");
    EXPECT_EQ(config.width.get(), 1280);
}

TEST_F(ConfigurationFile, CodeIsHeldToTheSameRanges) {
    EXPECT_ERROR(config.steps_per_second = 0, invalid_argument,
                 R"("steps_per_second" must be from 1 to 1000, not 0)");
}

TEST_F(ConfigurationFile, UnknownAndDeprecatedKeysGetWarnings) {
    read("{\"TargetFPS\": 30,\n\"sampling_time_for_cps\": 2}");

    EXPECT_THAT(logged,
                testing::ElementsAre(
                    R"(tethys.json:1: unknown key "TargetFPS" is ignored; did you mean "target_fps"?)",
                    testing::StartsWith(R"(tethys.json:2: "sampling_time_for_cps" is deprecated)")));
}

TEST_F(ConfigurationFile, ADamagedNewerOrEnormousFileIsRefused) {
    EXPECT_ERROR(read("{\n\"width\": 5,\n}"), malformed,
                 "tethys.json:3: this is not valid JSON in UTF-8: unexpected '}'");
    EXPECT_ERROR(read(""), malformed, "unexpected end of input");
    EXPECT_ERROR(read("[]"), malformed, "must hold an object");
    EXPECT_ERROR(read(R"({"width": 5, "width": 6})"), ambiguous, R"("width" is given twice)");
    EXPECT_ERROR(read(R"({"version": 2})"), unsupported, "this Tethys reads version 1");
    EXPECT_ERROR(read(std::string(100'000, '[')), limit_exceeded, "nested more than 32 deep");
    EXPECT_ERROR(read(std::string(2'000'000, ' ')), limit_exceeded, "larger than 1 MiB");
}

}  // namespace
}  // namespace tethys::test
