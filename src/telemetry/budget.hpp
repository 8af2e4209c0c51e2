#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tethys/telemetry/snapshot.hpp>

namespace tethys::detail {

/// A limit on one figure of a run, written as `[SOURCE/]KEY:STATISTIC<NUMBER`.
class Budget {
public:
    struct Verdict {
        bool holds = false;
        /// One line, with the figure or why there is none.
        std::string account;
    };

    /// Throws if it cannot be read.
    explicit Budget(std::string_view text);

    /// With no source named, it must hold in each that has sampled the key.
    Verdict judge(const TelemetrySnapshot& run) const;

private:
    void read_statistic(std::string_view name);
    void read_limit(std::string_view comparison);
    [[noreturn]] void refuse(std::string_view cause) const;

    std::optional<double> figure_of(const TelemetrySummary& summary, double elapsed_seconds) const;
    bool allows(double figure) const;
    Verdict verdict(bool holds, std::string_view reason) const;

    std::string text_;
    std::string metric_;
    std::string statistic_;
    std::optional<double> percent_;
    bool below_ = true;
    bool or_equal_ = false;
    double limit_ = 0.0;
};

}  // namespace tethys::detail
