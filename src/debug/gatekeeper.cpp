#include "debug/gatekeeper.hpp"

#include <random>

#include <fmt/core.h>

#include "core/text.hpp"

namespace tethys::detail {
bool is_own_host(std::string_view host, int port) {
    // Browsers leave the default port out.
    const std::string full = to_lower(host) + (host.find(':') == std::string_view::npos ? ":80" : "");
    return full == fmt::format("127.0.0.1:{}", port) || full == fmt::format("localhost:{}", port);
}

Gatekeeper::Gatekeeper() {
    std::random_device entropy;
    for (int word = 0; word < 4; ++word) {
        token_ += fmt::format("{:08x}", entropy());
    }
}

std::optional<Refusal> Gatekeeper::refusal_of(const httplib::Request& request, int port) const {
    // A foreign name that has been pointed at this machine still shows here.
    if (request.get_header_value_count("Host") != 1 || !is_own_host(request.get_header_value("Host"), port)) {
        return Refusal{403, "the Host must be 127.0.0.1 or localhost, with this port"};
    }
    constexpr std::string_view scheme = "http://";
    for (std::size_t index = 0; index < request.get_header_value_count("Origin"); ++index) {
        const std::string origin = request.get_header_value("Origin", "", index);
        if (!origin.starts_with(scheme) || !is_own_host(origin.substr(scheme.size()), port)) {
            return Refusal{403, "the request comes from a page of another site"};
        }
    }
    if (!is_token(request.get_param_value("token"))) {
        return Refusal{403, "the token is missing or wrong: open the URL that the game printed"};
    }
    const std::string length = request.get_header_value("Content-Length");
    if ((!length.empty() && length != "0") || request.has_header("Transfer-Encoding")) {
        return Refusal{413, "no request takes a body"};
    }
    return std::nullopt;
}

/// In the same time wherever the first difference is.
bool Gatekeeper::is_token(std::string_view given) const {
    if (given.size() != token_.size()) {
        return false;
    }
    int differences = 0;
    for (std::size_t index = 0; index < given.size(); ++index) {
        differences |= given[index] ^ token_[index];
    }
    return differences == 0;
}

}  // namespace tethys::detail
