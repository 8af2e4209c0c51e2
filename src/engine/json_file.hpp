#pragma once

#include <string>
#include <string_view>

#include <tethys/core/error.hpp>
#include <tethys/input/actions.hpp>

#include "core/json.hpp"

namespace tethys::detail {

/// A versioned JSON object that people edit by hand.
class JsonFile {
public:
    /// Throws if it is malformed, too large or too deep, gives a key twice, or has another version.
    JsonFile(std::string_view text, std::string file, int format_version);

    const Json& root() const { return root_; }
    Place place_of(const JsonMember& member) const { return {file_, member.line}; }

    /// Throws, unless `condition` holds, that the member's value must be `wanted`.
    void require(bool condition, std::string_view wanted, const JsonMember& member) const;

    static std::string shown(const Json& value) { return value.to_text().substr(0, 80); }

private:
    void require_unique_keys(const Json& value) const;

    std::string file_;
    Json root_;
};

/// What its "actions" hold, sorted by name. The names are not checked.
std::vector<ActionDefinition> read_actions(const JsonFile& file);

}  // namespace tethys::detail
