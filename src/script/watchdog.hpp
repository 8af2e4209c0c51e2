#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <initializer_list>
#include <mutex>
#include <optional>
#include <thread>

#include <lua.hpp>

#include <tethys/core/time.hpp>

// Lua runs at half its speed under a hook, so where there are signals one is set only when a call is overdue.
// The thread sanitizer delivers no signal to code that it has not compiled.
#if defined(__linux__) && !defined(__SANITIZE_THREAD__)
#define TETHYS_WATCHDOG_SIGNALS
#endif

namespace tethys::script {

/// Raises an error in a callback that has used the processor for too long.
class Watchdog {
public:
    /// Time is counted in these. All the time inside one call to the engine, such as a load, is one.
    static constexpr std::chrono::milliseconds beat{100};
    /// What `gmatch` gives has as many.
    static constexpr int upvalues_of_the_endless = 3;

    explicit Watchdog(lua_State* main);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog();

    /// Marks those functions of the library on top of the stack that can run without end, where no hook
    /// reaches. The mark is a number of upvalues, which a signal handler can read.
    static void mark_endless(lua_State* lua, std::initializer_list<const char*> names);

    /// Around each outermost callback, on its thread. A `limit` of zero is none.
    void begin(Seconds limit);
    void end();

    /// Says which coroutine runs from now on, and gives the last.
    lua_State* follow(lua_State* running);

private:
    static void on_hook(lua_State* lua, lua_Debug* place);
    bool count_beat(lua_State* lua);
    bool overdue() const { return most_beats_ > 0 && beats_ >= most_beats_; }
    void start_counting();

    lua_State* main_;
    std::atomic<lua_State*> running_;
    Seconds limit_{};
    /// That in beats, rounded up.
    std::atomic<int> most_beats_ = 0;
    int beats_ = 0;

#ifdef TETHYS_WATCHDOG_SIGNALS
    static void on_signal(int signal);
    void watch();

    /// Beats since the hook last ran.
    std::atomic<int> unanswered_ = 0;
    std::mutex mutex_;
    std::condition_variable closing_;
    bool closed_ = false;
    /// Odd inside a callback.
    std::uint64_t crossings_ = 0;
    std::thread::native_handle_type caller_{};
    std::thread thread_;
#else
    /// The processor time of the last beat. Nothing until the callback's first look.
    std::optional<Nanoseconds> last_beat_;
#endif
};

}  // namespace tethys::script
