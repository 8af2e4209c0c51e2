#include "net/address.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/read_number.hpp"
#include "core/text.hpp"

namespace tethys::net {
namespace {

[[noreturn]] void refuse_address(std::string_view text, std::string_view why) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format(R"(the address "{}" {}; it should be like 192.168.1.20:7777, or for a relay )"
                            "ws://example.org:7778",
                            plain_text(text, 100), why));
}

bool suits_a_host(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '.' ||
           letter == '-' || letter == '_';
}

/// Nothing that could end a line of a request.
bool suits_a_path(char letter) { return letter > ' ' && letter < 127 && letter != '#'; }

}  // namespace

Address Address::parse(std::string_view text) {
    Address address;
    std::string_view rest = detail::trim(text);
    if (const std::size_t mark = rest.find("://"); mark != std::string_view::npos) {
        const std::string scheme = detail::to_lower(rest.substr(0, mark));
        if (scheme != "ws" && scheme != "wss") {
            refuse_address(text, "starts with neither ws:// nor wss://");
        }
        rest.remove_prefix(mark + 3);
        const std::size_t slash = std::min(rest.find('/'), rest.size());
        address = {scheme == "ws" ? Kind::relay : Kind::secure_relay,
                   {},
                   scheme == "ws" ? 80 : 443,
                   slash < rest.size() ? std::string(rest.substr(slash)) : "/"};
        rest = rest.substr(0, slash);
    }
    const std::size_t colon = rest.rfind(':');
    const bool has_both = colon != std::string_view::npos;
    if (has_both || address.kind != Kind::direct) {
        address.host = detail::to_lower(rest.substr(0, colon));
    }
    if (has_both || address.kind == Kind::direct) {
        const std::string_view port = rest.substr(has_both ? colon + 1 : 0);
        const auto [end, problem] = detail::read_number(port, address.port);
        if (problem != std::errc() || end != port.data() + port.size() || address.port < 0 ||
            address.port > 65535) {
            refuse_address(text, "has no port from 0 to 65535");
        }
    }
    if (!std::ranges::all_of(address.host, suits_a_host) || address.host.size() > 253 ||
        (address.host.empty() && address.kind != Kind::direct)) {
        refuse_address(text, "has neither a host's name nor an IPv4 address");
    }
    if (!std::ranges::all_of(address.path, suits_a_path) || address.path.size() > 1024) {
        refuse_address(text, "has a path that a URL cannot have");
    }
    return address;
}

std::string Address::to_text() const {
    if (kind == Kind::direct) {
        return host.empty() ? std::to_string(port) : fmt::format("{}:{}", host, port);
    }
    return fmt::format("{}://{}:{}{}", kind == Kind::relay ? "ws" : "wss", host, port,
                       path == "/" ? "" : path);
}

std::string normal_code(std::string_view code) {
    constexpr std::size_t longest = 64;
    code = detail::trim(code);
    if (code.empty() || code.size() > longest || plain_text(code, longest) != code) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("a room's code must be 1 to {} bytes of text on one line", longest));
    }
    return detail::to_lower(code);
}

std::uint64_t random_token() {
    std::random_device device;
    const std::uint64_t high = device();
    return (high << 32U | device()) | 1U;
}

std::string random_code() {
    constexpr std::string_view signs = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    std::string code(8, ' ');
    std::uint64_t bits = random_token() >> 1U;
    for (char& sign : code) {
        sign = signs[static_cast<std::size_t>(bits % signs.size())];
        bits /= signs.size();
    }
    return code;
}

std::string plain_text(std::string_view text, std::size_t most_characters) {
    std::string plain(detail::first_characters(text, most_characters));
    try {
        detail::require_utf8(plain, {});
    } catch (const Error&) {
        std::ranges::replace_if(plain, [](char byte) { return static_cast<unsigned char>(byte) > 127; }, '?');
        plain.resize(std::min(plain.size(), most_characters));
    }
    for (std::size_t index = 0; index < plain.size(); ++index) {
        const auto byte = static_cast<unsigned char>(plain[index]);
        // The controls from U+0080 to U+009F take two bytes.
        const bool wide = byte == 0xC2 && static_cast<unsigned char>(plain[index + 1]) < 0xA0;
        if (wide || byte < ' ' || byte == 127) {
            plain.replace(index, wide ? 2 : 1, "?");
        }
    }
    return plain;
}

}  // namespace tethys::net
