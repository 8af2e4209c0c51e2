#include <nlohmann/json.hpp>

#include "assets/files.hpp"
#include "host/launch.hpp"

namespace tethys::test {
namespace {

using nlohmann::json;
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

    const json report = json::parse(detail::read_file(profile));
    EXPECT_GT(report["elapsed_seconds"], 0.0);
    ASSERT_EQ(report["sources"].size(), 2);
    EXPECT_EQ(report["sources"][0]["name"], "Engine");
    EXPECT_EQ(report["sources"][1]["name"], "Render surface");
    const json& build = report["sources"][1]["metrics"]["build.cpu.ms"];
    EXPECT_EQ(build["availability"], "available");
    EXPECT_EQ(build["count"], 10);
    EXPECT_TRUE(build["min"] <= build["p50"] && build["p50"] <= build["p99"] && build["p99"] <= build["max"]);
    EXPECT_TRUE(report["sources"][1]["metrics"]["layer.0.z"]["mean"].is_null());

    std::vector<double> starts;
    for (const json events = json::parse(detail::read_file(trace));
         const json& event : events["traceEvents"]) {
        if (event["name"] == "build.cpu.ms" && event["ph"] == "X") {
            starts.push_back(event["ts"]);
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
                                      {"--debug-server=65536", "0 to 65535"}}) {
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
