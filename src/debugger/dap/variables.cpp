#include "debugger/dap/variables.hpp"

#include <fmt/core.h>

#include "script/binder.hpp"
#include "script/inspection.hpp"

namespace tethys::cli::dap {
namespace {

/// Its methods that take nothing and are known to change nothing.
std::vector<std::string> readings_of(const script::HandleType* type) {
    std::vector<std::string> names;
    for (const script::Group& group : script::Api::get().groups()) {
        for (const script::Function& function : group.functions) {
            const auto is_its_setter = [&](const script::Function& other) {
                return other.name == "set_" + function.name;
            };
            const bool tells_apart = function.name == "id" || function.name == "name" ||
                                     function.name == "type" || function.name == "position" ||
                                     function.name == "size" || function.name == "exists";
            if (group.type == type && function.parameter_names.empty() &&
                (tells_apart || std::ranges::any_of(group.functions, is_its_setter))) {
                names.push_back(function.name);
            }
        }
    }
    if (type->base != nullptr) {
        std::ranges::move(readings_of(type->base), std::back_inserter(names));
    }
    return names;
}

std::string describe_all(lua_State* lua, int count, std::size_t room) {
    std::string text;
    for (int index = -count; index < 0; ++index) {
        text += script::describe_value(lua, index, room) + (index < -1 ? ", " : "");
    }
    return text;
}

}  // namespace

std::size_t Variables::add(Container container) {
    containers_.push_back(std::move(container));
    return containers_.size();
}

Variables::Container Variables::container_of(const Json& arguments) const {
    const auto index = static_cast<std::size_t>(arguments["variablesReference"].integer()) - 1;
    return index < containers_.size()
               ? containers_[index]
               : throw Error(ErrorCode::stale_handle, "that value is of an earlier stop");
}

Json Variables::scopes(const Frame& frame) {
    Json listed = Json::array();
    const auto list = [&](const char* name, Container container) {
        listed.append(Json::object(
            {{"name", name}, {"variablesReference", add(std::move(container))}, {"expensive", false}}));
    };
    list("Locals", Scope{frame, false});
    list("Upvalues", Scope{frame, true});
    if (frame.self) {
        list("self", frame.self);
    }
    lua_pushglobaltable(lua_);
    list("Globals", script::Ref(lua_, -1));
    return Json::object({{"scopes", listed}});
}

Json Variables::describe_top(const char* key) {
    const bool unfolds = lua_istable(lua_, -1) || script::header_at(lua_, -1) != nullptr;
    Json described =
        Json::object({{key, script::describe_value(lua_, -1, lua_istable(lua_, -1) ? 100 : 10'000)},
                      {"type", luaL_typename(lua_, -1)},
                      {"variablesReference", unfolds ? add(script::Ref(lua_, -1)) : 0}});
    if (lua_istable(lua_, -1) && lua_rawlen(lua_, -1) > max_listed) {
        // The editor then asks for them page by page.
        described.add("indexedVariables", lua_rawlen(lua_, -1));
    }
    return described;
}

void Variables::list_top(Json& listed, std::string_view name) {
    listed.append(describe_top("value")).add("name", name);
    lua_pop(lua_, 1);
}

Json Variables::variables(const Json& arguments) {
    Json listed = Json::array();
    const Container container = container_of(arguments);
    if (const auto* const scope = std::get_if<Scope>(&container)) {
        for (const Frame::Variable& variable : scope->frame.variables(lua_)) {
            if (variable.is_upvalue == scope->upvalues && variable.name != "_ENV") {
                scope->frame.push(lua_, variable);
                list_top(listed, variable.name);
            }
        }
    } else {
        std::get<script::Ref>(container).push(lua_);
        lua_istable(lua_, -1) ? list_table(listed, arguments) : list_readings(listed);
    }
    return Json::object({{"variables", listed}});
}

void Variables::list_table(Json& listed, const Json& arguments) {
    const int table = lua_gettop(lua_);
    const auto length = static_cast<std::int64_t>(lua_rawlen(lua_, table));
    interpreter::push_sorted_keys(lua_, table);
    const auto keys = static_cast<std::int64_t>(lua_rawlen(lua_, table + 1));
    const std::int64_t skipped = arguments["filter"].string() == "named" && length > max_listed ? length : 0;
    const std::int64_t start = skipped + std::clamp<std::int64_t>(arguments["start"].integer(), 0, keys);
    const std::int64_t count = std::clamp<std::int64_t>(arguments["count"].integer(), 0, keys);
    const std::int64_t end = std::min(keys, start + (count > 0 ? count : max_listed));
    for (std::int64_t place = start; place < end; ++place) {
        lua_rawgeti(lua_, table + 1, place + 1);
        const std::string name = script::describe_key(lua_, -1);
        lua_rawget(lua_, table);
        list_top(listed, name);
    }
    if (count == 0 && end < keys) {
        listed.append(Json::object(
            {{"name", "…"}, {"value", fmt::format("{} more", keys - end)}, {"variablesReference", 0}}));
    }
    if (arguments["filter"].string() != "indexed" && lua_getmetatable(lua_, table) != 0) {
        list_top(listed, "(metatable)");
    }
}

void Variables::list_readings(Json& listed) {
    const int handle = lua_gettop(lua_);
    for (const std::string& name : readings_of(script::header_at(lua_, handle)->type)) {
        lua_getfield(lua_, handle, name.c_str());
        lua_pushvalue(lua_, handle);
        // One that has gone has none but `exists`.
        const int count = lua_pcall(lua_, 1, LUA_MULTRET, 0) == LUA_OK ? lua_gettop(lua_) - handle : 0;
        if (count == 1) {
            list_top(listed, name + "()");
        } else if (count > 1) {
            listed.append(Json::object({{"name", name + "()"},
                                        {"value", describe_all(lua_, count, 100)},
                                        {"variablesReference", 0}}));
        }
        lua_settop(lua_, handle);
    }
}

Json Variables::set_variable(const Json& arguments) {
    const Container container = container_of(arguments);
    const std::string& name = arguments["name"].string();
    const auto* const scope = std::get_if<Scope>(&container);
    const int results =
        (scope ? scope->frame : Frame()).evaluate(lua_, "(" + arguments["value"].string() + ")");
    const int value = lua_gettop(lua_) - results + 1;
    lua_settop(lua_, value);
    Json described = describe_top("value");
    if (scope) {
        std::vector<Frame::Variable> all = scope->frame.variables(lua_);
        std::ranges::reverse(all);
        const auto found = std::ranges::find_if(all, [&](const Frame::Variable& variable) {
            return variable.name == name && variable.is_upvalue == scope->upvalues;
        });
        if (found != all.end()) {
            scope->frame.assign(lua_, *found);
            return described;
        }
    } else if (std::get<script::Ref>(container).push(lua_); lua_istable(lua_, -1)) {
        interpreter::push_sorted_keys(lua_, -1);
        for (lua_Integer place = 1; lua_rawgeti(lua_, value + 2, place) != LUA_TNIL;
             ++place, lua_pop(lua_, 1)) {
            if (script::describe_key(lua_, -1) == name) {
                lua_pushvalue(lua_, value);
                lua_rawset(lua_, value + 1);
                return described;
            }
        }
    }
    throw Error(ErrorCode::not_found, fmt::format("{} cannot be set", name));
}

Json Variables::evaluate(const Frame& frame, const std::string& text) {
    const int results = frame.evaluate(lua_, text);
    return results == 1
               ? describe_top("result")
               : Json::object({{"result", describe_all(lua_, results, 100)}, {"variablesReference", 0}});
}

}  // namespace tethys::cli::dap
