#include <cerrno>
#include <system_error>

#include <poll.h>
#include <sys/socket.h>

#include "net/desktop/socket.hpp"

namespace tethys::net {

void wait_for_sockets(std::span<SocketWatch> watches, Nanoseconds patience) {
    std::vector<pollfd> entries;
    entries.reserve(watches.size());
    for (const SocketWatch& watch : watches) {
        entries.push_back({static_cast<int>(watch.handle),
                           static_cast<short>(watch.wants_to_write ? POLLIN | POLLOUT : POLLIN), 0});
    }
    ::poll(entries.data(), entries.size(), static_cast<int>(patience / std::chrono::milliseconds(1)));
    for (std::size_t index = 0; index < watches.size(); ++index) {
        watches[index].readable = (entries[index].revents & ~POLLOUT) != 0;
        watches[index].writable = (entries[index].revents & ~POLLIN) != 0;
    }
}

void allow_listening_again(Socket::Handle handle) {
    const int yes = 1;
    setsockopt(static_cast<int>(handle), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

std::string last_socket_error() { return std::generic_category().message(errno); }

}  // namespace tethys::net
