// How the watchdog interrupts a script where there are signals.

#include "script/watchdog.hpp"

#ifdef TETHYS_WATCHDOG_SIGNALS

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

#include <pthread.h>

namespace tethys::script {
namespace {

/// The one whose callback this thread is in.
thread_local Watchdog* watched = nullptr;

/// No hook reaches into Lua's own library, where a pattern can backtrack for years, or into the handler of
/// the hook's error. A signal handler can then only end the process.
void give_up_if_stuck(lua_State* lua, double seconds) {
    lua_Debug call{};
    lua_Debug place{};
    if (lua_getstack(lua, 0, &call) == 0 || lua_getinfo(lua, "Slnu", &call) == 0 ||
        (call.currentline < 0 && call.nups != Watchdog::upvalues_of_the_endless)) {
        return;
    }
    for (int level = 0; lua_getstack(lua, level, &place) != 0 && lua_getinfo(lua, "Sl", &place) != 0 &&
                        place.currentline < 0;
         ++level) {
    }
    std::fprintf(stderr, "%s:%d: stopped, as %s has not returned for %g seconds\n", place.short_src,
                 place.currentline, call.name ? call.name : "a function", seconds);
    std::_Exit(1);
}

Nanoseconds processor_time_of(pthread_t thread) {
    clockid_t clock{};
    timespec time{};
    pthread_getcpuclockid(thread, &clock);
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Nanoseconds(time.tv_nsec);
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
    std::uint64_t seen = 0;
    Nanoseconds next_beat{};
    while (!closing_.wait_for(lock, beat, [this] { return closed_; })) {
        if (crossings_ % 2 == 0 || most_beats_ == 0) {
            continue;
        }
        const Nanoseconds used = processor_time_of(caller_);
        if (std::exchange(seen, crossings_) != crossings_) {
            next_beat = used + beat;
        } else if (used >= next_beat) {
            next_beat += beat;
            pthread_kill(caller_, SIGURG);
        }
    }
}

/// Setting a hook is the one thing that Lua allows here.
void Watchdog::on_signal(int /*signal*/) {
    if (Watchdog* const self = watched) {
        lua_sethook(self->running_, on_hook, LUA_MASKCOUNT, 1);
        if (++self->unanswered_ > 2 * self->most_beats_) {
            give_up_if_stuck(self->running_, 2.0 * self->limit_.count());
        }
    }
}

bool Watchdog::count_beat(lua_State* lua) {
    lua_sethook(lua, nullptr, 0, 0);
    beats_ += unanswered_.exchange(0) > 0 ? 1 : 0;
    return overdue();
}

void Watchdog::start_counting() {
    watched = most_beats_ > 0 ? this : nullptr;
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

}  // namespace tethys::script

#endif
