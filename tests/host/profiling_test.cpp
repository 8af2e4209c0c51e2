#include "assets/files.hpp"
#include "core/json.hpp"
#include "host/launch.hpp"

namespace tethys::test {
namespace {

using detail::Json;
using testing::HasSubstr;

TEST(ProfilingFlags, TheProfileAndTheTraceHoldTheWholeRunAcrossReboots) {
    const ScratchFolder folder;
    const std::string profile = folder.path("Zoë's profile.JSON");
    const std::string trace = folder.path("trace.json");
    const auto reboot_once = [](Sketch& game) {
        game.engine().profiler().reset();
        game.engine().profiler().configure({.history_capacity = 1});
        game.surface().request_redraw();
        if (game.engine().step_count() == 4 && game.engine().arguments().empty()) {
            game.engine().reboot({"again"});
        }
    };
    const Outcome outcome = launch(
        {"--headless", "--size=8x8", "--frames=10", "--profile", profile.c_str(), "--trace", trace.c_str()},
        Sketch::with({.fixed_update = reboot_once}));
    ASSERT_EQ(outcome.status, 0) << outcome.errors;

    const Json report = detail::parse_json(detail::read_file(profile), profile);
    const std::span<const Json> sources = report["sources"].items();
    EXPECT_GT(report["elapsed_seconds"].number(), 0.0);
    ASSERT_EQ(sources.size(), 2);
    EXPECT_EQ(sources[0]["name"].string(), "Engine");
    EXPECT_EQ(sources[1]["name"].string(), "Render surface");
    const Json& build = sources[1]["metrics"]["build.cpu.ms"];
    EXPECT_EQ(build["availability"].string(), "available");
    EXPECT_EQ(build["count"].integer(), 10);
    EXPECT_GT(build["min"].number(), 0.0);
    EXPECT_TRUE(std::ranges::is_sorted(std::array{build["min"].number(), build["p50"].number(),
                                                  build["p99"].number(), build["max"].number()}));
    EXPECT_TRUE(sources[1]["metrics"]["layer.0.z"]["mean"].is_null());

    std::vector<double> starts;
    for (const Json events = detail::parse_json(detail::read_file(trace), trace);
         const Json& event : events["traceEvents"].items()) {
        if (event["name"].string() == "build.cpu.ms" && event["ph"].string() == "X") {
            starts.push_back(event["ts"].number());
        }
    }
    EXPECT_EQ(starts.size(), 10);
    EXPECT_TRUE(std::ranges::is_sorted(starts));
}

TEST(ProfilingFlags, EachBudgetIsReportedAndABrokenOneGivesStatus3) {
    const auto run_with = [](const char* second) {
        return launch({"--headless", "--size=8x8", "--frames=5", "--budget", "cycle.cpu.ms:count>=5",
                       "--budget", second, "argument"},
                      Sketch::with({}));
    };
    EXPECT_EQ(run_with("build.cpu.ms:count<2").status, 0);
    for (const char* broken :
         {"cycle.cpu.ms:p99<0", "nonsense:max<1", "layer.5.tiles:max<1", "mailbox.slots:last<9"}) {
        const Outcome outcome = run_with(broken);
        EXPECT_EQ(outcome.status, 3) << broken;
        EXPECT_THAT(outcome.errors, HasSubstr("count>=5 holds"));
        EXPECT_THAT(outcome.errors, HasSubstr(std::string(broken) + " is broken"));
    }
}

TEST(ProfilingFlags, SlipsAreFoundBeforeTheGameRuns) {
    for (const auto& [flag, cause] : {std::pair("--budget=cycle.cpu.ms", "is not a budget"),
                                      {"--profile=level.tmx", "must end in .json"},
                                      {"--trace=absent/trace.json", "there is no folder"},
                                      {"--debug-server=65536", "[0 - 65535]"}}) {
        const Outcome outcome = launch({"--headless", "--frames=1", flag}, Sketch::with({}));
        EXPECT_EQ(outcome.status, 2) << flag;
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
    }
}

TEST(ProfilingFlags, AGameThatFailsStillLeavesItsProfile) {
    const ScratchFolder folder;
    const std::string profile = folder.path("profile.json");
    const Outcome outcome =
        launch({"--headless", "--size=8x8", "--profile", profile.c_str(), "--budget=x:max<1"},
               Sketch::with({.fixed_update = [](Sketch&) { throw std::runtime_error("oops"); }}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(detail::read_file(profile), HasSubstr("step.cpu.ms"));
}

}  // namespace
}  // namespace tethys::test
