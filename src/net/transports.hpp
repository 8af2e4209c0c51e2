// The transports that each platform has. All throw if they cannot even try, as for a port that is taken.

#pragma once

#include <memory>

#include "net/address.hpp"
#include "net/transport.hpp"

namespace tethys::net {

/// ENet, over UDP. With no host in `address`, the first listens on all of the machine's addresses.
std::unique_ptr<Transport> listen_directly(const Address& address);
std::unique_ptr<Transport> connect_directly(const Address& address);

std::unique_ptr<Transport> connect_websocket(const Address& address);

/// Not in a page. Its `poll` waits up to `patience` for something to happen. `address` is given the port that
/// it has got.
std::unique_ptr<Transport> listen_for_websockets(Address& address, Nanoseconds patience);

}  // namespace tethys::net
