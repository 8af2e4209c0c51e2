#include "script/convert.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"

namespace tethys::script {
namespace {

/// Gives its absolute index, with room above for reading it.
int require_table(lua_State* lua, int index, std::string_view wanted) {
    if (!lua_istable(lua, index)) {
        throw_mismatch(lua, index, wanted);
    }
    luaL_checkstack(lua, 4, nullptr);
    return lua_absindex(lua, index);
}

/// The first in the alphabet, so that the error is the same in every run.
[[noreturn]] void throw_unknown_key(lua_State* lua, int table, const StructInfo& info) {
    std::vector<std::string> known;
    std::ranges::transform(info.fields, std::back_inserter(known), &Field::name);
    std::optional<std::string> first;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            throw Error(ErrorCode::invalid_argument,
                        fmt::format("expected names in {}, as in {{{} = ...}}", info.name, known.front()));
        }
        if (const std::string key = Convert<std::string>::get(lua, -2); std::ranges::count(known, key) == 0) {
            first = std::min(first.value_or(key), key);
        }
    }
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{} has no \"{:.100}\"{}", info.name, first.value_or(""),
                            detail::suggest(first.value_or(""), known)));
}

}  // namespace

void within(std::string_view place, const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        throw Error(error.code(), fmt::format("{}: {}", place, error.what()));
    }
}

void for_each_item(lua_State* lua, int index, const std::function<void(int)>& read) {
    index = require_table(lua, index, "a list");
    for (lua_Integer place = 1; lua_rawgeti(lua, index, place) != LUA_TNIL; ++place) {
        try {
            read(lua_gettop(lua));
        } catch (const Error& error) {
            throw Error(error.code(), fmt::format("item {}: {}", place, error.what()));
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

std::vector<std::string_view> EnumInfo::words() const {
    std::vector<std::string_view> all;
    for (int value = 0; !word_of(value).empty(); ++value) {
        all.push_back(word_of(value));
    }
    return all;
}

int value_of_word(const EnumInfo& info, std::string_view word) {
    for (int value = 0; !info.word_of(value).empty(); ++value) {
        if (info.word_of(value) == word) {
            return value;
        }
    }
    throw Error(ErrorCode::invalid_argument,
                fmt::format("\"{:.100}\" is none of: {}", word, fmt::join(info.words(), " ")));
}

void read_struct(lua_State* lua, int index, const StructInfo& info, void* object) {
    if (lua_isnoneornil(lua, index)) {
        return;
    }
    index = require_table(lua, index, "a table");
    int unread = 0;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        ++unread;
    }
    for (auto field = info.fields.begin(); field != info.fields.end() && unread > 0; ++field) {
        lua_pushstring(lua, field->name);
        if (lua_rawget(lua, index) != LUA_TNIL && field->read != nullptr) {
            within(field->name,
                   [&] { field->read(lua, lua_gettop(lua), static_cast<char*>(object) + field->offset); });
            --unread;
        }
        lua_pop(lua, 1);
    }
    if (unread > 0) {
        throw_unknown_key(lua, index, info);
    }
}

void push_struct(lua_State* lua, const StructInfo& info, const void* object) {
    luaL_checkstack(lua, 4, nullptr);
    lua_createtable(lua, 0, static_cast<int>(info.fields.size()));
    for (const Field& field : info.fields) {
        if (field.push) {
            field.push(lua, static_cast<const char*>(object) + field.offset);
            lua_setfield(lua, -2, field.name);
        }
    }
}

void read_parts(lua_State* lua, int index, std::span<const char* const> names,
                const std::function<void(std::size_t)>& read_top) {
    if (!lua_istable(lua, index)) {
        throw_mismatch(lua, index, fmt::format("{{{}}}", fmt::join(names, ", ")));
    }
    index = require_table(lua, index, {});
    for (std::size_t part = 0; part < names.size(); ++part) {
        if (lua_rawgeti(lua, index, static_cast<lua_Integer>(part) + 1) == LUA_TNIL) {
            lua_pop(lua, 1);
            lua_pushstring(lua, names[part]);
            lua_rawget(lua, index);
        }
        within(names[part], [&] { read_top(part); });
        lua_pop(lua, 1);
    }
}

std::string name_of_parameter(const std::string& type) {
    // The last word of a type's name: "contact" for RigidContact.
    const std::size_t word = type.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return fmt::format("{}: {}", word == std::string::npos ? "value" : detail::to_lower(type.substr(word)),
                       type);
}

std::string name_of_function(const std::vector<std::string>& parameters, const std::string& result) {
    const std::string list = fmt::format("{}", fmt::join(parameters, ", "));
    return result.empty() ? fmt::format("fun({})", list) : fmt::format("(fun({}): {})", list, result);
}

}  // namespace tethys::script
