#include "debugger/dap/stop.hpp"

#include <fmt/core.h>

#include "script/inspection.hpp"
#include "script/script_component.hpp"

namespace tethys::cli::dap {

Stop::Stop(script::Runtime& runtime, Breakpoints& breakpoints, ThreadNumbers& numbers, lua_State* lua,
           lua_State* stopped)
    : runtime_(runtime), breakpoints_(breakpoints), numbers_(numbers), lua_(lua) {
    const auto* const running = dynamic_cast<const script::ScriptComponent*>(runtime.owner().component);
    threads_[game_thread] = {runtime.vm.interpreter.main_thread(), "game", script::running_self(runtime), {}};
    for (const auto& [number, script] : runtime.components) {
        add_tasks_of(*script);
    }
    if (stopped != threads_[game_thread].state) {
        stopped_number_ = add_thread(stopped, "coroutine", running);
    }
}

/// See tasks.lua.
void Stop::add_tasks_of(const script::ScriptComponent& script) {
    script.jobs().push(lua_);
    const int jobs = lua_gettop(lua_);
    // There are gaps while ended ones are being dropped.
    for (lua_pushnil(lua_); lua_istable(lua_, jobs) && lua_next(lua_, jobs) != 0;
         lua_settop(lua_, jobs + 1)) {
        if (lua_istable(lua_, -1) && lua_getfield(lua_, -1, "over") == LUA_TNIL &&
            lua_getfield(lua_, -2, "thread") == LUA_TTHREAD) {
            add_thread(lua_tothread(lua_, -1), "task", &script);
        }
    }
    lua_settop(lua_, jobs - 1);
}

int Stop::add_thread(lua_State* state, const std::string& kind, const script::ScriptComponent* script) {
    lua_checkstack(state, 1);
    lua_pushthread(state);
    lua_xmove(state, lua_, 1);
    const int number = numbers_
                           .try_emplace(interpreter::serial_of(lua_, -1),
                                        game_thread + 1 + static_cast<int>(numbers_.size()))
                           .first->second;
    const std::string name = script ? fmt::format("{} of {}", kind, script->object().id()) : kind;
    std::string origin;
    script::for_each_games_call(state, Frame::max_depth, [&](const lua_Debug& call) {
        origin = fmt::format(" ({}:{})", script::file_of(call), call.linedefined);
        return true;
    });
    threads_.try_emplace(number,
                         Thread{state, name + origin, script ? script->self() : script::Ref(), {lua_, -1}});
    lua_pop(lua_, 1);
    return number;
}

const Stop::Thread& Stop::find(std::int64_t number) const {
    const auto found = threads_.find(static_cast<int>(number));
    return found != threads_.end() ? found->second : throw Error(ErrorCode::not_found, "that task has ended");
}

Frame Stop::frame_of(const Json& arguments) const {
    if (arguments["frameId"].is_null()) {
        return {.self = find(stopped_number_).self};
    }
    const auto index = static_cast<std::size_t>(arguments["frameId"].integer()) - 1;
    return index < frames_.size() ? frames_[index]
                                  : throw Error(ErrorCode::stale_handle, "that frame is of an earlier stop");
}

std::optional<Json> Stop::answer(const Request& request) {
    const auto& [number, command, arguments] = request;
    if (command == "threads") {
        return threads();
    }
    if (command == "stackTrace") {
        return stack_trace(arguments);
    }
    if (command == "scopes") {
        return variables_.scopes(frame_of(arguments));
    }
    if (command == "variables") {
        return variables_.variables(arguments);
    }
    if (command == "setVariable") {
        return variables_.set_variable(arguments);
    }
    if (command == "evaluate") {
        return variables_.evaluate(frame_of(arguments), arguments["expression"].string());
    }
    return std::nullopt;
}

Json Stop::threads() const {
    Json listed = Json::array();
    for (const auto& [number, thread] : threads_) {
        listed.append(Json::object({{"id", number}, {"name", thread.name}}));
    }
    return Json::object({{"threads", listed}});
}

Json Stop::stack_trace(const Json& arguments) {
    const Thread& thread = find(arguments["threadId"].integer());
    const std::int64_t start = arguments["startFrame"].integer();
    const std::int64_t most = arguments["levels"].integer();
    Json listed = Json::array();
    std::int64_t total = 0;
    script::for_each_games_call(thread.state, Frame::max_depth, [&](const lua_Debug& call) {
        if (total++ < start || (most > 0 && std::ssize(listed.items()) >= most)) {
            return true;
        }
        frames_.push_back({thread.state, call, thread.self});
        const std::string_view name = runtime_.vm.function_names.name_of(call);
        Json& frame = listed.append(Json::object(
            {{"id", frames_.size()},
             {"name", name.empty() ? runtime_.vm.function_names.label_of(call) : std::string(name)},
             {"line", call.currentline - breakpoints_.line_offset},
             {"column", 1}}));
        if (call.source[0] == '@') {
            frame.add("source", Json::object({{"name", script::file_of(call)},
                                              {"path", breakpoints_.path_of(script::file_of(call))}}));
        }
        return true;
    });
    return Json::object({{"stackFrames", listed}, {"totalFrames", total}});
}

}  // namespace tethys::cli::dap
