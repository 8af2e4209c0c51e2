#include "net/desktop/handshake.hpp"

#include <array>

#include <fmt/core.h>
#include <sha1.h>

extern "C" {
#include <b64/cencode.h>
}

#include "core/text.hpp"

namespace tethys::net {
namespace {

/// For up to 48 bytes, past which the library breaks lines.
std::string base64_of(const void* bytes, std::size_t size) {
    std::array<char, 72> text{};
    base64_encodestate state{};
    base64_init_encodestate(&state);
    int length =
        base64_encode_block(static_cast<const char*>(bytes), static_cast<int>(size), text.data(), &state);
    length += base64_encode_blockend(text.data() + length, &state);
    return std::string(detail::trim({text.data(), static_cast<std::size_t>(length)}));
}

std::string proof_of(std::string_view key) {
    const std::string text = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    std::array<std::uint8_t, SHA1_DIGEST_LENGTH> digest{};
    SHA1_CTX context{};
    SHA1Init(&context);
    SHA1Update(&context, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    SHA1Final(digest.data(), &context);
    return base64_of(digest.data(), digest.size());
}

/// The value of the last header with that name, which is in lower case.
std::string_view header_in(std::string_view head, std::string_view name) {
    std::string_view found;
    while (!head.empty()) {
        std::string_view line = detail::take_line(head);
        if (detail::to_lower(detail::take_until(line, ":")) == name) {
            found = detail::trim(line);
        }
    }
    return found;
}

/// One home has all IPv6 addresses that share their first four groups, so its limits count them as one.
std::string_view network_of(std::string_view address) {
    std::size_t end = 0;
    for (int group = 0; group < 4 && end != std::string_view::npos; ++group) {
        end = address.find(':', end + 1);
    }
    const bool is_ipv4 = address.find('.') != std::string_view::npos;
    return is_ipv4 ? address : address.substr(0, std::min(end, address.find("::", 1)));
}

}  // namespace

std::string random_handshake_key() {
    const std::array bits{random_token(), random_token()};
    return base64_of(bits.data(), sizeof bits);
}

std::string handshake_request(const Address& address, std::string_view key) {
    return fmt::format(
        "GET {} HTTP/1.1\r\nHost: {}:{}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: {}\r\nSec-WebSocket-Version: 13\r\n\r\n",
        address.path, address.host, address.port, key);
}

std::string refusal_in(std::string_view head, std::string_view key) {
    if (head.starts_with("HTTP/1.1 101") && header_in(head, "sec-websocket-accept") == proof_of(key)) {
        return {};
    }
    return fmt::format("\"{}\"", plain_text(detail::take_line(head), 80));
}

HandshakeReply reply_to_handshake(std::string_view head) {
    constexpr std::size_t key_length = 24;
    const std::string_view key = header_in(head, "sec-websocket-key");
    if (!head.starts_with("GET ") || detail::to_lower(header_in(head, "upgrade")) != "websocket" ||
        header_in(head, "sec-websocket-version") != "13" || key.size() != key_length) {
        constexpr std::string_view text = "This is a Tethys relay. A game connects to it with a WebSocket.\n";
        return {
            fmt::format("HTTP/1.1 426 Upgrade Required\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                        "Connection: close\r\nContent-Type: text/plain\r\nContent-Length: {}\r\n\r\n{}",
                        text.size(), text)};
    }
    // A client can put what it likes before the last.
    const std::string_view chain = header_in(head, "x-forwarded-for");
    return {fmt::format("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        "Sec-WebSocket-Accept: {}\r\n\r\n",
                        proof_of(key)),
            true, plain_text(network_of(detail::trim(chain.substr(chain.rfind(',') + 1))), 64)};
}

}  // namespace tethys::net
