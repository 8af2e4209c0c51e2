#include <system_error>

#include "net/desktop/socket.hpp"

// Last, as it brings macros.
#include <winsock2.h>

namespace tethys::net {

void wait_for_sockets(std::span<SocketWatch> watches, Nanoseconds patience) {
    std::vector<WSAPOLLFD> entries;
    entries.reserve(watches.size());
    for (const SocketWatch& watch : watches) {
        entries.push_back({static_cast<SOCKET>(watch.handle),
                           static_cast<SHORT>(watch.wants_to_write ? POLLRDNORM | POLLWRNORM : POLLRDNORM),
                           0});
    }
    WSAPoll(entries.data(), static_cast<ULONG>(entries.size()),
            static_cast<INT>(patience / std::chrono::milliseconds(1)));
    for (std::size_t index = 0; index < watches.size(); ++index) {
        watches[index].readable = (entries[index].revents & ~POLLWRNORM) != 0;
        watches[index].writable = (entries[index].revents & ~POLLRDNORM) != 0;
    }
}

void allow_listening_again(Socket::Handle /*handle*/) {}

std::string last_socket_error() { return std::system_category().message(WSAGetLastError()); }

}  // namespace tethys::net
