#include "input/player_input.hpp"

#include <fmt/core.h>

namespace tethys::detail {
namespace {

// The low bits of the number with which a button begins.
constexpr unsigned held_bit = 1;
constexpr unsigned bounced_bit = 2;
constexpr unsigned analog_bit = 4;
// Likewise for the whole input, whose number begins with the count of its buttons.
constexpr unsigned name_bit = 1;
constexpr unsigned command_bit = 2;

std::uint8_t plain_value(bool held) { return held ? 255 : 0; }

PlayerInput::Button read_button(ByteReader& reader) {
    const auto head = reader.read<unsigned>();
    ByteReader::require(head >> 3U < unsigned{max_shared_buttons});
    PlayerInput::Button button{static_cast<std::uint8_t>(head >> 3U), (head & held_bit) != 0,
                               (head & bounced_bit) != 0};
    button.value = (head & analog_bit) != 0 ? static_cast<std::uint8_t>(reader.take(1).front())
                                            : plain_value(button.held);
    return button;
}

}  // namespace

std::string PlayerInput::encode() const {
    std::string bytes;
    if (!present) {
        return bytes;
    }
    ByteWriter writer(bytes);
    writer(buttons.size() << 2U | (name ? name_bit : 0) | (command ? command_bit : 0));
    for (const Button& button : buttons) {
        const bool analog = button.value != plain_value(button.held);
        writer(unsigned{button.number} << 3U | (button.held ? held_bit : 0) |
               (button.bounced ? bounced_bit : 0) | (analog ? analog_bit : 0));
        bytes.append(analog ? 1 : 0, static_cast<char>(button.value));
    }
    if (name) {
        writer(*name);
    }
    if (command) {
        writer(command->id, command->data);
    }
    return bytes;
}

PlayerInput PlayerInput::decode(std::string_view bytes) {
    PlayerInput input{!bytes.empty()};
    if (!input.present) {
        return input;
    }
    ByteReader reader(bytes);
    const auto head = reader.read<unsigned>();
    for (unsigned left = head >> 2U; left > 0; --left) {
        const Button button = read_button(reader);
        ByteReader::require(input.buttons.empty() || input.buttons.back().number < button.number);
        input.buttons.push_back(button);
    }
    if ((head & name_bit) != 0) {
        input.name = reader.read<std::string>();
    }
    if ((head & command_bit) != 0) {
        ByteReader::require(reader.rest().size() <= max_command_bytes);
        Command& command = input.command.emplace();
        reader(command.id, command.data);
    }
    ByteReader::require(reader.rest().empty());
    return input;
}

PlayerInput PlayerInput::continued() const {
    PlayerInput next{present};
    for (const Button& button : buttons) {
        if (button.held || button.value > 0) {
            next.buttons.push_back({button.number, button.held, false, button.value});
        }
    }
    return next;
}

std::size_t encoded_size(const Command& command) {
    std::string bytes;
    ByteWriter{bytes}(command.id, command.data);
    if (bytes.size() > max_command_bytes) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("the command \"{:.100}\" takes {} bytes, and may take {}", command.id,
                                bytes.size(), max_command_bytes));
    }
    return bytes.size();
}

}  // namespace tethys::detail
