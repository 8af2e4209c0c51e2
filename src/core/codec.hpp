// A compact binary form of values, which is the same on every platform.
//
// A struct has one function, `serialize(codec, value)`, that lists its members for both directions.

#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/error.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>

namespace tethys {
class Properties;
}

namespace tethys::detail {

class ByteWriter {
public:
    explicit ByteWriter(std::string& bytes) : bytes_(bytes) {}

    /// It writes the newest.
    static constexpr std::uint32_t version = std::numeric_limits<std::uint32_t>::max();

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    /// With no length before them.
    void append(std::string_view bytes) { bytes_ += bytes; }

    /// Four bytes, from the lowest up.
    void word(std::uint32_t value) {
        for (int shift = 0; shift < 32; shift += 8) {
            bytes_ += static_cast<char>(value >> shift);
        }
    }

private:
    /// Seven bits to a byte, from the lowest up. The top bit says that more follow.
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            bytes_ += static_cast<char>(value | 0x80U);
        }
        bytes_ += static_cast<char>(value);
    }

    template <class Value>
    void put(const Value& value) {
        if constexpr (std::signed_integral<Value>) {
            // The sign is the lowest bit.
            number(static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? ~std::uint64_t{0} : 0));
        } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
            number(static_cast<std::uint64_t>(value));
        } else if constexpr (!std::is_empty_v<Value>) {
            serialize(*this, const_cast<Value&>(value));
        }
    }

    void put(float value) { word(std::bit_cast<std::uint32_t>(value)); }

    void put(double value) {
        word(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value)));
        word(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value) >> 32U));
    }

    void put(const Seconds& value) { put(value.count()); }
    void put(const Angle& value) { put(value.degrees()); }
    void put(const Color& value) { (*this)(value.red, value.green, value.blue, value.alpha); }
    void put(const Vec2& value) { (*this)(value.x, value.y); }
    void put(const Size& value) { (*this)(value.width, value.height); }

    void put(const std::string& text) {
        number(text.size());
        bytes_ += text;
    }

    template <class Value>
    void put(const std::optional<Value>& value) {
        value ? (*this)(true, *value) : put(false);
    }

    template <class Value>
    void put(const std::vector<Value>& values) {
        number(values.size());
        for (const Value& value : values) {
            put(value);
        }
    }

    template <class... Kinds>
    void put(const std::variant<Kinds...>& value) {
        number(value.index());
        std::visit([this](const auto& kind) { this->put(kind); }, value);
    }

    std::string& bytes_;
};

/// Throws `ByteReader::Failure` for bytes that no `ByteWriter` wrote.
class ByteReader {
public:
    struct Failure : Error {
        explicit Failure(bool ran_out)
            : Error(ErrorCode::malformed,
                    ran_out ? "its data ends too soon" : "a value in it is out of range"),
              cut_off(ran_out) {}

        bool cut_off;
    };

    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    /// That of the file's format, for values whose form has changed.
    std::uint32_t version = std::numeric_limits<std::uint32_t>::max();

    std::string_view rest() const { return rest_; }

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    template <class Value>
    Value read() {
        Value value{};
        get(value);
        return value;
    }

    std::string_view take(std::uint64_t count) {
        if (count > rest_.size()) {
            throw Failure(true);
        }
        const auto size = static_cast<std::size_t>(count);
        return std::exchange(rest_, rest_.substr(size)).substr(0, size);
    }

    std::uint32_t word() {
        std::uint32_t value = 0;
        for (const char byte : take(4)) {
            value = value >> 8U | std::uint32_t{static_cast<std::uint8_t>(byte)} << 24U;
        }
        return value;
    }

    static void require(bool in_range) {
        if (!in_range) {
            throw Failure(false);
        }
    }

private:
    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(shift < 64);
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }

    template <class Value>
    void get(Value& value) {
        if constexpr (std::signed_integral<Value>) {
            const std::uint64_t folded = number();
            const auto wide = static_cast<std::int64_t>(folded >> 1U ^ (0 - (folded & 1U)));
            require(std::in_range<Value>(wide));
            value = static_cast<Value>(wide);
        } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
            const std::uint64_t wide = number();
            value = static_cast<Value>(wide);
            require(static_cast<std::uint64_t>(value) == wide);
        } else if constexpr (!std::is_empty_v<Value>) {
            serialize(*this, value);
        }
    }

    void get(float& value) { value = std::bit_cast<float>(word()); }

    void get(double& value) {
        const std::uint64_t low = word();
        value = std::bit_cast<double>(std::uint64_t{word()} << 32U | low);
    }

    void get(Seconds& value) { value = Seconds(read<double>()); }
    void get(Angle& value) { value = Angle::from_degrees(read<float>()); }
    void get(Color& value) { (*this)(value.red, value.green, value.blue, value.alpha); }
    void get(Vec2& value) { (*this)(value.x, value.y); }
    void get(Size& value) { (*this)(value.width, value.height); }
    void get(std::string& text) { text = take(number()); }

    template <class Value>
    void get(std::optional<Value>& value) {
        value = read<bool>() ? std::optional(read<Value>()) : std::nullopt;
    }

    template <class Value>
    void get(std::vector<Value>& values) {
        values.clear();
        for (std::uint64_t left = number(); left > 0; --left) {
            get(values.emplace_back());
        }
    }

    template <class... Kinds>
    void get(std::variant<Kinds...>& value) {
        std::uint64_t index = number();
        require(((index-- == 0 && (value = read<Kinds>(), true)) || ...));
    }

    std::string_view rest_;
};

/// These nest up to 64 deep.
void serialize(ByteWriter& writer, const Properties& properties);
void serialize(ByteReader& reader, Properties& properties);

}  // namespace tethys::detail
