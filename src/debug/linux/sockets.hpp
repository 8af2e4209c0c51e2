#pragma once

#include <cerrno>

#include <sys/socket.h>

namespace tethys::detail {

/// The option of a socket that keeps others off its port.
inline constexpr int unshared_port = SO_REUSEADDR;

inline int socket_error() { return errno; }
inline void clear_socket_error() { errno = 0; }

}  // namespace tethys::detail
