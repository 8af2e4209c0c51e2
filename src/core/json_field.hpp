#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/error.hpp>
#include <tethys/core/properties.hpp>

#include "core/json.hpp"

namespace tethys::detail {

/// A value in a file that another program wrote. Each is checked as it is read, and errors name the line.
///
/// One that is missing or null is false, and has no items and no members.
class JsonField {
public:
    /// Both must outlive it.
    JsonField(const Json& root, const std::string& file) : value_(&root), file_(&file) {}

    explicit operator bool() const { return !value_->is_null(); }
    const Json& json() const { return *value_; }
    /// That of its member, or of the list that it is in.
    std::string_view key() const { return key_; }
    Place place() const { return {*file_, line_}; }

    JsonField operator[](std::string_view key) const;
    /// These two throw unless it is a list or an object, or missing.
    std::vector<JsonField> items() const;
    std::vector<JsonField> members() const;
    /// Throws unless it is a list that long.
    JsonField item(std::size_t index) const;

    /// With no fallback, it must be there.
    int whole(int low, int high, std::optional<int> fallback = {}) const;
    double real(double low, double high, std::optional<double> fallback = {}) const;
    const std::string& text() const;
    std::string text_or(std::string_view fallback) const { return *this ? text() : std::string(fallback); }
    bool boolean(bool fallback) const;

    /// Whatever it is, with objects as groups.
    Property as_property() const;

    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::malformed) const;
    /// Says that it is missing, or must be `wanted`.
    [[noreturn]] void fail_kind(std::string_view wanted) const;

private:
    JsonField inner(const Json& value, std::string_view key, int line) const;

    const Json* value_;
    const std::string* file_;
    std::string_view key_;
    int line_ = 0;
};

/// `parse_json`, which first throws if the text has more than `most` values, as each takes memory.
Json parse_json_up_to(std::string_view text, const std::string& file, std::size_t most);

}  // namespace tethys::detail
