#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include <lua.hpp>

#include "interpreter/heap.hpp"

namespace tethys::interpreter {

/// One Lua state. Its objects are numbered as they are made, and another thread can interrupt it.
class Interpreter {
public:
    static constexpr std::size_t max_bytes = std::size_t{1} << 30U;

    Interpreter();
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter() { close(); }

    /// Null for a state that Lua's own `luaL_newstate` has made.
    static Interpreter* of(lua_State* lua);

    /// Null once it is closed.
    lua_State* main_thread() const { return main_; }
    void close();

    std::size_t bytes() const { return bytes_; }
    std::uint64_t next_serial() { return ++serials_; }

    /// All that has been made so far is the library's, and so in no hash.
    void end_library() { library_serials_ = serials_; }
    std::uint64_t library_serials() const { return library_serials_; }

    /// Copies the heap. No call may be under way, unless the same one was when the snapshot was taken.
    void transfer(Archive& archive);
    /// Calls `visit` with the bytes of each userdata whose finaliser has yet to run, and with their size. The
    /// order is the same after a restore.
    void for_each_finalized(const std::function<void(void*, std::size_t)>& visit) const;

    /// Any thread may call this. `on_interrupt` runs at that many jumps, calls or returns from now; the loops
    /// of Lua's own library count too.
    void interrupt(int after = 1) const;

    /// A C function without upvalues is only an address, which differs between builds. This numbers those in
    /// the table on top of the stack, and in the tables of that.
    void number_functions(lua_State* lua);
    /// Zero if it has none.
    int number_of(lua_CFunction function) const;

    /// It runs in the middle of an instruction. It may read the stack of calls, set hooks, and call
    /// `raise_from_interrupt`, and must not push anything.
    std::function<void(lua_State*)> on_interrupt;
    /// With true before the collector works, and with false after.
    std::function<void(bool)> on_collecting;

private:
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);

    Heap heap_;
    std::size_t bytes_ = 0;
    std::uint64_t serials_ = 0;
    std::uint64_t library_serials_ = 0;
    std::map<lua_CFunction, int> functions_;
    lua_State* main_;
};

/// Of a table, a closure or a coroutine. Which of two is the older is the same in every run.
std::uint64_t serial_of(lua_State* lua, int index);

/// Whether the value at `index` is a table or a function that was there before any script ran.
bool is_librarys(lua_State* lua, int index);

/// Has every table sort its keys anew, as the places of handles have changed.
void forget_orders(lua_State* lua);

[[noreturn]] void raise_from_interrupt(lua_State* lua, const char* text);

/// How many calls are under way in that coroutine.
int depth_of(const lua_State* lua);

/// As `lua_sethook`, for every coroutine of the state.
void hook_every_coroutine(lua_State* lua, lua_Hook hook, int mask);

/// The lines on which the function on top of the stack has code, with those of the functions in it, in order.
std::vector<int> lines_with_code(lua_State* lua);

}  // namespace tethys::interpreter
