#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/host/launch_options.hpp>

#include "telemetry/budget.hpp"
#include "telemetry/run_record.hpp"

namespace tethys::detail {

/// What `--profile`, `--trace` and `--budget` do, across all the engines of a run.
class Profiling {
public:
    /// If anything needs measurements, it tells the hosts to collect them.
    explicit Profiling(LaunchOptions& options);

    /// These are for when the last engine has gone.
    void write_profile() const;
    void write_trace() const;

    /// Prints how each has fared, and throws if any is broken.
    void check_budgets() const;

private:
    std::optional<std::string> profile_;
    std::optional<std::string> trace_;
    std::vector<Budget> budgets_;
    std::shared_ptr<RunRecord> run_ = std::make_shared<RunRecord>();
};

}  // namespace tethys::detail
