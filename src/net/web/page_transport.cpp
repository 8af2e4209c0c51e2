#include <tethys/core/error.hpp>

#include "net/transports.hpp"

// web/library.js passes these on to web/sockets.js.
extern "C" {
/// Gives its number, or zero if the browser refuses the address.
int tethys_socket_open(const char* url);
/// 0 while it connects, 1 while it is open, and 2 once it has closed.
int tethys_socket_state(int socket);
/// The length of the oldest message that waits, or -1.
int tethys_socket_next(int socket);
void tethys_socket_take(int socket, void* bytes);
void tethys_socket_send(int socket, const void* bytes, std::size_t count);
void tethys_socket_close(int socket);
}

namespace tethys::net {
namespace {

class PageTransport final : public Transport {
public:
    explicit PageTransport(int socket) : socket_(socket) {}
    PageTransport(const PageTransport&) = delete;
    PageTransport& operator=(const PageTransport&) = delete;
    ~PageTransport() override { tethys_socket_close(socket_); }

    void poll(Nanoseconds /*now*/, std::vector<Event>& events) override {
        if (closed_) {
            return;
        }
        const int state = tethys_socket_state(socket_);
        if (state == 1 && !std::exchange(opened_, true)) {
            events.push_back({Event::Kind::arrived});
        }
        for (int size = tethys_socket_next(socket_); size >= 0; size = tethys_socket_next(socket_)) {
            events.push_back(
                {Event::Kind::message, server, std::string(static_cast<std::size_t>(size), '\0')});
            tethys_socket_take(socket_, events.back().text.data());
        }
        closed_ = state == 2;
        if (closed_) {
            events.push_back({Event::Kind::left});
        }
    }

    void send(Peer /*peer*/, std::string_view bytes, Delivery /*delivery*/) override {
        tethys_socket_send(socket_, bytes.data(), bytes.size());
    }

    void close(Peer /*peer*/) override {
        closed_ = true;
        tethys_socket_close(socket_);
    }

    void flush() override {}

private:
    int socket_;
    bool opened_ = false;
    bool closed_ = false;
};

}  // namespace

std::unique_ptr<Transport> listen_directly(const Address& /*address*/) {
    throw Error(ErrorCode::unsupported,
                "a page can play only through a relay: give its ws:// or wss:// address");
}

std::unique_ptr<Transport> connect_directly(const Address& address) { return listen_directly(address); }

std::unique_ptr<Transport> connect_websocket(const Address& address) {
    const int socket = tethys_socket_open(address.to_text().c_str());
    if (socket == 0) {
        throw Error(ErrorCode::platform, "the browser refuses to connect to " + address.to_text() +
                                             "; a page that came by https needs a wss:// address");
    }
    return std::make_unique<PageTransport>(socket);
}

}  // namespace tethys::net
