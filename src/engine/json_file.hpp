#pragma once

#include <map>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include <tethys/core/error.hpp>
#include <tethys/input/actions.hpp>

namespace tethys::detail {

/// A versioned JSON object that people edit by hand, with the lines on which its keys stand.
class JsonFile {
public:
    using Json = nlohmann::json;

    /// Throws if it is malformed, too large or too deep, or has another version.
    JsonFile(std::string_view text, std::string file, int format_version);

    const Json& root() const { return root_; }

    /// Of a key of the root, or of a key in that one's value.
    Place place_of(const std::string& key, const std::string& inner = {}) const {
        return {file_, lines_.at({key, inner})};
    }

    /// Throws, unless `condition` holds, that the value there must be `wanted`.
    void require(bool condition, std::string_view wanted, const std::string& key,
                 const std::string& inner = {}) const;

    static std::string shown(const Json& value) { return value.dump().substr(0, 80); }

private:
    void parse(std::string_view text);

    std::string file_;
    Json root_;
    std::map<std::pair<std::string, std::string>, int> lines_;
};

/// What its "actions" hold. The names are not checked.
std::vector<ActionDefinition> read_actions(const JsonFile& file);

}  // namespace tethys::detail
