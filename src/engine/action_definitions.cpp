#include <algorithm>

#include "engine/json_file.hpp"

namespace tethys::detail {
namespace {

class ActionReader {
public:
    ActionReader(const JsonFile& file, const JsonMember& action) : file_(file), action_(action) {}

    ActionDefinition read() const {
        const auto& [name, value, line] = action_;
        if (!value.is_object()) {
            return {name, controls(value)};
        }
        if (has_only({"left", "right", "up", "down"})) {
            return {name, VectorBindings{part("left"), part("right"), part("up"), part("down")}};
        }
        file_.require(has_only({"negative", "positive"}),
                      R"(an object with "negative" and "positive", or with "left", "right", "up" and "down")",
                      action_);
        return {name, AxisBindings{part("negative"), part("positive")}};
    }

private:
    bool has_only(std::initializer_list<std::string_view> keys) const {
        return std::ranges::all_of(action_.value.members(), [&](const JsonMember& member) {
            return std::ranges::count(keys, member.key) > 0;
        });
    }

    std::vector<Control> part(std::string_view key) const { return controls(action_.value[key]); }

    /// A single name counts as a list of one.
    std::vector<Control> controls(const Json& names) const {
        std::vector<Control> all;
        for (const Json& name : names.is_array() || names.is_null() ? names.items() : std::span(&names, 1)) {
            file_.require(name.is_string(), R"(names of keys and buttons, as in ["space", "pad_south"])",
                          action_);
            try {
                all.push_back(Control::named(name.string()));
            } catch (const Error& error) {
                throw Error(error.code(), file_.place_of(action_), error.what());
            }
        }
        return all;
    }

    const JsonFile& file_;
    const JsonMember& action_;
};

}  // namespace

std::vector<ActionDefinition> read_actions(const JsonFile& file) {
    std::vector<ActionDefinition> definitions;
    if (const JsonMember* const actions = file.root().find("actions")) {
        file.require(actions->value.is_object(), R"(an object, as in {"jump": ["space"]})", *actions);
        for (const JsonMember* const action : actions->value.members_by_key()) {
            definitions.push_back(ActionReader(file, *action).read());
        }
    }
    return definitions;
}

}  // namespace tethys::detail
