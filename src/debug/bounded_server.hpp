#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include <httplib.h>

namespace tethys::detail {

/// An HTTP server on loopback, in which no client can take much time, memory or many sockets.
class BoundedServer final : public httplib::Server {
public:
    static constexpr int max_connections = 8;
    static constexpr std::size_t max_request_bytes = 16384;
    static constexpr std::chrono::seconds time_to_ask{2};
    static constexpr std::chrono::seconds time_in_all{15};

    /// Takes the port, or throws. Zero takes any. The error gives its `name`, and the `flag` that chooses a
    /// port.
    BoundedServer(int port, std::string_view name, std::string_view flag);
    BoundedServer(const BoundedServer&) = delete;
    BoundedServer& operator=(const BoundedServer&) = delete;
    ~BoundedServer() override;

    int port() const { return port_; }

    /// On threads of its own, until it is destroyed.
    void serve();

private:
    bool process_and_close_socket(socket_t socket) override;

    int port_;
    std::atomic<bool> closing_ = false;
    std::atomic<bool> ended_ = false;
    std::thread listener_;
};

}  // namespace tethys::detail
