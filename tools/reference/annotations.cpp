#include <regex>

#include <fmt/format.h>

#include "lua_api.hpp"

namespace reference {
namespace {

std::string annotate(const LuaGroup& group, const LuaFunction& function) {
    std::string text = fmt::format("---{}\n", function.sentence);
    std::vector<std::string> names;
    for (const Item& parameter : function.parameters) {
        text +=
            fmt::format("---@param {}{} {}\n", parameter.name, parameter.optional ? "?" : "", parameter.type);
        names.push_back(parameter.name);
    }
    if (!function.results.empty()) {
        text += fmt::format("---@return {}\n", fmt::join(function.results, ", "));
    }
    return text + fmt::format("function {}{}{}({}) end\n\n", group.name, group.is_type ? ":" : ".",
                              function.name, fmt::join(names, ", "));
}

std::string annotate(const LuaGroup& group) {
    std::string text = fmt::format("\n---{}\n", group.summary);
    if (group.is_type) {
        text +=
            fmt::format("---@class {}{}{}\nlocal ", group.name, group.base.empty() ? "" : ": ", group.base);
    }
    text += fmt::format("{} = {{}}\n\n", group.name);
    for (const LuaFunction& function : group.functions) {
        text += annotate(group, function);
    }
    return text;
}

std::string annotate_table(const LuaList& table) {
    std::string text = fmt::format("---{}\n---@class {}\n", table.summary, table.name);
    for (const Item& field : table.items) {
        text += fmt::format("---@field {}{} {} # {}{}\n", field.name, field.optional ? "?" : "", field.type,
                            field.sentence,
                            field.initial.empty() ? "" : fmt::format(" The default is `{}`.", field.initial));
    }
    return text + '\n';
}

std::string annotate_enum(const LuaList& list) {
    std::string text = fmt::format("---{}\n---@alias {}\n", list.summary, list.name);
    for (const Item& word : list.items) {
        text +=
            fmt::format("---| \"{}\"{}{}\n", word.name, word.sentence.empty() ? "" : " # ", word.sentence);
    }
    return text + '\n';
}

}  // namespace

std::string annotations_of(const LuaApi& api) {
    std::string text = api.basics;
    for (const LuaGroup& group : api.groups) {
        text += annotate(group);
    }
    for (const LuaList& table : api.tables) {
        text += annotate_table(table);
    }
    for (const LuaList& list : api.enums) {
        text += annotate_enum(list);
    }
    text.pop_back();
    // An editor cannot follow a link to a page of the manual.
    static const std::regex link(R"(\[([^\]\[]+)\]\([a-z-]+\.md[^)]*\))");
    return std::regex_replace(text, link, "$1");
}

}  // namespace reference
