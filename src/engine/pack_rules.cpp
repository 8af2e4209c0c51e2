#include "engine/pack_rules.hpp"

#include <algorithm>

#include "engine/json_file.hpp"

namespace tethys::detail {

PackRules read_pack_rules(const JsonFile& file) {
    const JsonMember* const given = file.root().find("pack");
    if (!given) {
        return {};
    }
    const auto is_rule = [](const JsonMember& rule) {
        return rule.key == "include" || rule.key == "exclude";
    };
    const auto is_pattern = [](const Json& item) { return !item.string().empty(); };
    file.require(given->value.is_object() && std::ranges::all_of(given->value.members(), is_rule),
                 R"(as in {"exclude": ["*.psd", "notes"], "include": ["notes/credits.txt"]})", *given);
    PackRules rules;
    for (const JsonMember& rule : given->value.members()) {
        file.require(rule.value.is_array() && std::ranges::all_of(rule.value.items(), is_pattern),
                     R"(a list of patterns, as in ["*.psd", "notes"])", rule);
        for (const Json& pattern : rule.value.items()) {
            (rule.key == "include" ? rules.include : rules.exclude).push_back(pattern.string());
        }
    }
    return rules;
}

}  // namespace tethys::detail
