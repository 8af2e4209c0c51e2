#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <tethys/core/properties.hpp>

#include "core/binary.hpp"

namespace tethys::detail::aseprite {

/// The fields of one part of a file, in turn. Errors name the byte that it has come to.
class Fields {
public:
    /// `file` must outlive it.
    Fields(std::string_view bytes, const std::string& file)
        : start_(bytes.data()), rest_(bytes), file_(&file) {}

    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void fail_limit(std::string_view limit) const;

    std::string_view rest() const { return rest_; }

    std::string_view bytes(std::uint64_t count);
    /// The next bytes, as a part of their own.
    Fields part(std::uint64_t count);

    template <class Number>
    Number number() {
        return number_at<Number>(bytes(sizeof(Number)), 0);
    }

    std::uint8_t byte() { return number<std::uint8_t>(); }
    int word() { return number<std::uint16_t>(); }
    std::uint32_t dword() { return number<std::uint32_t>(); }
    std::string text() { return std::string(bytes(word())); }
    Color color();

    /// These throw for numbers that are too large for any picture.
    int coordinate();
    Vec2 point();
    PixelRect rectangle();

    /// A whole chunk of user data. `values_left` counts down for each value in it.
    Properties user_data(std::int64_t& values_left);

private:
    Properties properties(int depth, std::int64_t& values_left);
    Property value(int type, int depth, std::int64_t& values_left);
    Property list(int depth, std::int64_t& values_left);

    const char* start_;
    std::string_view rest_;
    const std::string* file_;
};

}  // namespace tethys::detail::aseprite
