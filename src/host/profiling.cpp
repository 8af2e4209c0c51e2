#include "host/profiling.hpp"

#include <fmt/core.h>

#include "assets/files.hpp"
#include "telemetry/report.hpp"

namespace tethys::detail {

Profiling::Profiling(LaunchOptions& options)
    : profile_(options.profile),
      trace_(options.trace),
      budgets_(options.budgets.begin(), options.budgets.end()) {
    if (trace_ && profile_ && to_path(*trace_).lexically_normal() == to_path(*profile_).lexically_normal()) {
        throw Error(ErrorCode::invalid_argument, {*trace_}, "cannot hold both the profile and the trace");
    }
    for (const std::string& argument : options.host.arguments) {
        if (!budgets_.empty() && argument.find(':') < argument.find_last_of("<>") &&
            argument.find_first_of("<>") != std::string::npos) {
            throw Error(ErrorCode::invalid_argument,
                        fmt::format("\"{}\" needs a --budget of its own", argument));
        }
    }
    if (trace_) {
        run_->trace = std::make_unique<Trace>();
    }
    if (profile_ || trace_ || !budgets_.empty() || options.debug_server) {
        options.host.run_record = run_;
    }
}

void Profiling::write_profile() const {
    if (profile_) {
        TelemetrySnapshot whole = run_->total;
        whole.hot_lines = run_->hot_lines.sorted();
        write_file(*profile_, profile_text(whole));
    }
}

void Profiling::write_trace() const {
    if (!trace_) {
        return;
    }
    write_file(*trace_, run_->trace->to_json());
    if (const std::size_t dropped = run_->trace->dropped(); dropped > 0) {
        fmt::print(stderr, "{}: holds the end of the run, as its first {} events did not fit\n", *trace_,
                   dropped);
    }
}

void Profiling::check_budgets() const {
    int broken = 0;
    for (const Budget& budget : budgets_) {
        const Budget::Verdict verdict = budget.judge(run_->total);
        fmt::print(stderr, "{}\n", verdict.account);
        broken += verdict.holds ? 0 : 1;
    }
    if (broken > 0) {
        throw Error(ErrorCode::check_failed,
                    fmt::format("budgets broken: {} of {}", broken, budgets_.size()));
    }
}

}  // namespace tethys::detail
