#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <lua.hpp>

#include <tethys/core/signal.hpp>
#include <tethys/objects/game_object.hpp>

#include "script/census.hpp"
#include "script/color_check.hpp"
#include "script/metronome.hpp"
#include "script/profiler.hpp"
#include "script/watchdog.hpp"

namespace tethys::script {

class Runtime;
struct Function;

/// Keeps a Lua value alive. It may outlive the state, or the future that a restore has abandoned, and is then
/// empty.
class Ref {
public:
    /// What all copies share.
    struct Slot {
        Slot(std::shared_ptr<lua_State*> state, int place) : main(std::move(state)), key(place) {}
        Slot(const Slot&) = delete;
        Slot& operator=(const Slot&) = delete;
        ~Slot();

        bool is_current() const;
        void release() const;

        std::shared_ptr<lua_State*> main;
        int key;
    };

    /// Finds a `Ref` again for as long as there is a copy of it.
    class Weak {
    public:
        explicit Weak(const Ref& strong) : slot_(strong.slot_) {}

        /// Empty once the last copy has gone.
        Ref lock() const;

    private:
        std::weak_ptr<const Slot> slot_;
    };

    Ref() = default;
    Ref(lua_State* lua, int index);

    explicit operator bool() const { return slot_ && slot_->is_current(); }
    /// In the registry. That of nil if it is empty.
    int key() const { return *this ? slot_->key : LUA_REFNIL; }
    /// Empties it and all its copies, of which a snapshot may keep some.
    void release() const;

    /// Nil if it is empty.
    void push(lua_State* lua) const;
    /// Only if it is not empty.
    lua_State* main_thread() const { return *slot_->main; }
    /// Pops a value that is not nil, which it and all its copies hold from now on. Only if it is not empty.
    void replace_with_top(lua_State* lua) const;

private:
    std::shared_ptr<const Slot> slot_;
};

/// The script instance for which code runs. Its timers, tasks and handlers end with it.
struct Owner {
    struct Handler {
        std::shared_ptr<Connection> connection;
        Ref function;
        /// The collector decides when its signal goes.
        bool ends_by_chance = false;
        bool from_init = false;
        /// The binding with which a load can connect it again, or null; and the handle to call that on. A
        /// scene is not held.
        const Function* connector = nullptr;
        Ref subject{};
        std::weak_ptr<detail::SceneState> scene{};

        bool connected() const { return connection->connected(); }
        bool is_hashed() const { return connected() && !ends_by_chance; }
    };

    GameObject object;
    /// Empty until it has any. See tasks.lua.
    Ref jobs;
    std::vector<Handler> handlers;
    /// Null once it has ended.
    const Component* component = nullptr;

    /// Lets go of the functions of handlers that have been disconnected.
    void forget_ended_handlers();
    /// Ends its handlers, timers and tasks.
    void clear();
    void transfer(Archive& archive);
};

/// What a state tells one that debugs it.
class Debugger {
public:
    virtual ~Debugger() = default;

    /// Ten times a second in a long callback. It may do what `Interpreter::on_interrupt` may.
    virtual void on_interrupt() = 0;
    /// Whether it looks at each line just now, which the watchdog then allows for.
    virtual bool slows_scripts() const = 0;
    /// For an error that no script has caught. `failed` is `lua` or a task, and still has its calls.
    virtual void on_error(lua_State* lua, lua_State* failed, std::string_view message) = 0;
};

/// One Lua state, and the one boundary between its errors and exceptions.
class Vm {
public:
    /// Of callbacks that are run by calls of other callbacks.
    static constexpr int max_depth = 48;

    Vm(Runtime& owner_of_all, RuntimeProfiler& engines_profiler);
    Vm(const Vm&) = delete;
    Vm& operator=(const Vm&) = delete;
    ~Vm() { close(); }

    static Vm& of(lua_State* lua) { return **static_cast<Vm**>(lua_getextraspace(lua)); }

