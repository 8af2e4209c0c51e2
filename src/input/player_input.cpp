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
constexpr unsigned menu_bit = 4;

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

std::uint8_t menu_bit_of(const Control& control) {
    using enum GamepadButton;
    static const std::vector<std::pair<Control, Key>> aliases{{left, Key::left},
                                                              {left_stick_left, Key::left},
                                                              {right, Key::right},
                                                              {left_stick_right, Key::right},
                                                              {up, Key::up},
                                                              {left_stick_up, Key::up},
                                                              {down, Key::down},
                                                              {left_stick_down, Key::down},
                                                              {south, Key::enter},
                                                              {east, Key::escape},
                                                              {Key::keypad_enter, Key::enter}};
    const auto alias =
        std::ranges::find(aliases, control.button, [](const auto& one) { return one.first.button; });
    const Control key = alias == aliases.end() ? control : Control(alias->second);
    const auto index =
        std::ranges::find_if(menu_keys, [&](Key one) { return key == one; }) - menu_keys.begin();
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(index));
}

std::string PlayerInput::encode() const {
    std::string bytes;
    if (!present) {
        return bytes;
    }
    ByteWriter writer(bytes);
    writer(buttons.size() << 3U | (name ? name_bit : 0) | (command ? command_bit : 0) |
           (menu_presses != 0 ? menu_bit : 0));
    for (const Button& button : buttons) {
        const bool analog = button.value != plain_value(button.held);
        writer(unsigned{button.number} << 3U | (button.held ? held_bit : 0) |
               (button.bounced ? bounced_bit : 0) | (analog ? analog_bit : 0));
        bytes.append(analog ? 1 : 0, static_cast<char>(button.value));
    }
    bytes.append(menu_presses != 0 ? 1 : 0, static_cast<char>(menu_presses));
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
    for (unsigned left = head >> 3U; left > 0; --left) {
        const Button button = read_button(reader);
        ByteReader::require(input.buttons.empty() || input.buttons.back().number < button.number);
        input.buttons.push_back(button);
    }
    if ((head & menu_bit) != 0) {
        input.menu_presses = static_cast<std::uint8_t>(reader.take(1).front());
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
    return bytes.size();
}

void require_fits(const Command& command) {
    if (const std::size_t size = encoded_size(command); size > max_command_bytes) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("the command \"{:.100}\" takes {} bytes, and may take {}", command.id, size,
                                max_command_bytes));
    }
}

}  // namespace tethys::detail
