#include "debugger/dap/channel.hpp"

#include <array>
#include <charconv>
#include <cstdio>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::cli::dap {
namespace {

constexpr const char* input_name = "standard input";

/// Nothing at the end of the input.
std::optional<std::size_t> read_length() {
    constexpr std::string_view key = "content-length:";
    std::optional<std::size_t> length;
    for (std::array<char, 1024> buffer{}; std::fgets(buffer.data(), buffer.size(), stdin) != nullptr;) {
        const std::string line = detail::to_lower(detail::trim(buffer.data()));
        if (line.empty() && length) {
            return length;
        }
        if (line.starts_with(key)) {
            const std::string_view digits = detail::trim(std::string_view(line).substr(key.size()));
            length = Channel::max_message_bytes + 1;
            std::from_chars(digits.data(), digits.data() + digits.size(), *length);
        }
        if ((!line.empty() && line.find(':') == std::string::npos) || length > Channel::max_message_bytes) {
            throw Error(
                ErrorCode::malformed, {input_name},
                fmt::format(
                    "expected a Content-Length of up to {}, as an editor sends it, and got \"{:.100}\"",
                    Channel::max_message_bytes, line));
        }
    }
    return std::nullopt;
}

std::optional<Request> read_request() {
    while (const std::optional<std::size_t> length = read_length()) {
        std::string text(*length, '\0');
        if (std::fread(text.data(), 1, text.size(), stdin) != text.size()) {
            throw Error(ErrorCode::malformed, {input_name}, "ends in the middle of a message");
        }
        if (const Json message = detail::parse_json(text, input_name);
            message["type"].string() == "request") {
            return Request{message["seq"].integer(), message["command"].string(), message["arguments"]};
        }
    }
    return std::nullopt;
}

Json response_to(const Request& request, bool success) {
    return Json::object({{"type", "response"},
                         {"request_seq", request.number},
                         {"command", request.command},
                         {"success", success}});
}

}  // namespace

Channel::Channel() {
    make_streams_binary();
    reader_ = std::thread([this] { read(); });
}

void Channel::read() {
    for (bool last = false; !last;) {
        Request request{0, "disconnect", {}};
        try {
            request = read_request().value_or(request);
        } catch (const std::exception& failure) {
            fault_ = failure.what();
        }
        last = request.command == "disconnect";
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(request));
        ++waiting_count_;
        arrived_.notify_one();
    }
}

std::optional<Request> Channel::take(Nanoseconds patience) {
    std::unique_lock lock(mutex_);
    if (waiting_.empty() && patience > Nanoseconds()) {
        arrived_.wait_until(lock, std::chrono::steady_clock::now() + patience);
    }
    if (waiting_.empty()) {
        return std::nullopt;
    }
    Request request = std::move(waiting_.front());
    waiting_.pop_front();
    --waiting_count_;
    return request;
}

void Channel::answer(const Request& request, Json body) {
    Json message = response_to(request, true);
    message.add("body", std::move(body));
    send(std::move(message));
}

void Channel::refuse(const Request& request, std::string_view cause) {
    Json message = response_to(request, false);
    message.add("message", cause);
    message.add("body", Json::object());
    send(std::move(message));
}

void Channel::announce(std::string_view event, Json body) {
    Json message = Json::object({{"type", "event"}, {"event", event}});
    message.add("body", std::move(body));
    send(std::move(message));
}

void Channel::send(Json message) {
    const std::scoped_lock lock(sending_);
    message.add("seq", ++sent_);
    const std::string text = message.to_text();
    std::fprintf(stdout, "Content-Length: %s\r\n\r\n%s", std::to_string(text.size()).c_str(), text.c_str());
    std::fflush(stdout);
}

}  // namespace tethys::cli::dap
