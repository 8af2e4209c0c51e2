#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include <tethys/core/geometry.hpp>

namespace tethys {

/// Boils values down to a number that is the same on every platform and in every release. Their order
/// matters.
class StateHash {
public:
    template <class Whole>
        requires std::integral<Whole> || std::is_enum_v<Whole>
    constexpr void add(Whole value) {
        state_ = (state_ ^ static_cast<std::uint64_t>(value)) * 0x9E37'79B9'7F4A'7C15U;
        state_ ^= state_ >> 32U;
    }

    constexpr void add(float value) { add(std::bit_cast<std::uint32_t>(value)); }
    constexpr void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    constexpr void add(Seconds value) { add(value.count()); }
    constexpr void add(Vec2 value) {
        add(std::uint64_t{std::bit_cast<std::uint32_t>(value.x)} << 32U |
            std::bit_cast<std::uint32_t>(value.y));
    }

    constexpr void add(std::string_view text) {
        add(text.size());
        for (const char byte : text) {
            add(static_cast<unsigned char>(byte));
        }
    }

    constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 1;
};

}  // namespace tethys
