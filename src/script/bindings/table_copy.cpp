// The copy of its table that a message carries.

#include <fmt/core.h>

#include "script/bindings/table_walk.hpp"
#include "script/bindings/types.hpp"

namespace tethys::script {
namespace {

class TableCopier {
public:
    /// `copies` is the index of an empty table, which gets each table's copy by the original.
    TableCopier(lua_State* lua, int copies) : lua_(lua), copies_(copies) {}

    void push_copy_of(int index) {
        walk_.count(index);
        if (lua_isfunction(lua_, index) || lua_isthread(lua_, index)) {
            walk_.fail(
                fmt::format("a message cannot hold a {}, only data and handles", luaL_typename(lua_, index)));
        }
        lua_pushvalue(lua_, index);
        if (lua_istable(lua_, index) && lua_rawget(lua_, copies_) == LUA_TNIL) {
            lua_pop(lua_, 1);
            push_new_copy_of(index);
        }
    }

private:
    void push_new_copy_of(int table) {
        walk_.require_own_data(table);
        lua_newtable(lua_);
        const int copy = lua_gettop(lua_);
        lua_pushvalue(lua_, table);
        lua_pushvalue(lua_, copy);
        lua_rawset(lua_, copies_);

        // In the fixed order, since that in which the copies are made is their order as keys.
        interpreter::push_sorted_keys(lua_, table);
        for (lua_Integer place = 1; lua_rawgeti(lua_, copy + 1, place) != LUA_TNIL; ++place) {
            copy_entry(table, copy);
        }
        lua_settop(lua_, copy);
        // Nothing else holds the copies in a weak table, so they would be collected on the way.
        if (luaL_getmetafield(lua_, table, "__mode") == LUA_TNIL && lua_getmetatable(lua_, table) != 0) {
            lua_setmetatable(lua_, copy);
        }
        lua_settop(lua_, copy);
    }

    /// Pops its key. A table that is a key stays itself, or nobody could look it up.
    void copy_entry(int table, int copy) {
        const int key = lua_gettop(lua_);
        walk_.enter(key);
        lua_pushvalue(lua_, key);
        lua_rawget(lua_, table);
        push_copy_of(key + 1);
        walk_.leave();
        lua_remove(lua_, key + 1);
        lua_rawset(lua_, copy);
    }

    lua_State* lua_;
    int copies_;
    TableWalk walk_{lua_};
};

}  // namespace

void push_copy(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, nullptr);
    lua_newtable(lua);
    TableCopier(lua, lua_gettop(lua)).push_copy_of(index);
    lua_remove(lua, -2);
}

}  // namespace tethys::script
