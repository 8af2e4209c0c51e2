#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <httplib.h>

namespace tethys::detail {

/// Whether a request's Host is this machine, with that port.
bool is_own_host(std::string_view host, int port);

struct Refusal {
    int status = 0;
    std::string_view reason;
};

/// Lets in only whoever has been given the URL, and no page of another site in their browser.
class Gatekeeper {
public:
    /// With a new random token.
    Gatekeeper();

    const std::string& token() const { return token_; }

    /// `port` is the server's.
    std::optional<Refusal> refusal_of(const httplib::Request& request, int port) const;

private:
    bool is_token(std::string_view given) const;

    std::string token_;
};

}  // namespace tethys::detail
