#include "lua_api.hpp"

#include <fstream>
#include <iterator>

#include <fmt/format.h>

#include "defaults.hpp"
#include "script/binder.hpp"

namespace reference {
namespace {

using namespace tethys::script;

Item item_of(std::string name, std::string type) {
    constexpr std::string_view or_nil = "|nil";
    const bool optional = type.ends_with(or_nil);
    type.erase(type.size() - (optional ? or_nil.size() : 0));
    return {std::move(name), std::move(type), optional};
}

/// The bindings know only the types of a handler's parameters, and call each plain one "value".
void name_handler(std::string& type, const std::string& owner, const std::string& member,
                  Sentences& sentences) {
    const std::size_t start = type.find("fun(");
    if (start == std::string::npos) {
        return;
    }
    std::size_t place = start + 4;
    for (const std::string& name : sentences.handler_names(owner, member)) {
        const std::size_t colon = type.find(':', place);
        if (colon == std::string::npos) {
            sentences.complain(
                fmt::format("the handler of {}.{} has no parameter for {}", owner, member, name));
            return;
        }
        type.replace(place, colon - place, name);
        place = std::min(type.find(", ", place), type.size() - 2) + 2;
    }
    if (type.find("value:") != type.rfind("value:")) {
        sentences.complain(fmt::format("the handler of {}.{} needs names for its parameters", owner, member));
    }
}

LuaFunction describe(const Group& group, const Function& function, Catalog& catalog, Sentences& sentences) {
    const Signature signature = function.signature(catalog);
    const auto types = std::span(signature.parameters).subspan(function.is_method ? 1 : 0);
    LuaFunction described{function.name, {}, signature.results, sentences.of(group.name, function.name)};
    if (types.size() != function.parameter_names.size()) {
        sentences.complain(fmt::format("the heading of {} does not name each of ({})", function.name,
                                       fmt::join(types, ", ")));
        return described;
    }
    for (std::size_t index = 0; index < types.size(); ++index) {
        Item& parameter =
            described.parameters.emplace_back(item_of(function.parameter_names[index], types[index]));
        name_handler(parameter.type, group.name, function.name, sentences);
    }
    return described;
}

LuaGroup describe(const Group& group, Catalog& catalog, Sentences& sentences) {
    LuaGroup described{group.name, sentences.of(group.name), group.type != nullptr};
    if (group.type != nullptr && group.type->base != nullptr) {
        described.base = group.type->base->name;
    }
    for (const Function& function : group.functions) {
        described.functions.push_back(describe(group, function, catalog, sentences));
    }
    return described;
}

LuaList describe(const StructInfo& info, Catalog& catalog, Sentences& sentences) {
    LuaList table{info.name, sentences.of(info.name), info.is_result};
    for (const Field& field : info.fields) {
        Item& item = table.items.emplace_back(item_of(field.name, field.type_name(catalog)));
        item.optional = item.optional || field.may_be_nil || !info.is_result;
        item.sentence = sentences.of(info.name, field.name);
        item.initial = info.is_result ? "" : default_of(field, catalog);
        name_handler(item.type, info.name, field.name, sentences);
    }
    return table;
}

LuaList describe(const EnumInfo& info, Sentences& sentences) {
    LuaList list{info.name, sentences.of(info.name)};
    for (const std::string_view word : info.words()) {
        Item& item = list.items.emplace_back(Item{std::string(word)});
        item.sentence = is_list_of_names(info.name) ? "" : sentences.of(info.name, item.name);
    }
    return list;
}

/// Adds the types of the structs' fields, and of theirs.
void complete(Catalog& catalog) {
    for (std::size_t known = 0; std::exchange(known, catalog.structs.size()) != catalog.structs.size();) {
        for (const auto& [name, info] : catalog.structs) {
            for (const Field& field : info->fields) {
                field.type_name(catalog);
            }
        }
    }
}

}  // namespace

LuaApi describe_lua_api(Sentences& sentences) {
    Catalog catalog;
    LuaApi api;
    for (const Group& group : Api::get().groups()) {
        api.groups.push_back(describe(group, catalog, sentences));
    }
    complete(catalog);
    for (const auto& [name, info] : catalog.structs) {
        api.tables.push_back(describe(*info, catalog, sentences));
    }
    for (const auto& [name, info] : catalog.enums) {
        api.enums.push_back(describe(*info, sentences));
    }
    std::ifstream basics("tools/reference/basics.lua");
    if (!basics) {
        sentences.complain("tools/reference/basics.lua: cannot be read");
    }
    api.basics.assign(std::istreambuf_iterator<char>(basics), {});
    return api;
}

}  // namespace reference
