#pragma once

#include <memory>
#include <string>

#include <tethys/core/log.hpp>
#include <tethys/engine/plugin.hpp>

namespace tethys::detail {

/// Serves the dashboard, for one engine after another. It must outlive them. See docs/telemetry.md.
class DebugServer {
public:
    /// Starts listening, or throws. Zero takes any port.
    explicit DebugServer(int port);
    DebugServer(const DebugServer&) = delete;
    DebugServer& operator=(const DebugServer&) = delete;
    ~DebugServer();

    /// With the token.
    std::string url() const;

    /// Makes the engine that it is added to the one that is served.
    std::unique_ptr<Extension> make_extension();

    /// A sink that keeps each line for the dashboard, and passes it on to `next` or else standard error.
    Log::Sink tap_log(Log::Sink next);

private:
    class Site;

    std::unique_ptr<Site> site_;
};

}  // namespace tethys::detail
