#include "script/watchdog.hpp"

#include <fmt/core.h>

#include "core/processor_time.hpp"
#include "interpreter/interpreter.hpp"
#include "script/frames.hpp"

namespace tethys::script {

void Watchdog::look(lua_State* lua, int slowdown) {
    if (limit_ <= Seconds()) {
        return;
    }
    if (used_ < limit_) {
        const Nanoseconds now = detail::processor_time();
        used_ += std::min<Nanoseconds>(now - last_look_.value_or(now), beat) / slowdown;
        last_look_ = now;
    }
    if (used_ < limit_) {
        return;
    }
    // At every chance from now on, so that no `pcall` outlasts it.
    interpreter::Interpreter::of(lua)->interrupt();
    if (lua_Debug call{};
        lua_getstack(lua, 0, &call) != 0 && lua_getinfo(lua, "S", &call) != 0 && is_engines(call)) {
        // That code ends by itself, and must stay in order.
        return;
    }
    std::string place;
    for_each_games_call(lua, 10, [&](const lua_Debug& call) {
        place = fmt::format("{}:{}: ", call.short_src, call.currentline);
        return false;
    });
    const std::string text = fmt::format(
        "{}stopped after {} seconds in one callback: is this an endless loop? If not, raise "
        "\"watchdog_seconds\" in tethys.json",
        place, limit_.count());
    interpreter::raise_from_interrupt(lua, text.c_str());
}

}  // namespace tethys::script
