#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "net/address.hpp"
#include "net/transport.hpp"

namespace tethys::net {

/// A TCP socket that never waits. It is made of ENet's portable calls, and so has only IPv4.
class Socket {
public:
    /// The system's, on any platform.
    using Handle = std::intptr_t;

    /// These two throw. The first gives `address` the port that it has got.
    static Socket listen(Address& address);
    static Socket connect(const Address& address);

    Socket(Socket&& other) noexcept : handle_(std::exchange(other.handle_, none)) {}
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    Handle handle() const { return handle_; }

    /// With the address that it comes from. Nothing if nobody waits.
    std::optional<std::pair<Socket, std::string>> accept() const;

    /// Appends up to `most` bytes. Call it only when the socket is readable. False once the stream has ended.
    bool read(std::string& bytes, std::size_t most) const;
    /// Takes what it has sent off `bytes`. False if the connection has broken.
    bool write(std::string& bytes) const;
    void stop_writing() const;

private:
    static constexpr Handle none = -1;

    explicit Socket(Handle handle);

    Handle handle_;
};

struct SocketWatch {
    Socket::Handle handle = 0;
    bool wants_to_write = false;
    /// A socket that has failed counts as both.
    bool readable = false;
    bool writable = false;
};

// Each platform has these three.

/// Waits up to `patience` until one of them is ready, and says which are.
void wait_for_sockets(std::span<SocketWatch> watches, Nanoseconds patience);
/// Lets a server that has just ended be started again, where that lets no other program take its port.
void allow_listening_again(Socket::Handle handle);
/// Why the last call on a socket has failed.
std::string last_socket_error();

}  // namespace tethys::net
