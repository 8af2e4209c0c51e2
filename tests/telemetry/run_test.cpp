// What the flags are made of: the record of a whole run, budgets and traces.

#include "telemetry/bench.hpp"
#include "telemetry/budget.hpp"
#include "telemetry/collector.hpp"
#include "telemetry/report.hpp"

namespace tethys::test {
namespace {

using detail::Budget;
using testing::HasSubstr;
using testing::Not;

struct WholeRun : Telemetry {
    std::shared_ptr<detail::RunRecord> run = std::make_shared<detail::RunRecord>();

    void begin() { detail::Collector::of(profiler).collect_for(run); }
    void end() { detail::Collector::of(profiler).shut_down(); }
};

TEST_F(WholeRun, OutlastsEvictionResetsAndConfiguration) {
    begin();
    profiler.configure({.history_capacity = 1});
    for (int turn = 0; turn < 9; ++turn) {
        work.record(turn);
        clock.advance(200ms);
        turn == 4 ? profiler.reset() : profiler.start().dispose();
    }
    work.record(9.0);
    end();
    EXPECT_EQ(run->total.find("Game", "work")->sum, 45.0);
    EXPECT_DOUBLE_EQ(run->total.elapsed_seconds, 1.8);
}

TEST_F(WholeRun, KeepsWorkThatSpansAResetAndThatOfCountlessBriefSources) {
    begin();
    ScopedTimer timer = work.time();
    clock.advance(100ms);
    profiler.reset();
    timer.stop();
    for (int job = 0; job < 100; ++job) {
        profiler.register_source("Job").define("size").record(job);
    }
    EXPECT_EQ(close().count, 0);
    end();
    EXPECT_EQ(run->total.find("Game", "work")->max, 100.0);
    EXPECT_EQ(run->total.find("Job", "size")->count, 100);
}

TEST_F(WholeRun, BudgetsCompareAnyStatistic) {
    source.define("idle");
    source.define("odd:<key>/", gauge).record(0.0);
    const TelemetrySource other = profiler.register_source("Other");
    begin();
    for (const double value : {1.0, 2.0, 6.0}) {
        work.record(value);
    }
    source.define("odd:<key>/").record(7.0);
    other.define("work").record(4.0);
    clock.advance(2s);
    end();

    for (const char* holding :
         {"Game/work:mean<=3", " work : MAX < 6.5 ", "work:p99<7", "Game/work:p50>1.9", "work:min>=1",
          "Game/work:rate>1.4", "Other/work:count<2", "work:sum<1e1", "odd:<key>/:last>-1"}) {
        EXPECT_TRUE(Budget(holding).judge(run->total).holds) << holding;
    }
    for (const auto& [broken, reason] : {std::pair("work:mean<=3", "mean of Other/work was 4"),
                                         {"work:max<6", "max of Game/work was 6"},
                                         {"wrok:max<9", "no such metric; did you mean \"work\"?"},
                                         {"idle:count<1", "Game/idle is not_yet_sampled"},
                                         {"odd:<key>/:p50<9", "has no p50"}}) {
        const Budget::Verdict verdict = Budget(broken).judge(run->total);
        EXPECT_FALSE(verdict.holds) << broken;
        EXPECT_THAT(verdict.account, HasSubstr(reason));
    }
}

TEST(Budgets, OneThatCannotBeReadSaysWhy) {
    const std::vector<std::pair<std::string, std::string>> cases{{"", "no < or >"},
                                                                 {"work:p99", "in quotes"},
                                                                 {"work<4", "a colon"},
                                                                 {":max<4", "needs a metric"},
                                                                 {"work:avg<4", "\"avg\" is none of"},
                                                                 {"work:p101<4", "p0 to p100"},
                                                                 {"work:max<4ms", "\"4ms\" is not a number"},
                                                                 {"work:max<", "is not a number"},
                                                                 {"work:max<inf", "is not a number"}};
    for (const auto& refused : cases) {
        EXPECT_ERROR(Budget{refused.first}, invalid_argument, refused.second);
    }
}

TEST_F(WholeRun, NamesStayTextInTheProfileAndTheTrace) {
    run->trace = std::make_unique<detail::Trace>();
    begin();
    source.define("a\"b\\\n\xFF").time().stop();
    end();
    for (const std::string& text : {detail::profile_text(run->total), run->trace->to_json()}) {
        EXPECT_THAT(text, HasSubstr("\"a\\\"b\\\\\\n\uFFFD\""));
    }
}

TEST_F(WholeRun, AFullTraceKeepsItsLatestSpansAndChanges) {
    run->trace = std::make_unique<detail::Trace>(3);
    begin();
    for (const double value : {11.0, 12.0, 13.0, 13.0, 14.0}) {
        work.record(value);
    }
    ScopedTimer timer = work.time();
    clock.advance(2ms);
    timer.stop();

    std::string text = run->trace->to_json();
    // On Windows, a full stop in a pattern matches none.
    std::erase(text, '\n');
    EXPECT_EQ(run->trace->dropped(), 2);
    EXPECT_THAT(text, Not(HasSubstr(R"("value":12)")));
    EXPECT_THAT(
        text, testing::ContainsRegex(R"("value":13.*"value":14.*"dur":2000.000,"name":"work","cat":"Game")"));
}

}  // namespace
}  // namespace tethys::test
