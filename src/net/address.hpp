#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tethys::net {

/// Where a match is hosted, or a relay listens.
struct Address {
    enum class Kind : std::uint8_t { direct, relay, secure_relay };

    Kind kind = Kind::direct;
    /// Empty if only a port was given.
    std::string host{};
    int port = 0;
    /// A relay's, from its first slash on.
    std::string path{};

    /// Reads `[HOST:]PORT`, or a relay's `ws://HOST[:PORT][/PATH]`. Throws an error that shows those forms.
    static Address parse(std::string_view text);

    std::string to_text() const;
};

/// A room's code as it is compared: in lower case, and without white space around it. Throws if it is empty
/// or longer than 64 bytes.
std::string normal_code(std::string_view code);
/// Eight letters and digits that are hard to mix up, and to guess.
std::string random_code();
std::uint64_t random_token();

/// What another machine has sent, made safe for a terminal: UTF-8 with no control character, and no longer
/// than that.
std::string plain_text(std::string_view text, std::size_t most_characters);

}  // namespace tethys::net
