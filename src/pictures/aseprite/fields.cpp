#include "pictures/aseprite/fields.hpp"

#include <cmath>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::detail::aseprite {

void Fields::fail(std::string_view cause) const {
    throw Error(ErrorCode::malformed, {*file_},
                fmt::format("is damaged near byte {}: {}", rest_.data() - start_, cause));
}

void Fields::fail_limit(std::string_view limit) const {
    throw Error(ErrorCode::limit_exceeded, {*file_},
                fmt::format("has more than {}, which is the limit", limit));
}

std::string_view Fields::bytes(std::uint64_t count) {
    if (count > rest_.size()) {
        fail("a part of it ends too early");
    }
    const auto size = static_cast<std::size_t>(count);
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
}

Fields Fields::part(std::uint64_t count) {
    Fields inner = *this;
    inner.rest_ = bytes(count);
    return inner;
}

Color Fields::color() { return {byte(), byte(), byte(), byte()}; }

int Fields::coordinate() {
    constexpr int farthest = 1 << 24;
    const auto value = number<std::int32_t>();
    if (value < -farthest || value > farthest) {
        fail(fmt::format("a slice has a position or a size of {}", value));
    }
    return value;
}

Vec2 Fields::point() { return Size{number<std::int32_t>(), number<std::int32_t>()}.to_vec2(); }
PixelRect Fields::rectangle() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }

Properties Fields::user_data(std::int64_t& values_left) {
    const std::uint32_t flags = dword();
    Properties data;
    if ((flags & 1U) != 0) {
        data.set("text", text());
    }
    if ((flags & 2U) != 0) {
        data.set("color", color());
    }
    if ((flags & 4U) != 0) {
        dword();
        for (std::uint32_t maps = dword(); maps > 0; --maps) {
            // The others belong to extensions.
            const bool is_users = dword() == 0;
            const Properties map = properties(0, values_left);
            if (is_users) {
                data.set_all(map);
                break;
            }
        }
    }
    return data;
}

Properties Fields::properties(int depth, std::int64_t& values_left) {
    std::vector<std::pair<std::string, Property>> entries;
    for (std::uint32_t count = dword(); count > 0; --count) {
        std::string name = text();
        entries.emplace_back(std::move(name), value(word(), depth, values_left));
    }
    return Properties(std::move(entries));
}

Property Fields::list(int depth, std::int64_t& values_left) {
    std::uint32_t count = dword();
    // Zero if each has its own.
    const int type = word();
    Property::List items;
    for (; count > 0; --count) {
        items.push_back(value(type != 0 ? type : word(), depth, values_left));
    }
    return items;
}

Property Fields::value(int type, int depth, std::int64_t& values_left) {
    constexpr int deepest = 24;
    if (--values_left < 0 || depth > deepest) {
        fail_limit(depth > deepest ? "24 properties inside each other"
                                   : "a million cels, keys and values of user data");
    }
    switch (type) {
        case 1: return byte() != 0;
        case 2: return int{number<std::int8_t>()};
        case 3: return int{byte()};
        case 4: return int{number<std::int16_t>()};
        case 5: return word();
        case 6: return int{number<std::int32_t>()};
        case 7: return std::int64_t{dword()};
        case 8:
        case 9: return number<std::int64_t>();
        case 10: return number<std::int32_t>() / 65536.0;
        case 11: return static_cast<double>(number<float>());
        case 12: return number<double>();
        case 13: return text();
        case 14:
        case 15: return point();
        case 16: {
            Properties rect;
            for (const char* const name : {"x", "y", "width", "height"}) {
                rect.set(name, int{number<std::int32_t>()});
            }
            return rect;
        }
        case 17: return list(depth + 1, values_left);
        case 18: return properties(depth + 1, values_left);
        case 19: {
            std::string uuid;
            for (int index = 0; index < 16; ++index) {
                uuid +=
                    fmt::format("{}{:02x}", index >= 4 && index <= 10 && index % 2 == 0 ? "-" : "", byte());
            }
            return uuid;
        }
        default: fail(fmt::format("a property has the unknown type {}", type));
    }
}

}  // namespace tethys::detail::aseprite
