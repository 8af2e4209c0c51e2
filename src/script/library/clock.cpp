// What there is of `os`. A replay gets what the recording got, in any time zone.

#include <ctime>

#include "engine/engine_state.hpp"
#include "input/input_state.hpp"
#include "script/convert.hpp"
#include "script/library/library.hpp"
#include "script/runtime.hpp"

namespace tethys::script {
namespace {

/// How a replay stores each number of a date, after the moment: its name, and its bytes from the lowest on.
constexpr std::array<std::pair<const char*, int>, 8> date_fields{
    {{"year", 8}, {"month", 1}, {"day", 1}, {"hour", 1}, {"min", 1}, {"sec", 1}, {"wday", 1}, {"yday", 2}}};

detail::EngineState& engine_of(lua_State* lua) {
    return detail::EngineState::of(Vm::of(lua).runtime.host.engine());
}
detail::Journal& journal_of(lua_State* lua) { return *engine_of(lua).journal; }

double clock_as_recorded(lua_State* lua, double reading) {
    journal_of(lua).exchange(detail::Topic::clock, reading, -1.0);
    return reading;
}

std::string date_as_recorded(lua_State* lua, const std::string& live) {
    std::optional<std::string> recorded = live;
    journal_of(lua).exchange(detail::Topic::local_date, recorded);
    return recorded.value_or(live);
}

void push_present(lua_State* lua) {
    lua_pushnumber(lua, clock_as_recorded(lua, static_cast<double>(engine_of(lua).date())));
    lua_pushinteger(lua, lua_tointeger(lua, -1));
    lua_remove(lua, -2);
}

/// Sets the fields of the table at `date` as they were recorded, and gives `moment` likewise.
lua_Integer settle_date(lua_State* lua, int date, lua_Integer moment) {
    std::string bytes;
    const auto put = [&](lua_Integer number, int size) {
        for (int place = 0; place < size; ++place) {
            bytes += static_cast<char>(static_cast<lua_Unsigned>(number) >> (8 * place));
        }
    };
    put(moment, 8);
    for (const auto& [name, size] : date_fields) {
        lua_getfield(lua, date, name);
        put(lua_tointeger(lua, -1), size);
    }
    lua_getfield(lua, date, "isdst");
    put(lua_toboolean(lua, -1), 1);

    bytes = date_as_recorded(lua, bytes);
    auto take = [&, next = std::size_t{0}](int size) mutable {
        lua_Unsigned number = 0;
        for (int place = 0; place < size && next < bytes.size(); ++place) {
            number |= lua_Unsigned{static_cast<unsigned char>(bytes[next++])} << (8 * place);
        }
        return static_cast<lua_Integer>(number);
    };
    moment = take(8);
    for (const auto& [name, size] : date_fields) {
        lua_pushinteger(lua, take(size));
        lua_setfield(lua, date, name);
    }
    lua_pushboolean(lua, static_cast<int>(take(1)));
    lua_setfield(lua, date, "isdst");
    lua_pop(lua, static_cast<int>(date_fields.size()) + 1);
    return moment;
}

int read_time(lua_State* lua) {
    return guarded(lua, [&] {
        if (lua_isnoneornil(lua, 1)) {
            return push_present(lua), 1;
        }
        inside_of(engine_of(lua).input)->require_local("the time zone");
        call_original(lua);
        return push_spread(lua, settle_date(lua, 1, lua_tointeger(lua, -1)));
    });
}

int read_date(lua_State* lua) {
    return guarded(lua, [&] {
        if (lua_isnoneornil(lua, 2)) {
            lua_settop(lua, 1);
            push_present(lua);
        }
        if (const char* const format = luaL_optstring(lua, 1, "%c");
            engine_of(lua).sharing.online && *format != '!') {
            // All machines have UTC.
            lua_pushfstring(lua, "!%s", format);
            lua_replace(lua, 1);
        }
        call_original(lua);
        if (lua_istable(lua, -1)) {
            return settle_date(lua, lua_gettop(lua), 0), 1;
        }
        return push_spread(lua, date_as_recorded(lua, Convert<std::string>::get(lua, -1)));
    });
}

int read_processor_clock(lua_State* lua) {
    return guarded(lua, [&] {
        const detail::EngineState& engine = engine_of(lua);
        const double seconds = engine.sharing.online ? Seconds(engine.timeline.game_time()).count()
                                                     : static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
        return push_spread(lua, clock_as_recorded(lua, seconds));
    });
}

}  // namespace

void fill_os(lua_State* lua) {
    luaopen_os(lua);
    const int originals = lua_gettop(lua);
    lua_pushvalue(lua, -2);
    wrap_function(lua, originals, "clock", read_processor_clock);
    wrap_function(lua, originals, "date", read_date);
    wrap_function(lua, originals, "difftime", call_original);
    wrap_function(lua, originals, "time", read_time);
    lua_pop(lua, 2);
}

}  // namespace tethys::script
