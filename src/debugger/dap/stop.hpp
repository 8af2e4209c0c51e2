#pragma once

#include "debugger/dap/breakpoints.hpp"
#include "debugger/dap/variables.hpp"
#include "script/runtime.hpp"

namespace tethys::cli::dap {

/// The protocol's number for the main coroutine, in which callbacks run. Tasks are its other threads.
inline constexpr int game_thread = 1;

/// Keeps the number of each task from one stop to the next.
using ThreadNumbers = std::map<std::uint64_t, int>;

/// What the editor can see of a game that stands still. It must be made and asked inside `protect`.
class Stop {
public:
    /// `lua` is the coroutine that is running. `stopped` is that one, or a task that has failed.
    Stop(script::Runtime& runtime, Breakpoints& breakpoints, ThreadNumbers& numbers, lua_State* lua,
         lua_State* stopped);

    int stopped_number() const { return stopped_number_; }
    /// Throws if there is none.
    lua_State* thread(std::int64_t number) const { return find(number).state; }

    /// Nothing if it is no request of that kind.
    std::optional<Json> answer(const Request& request);

private:
    struct Thread {
        lua_State* state;
        std::string name;
        script::Ref self;
        script::Ref keeping_alive;
    };

    int add_thread(lua_State* state, const std::string& kind, const script::ScriptComponent* script);
    void add_tasks_of(const script::ScriptComponent& script);
    const Thread& find(std::int64_t number) const;
    Frame frame_of(const Json& arguments) const;

    Json threads() const;
    Json stack_trace(const Json& arguments);

    script::Runtime& runtime_;
    Breakpoints& breakpoints_;
    ThreadNumbers& numbers_;
    lua_State* lua_;
    std::map<int, Thread> threads_;
    int stopped_number_ = game_thread;
    /// Numbered from 1.
    std::vector<Frame> frames_;
    Variables variables_{lua_};
};

}  // namespace tethys::cli::dap