    /// Runs `body` with the main thread, for `on_behalf`, and throws a Lua error in it with its traceback.
    /// The outermost asks `on_error` first, and while `halted` it does nothing. It says whether `body` has
    /// finished.
    template <class Body>
    bool enter(const std::shared_ptr<Owner>& on_behalf, const Body& body) {
        return enter(
            on_behalf, [](lua_State* lua, const void* erased) { (*static_cast<const Body*>(erased))(lua); },
            &body);
    }

    /// The same for a tool, which also runs while the game is `halted`, and gets every error itself.
    void enter_as_tool(const std::shared_ptr<Owner>& on_behalf, const std::function<void(lua_State*)>& body);

    /// From inside a callback, runs `action` as if from outside any: for a test that advances its game.
    void step_outside(const std::function<void()>& action);

    /// Has the time of the callback count from now, for the watchdog and the profiler. A debugger calls this
    /// when it has held one up.
    void start_clocks();
    /// Gives the watchdog that limit, whatever the game's setting, and counts a callback that is running
    /// anew.
    void insist_on_time_limit(Seconds limit);

    /// Has the collector work as if Lua had allocated so much, for memory that a handle keeps alive.
    void note_outside_memory(lua_State* lua, std::size_t bytes);

    void close();

    /// The heap, with the handles in it.
    void transfer(Archive& archive);
    /// After a load, which changes the serials by which handles go as keys.
    void sort_handles_anew();

    /// For `Ref`: the state, which is null once it is closed, and which slot each key of the registry is for.
    const std::shared_ptr<lua_State*>& main() const { return main_; }
    struct Holder {
        std::weak_ptr<const Ref::Slot> slot;
        /// It still says which that is while the slot is being destroyed.
        const Ref::Slot* address = nullptr;
    };
    std::vector<Holder> holders;

    Runtime& runtime;
    interpreter::Interpreter interpreter;
    Census census;
    FunctionNames function_names;
    Profiler profiler;
    Debugger* debugger = nullptr;
    std::shared_ptr<Owner> owner;
    /// True if it has dealt with the error, so that nothing is thrown.
    std::function<bool(const std::string&)> on_error;
    /// For the watchdog.
    std::function<Seconds()> time_limit = [] { return Seconds(); };
    /// While it is set, the collector destroys no handle. It passes each that it would to this, on the stack.
    std::function<void(lua_State*)> spare_handle;
    ColorCheck color_check;
    bool halted = false;

private:
    using Erased = void (*)(lua_State*, const void*);

    bool enter(const std::shared_ptr<Owner>& on_behalf, Erased run, const void* body);
    void stop_clocks();
    void answer_interrupt(lua_State* lua);

    /// Null once it is closed.
    std::shared_ptr<lua_State*> main_;
    int depth_ = 0;
    std::size_t outside_bytes_ = 0;
    Watchdog watchdog_;
    Metronome metronome_{interpreter};
};

/// Replaces the error on top of the stack with its text, and after that the calls of `failed` from `level`
/// on, unless it has those of an inner callback. The debugger is told of it first.
void add_traceback(lua_State* lua, lua_State* failed, int level);

/// Turns the exception that is being handled into a Lua error at the caller's line. `prefix` goes before its
/// text.
[[noreturn]] void raise_in_lua(lua_State* lua, std::string_view prefix, const std::exception& failure);

/// Runs the body of a Lua function, from which no exception may pass into Lua.
template <class Body>
int guarded(lua_State* lua, const Body& body) {
    try {
        return body();
    } catch (const std::exception& failure) {
        raise_in_lua(lua, {}, failure);
    }
}

/// Pushes the chunk, or throws with the place of a syntax error. Only source is taken, never bytecode.
void compile(lua_State* lua, std::string_view text, const std::string& file);
/// The same in a state of its own, which runs nothing.
void check_syntax(std::string_view text, const std::string& file);

}  // namespace tethys::script
