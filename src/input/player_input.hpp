// What one player has done in one step, in the form in which it travels and is recorded.

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <tethys/input/input.hpp>

#include "core/codec.hpp"

namespace tethys::detail {

/// Of an encoded command, with its id.
inline constexpr std::size_t max_command_bytes = 1000;
/// Those of an online game are numbered in a byte.
inline constexpr int max_shared_buttons = 256;

/// They work the widgets of an online game, whatever its actions are.
inline constexpr std::array menu_keys{Key::left, Key::right, Key::up,    Key::down,
                                      Key::tab,  Key::enter, Key::space, Key::escape};
/// The bit of the one that widgets take `control` for, or zero.
std::uint8_t menu_bit_of(const Control& control);

struct PlayerInput {
    /// One that is not at rest.
    struct Button {
        std::uint8_t number = 0;
        bool held = false;
        /// It has changed twice since the step before, as in a very short press.
        bool bounced = false;
        /// From 0 to 255. A stick has one before it counts as held.
        std::uint8_t value = 0;
    };

    bool present = false;
    /// In the order of their numbers.
    std::vector<Button> buttons{};
    /// A bit for each of `menu_keys` that has been pressed.
    std::uint8_t menu_presses = 0;
    /// In a player's first step.
    std::optional<std::string> name{};
    /// Its player is not stored.
    std::optional<Command> command{};

    /// That of an absent player is empty.
    std::string encode() const;
    /// Throws `ByteReader::Failure` unless `encode` could have given that.
    static PlayerInput decode(std::string_view bytes);

    /// The likeliest input of a later step: the same, without what happens only once.
    PlayerInput continued() const;
};

std::size_t encoded_size(const Command& command);
/// Throws if it is too long.
void require_fits(const Command& command);

}  // namespace tethys::detail
