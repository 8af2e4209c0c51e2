#include <algorithm>

#include "engine/json_file.hpp"

namespace tethys::detail {
namespace {

class ActionReader {
public:
    ActionReader(const JsonFile& file, std::string name) : file_(file), name_(std::move(name)) {}

    ActionDefinition read(const JsonFile::Json& value) const {
        if (!value.is_object()) {
            return {name_, controls(value)};
        }
        const auto part = [&](const char* key) {
            return controls(value.value(key, JsonFile::Json::array()));
        };
        const auto has_only = [&](std::initializer_list<const char*> keys) {
            return std::ranges::count_if(keys, [&](const char* key) { return value.contains(key); }) ==
                   std::ssize(value);
        };
        if (has_only({"left", "right", "up", "down"})) {
            return {name_, VectorBindings{part("left"), part("right"), part("up"), part("down")}};
        }
        file_.require(has_only({"negative", "positive"}),
                      R"(an object with "negative" and "positive", or with "left", "right", "up" and "down")",
                      "actions", name_);
        return {name_, AxisBindings{part("negative"), part("positive")}};
    }

private:
    /// A single name counts as a list of one.
    std::vector<Control> controls(const JsonFile::Json& names) const {
        std::vector<Control> all;
        for (const JsonFile::Json& name : names) {
            file_.require(name.is_string(), R"(names of keys and buttons, as in ["space", "pad_south"])",
                          "actions", name_);
            try {
                all.push_back(Control::named(name.get<std::string>()));
            } catch (const Error& error) {
                throw Error(error.code(), file_.place_of("actions", name_), error.what());
            }
        }
        return all;
    }

    const JsonFile& file_;
    std::string name_;
};

}  // namespace

std::vector<ActionDefinition> read_actions(const JsonFile& file) {
    const JsonFile::Json actions = file.root().value("actions", JsonFile::Json::object());
    file.require(actions.is_object(), R"(an object, as in {"jump": ["space"]})", "actions");
    std::vector<ActionDefinition> definitions;
    for (const auto& [name, value] : actions.items()) {
        definitions.push_back(ActionReader(file, name).read(value));
    }
    return definitions;
}

}  // namespace tethys::detail
