#include "debug/bounded_server.hpp"

#include <condition_variable>
#include <mutex>
#include <system_error>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/checks.hpp"

#ifdef _WIN32
#include "debug/windows/sockets.hpp"
#else
#include "debug/linux/sockets.hpp"
#endif

namespace tethys::detail {
namespace {

using std::chrono::steady_clock;

/// The library's own limits are on each read and on each finished line, so without this a client that drips
/// bytes or never ends a line would have a thread for good, and all the memory that it liked.
class BoundedStream final : public httplib::Stream {
public:
    BoundedStream(httplib::Stream& inner, const std::atomic<bool>& closing)
        : inner_(inner), closing_(closing) {}

    ssize_t read(char* bytes, std::size_t size) override {
        const std::size_t room = std::min(size, BoundedServer::max_request_bytes - read_);
        while (room > 0 && in_time(BoundedServer::time_to_ask)) {
            // What is already in the inner stream's buffer does not make its socket readable.
            clear_socket_error();
            if (const ssize_t got = inner_.read(bytes, room); got >= 0 || socket_error() != 0) {
                read_ += std::max<ssize_t>(got, 0);
                return got;
            }
        }
        return -1;
    }

    ssize_t write(const char* bytes, std::size_t size) override {
        return in_time(BoundedServer::time_in_all) ? inner_.write(bytes, size) : -1;
    }

    bool is_readable() const override { return inner_.is_readable(); }
    bool is_writable() const override { return inner_.is_writable(); }
    void get_remote_ip_and_port(std::string& ip, int& port) const override {
        inner_.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string& ip, int& port) const override {
        inner_.get_local_ip_and_port(ip, port);
    }
    socket_t socket() const override { return inner_.socket(); }

private:
    bool in_time(std::chrono::seconds limit) const {
        return !closing_ && steady_clock::now() < start_ + limit;
    }

    httplib::Stream& inner_;
    const std::atomic<bool>& closing_;
    steady_clock::time_point start_ = steady_clock::now();
    std::size_t read_ = 0;
};

/// Accepts no connection while all its threads are busy, so the rest wait in the system and use up none of
/// the game's file descriptors.
class BoundedPool final : public httplib::TaskQueue {
public:
    bool enqueue(std::function<void()> task) override {
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [this] { return busy_ < BoundedServer::max_connections; });
        ++busy_;
        return pool_.enqueue([this, task = std::move(task)] {
            task();
            const std::scoped_lock finishing(mutex_);
            --busy_;
            freed_.notify_one();
        });
    }

    void shutdown() override { pool_.shutdown(); }

private:
    std::mutex mutex_;
    std::condition_variable freed_;
    int busy_ = 0;
    httplib::ThreadPool pool_{BoundedServer::max_connections};
};

}  // namespace

BoundedServer::BoundedServer(int port, std::string_view name, std::string_view flag)
    : port_(require_in_range(port, 0, 65535, fmt::format("{}'s port", name))) {
    constexpr const char* loopback = "127.0.0.1";
    new_task_queue = [] { return new BoundedPool; };
    // With the library's own choice, a second game could share the port.
    set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, unshared_port, reinterpret_cast<const char*>(&yes), sizeof yes);
    });
    const bool bound = port == 0 ? (port_ = bind_to_any_port(loopback)) > 0 : bind_to_port(loopback, port);
    if (!bound) {
        throw Error(ErrorCode::platform,
                    fmt::format("{} cannot listen on port {}: {}; {} 0 takes a free one", name, port,
                                std::system_category().message(socket_error()), flag));
    }
}

void BoundedServer::serve() {
    listener_ = std::thread([this] {
        listen_after_bind();
        ended_ = true;
    });
    // Until then, `stop` would do nothing.
    while (!is_running() && !ended_) {
        std::this_thread::yield();
    }
}

BoundedServer::~BoundedServer() {
    closing_ = true;
    stop();
    if (listener_.joinable()) {
        listener_.join();
    }
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
    constexpr time_t read_slice_in_microseconds = 100'000;
    constexpr time_t write_patience_in_seconds = 1;
    const bool served = httplib::detail::process_client_socket(
        socket, 0, read_slice_in_microseconds, write_patience_in_seconds, 0, [this](httplib::Stream& inner) {
            BoundedStream stream(inner, closing_);
            bool closed = false;
            return process_request(stream, "", 0, "", 0, true, closed,
                                   [](httplib::Request& request) { request.ranges.clear(); });
        });
    httplib::detail::close_socket(socket);
    return served;
}

}  // namespace tethys::detail
