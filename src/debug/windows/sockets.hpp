#pragma once

#include <winsock2.h>

namespace tethys::detail {

/// The option of a socket that keeps others off its port.
inline constexpr int unshared_port = SO_EXCLUSIVEADDRUSE;

inline int socket_error() { return WSAGetLastError(); }
inline void clear_socket_error() { WSASetLastError(0); }

}  // namespace tethys::detail
