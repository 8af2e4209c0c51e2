#include "script/watchdog.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "script/vm.hpp"

namespace tethys::script {
namespace {

/// What `gmatch` gives has as many.
constexpr int upvalues_of_the_endless = 3;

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
    if (Vm::of(lua).watchdog.count_beat(lua)) {
        // At every instruction from now on, so that no `pcall` outlasts it.
        lua_sethook(lua, on_hook, LUA_MASKCOUNT, 1);
        luaL_where(lua, 0);
        lua_pushliteral(lua, "stopped after 3 seconds in one callback: is this an endless loop?");
        lua_concat(lua, 2);
        lua_error(lua);
    }
}

lua_State* Watchdog::follow(lua_State* running) {
    if (beats_ >= most_beats) {
        lua_sethook(running, on_hook, LUA_MASKCOUNT, 1);
    }
    return running_.exchange(running, std::memory_order_relaxed);
}

#ifdef TETHYS_WATCHDOG_SIGNALS

namespace {

/// The one whose callback this thread is in.
thread_local Watchdog* watched = nullptr;

/// No hook reaches into Lua's own library, where a pattern can backtrack for years, or into the handler of
/// the hook's error. A signal handler can then only end the process.
void give_up_if_stuck(lua_State* lua) {
    lua_Debug call{};
    lua_Debug place{};
    if (lua_getstack(lua, 0, &call) == 0 || lua_getinfo(lua, "Slnu", &call) == 0 ||
        (call.currentline < 0 && call.nups != upvalues_of_the_endless)) {
        return;
    }
    for (int level = 0; lua_getstack(lua, level, &place) != 0 && lua_getinfo(lua, "Sl", &place) != 0 &&
                        place.currentline < 0;
         ++level) {
    }
    std::fprintf(stderr, "%s:%d: stopped, as %s has not returned for 6 seconds\n", place.short_src,
                 place.currentline, call.name ? call.name : "a function");
    std::_Exit(1);
}

}  // namespace

Watchdog::Watchdog(lua_State* main) : main_(main), running_(main) {
    // Nothing else uses this signal, and by default it is ignored.
    struct sigaction action{};
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    sigaction(SIGURG, &action, nullptr);
    thread_ = std::thread([this] { watch(); });
}

Watchdog::~Watchdog() {
    {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
    }
    closing_.notify_one();
    thread_.join();
}

void Watchdog::watch() {
    std::unique_lock lock(mutex_);
    for (std::uint64_t seen = 0; !closing_.wait_for(lock, beat, [this] { return closed_; });
         seen = crossings_) {
        if (crossings_ == seen && seen % 2 == 1) {
            pthread_kill(caller_, SIGURG);
        }
    }
}

/// Setting a hook is the one thing that Lua allows here.
void Watchdog::on_signal(int /*signal*/) {
    if (Watchdog* const self = watched) {
        lua_sethook(self->running_, on_hook, LUA_MASKCOUNT, 1);
        if (++self->unanswered_ > 2 * most_beats) {
            give_up_if_stuck(self->running_);
        }
    }
}

bool Watchdog::count_beat(lua_State* lua) {
    lua_sethook(lua, nullptr, 0, 0);
    beats_ += unanswered_.exchange(0) > 0 ? 1 : 0;
    return beats_ >= most_beats;
}

void Watchdog::begin() {
    watched = this;
    const std::scoped_lock lock(mutex_);
    caller_ = pthread_self();
    ++crossings_;
}

void Watchdog::end() {
    watched = nullptr;
    if (std::exchange(beats_, 0) > 0 || unanswered_ > 0) {
        unanswered_ = 0;
        lua_sethook(main_, nullptr, 0, 0);
    }
    const std::scoped_lock lock(mutex_);
    ++crossings_;
}

#else

namespace {

constexpr int instructions_between_looks = 10'000;

}  // namespace

/// Coroutines inherit the hook.
Watchdog::Watchdog(lua_State* main) : main_(main), running_(main) { end(); }
Watchdog::~Watchdog() = default;

bool Watchdog::count_beat(lua_State* lua) {
    lua_sethook(lua, on_hook, LUA_MASKCOUNT, instructions_between_looks);
    if (const auto now = std::chrono::steady_clock::now(); now - last_beat_ >= beat) {
        last_beat_ = now;
        ++beats_;
    }
    return beats_ >= most_beats;
}

void Watchdog::begin() { last_beat_ = std::chrono::steady_clock::now(); }

void Watchdog::end() {
    beats_ = 0;
    lua_sethook(main_, on_hook, LUA_MASKCOUNT, instructions_between_looks);
}

#endif

}  // namespace tethys::script
