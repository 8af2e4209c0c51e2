#include "host/surroundings.hpp"

#include <cstdio>

#include "debug/debug_server.hpp"
#include "host/desktop/interrupts.hpp"

namespace tethys::detail {

struct Surroundings::State {
    Interrupts interrupts;
    std::unique_ptr<DebugServer> server;
};

Surroundings::Surroundings(LaunchOptions& options) : state_(std::make_unique<State>()) {
    if (options.debug_server) {
        state_->server = std::make_unique<DebugServer>(*options.debug_server);
        DebugServer& server = *state_->server;
        options.host.log_sink = server.tap_log(std::move(options.host.log_sink));
        options.host.extensions.emplace_back([&server] { return server.make_extension(); });
        std::fprintf(stderr, "The debug server is at %s\n", server.url().c_str());
    }
}

Surroundings::~Surroundings() = default;

bool Surroundings::interrupted() { return Interrupts::received(); }

int take_turns(const std::function<std::optional<int>()>& turn) {
    while (true) {
        if (const std::optional<int> status = turn()) {
            return *status;
        }
    }
}

}  // namespace tethys::detail
