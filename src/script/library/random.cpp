#include <bit>

#include "script/library/library.hpp"
#include "script/runtime.hpp"

namespace tethys::script {
namespace {

Random& engines_random(lua_State* lua) { return Vm::of(lua).runtime.host.engine().random(); }

/// Zero stands for all that 64 bits hold.
std::uint64_t draw_below(Random& random, std::uint64_t choices) {
    std::uint64_t bits = random.bits();
    // The last run of `choices` numbers may be cut short, which would favour the low ones.
    while (choices != 0 && bits - bits % choices > 0 - choices) {
        bits = random.bits();
    }
    return choices == 0 ? bits : bits % choices;
}

std::uint64_t seed_at(lua_State* lua, int index) {
    int is_whole = 0;
    const lua_Integer whole = lua_tointegerx(lua, index, &is_whole);
    return is_whole != 0 ? static_cast<std::uint64_t>(whole)
                         : std::bit_cast<std::uint64_t>(luaL_checknumber(lua, index));
}

/// With no seed it goes on as it was, since that began with a new seed which a replay holds.
int seed_random(lua_State* lua) {
    Random& random = engines_random(lua);
    const std::uint64_t first = lua_isnone(lua, 1) ? random.state() : seed_at(lua, 1);
    const lua_Integer second = luaL_optinteger(lua, 2, 0);
    random = Random(second == 0 ? first : first ^ Random(static_cast<std::uint64_t>(second)).bits());
    lua_pushinteger(lua, static_cast<lua_Integer>(first));
    lua_pushinteger(lua, second);
    return 2;
}

}  // namespace

int draw_random(lua_State* lua, Random& random, int first) {
    const int given = lua_gettop(lua) - first + 1;
    if (given > 2) {
        return luaL_error(lua, "wrong number of arguments");
    }
    if (given == 0) {
        lua_pushnumber(lua, static_cast<double>(random.bits() >> 11U) * 0x1p-53);
        return 1;
    }
    const lua_Integer low = given == 2 ? luaL_checkinteger(lua, first) : 1;
    const lua_Integer high = luaL_checkinteger(lua, first + given - 1);
    luaL_argcheck(lua, low <= high || (given == 1 && high == 0), first + given - 1, "interval is empty");
    const auto start = static_cast<std::uint64_t>(low);
    const std::uint64_t chosen = start + draw_below(random, static_cast<std::uint64_t>(high) - start + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(chosen));
    return 1;
}

void adapt_math(lua_State* lua) {
    constexpr std::array<luaL_Reg, 3> own{{
        {"random", [](lua_State* inner) { return draw_random(inner, engines_random(inner), 1); }},
        {"randomseed", seed_random},
        {},
    }};
    luaL_setfuncs(lua, own.data(), 0);
}

}  // namespace tethys::script
