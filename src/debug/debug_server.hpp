#pragma once

#include <memory>
#include <string>

#include <tethys/engine/plugin.hpp>

#include "engine/transcript.hpp"

namespace tethys::detail {

/// Serves the dashboard, for one engine after another. It must outlive them. See docs/telemetry.md.
class DebugServer {
public:
    /// Starts listening, or throws. Zero takes any port.
    DebugServer(int port, std::shared_ptr<const Transcript> transcript);
    DebugServer(const DebugServer&) = delete;
    DebugServer& operator=(const DebugServer&) = delete;
    /// If a page is open, this waits up to two seconds for it to fetch the last lines.
    ~DebugServer();

    /// With the token.
    std::string url() const;

    /// Makes the engine that it is added to the one that is served.
    std::unique_ptr<Extension> make_extension();

private:
    class Site;

    std::unique_ptr<Site> site_;
};

}  // namespace tethys::detail
