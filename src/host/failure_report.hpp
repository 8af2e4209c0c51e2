#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <tethys/engine/configuration.hpp>
#include <tethys/host/launch_options.hpp>

namespace tethys::detail {

/// Tells the player of a crash or a fatal error. If the options ask for that, it also leaves a report and a
/// replay of the run. It lives for the whole run.
class FailureReport {
public:
    /// Of a longer replay, only the start is kept.
    static constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

    /// Adds to `options` what the engines need.
    explicit FailureReport(LaunchOptions& options);
    FailureReport(const FailureReport&) = delete;
    FailureReport& operator=(const FailureReport&) = delete;
    ~FailureReport();

    /// Once the settings are final. `heading` starts the report, and `folder` is the player's.
    void identify(const std::string& heading, const std::string& folder);

    /// Adds to the replay.
    void keep(std::string_view bytes);

    /// For a fatal error, which has been printed.
    void tell(const std::string& message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tethys::detail
