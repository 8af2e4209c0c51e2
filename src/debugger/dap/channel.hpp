#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include <tethys/core/time.hpp>

#include "core/json.hpp"
#include "core/steady_wait.hpp"

namespace tethys::cli::dap {

using detail::Json;

struct Request {
    std::int64_t number = 0;
    std::string command;
    Json arguments;
};

/// The Debug Adapter Protocol's messages, on standard input and output. A thread reads them.
class Channel {
public:
    static constexpr std::size_t max_message_bytes = std::size_t{16} << 20U;

    Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    /// Waits for the request "disconnect".
    ~Channel() { reader_.join(); }

    bool has_request() const { return waiting_count_ > 0; }
    /// The end of the input, or input that is not of the protocol, comes as "disconnect" with the number
    /// zero.
    std::optional<Request> take(Nanoseconds patience = {});
    /// What was wrong with the input, once that has come.
    const std::string& fault() const { return fault_; }

    /// Any thread may call these.
    void answer(const Request& request, Json body = Json::object());
    void refuse(const Request& request, std::string_view cause);
    void announce(std::string_view event, Json body = Json::object());

private:
    void read();
    void send(Json message);

    std::mutex mutex_;
    detail::SteadyCondition arrived_;
    std::deque<Request> waiting_;
    std::atomic<std::size_t> waiting_count_ = 0;
    std::string fault_;
    std::mutex sending_;
    std::int64_t sent_ = 0;
    std::thread reader_;
};

/// Keeps Windows from changing line ends on standard input and output.
#ifdef _WIN32
void make_streams_binary();
#else
inline void make_streams_binary() {}
#endif

}  // namespace tethys::cli::dap
