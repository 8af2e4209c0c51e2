#include "debugger/dap/debugger.hpp"

#include <fmt/core.h>

#include "engine/engine_state.hpp"
#include "script/inspection.hpp"

namespace tethys::cli::dap {
namespace {

std::optional<Stepping::Kind> way_to_go_on(std::string_view command) {
    using enum Stepping::Kind;
    constexpr std::array<std::pair<std::string_view, Stepping::Kind>, 4> ways{
        {{"continue", none}, {"stepIn", into}, {"next", over}, {"stepOut", out}}};
    const auto* const way = std::ranges::find(ways, command, [](const auto& one) { return one.first; });
    return way == ways.end() ? std::nullopt : std::optional(way->second);
}

}  // namespace

class Debugger::Aside {
public:
    explicit Aside(Debugger& debugger)
        : debugger_(debugger), engine_(detail::EngineState::of(debugger.runtime_.host.engine())) {
        debugger_.busy_ = engine_.journal->bypassed = true;
    }
    Aside(const Aside&) = delete;
    Aside& operator=(const Aside&) = delete;

    ~Aside() {
        debugger_.busy_ = engine_.journal->bypassed = false;
        engine_.engine.random() = random_;
    }

private:
    Debugger& debugger_;
    detail::EngineState& engine_;
    const Random random_ = engine_.engine.random();
};

Debugger::Debugger(Session& session, script::Runtime& runtime, bool debugs)
    : session_(session), runtime_(runtime), debugs_(debugs) {
    runtime.vm.debugger = this;
    connections_.push_back(runtime.host.engine().events().before_background_tasks_execute.connect(
        [this] { answer_while_running(); }));
    connections_.push_back(runtime.reloading.connect([this](const std::string& path) {
        for (const Json& moved : session_.breakpoints.move_with(path)) {
            session_.channel.announce("breakpoint",
                                      Json::object({{"reason", "changed"}, {"breakpoint", moved}}));
        }
    }));
    update_hook();
}

Debugger::~Debugger() {
    runtime_.vm.debugger = nullptr;
    interpreter::hook_every_coroutine(runtime_.vm.interpreter.main_thread(), nullptr, 0);
}

void Debugger::update_hook(bool for_requests) {
    const bool wanted = debugs_ && !session_.ending &&
                        (!session_.breakpoints.empty() || session_.stop_reason != nullptr || stepping_);
    const int mask =
        (wanted || for_requests ? LUA_MASKLINE : 0) | (stepping_ ? LUA_MASKCALL | LUA_MASKRET : 0);
    if (std::exchange(hook_mask_, mask) != mask) {
        interpreter::hook_every_coroutine(runtime_.vm.interpreter.main_thread(), on_hook, mask);
    }
}

void Debugger::answer_while_running() {
    while (const std::optional<Request> request = session_.channel.take()) {
        if (request->command == "evaluate" && request->arguments["context"].string() == "repl") {
            // There is no frame, so it is as in the console.
            runtime_.typed_lines.push_back(request->arguments["expression"].string());
            session_.channel.answer(*request, Json::object({{"result", ""}, {"variablesReference", 0}}));
        } else {
            session_.answer(*request);
        }
    }
    if (session_.ending) {
        end_game();
    }
    update_hook();
}

/// The script that is running may never return, and the game may have turned its watchdog off.
void Debugger::end_game() {
    if (!std::exchange(ended_, true)) {
        runtime_.host.engine().quit();
        runtime_.vm.insist_on_time_limit(Seconds(3.0));
    }
}

/// Requests are answered at the next line.
void Debugger::on_interrupt() {
    if (!busy_ && session_.channel.has_request()) {
        update_hook(true);
    }
}

void Debugger::on_hook(lua_State* lua, lua_Debug* call) {
    auto* const self = static_cast<Debugger*>(script::Vm::of(lua).debugger);
    if (self == nullptr || self->busy_) {
        return;
    }
    if (call->event == LUA_HOOKLINE) {
        script::guarded(lua, [&] { return self->on_line(lua, *call), 0; });
    } else if (call->event == LUA_HOOKRET) {
        self->stepping_.note_return(lua);
    } else if (call->event == LUA_HOOKTAILCALL) {
        self->stepping_.note_tail_call(lua);
    }
}

void Debugger::on_line(lua_State* lua, lua_Debug& call) {
    if (session_.channel.has_request()) {
        answer_while_running();
    }
    const bool may_stop =
        session_.stop_reason != nullptr || stepping_ || session_.breakpoints.has_line(call.currentline);
    if (!may_stop || !debugs_ || session_.ending || lua_getinfo(lua, "S", &call) == 0 ||
        !script::is_games(call)) {
        return;
    }
    Json hits = Json::array();
    for (Breakpoint* const breakpoint : session_.breakpoints.at(script::file_of(call), call.currentline)) {
        if (is_hit(*breakpoint, lua, call)) {
            hits.append(breakpoint->id);
        }
    }
    if (!hits.items().empty()) {
        stop(lua, lua, Json::object({{"reason", "breakpoint"}, {"hitBreakpointIds", hits}}));
    } else if (session_.stop_reason != nullptr || stepping_.ends_at_line_of(lua)) {
        stop(lua, lua, Json::object({{"reason", session_.stop_reason ? session_.stop_reason : "step"}}));
    }
}

/// One whose condition fails stops, so that the mistake is seen.
bool Debugger::is_hit(Breakpoint& breakpoint, lua_State* lua, const lua_Debug& call) {
    bool hit = true;
    const Aside aside(*this);
    try {
        protect(lua, [&] {
            const Frame frame{lua, call, script::running_self(runtime_)};
            hit =
                breakpoint.condition.empty() ||
                (frame.evaluate(lua, "(" + breakpoint.condition + "\n)") > 0 && lua_toboolean(lua, -1) != 0);
            hit = hit && ++breakpoint.hits >= breakpoint.first_hit;
            if (hit && !breakpoint.message.empty()) {
                session_.print(filled_message(breakpoint.message, lua, frame), "console");
                hit = false;
            }
        });
    } catch (const Error& error) {
        session_.print(fmt::format("{}:{}: the breakpoint has failed: {}\n", script::file_of(call),
                                   call.currentline, error.what()),
                       "stderr");
    }
    return hit;
}

std::string Debugger::filled_message(std::string_view message, lua_State* lua, const Frame& frame) {
    std::string text;
    for (std::size_t end = 0; (end = message.find('}', message.find('{'))) != std::string_view::npos;
         message.remove_prefix(end + 1)) {
        const std::size_t start = message.find('{');
        frame.evaluate(lua, fmt::format("({})", message.substr(start + 1, end - start - 1)));
        text += message.substr(0, start);
        text += lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : script::describe_value(lua, -1);
    }
    return text.append(message) + '\n';
}

void Debugger::on_error(lua_State* lua, lua_State* failed, std::string_view message) {
    if (debugs_ && !busy_ && session_.stops_at_errors && !session_.ending) {
        stop(lua, failed,
             Json::object({{"reason", "exception"}, {"description", "Error"}, {"text", message}}));
    }
}

void Debugger::stop(lua_State* lua, lua_State* stopped, Json event) {
    detail::EngineState& engine = detail::EngineState::of(runtime_.host.engine());
    const Nanoseconds began = engine.real_clock.now();
    std::optional<Aside> aside(std::in_place, *this);
    stepping_ = {};
    session_.stop_reason = nullptr;
    std::optional<Stop> view;
    try {
        protect(lua, [&] { view.emplace(runtime_, session_.breakpoints, thread_numbers_, lua, stopped); });
    } catch (const Error& error) {
        session_.print(fmt::format("cannot stop here: {}\n", error.what()), "stderr");
    }
    if (view) {
        event.add("threadId", view->stopped_number());
        event.add("allThreadsStopped", true);
        session_.channel.announce("stopped", event);
        for (std::optional<Request> request;
             (request = session_.wait_for_request()) && answer_while_stopped(*request, *view, lua, event);) {
        }
    }
    aside.reset();
    if (!engine.lockstep) {
        engine.timeline.restart(engine.timeline.now() + engine.real_clock.now() - began);
    }
    runtime_.vm.start_clocks();
    if (session_.ending) {
        end_game();
    }
    update_hook();
}

bool Debugger::answer_while_stopped(const Request& request, Stop& stop, lua_State* lua, const Json& event) {
    try {
        if (const std::optional<Stepping::Kind> way = way_to_go_on(request.command)) {
            const Json& number = request.arguments["threadId"];
            lua_State* const thread = stop.thread(
                number.is_null() || way == Stepping::Kind::none ? stop.stopped_number() : number.integer());
            // An error leaves no line to step on to but the game's next.
            stepping_ = {way != Stepping::Kind::none && event.find("text") ? Stepping::Kind::into : *way,
                         thread};
            session_.channel.answer(request, Json::object({{"allThreadsContinued", true}}));
            return false;
        }
        std::optional<Json> body;
        runtime_.vm.start_clocks();
        protect(lua, [&] { body = stop.answer(request); });
        if (request.command == "exceptionInfo") {
            body = Json::object({{"exceptionId", "error"},
                                 {"description", event["text"].string()},
                                 {"breakMode", "unhandled"}});
        }
        body ? session_.channel.answer(request, *body) : session_.answer(request);
        session_.stop_reason = nullptr;
    } catch (const Error& error) {
        session_.channel.refuse(request, error.what());
    }
    return true;
}

}  // namespace tethys::cli::dap
