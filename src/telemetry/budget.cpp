#include "telemetry/budget.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include <tethys/core/error.hpp>

#include "core/read_number.hpp"
#include "core/text.hpp"
#include "telemetry/report.hpp"

namespace tethys::detail {
namespace {

constexpr std::array<std::string_view, 8> statistics{"count", "rate", "sum",  "min",
                                                     "max",   "mean", "last", "window_delta"};

std::optional<double> read_finite(std::string_view text) {
    double value = 0.0;
    const auto [end, problem] = read_number(text, value);
    const bool read = problem == std::errc() && end == text.data() + text.size() && std::isfinite(value);
    return read ? std::optional(value) : std::nullopt;
}

}  // namespace

// From the right, as a key may hold any character.
Budget::Budget(std::string_view text) : text_(trim(text)) {
    constexpr std::size_t max_bytes = 1024;
    if (text_.size() > max_bytes) {
        throw Error(ErrorCode::limit_exceeded, fmt::format("a budget may have at most {} bytes", max_bytes));
    }
    const std::string_view all = text_;
    const std::size_t sign = all.find_last_of("<>");
    if (sign == std::string_view::npos) {
        refuse("it has no < or >, which a shell takes unless they are in quotes");
    }
    const std::size_t colon = all.rfind(':', sign);
    metric_ = trim(all.substr(0, colon));
    if (colon == std::string_view::npos || metric_.empty()) {
        refuse("it needs a metric, a colon and a statistic");
    }
    read_statistic(trim(all.substr(colon + 1, sign - colon - 1)));
    read_limit(all.substr(sign));
}

void Budget::read_statistic(std::string_view name) {
    statistic_ = to_lower(name);
    percent_ = statistic_.starts_with('p') ? read_finite(name.substr(1)) : std::nullopt;
    if (percent_ ? *percent_ < 0.0 || *percent_ > 100.0 : std::ranges::count(statistics, statistic_) == 0) {
        refuse(fmt::format("\"{}\" is none of {}, or p0 to p100", name, fmt::join(statistics, ", ")));
    }
}

void Budget::read_limit(std::string_view comparison) {
    below_ = comparison.starts_with('<');
    or_equal_ = comparison.substr(1).starts_with('=');
    const std::string_view number = trim(comparison.substr(or_equal_ ? 2 : 1));
    const std::optional<double> limit = read_finite(number);
    if (!limit) {
        refuse(fmt::format("\"{}\" is not a number such as 4 or 16.7", number));
    }
    limit_ = *limit;
}

void Budget::refuse(std::string_view cause) const {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("\"{}\" is not a budget such as 'cycle.cpu.ms:p99<4': {}", text_, cause));
}

std::optional<double> Budget::figure_of(const TelemetrySummary& summary, double elapsed_seconds) const {
    if (percent_) {
        return summary.percentile(*percent_);
    }
    const auto count = static_cast<double>(summary.count);
    const std::array<std::optional<double>, statistics.size()> figures{
        count,        count / elapsed_seconds, summary.sum, summary.min, summary.max, summary.mean,
        summary.last, summary.window_delta};
    return figures.at(std::ranges::find(statistics, statistic_) - statistics.begin());
}

bool Budget::allows(double figure) const {
    return (below_ ? figure < limit_ : figure > limit_) || (or_equal_ && figure == limit_);
}

Budget::Verdict Budget::verdict(bool holds, std::string_view reason) const {
    return {holds, fmt::format("the budget {} {}: {}", text_, holds ? "holds" : "is broken", reason)};
}

Budget::Verdict Budget::judge(const TelemetrySnapshot& run) const {
    std::vector<std::string> keys;
    std::optional<Verdict> outcome;
    for (const TelemetrySourceSnapshot& source : run.sources) {
        for (const auto& [key, summary] : source.metrics) {
            const std::string full = source.name + "/" + key;
            keys.insert(keys.end(), {key, full});
            if (key != metric_ && full != metric_) {
                continue;
            }
            if (summary.count == 0) {
                outcome = outcome.value_or(
                    verdict(false, fmt::format("{} is {}", full, name_of(summary.availability))));
                continue;
            }
            const std::optional<double> figure = figure_of(summary, run.elapsed_seconds);
            if (!figure) {
                return verdict(false, fmt::format("{} has no {}", full, statistic_));
            }
            outcome = verdict(allows(*figure), fmt::format("{} of {} was {:.6g}", statistic_, full, *figure));
            if (!outcome->holds) {
                return *outcome;
            }
        }
    }
    return outcome ? *outcome : verdict(false, "there is no such metric" + suggest(metric_, keys));
}

}  // namespace tethys::detail
