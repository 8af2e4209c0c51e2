#include "script/watchdog.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/processor_time.hpp"
#include "script/vm.hpp"

namespace tethys::script {

namespace {

/// Parts of the engine's library are written in Lua too, and a place in those would help nobody.
int level_of_the_games_code(lua_State* lua) {
    lua_Debug place{};
    for (int level = 0; lua_getstack(lua, level, &place) != 0 && lua_getinfo(lua, "Sl", &place) != 0;
         ++level) {
        if (place.currentline >= 0 && std::string_view(place.short_src) != "[tethys]") {
            return level;
        }
    }
    return 0;
}

}  // namespace

void Watchdog::mark_endless(lua_State* lua, std::initializer_list<const char*> names) {
    const int library = lua_gettop(lua);
    for (const char* const name : names) {
        lua_getfield(lua, library, name);
        lua_settop(lua, library + upvalues_of_the_endless);
        lua_pushcclosure(lua, lua_tocfunction(lua, library + 1), upvalues_of_the_endless);
        lua_setfield(lua, library, name);
    }
}

void Watchdog::on_hook(lua_State* lua, lua_Debug* /*place*/) {
    if (Watchdog& self = Vm::of(lua).watchdog; self.count_beat(lua)) {
        // At every instruction from now on, so that no `pcall` outlasts it.
        lua_sethook(lua, on_hook, LUA_MASKCOUNT, 1);
        luaL_where(lua, level_of_the_games_code(lua));
        lua_pushstring(
            lua, fmt::format("stopped after {} seconds in one callback: is this an endless loop? If not, "
                             "raise \"watchdog_seconds\" in tethys.json",
                             self.limit_.count())
                     .c_str());
        lua_concat(lua, 2);
        lua_error(lua);
    }
}

lua_State* Watchdog::follow(lua_State* running) {
    if (overdue()) {
        lua_sethook(running, on_hook, LUA_MASKCOUNT, 1);
    }
    return running_.exchange(running, std::memory_order_relaxed);
}

void Watchdog::begin(Seconds limit) {
    limit_ = limit;
    most_beats_.store(static_cast<int>(std::ceil(limit / beat)), std::memory_order_relaxed);
    start_counting();
}

#ifndef TETHYS_WATCHDOG_SIGNALS

namespace {

constexpr int instructions_between_looks = 10'000;

}  // namespace

Watchdog::Watchdog(lua_State* main) : main_(main), running_(main) {}
Watchdog::~Watchdog() = default;

bool Watchdog::count_beat(lua_State* lua) {
    lua_sethook(lua, on_hook, most_beats_ > 0 ? LUA_MASKCOUNT : 0, instructions_between_looks);
    if (const Nanoseconds now = detail::processor_time(); !last_beat_ || now - *last_beat_ >= beat) {
        beats_ += last_beat_ ? 1 : 0;
        last_beat_ = now;
    }
    return overdue();
}

/// Coroutines inherit the hook.
void Watchdog::start_counting() {
    last_beat_.reset();
    lua_sethook(main_, on_hook, most_beats_ > 0 ? LUA_MASKCOUNT : 0, instructions_between_looks);
}

void Watchdog::end() { beats_ = 0; }

#endif

}  // namespace tethys::script
