#include "script/saving/beginnings.hpp"

#include <algorithm>

#include <tethys/core/state_hash.hpp>

#include "interpreter/interpreter.hpp"

namespace tethys::script {

namespace {

using interpreter::serial_of;

std::uint32_t shortened(const StateHash& hash) {
    return static_cast<std::uint32_t>(hash.value() ^ hash.value() >> 32U) | 1U;
}

std::pair<std::uint64_t, std::uint32_t> owner_and_key(const Mark& mark) { return {mark.owner, mark.key}; }

}  // namespace

std::uint32_t digest_of_name(std::string_view name) {
    StateHash hash;
    hash.add(name);
    return shortened(hash);
}

std::uint32_t digest_of_value(lua_State* lua, int index) {
    StateHash hash;
    const int type = lua_type(lua, index);
    hash.add(type);
    if (std::size_t size = 0; type == LUA_TSTRING) {
        const char* const letters = lua_tolstring(lua, index, &size);
        return digest_of_name({letters, size});
    }
    if (type == LUA_TNUMBER) {
        lua_isinteger(lua, index) != 0 ? hash.add(static_cast<std::int64_t>(lua_tointeger(lua, index)))
                                       : hash.add(lua_tonumber(lua, index));
    } else if (type == LUA_TTABLE || type == LUA_TTHREAD || is_games_closure(lua, index)) {
        hash.add(serial_of(lua, index));
    } else {
        hash.add(std::uint64_t{reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index))} +
                 lua_toboolean(lua, index));
    }
    return shortened(hash);
}

bool is_games_closure(lua_State* lua, int index) {
    return lua_isfunction(lua, index) && lua_iscfunction(lua, index) == 0 &&
           !interpreter::is_librarys(lua, index);
}

void Marking::visit_top_if_new(int depth) {
    // What lies deeper is taken to have been made in play.
    constexpr int deepest = 100;
    if ((lua_istable(lua_, -1) || is_games_closure(lua_, -1)) && serial_of(lua_, -1) > since_ &&
        depth < deepest) {
        visit(lua_gettop(lua_), depth + 1);
    }
}

void Marking::visit(int index, int depth) {
    const bool is_table = lua_istable(lua_, index);
    if ((!is_table && !is_games_closure(lua_, index)) || interpreter::is_librarys(lua_, index) ||
        !seen_.insert(serial_of(lua_, index)).second) {
        return;
    }
    luaL_checkstack(lua_, 4, nullptr);
    const std::uint64_t owner = serial_of(lua_, index);
    const auto mark_top = [&](std::uint32_t key) {
        marks.push_back({owner, key, digest_of_value(lua_, -1)});
        visit_top_if_new(depth);
        lua_pop(lua_, 1);
    };
    if (!is_table || lua_getmetatable(lua_, index) == 0) {
        lua_pushnil(lua_);
    }
    mark_top(0);
    if (!is_table) {
        for (int place = 1; const char* const name = lua_getupvalue(lua_, index, place); ++place) {
            mark_top(digest_of_name(name));
        }
        return;
    }
    for (lua_pushnil(lua_); lua_next(lua_, index) != 0;) {
        const bool is_plain_item = lua_type(lua_, -2) == LUA_TNUMBER && lua_type(lua_, -1) < LUA_TTABLE;
        is_plain_item && !with_items_ ? lua_pop(lua_, 1) : mark_top(digest_of_value(lua_, -2));
    }
}

void Marking::add_new_globals(const std::vector<Mark>& before) {
    lua_pushglobaltable(lua_);
    const std::uint64_t owner = serial_of(lua_, -1);
    marks.push_back({owner, 0, 0});
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
        if (const Mark mark{owner, digest_of_value(lua_, -2), digest_of_value(lua_, -1)};
            !std::ranges::binary_search(before, mark)) {
            marks.push_back(mark);
            visit_top_if_new(0);
        }
    }
    lua_pop(lua_, 1);
}

std::vector<Mark> mark_globals(lua_State* lua) {
    Marking all(lua, ~std::uint64_t{0}, true);
    all.add_new_globals({});
    std::ranges::sort(all.marks);
    return std::move(all.marks);
}

void MarkIndex::sort() { std::ranges::stable_sort(marks_, {}, owner_and_key); }

std::span<const Mark> MarkIndex::of(std::uint64_t owner) const {
    return std::ranges::equal_range(marks_, owner, {}, &Mark::owner);
}

std::optional<std::uint32_t> MarkIndex::find(std::uint64_t owner, std::uint32_t key) const {
    const auto found = std::ranges::equal_range(marks_, std::pair(owner, key), {}, owner_and_key);
    return found.empty() ? std::nullopt : std::optional(found.back().value);
}

}  // namespace tethys::script
