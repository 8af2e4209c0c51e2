// The HTTP with which a WebSocket begins. See RFC 6455, section 4.

#pragma once

#include <string>
#include <string_view>

#include "net/address.hpp"

namespace tethys::net {

/// Each side sends a head, which ends with this.
inline constexpr std::string_view end_of_head = "\r\n\r\n";
inline constexpr std::size_t max_head_bytes = std::size_t{16} << 10U;

std::string random_handshake_key();
std::string handshake_request(const Address& address, std::string_view key);
/// Empty if the server has agreed. Otherwise its first line.
std::string refusal_in(std::string_view head, std::string_view key);

struct HandshakeReply {
    std::string head;
    bool agreed = false;
    /// The client's address, as the nearest proxy has given it.
    std::string forwarded_for{};
};

HandshakeReply reply_to_handshake(std::string_view head);

}  // namespace tethys::net
