#pragma once

#include <memory>

#include "net/transport.hpp"

namespace tethys::net {

/// What a bad network does to each message.
struct Faults {
    Nanoseconds delay{};
    /// The delay varies by up to this, either way.
    Nanoseconds jitter{};
    /// From 0 to 1.
    double loss = 0.0;

    /// Reads such as "delay=150,jitter=30,loss=10", of which any part may be left out.
    static Faults parse(std::string_view text);

    bool operator==(const Faults&) const = default;
};

/// Does that to all that `inner` sends. A reliable message that is lost arrives a round trip later.
std::unique_ptr<Transport> with_faults(std::unique_ptr<Transport> inner, const Faults& faults,
                                       std::uint64_t seed);

}  // namespace tethys::net
