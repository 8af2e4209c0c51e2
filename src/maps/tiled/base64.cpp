#include "maps/tiled/base64.hpp"

#include <algorithm>

extern "C" {
#include <b64/cdecode.h>
}

namespace tethys::detail::tiled {

std::size_t find_non_base64(std::string_view text) {
    const auto found = std::ranges::find_if(text, [](char letter) {
        const bool alphanumeric =
            (letter >= '0' && letter <= '9') || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
        return !alphanumeric && std::string_view("+/= \t\r\n").find(letter) == std::string_view::npos;
    });
    return found == text.end() ? std::string_view::npos : found - text.begin();
}

std::string decode_base64(std::string_view text) {
    std::string bytes(text.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
    return bytes;
}

}  // namespace tethys::detail::tiled
