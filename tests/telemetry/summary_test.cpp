#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/dice.hpp"
#include "telemetry/bench.hpp"

namespace tethys::test {
namespace {

void expect_summary_of(std::vector<double> raw, const TelemetrySummary& summary) {
    EXPECT_EQ(summary.count, raw.size());
    EXPECT_EQ(summary.last, raw.back());
    std::ranges::sort(raw);
    EXPECT_EQ(summary.min, raw.front());
    EXPECT_EQ(summary.max, raw.back());
    const double rounding = 1e-12 * std::max(-raw.front(), raw.back());
    const double mean = std::accumulate(raw.begin(), raw.end(), 0.0) / static_cast<double>(raw.size());
    EXPECT_NEAR(summary.mean.value_or(NAN), mean, rounding);
    for (const std::size_t percent : {0, 1, 25, 50, 95, 99, 100}) {
        const double exact = raw[std::max<std::size_t>((percent * raw.size() + 99) / 100, 1) - 1];
        EXPECT_NEAR(summary.percentile(static_cast<double>(percent)).value_or(NAN), exact,
                    std::abs(exact) / 64)
            << "p" << percent;
    }
}

/// From 2^-23 to 2^39 in size, over a few doublings or over all of them.
double random_sample(Dice& dice, int spread) {
    const double size = std::exp2(8.0 + dice.between(-31.0F, 31.0F) / static_cast<float>(spread));
    const double sign = dice.one_in(8) ? -1.0 : 1.0;
    return dice.one_in(20) ? 0.0 : sign * size;
}

TEST_F(Telemetry, SummariesAndPercentilesAgreeWithTheRawSamples) {
    const CollectionRequest request = profiler.start();
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const int spread = dice.between(1, 3) == 1 ? 1 : dice.between(2, 100);
        std::vector<double> all;
        std::vector<TelemetrySummary> windows{close()};
        for (int window = dice.between(1, 6); window > 0; --window) {
            std::vector<double> raw(dice.between(1, dice.one_in(2) ? 4 : 500));
            for (double& value : raw) {
                work.record(value = random_sample(dice, spread));
            }
            expect_summary_of(raw, windows.emplace_back(close()));
            all.insert(all.end(), raw.begin(), raw.end());
        }
        expect_summary_of(all, TelemetrySummary::combine(windows));
        std::ranges::reverse(windows);
        expect_summary_of(all, TelemetrySummary::combine(windows));
    }
}

TEST_F(Telemetry, ValuesBeyondTheHistogramKeepExactExtremes) {
    const CollectionRequest request = profiler.start();
    for (const double value : {-1e300, 1e-300, -0.0, 1e300}) {
        work.record(value);
    }
    const TelemetrySummary summary = close();
    EXPECT_EQ(summary.percentile(0), -1e300);
    EXPECT_EQ(summary.percentile(50), 0.0);
    EXPECT_EQ(summary.percentile(100), 1e300);
    EXPECT_ERROR(summary.percentile(101), invalid_argument, "from 0 to 100");
}

TEST_F(Telemetry, GaugesCombineToTheLatestAndCountersToTheirGrowth) {
    const TelemetryMetric level = source.define("level", gauge);
    const TelemetryMetric total = source.define("total", lifetime_counter);
    const CollectionRequest request = profiler.start();
    std::vector<TelemetrySummary> levels;
    std::vector<TelemetrySummary> totals;
    for (const double value : {5.0, 9.0, 12.0}) {
        level.record(20.0 - value);
        total.record(value);
        levels.push_back(close("level"));
        totals.push_back(*profiler.get_latest_snapshot()->find("Game", "total"));
    }
    EXPECT_EQ(TelemetrySummary::combine(levels).last, 8.0);
    EXPECT_EQ(TelemetrySummary::combine(levels).percentile(50), std::nullopt);
    EXPECT_EQ(TelemetrySummary::combine(totals).window_delta, 7.0);
    EXPECT_ERROR(TelemetrySummary::combine(levels[0], totals[0]), invalid_argument, "different kinds");
}

TEST(Summary, CombiningWithoutObservationsKeepsTheBestAvailability) {
    EXPECT_EQ(TelemetrySummary::combine({}).availability, not_yet_sampled);
    EXPECT_EQ(
        TelemetrySummary::combine({.availability = unsupported}, {.availability = unsupported}).availability,
        unsupported);
    EXPECT_EQ(TelemetrySummary::combine({.availability = unsupported}, {}).availability, not_yet_sampled);
}

}  // namespace
}  // namespace tethys::test
