#include <fmt/format.h>

#include "script/binder.hpp"
#include "script/defaults.hpp"
#include "script/project.hpp"

namespace tethys::detail::embedded {
std::string_view lua_basics();
}

namespace tethys::script {
namespace {

constexpr std::string_view or_nil = "|nil";

struct Parameter {
    std::string name;
    std::string type;
    bool optional;
};

struct Described {
    std::vector<Parameter> parameters;
    std::vector<std::string> results;
};

std::string without_nil(std::string type) {
    return type.erase(type.size() - (type.ends_with(or_nil) ? or_nil.size() : 0));
}

Described described(const Function& function, Catalog& catalog) {
    Signature signature = function.signature(catalog);
    signature.parameters.erase(signature.parameters.begin(),
                               signature.parameters.begin() + (function.is_method ? 1 : 0));
    if (signature.parameters.size() != function.parameter_names.size()) {
        throw Error(ErrorCode::invalid_state,
                    fmt::format("the heading of {} does not name each of ({})", function.name,
                                fmt::join(signature.parameters, ", ")));
    }
    Described all{{}, signature.results};
    for (const std::string& type : signature.parameters) {
        all.parameters.push_back(
            {function.parameter_names[all.parameters.size()], without_nil(type), type.ends_with(or_nil)});
    }
    return all;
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

std::string quoted_words(const EnumInfo& info, std::string_view quote, std::string_view separator) {
    return fmt::format("{0}{1}{0}", quote,
                       fmt::join(info.words(), fmt::format("{0}{1}{0}", quote, separator)));
}

bool may_be_absent(const StructInfo& info, const Field& field, Catalog& catalog) {
    return !info.is_result || field.may_be_nil || field.type_name(catalog).ends_with(or_nil);
}

std::string annotate(const Group& group, const Function& function, Catalog& catalog) {
    const auto [parameters, results] = described(function, catalog);
    std::string text = function.summary.empty() ? "" : fmt::format("---{}\n", function.summary);
    for (const auto& [name, type, optional] : parameters) {
        text += fmt::format("---@param {}{} {}\n", name, optional ? "?" : "", type);
    }
    if (!results.empty()) {
        text += fmt::format("---@return {}\n", fmt::join(results, ", "));
    }
    return text + fmt::format("function {}{}{}({}) end\n\n", group.name, group.type ? ":" : ".",
                              function.name, fmt::join(function.parameter_names, ", "));
}

std::string in_table_cell(std::string_view text) {
    std::string cell;
    for (const char letter : text) {
        cell += letter == '|' ? "\\|" : std::string(1, letter);
    }
    return cell;
}

std::string row_of(const Function& function, Catalog& catalog) {
    const auto [parameters, results] = described(function, catalog);
    std::vector<std::string> listed;
    listed.reserve(parameters.size());
    for (const auto& [name, type, optional] : parameters) {
        listed.push_back(
            fmt::format("{}{}{}", name, optional ? "?" : "", type == "number" ? "" : ": " + type));
    }
    const std::string heading = fmt::format("{}({}){}{}", function.name, fmt::join(listed, ", "),
                                            results.empty() ? "" : " -> ", fmt::join(results, ", "));
    return fmt::format("| `{}` | {} |\n", in_table_cell(heading), in_table_cell(function.summary));
}

}  // namespace

std::string annotations() {
    Catalog catalog;
    std::string text(detail::embedded::lua_basics());
    for (const Group& group : Api::get().groups()) {
        text += fmt::format("\n---{}\n", group.summary);
        const bool derived = group.type != nullptr && group.type->base != nullptr;
        text += group.type ? fmt::format("---@class {0}{1}{2}\nlocal {0} = {{}}\n\n", group.name,
                                         derived ? ": " : "", derived ? group.type->base->name : "")
                           : fmt::format("{} = {{}}\n\n", group.name);
        for (const Function& function : group.functions) {
            text += annotate(group, function, catalog);
        }
    }
    complete(catalog);
    for (const auto& [name, info] : catalog.structs) {
        text += fmt::format("---@class {}\n", name);
        for (const Field& field : info->fields) {
            const std::string initial = info->is_result ? "" : default_of(field, catalog);
            text += fmt::format(
                "---@field {}{} {}{}{}\n", field.name, may_be_absent(*info, field, catalog) ? "?" : "",
                without_nil(field.type_name(catalog)), initial.empty() ? "" : " By default ", initial);
        }
        text += '\n';
    }
    for (const auto& [name, info] : catalog.enums) {
        text += fmt::format("---@alias {} {}\n", name, quoted_words(*info, "\"", "|"));
    }
    return text;
}

std::string reference_page() {
    Catalog catalog;
    std::string text =
        "# Lua reference\n\n"
        "`tethys lua-api --markdown` makes this page from the bindings. The [guide](lua.md) has the "
        "callbacks, the forms of\n"
        "values and the limits. A parameter without a type is a number, and one with `?` may be left out. "
        "Modules are in lower\n"
        "case and are called with a dot; the rest are handles, and are called with a colon.\n";
    for (const Group& group : Api::get().groups()) {
        const bool derived = group.type != nullptr && group.type->base != nullptr;
        text += fmt::format("\n## {}\n\n{}{}\n", group.name, group.summary,
                            derived ? fmt::format(" It has all of {} too.", group.type->base->name) : "");
        text += group.functions.empty() ? "" : "\n| Function | |\n| --- | --- |\n";
        for (const Function& function : group.functions) {
            text += row_of(function, catalog);
        }
    }
    complete(catalog);
    text +=
        "\n## Tables\n\nIn a table that you give, every field may be left out. In one that only the engine "
        "gives, a field with `?` may be nil.\nMost defaults that are not zero, false or empty are "
        "shown.\nWhere C++ has a struct of that name, each field means what it does "
        "there.\n\n| Table | Fields |\n| --- | --- |\n";
    for (const auto& [name, info] : catalog.structs) {
        std::vector<std::string> fields;
        for (const Field& field : info->fields) {
            const std::string type = without_nil(field.type_name(catalog));
            const std::string initial = info->is_result ? "" : default_of(field, catalog);
            fields.push_back(fmt::format("`{}{}{}{}`{}", field.name,
                                         info->is_result && may_be_absent(*info, field, catalog) ? "?" : "",
                                         initial.empty() ? "" : " = ", initial,
                                         type == "number" ? "" : " " + in_table_cell(type)));
        }
        text += fmt::format("| {} | {} |\n", name, fmt::join(fields, ", "));
    }
    text += "\n## Words\n\n| Type | Strings |\n| --- | --- |\n";
    for (const auto& [name, info] : catalog.enums) {
        text += fmt::format("| {} | {} |\n", name, quoted_words(*info, "`", " "));
    }
    return text;
}

}  // namespace tethys::script
