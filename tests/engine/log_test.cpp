#include <thread>

#include "engine/test_engine.hpp"
#include "support/latch.hpp"

namespace tethys::test {
namespace {

TEST(Log, SynchronousLinesArriveAtOnceAsPlainTextAndByLevel) {
    std::vector<std::pair<LogLevel, std::string>> lines;
    Log log([&](LogLevel level, std::string_view line) { lines.emplace_back(level, line); });

    log.debug("hidden");
    log.warning("{} %s {0");
    log.set_level(LogLevel::debug);
    log.debug("shown");

    EXPECT_THAT(lines, testing::ElementsAre(testing::Pair(LogLevel::warning, "{} %s {0"),
                                            testing::Pair(LogLevel::debug, "shown")));
}

TEST(Log, AStalledAsynchronousWriterNeverBlocksAndTheLossIsCounted) {
    test::Latch stalled(1);
    test::Latch resume(1);
    std::vector<std::string> lines;
    Log log([&](LogLevel, std::string_view line) {
        if (lines.emplace_back(line) == "first") {
            stalled.count_down();
            resume.wait();
        }
    });
    log.set_mode(LoggingMode::asynchronous, 2);
    log.info("first");
    stalled.wait();

    for (const char* const line : {"a", "b", "c", "d", "e"}) {
        log.info(line);
    }
    resume.count_down();
    log.flush();

    EXPECT_THAT(lines, testing::ElementsAre("first", "d", "e",
                                            "3 log lines were dropped because the queue was full"));
}

TEST(Log, ALevelSetDirectlyOutlastsInitialisation) {
    TestEngine engine;
    engine->log().set_level(LogLevel::debug);
    engine->initialize();

    engine->log().debug("still wanted");
    engine->log().flush();

    EXPECT_THAT(engine.logged, testing::ElementsAre("still wanted"));
}

TEST(Log, DisposingAnEngineFlushesIt) {
    TestEngine engine;
    engine->initialize();
    for (int line = 0; line < 2000; ++line) {
        engine->log().info(std::to_string(line));
    }

    engine->dispose();

    ASSERT_EQ(engine.logged.size(), 2000U);
    EXPECT_EQ(engine.logged.back(), "1999");
}

}  // namespace
}  // namespace tethys::test
