// Tables of data: as properties, and as messages.

#include <fmt/core.h>

#include "script/bindings/types.hpp"
#include "script/ordering.hpp"

namespace tethys::script {
namespace {

/// A table that holds itself, or one table many times over, meets these at once.
class TableBudget {
public:
    void spend(lua_State* lua, int depth, std::size_t bytes = 0) {
        constexpr int deepest = 16;
        constexpr std::size_t most_values = 1'000'000;
        constexpr std::size_t most_bytes = std::size_t{64} << 20U;
        ++values_;
        bytes_ += bytes;
        if (depth > deepest || values_ > most_values || bytes_ > most_bytes) {
            throw Error(
                ErrorCode::limit_exceeded,
                fmt::format(
                    "a table of data may be {} deep, with {} values and {} MiB of text; does it hold itself?",
                    deepest, most_values, most_bytes >> 20U));
        }
        luaL_checkstack(lua, 6, nullptr);
    }

private:
    std::size_t values_ = 0;
    std::size_t bytes_ = 0;
};

class PropertyReader {
public:
    PropertyReader(lua_State* lua, bool lenient) : lua_(lua), lenient_(lenient) {}

    Properties read_named(int table, int depth) {
        std::vector<std::pair<std::string, Property>> entries;
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
            if (lua_type(lua_, -2) != LUA_TSTRING) {
                refuse(-2, "a table with only names as its keys, or a list without gaps; as a key, a string");
                continue;
            }
            const std::string name = Convert<std::string>::get(lua_, -2);
            budget_.spend(lua_, depth, name.size());
            within(name, [&] {
                if (std::optional<Property> value = read(lua_gettop(lua_), depth)) {
                    entries.emplace_back(name, std::move(*value));
                }
            });
        }
        return Properties(std::move(entries));
    }

private:
    std::nullopt_t refuse(int index, std::string_view wanted) const {
        if (!lenient_) {
            throw_mismatch(lua_, index, wanted);
        }
        return std::nullopt;
    }

    bool is_list(int table) const {
        lua_Integer count = 0;
        lua_Integer last = 0;
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1), ++count) {
            const lua_Integer key = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
            last = std::max(last, key > 0 ? key : LUA_MAXINTEGER);
        }
        return count > 0 && count == last;
    }

    std::optional<Property> read(int index, int depth) {
        budget_.spend(
            lua_, depth,
            lua_type(lua_, index) == LUA_TSTRING ? static_cast<std::size_t>(lua_rawlen(lua_, index)) : 0);
        switch (lua_type(lua_, index)) {
            case LUA_TBOOLEAN: return lua_toboolean(lua_, index) != 0;
            case LUA_TSTRING: return Convert<std::string>::get(lua_, index);
            case LUA_TNUMBER: return read_number(index);
            case LUA_TTABLE:
                return is_list(index) ? read_list(index, depth + 1) : read_named(index, depth + 1);
            default: return refuse(index, "a boolean, a number, a string or a table of those");
        }
    }

    std::optional<Property> read_number(int index) const {
        constexpr lua_Integer exact = lua_Integer{1} << 53U;
        const bool whole = lua_isinteger(lua_, index) != 0;
        const lua_Integer value = whole ? lua_tointeger(lua_, index) : 0;
        if (value > exact || value < -exact) {
            return refuse(index, "a whole number of at most 53 bits");
        }
        return whole && std::in_range<int>(value) ? Property(static_cast<int>(value))
                                                  : Property(lua_tonumber(lua_, index));
    }

    Property read_list(int table, int depth) {
        Property::List items;
        for_each_item(lua_, table, [&](int item) { items.push_back(read(item, depth).value_or(false)); });
        return items;
    }

    lua_State* lua_;
    bool lenient_;
    TableBudget budget_;
};

void push_property(lua_State* lua, const Property& property) {
    luaL_checkstack(lua, 4, nullptr);
    const auto push_one = [lua]<class Value>(const Value& value) {
        if constexpr (std::same_as<Value, Property::List>) {
            lua_createtable(lua, static_cast<int>(value.size()), 0);
            for (lua_Integer place = 0; const Property& item : value) {
                push_property(lua, item);
                lua_rawseti(lua, -2, ++place);
            }
        } else {
            push(lua, value);
        }
    };
    std::visit(push_one, property.variant());
}

void copy_value(lua_State* lua, int index, int depth, TableBudget& budget) {
    budget.spend(lua, depth);
    if (lua_isfunction(lua, index) || lua_isthread(lua, index)) {
        throw_mismatch(lua, index, "data or a handle");
    }
    if (!lua_istable(lua, index)) {
        lua_pushvalue(lua, index);
        return;
    }
    // In the fixed order, since that in which the copies are made is their order as keys.
    lua_newtable(lua);
    push_sorted_keys(lua, index);
    for (lua_Integer place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, index);
        copy_value(lua, lua_gettop(lua), depth + 1, budget);
        lua_remove(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
}

}  // namespace

Properties Convert<Properties>::get(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) {
        throw_mismatch(lua, index, "a table");
    }
    luaL_checkstack(lua, 4, nullptr);
    return PropertyReader(lua, false).read_named(lua_absindex(lua, index), 0);
}

void Convert<Properties>::push(lua_State* lua, const Properties& value) {
    luaL_checkstack(lua, 4, nullptr);
    lua_createtable(lua, 0, static_cast<int>(value.entries().size()));
    for (const auto& [name, property] : value.entries()) {
        script::push(lua, name);
        push_property(lua, property);
        lua_rawset(lua, -3);
    }
}

Properties plain_part_of(lua_State* lua, int index) {
    return PropertyReader(lua, true).read_named(lua_absindex(lua, index), 0);
}

void push_copy(lua_State* lua, int index) {
    TableBudget budget;
    copy_value(lua, lua_absindex(lua, index), 0, budget);
}

}  // namespace tethys::script
