// Include this last: on Windows, ENet brings the system's macros.

#pragma once

#include <array>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "net/address.hpp"
#include "net/desktop/socket.hpp"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <enet/enet.h>

namespace tethys::net {

/// Looks the host's name up, which may take a moment.
inline ENetAddress resolve(const Address& address) {
    [[maybe_unused]] static const int started = enet_initialize();
    ENetAddress found{ENET_HOST_ANY, static_cast<enet_uint16>(address.port)};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0) {
        throw Error(ErrorCode::not_found, fmt::format("no IPv4 address was found for \"{}\"", address.host));
    }
    return found;
}

inline std::string text_of(const ENetAddress& address) {
    std::array<char, 64> text{};
    enet_address_get_host_ip(&address, text.data(), text.size());
    return text.data();
}

inline Error listening_error(const Address& address) {
    return {ErrorCode::platform,
            fmt::format("cannot listen on {}: {}", address.to_text(), last_socket_error())};
}

}  // namespace tethys::net
