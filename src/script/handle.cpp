#include "script/handle.hpp"

#include <string>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "script/vm.hpp"

namespace tethys::script {
namespace {

int name_handle(lua_State* lua) {
    const HandleType* const type = header_at(lua, 1)->type;
    lua_pushstring(lua, type ? type->name : "handle");
    return 1;
}

/// A sprite and a layer may have the same bytes, so each type has its own table.
void push_interned_handles(lua_State* lua, const HandleType& type) {
    // By address, as an extension may use the type's name.
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &type.sameness) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_createtable(lua, 0, 1);
        lua_pushliteral(lua, "v");
        lua_setfield(lua, -2, "__mode");
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &type.sameness);
    }
}

void push_key(lua_State* lua, const HandleType& type, const void* value) {
    if (type.sameness == Sameness::by_bytes) {
        lua_pushlstring(lua, static_cast<const char*>(value), type.size);
    } else {
        const Identity identity = type.identify(value);
        lua_pushlstring(lua, reinterpret_cast<const char*>(&identity), sizeof identity);
    }
}

interpreter::Place place_of(Vm& vm, const HandleType& type, const void* value) {
    if (type.identify == nullptr) {
        return {.kind = type.name, .whole = vm.interpreter.next_serial()};
    }
    const Identity identity = type.identify(value);
    return {.kind = type.name, .whole = vm.census.number_of(identity.thing), .part = identity.part};
}

/// Undoes what the collector has done to the handle at index 1.
void revive_handle(lua_State* lua, const HandleHeader& header) {
    lua_getmetatable(lua, 1);
    lua_setmetatable(lua, 1);
    if (header.type->sameness != Sameness::never) {
        push_interned_handles(lua, *header.type);
        push_key(lua, *header.type, &header + 1);
        lua_pushvalue(lua, 1);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
}

int collect_handle(lua_State* lua) {
    HandleHeader* const header = header_at(lua, 1);
    if (const auto& spare = Vm::of(lua).spare_handle; spare && header->type != nullptr) {
        revive_handle(lua, *header);
        spare(lua);
    } else if (const HandleType* const type = std::exchange(header->type, nullptr)) {
        type->destroy(header + 1);
    }
    return 0;
}

}  // namespace

void throw_mismatch(lua_State* lua, int index, std::string_view wanted) {
    const HandleHeader* const header = header_at(lua, index);
    std::string found =
        header != nullptr && header->type != nullptr ? header->type->name : luaL_typename(lua, index);
    if (lua_type(lua, index) == LUA_TNUMBER) {
        found = fmt::format("{}", lua_tonumber(lua, index));
    }
    throw Error(ErrorCode::invalid_argument, fmt::format("expected {}, got {}", wanted, found));
}

bool push_handle(lua_State* lua, const HandleType& type, const void* value,
                 void (*copy)(void*, const void*)) {
    luaL_checkstack(lua, 6, nullptr);
    const bool interned = type.sameness != Sameness::never;
    if (interned) {
        push_interned_handles(lua, type);
        push_key(lua, type, value);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) != LUA_TNIL) {
            lua_replace(lua, -3);
            lua_pop(lua, 1);
            return false;
        }
        lua_pop(lua, 1);
    }
    auto* const header =
        static_cast<HandleHeader*>(lua_newuserdatauv(lua, sizeof(HandleHeader) + type.size, 0));
    copy(header + 1, value);
    *header = {place_of(Vm::of(lua), type, value), &type};
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &type);
    lua_setmetatable(lua, -2);
    if (interned) {
        lua_insert(lua, -3);
        lua_pushvalue(lua, -3);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    return true;
}

void register_handle_type(lua_State* lua, const HandleType& type) {
    lua_createtable(lua, 0, 5);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, collect_handle);
    lua_setfield(lua, -2, "__gc");
    lua_pushcfunction(lua, name_handle);
    lua_setfield(lua, -2, "__tostring");
    // Scripts get the name from `getmetatable`, and so can never call `__gc`.
    for (const char* const field : {"__name", "__metatable"}) {
        lua_pushstring(lua, type.name);
        lua_setfield(lua, -2, field);
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &type);
}

void push_methods(lua_State* lua, const HandleType& type) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &type);
    lua_getfield(lua, -1, "__index");
    lua_remove(lua, -2);
}

}  // namespace tethys::script
