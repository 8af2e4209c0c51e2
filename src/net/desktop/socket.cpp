#include "net/desktop/socket.hpp"

#include "net/desktop/enet_address.hpp"

namespace tethys::net {
namespace {

ENetSocket native(Socket::Handle handle) { return static_cast<ENetSocket>(handle); }

Socket::Handle open_stream() {
    return static_cast<Socket::Handle>(enet_socket_create(ENET_SOCKET_TYPE_STREAM));
}

/// Its members have another order on each platform.
ENetBuffer buffer_of(char* bytes, std::size_t size) {
    ENetBuffer buffer{};
    buffer.data = bytes;
    buffer.dataLength = size;
    return buffer;
}

}  // namespace

Socket::Socket(Handle handle) : handle_(handle) {
    enet_socket_set_option(native(handle_), ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(native(handle_), ENET_SOCKOPT_NODELAY, 1);
}

Socket::~Socket() { enet_socket_destroy(native(handle_)); }

Socket Socket::listen(Address& address) {
    ENetAddress own = resolve(address);
    Socket socket(open_stream());
    allow_listening_again(socket.handle_);
    if (enet_socket_bind(native(socket.handle_), &own) != 0 ||
        enet_socket_listen(native(socket.handle_), -1) != 0 ||
        enet_socket_get_address(native(socket.handle_), &own) != 0) {
        throw listening_error(address);
    }
    address.port = own.port;
    return socket;
}

Socket Socket::connect(const Address& address) {
    const ENetAddress theirs = resolve(address);
    Socket socket(open_stream());
    if (enet_socket_connect(native(socket.handle_), &theirs) != 0) {
        throw Error(ErrorCode::platform,
                    fmt::format("cannot connect to {}: {}", address.to_text(), last_socket_error()));
    }
    return socket;
}

std::optional<std::pair<Socket, std::string>> Socket::accept() const {
    ENetAddress theirs{};
    const auto accepted = static_cast<Handle>(enet_socket_accept(native(handle_), &theirs));
    if (accepted == none) {
        return std::nullopt;
    }
    return std::pair(Socket(accepted), text_of(theirs));
}

bool Socket::read(std::string& bytes, std::size_t most) const {
    std::array<char, 8192> chunk;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is only written.
    for (std::size_t total = 0; total < most; total += chunk.size()) {
        ENetBuffer buffer = buffer_of(chunk.data(), chunk.size());
        const int count = enet_socket_receive(native(handle_), nullptr, &buffer, 1);
        if (count <= 0) {
            // ENet gives zero both at the end and when nothing is there. A readable socket has something.
            return total > 0;
        }
        bytes.append(chunk.data(), static_cast<std::size_t>(count));
        if (static_cast<std::size_t>(count) < chunk.size()) {
            break;
        }
    }
    return true;
}

bool Socket::write(std::string& bytes) const {
    const ENetBuffer buffer = buffer_of(bytes.data(), bytes.size());
    const int count = enet_socket_send(native(handle_), nullptr, &buffer, 1);
    bytes.erase(0, static_cast<std::size_t>(std::max(count, 0)));
    return count >= 0;
}

void Socket::stop_writing() const { enet_socket_shutdown(native(handle_), ENET_SOCKET_SHUTDOWN_WRITE); }

}  // namespace tethys::net
