#include "net/relay.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "host/desktop/interrupts.hpp"
#include "net/transports.hpp"

namespace tethys::cli {

void relay(const std::string& address) {
    net::Address place = net::Address::parse(address);
    if (place.kind != net::Address::Kind::direct) {
        throw Error(ErrorCode::invalid_argument,
                    "a relay listens on [ADDRESS:]PORT, with no ws:// before it");
    }
    place.host = place.host.empty() ? "127.0.0.1" : place.host;
    const detail::Interrupts interrupts;
    net::Relay relay(net::listen_for_websockets(place, std::chrono::milliseconds(100)));
    fmt::print("The relay is at ws://{}. Press Ctrl+C to stop.\n", place.to_text());
    std::fflush(stdout);
    for (const SteadyClock clock; !detail::Interrupts::received();) {
        relay.update(clock.now());
    }
}

}  // namespace tethys::cli
