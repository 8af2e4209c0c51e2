#include "script/vm.hpp"

#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

namespace tethys::script {
namespace {

constexpr std::string_view traceback_mark = "\nstack traceback:";

int handle_error(lua_State* lua) {
    add_traceback(lua, lua, 1);
    return 1;
}

struct ErasedCall {
    void (*run)(lua_State*, const void*);
    const void* body;
};

int run_body(lua_State* lua) {
    const ErasedCall call = *static_cast<const ErasedCall*>(lua_touserdata(lua, 1));
    return guarded(lua, [&] { return call.run(lua, call.body), 0; });
}

/// Lua catches any C++ exception, and then leaves whatever was on top of the stack.
const char* text_of_failure(lua_State* lua) {
    const char* const text = lua_tostring(lua, -1);
    return text != nullptr ? text : "a C++ function has thrown what is no std::exception";
}

/// Without the lines for the engine's own frames, which tell a game's author nothing.
std::string tidied(std::string_view report) {
    std::string kept;
    while (!report.empty()) {
        const std::string_view line = report.substr(0, report.find('\n', 1));
        report.remove_prefix(line.size());
        if (line != "\n\t[C]: in ?" && !line.starts_with("\n\t[tethys]") &&
            line != "\n\t(...tail calls...)") {
            kept += line;
        }
    }
    return kept;
}

}  // namespace

Ref::Ref(lua_State* lua, int index) {
    luaL_checkstack(lua, 3, nullptr);
    lua_pushvalue(lua, index);
    const int key = luaL_ref(lua, LUA_REGISTRYINDEX);
    Vm& vm = Vm::of(lua);
    slot_ = std::make_shared<const Slot>(vm.main(), key);
    if (key >= 0) {
        vm.holders.resize(std::max<std::size_t>(vm.holders.size(), key + 1));
        vm.holders[key] = {slot_, slot_.get()};
    }
}

bool Ref::Slot::is_current() const {
    if (*main == nullptr) {
        return false;
    }
    const auto& holders = Vm::of(*main).holders;
    return key < 0 || (key < std::ssize(holders) && holders[key].address == this);
}

void Ref::Slot::release() const {
    if (key >= 0 && is_current() && lua_checkstack(*main, 2) != 0) {
        luaL_unref(*main, LUA_REGISTRYINDEX, key);
        Vm::of(*main).holders[key] = {};
    }
}

Ref::Slot::~Slot() { release(); }

void Ref::release() const {
    if (slot_) {
        slot_->release();
    }
}

void Ref::push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, key()); }

Ref Ref::Weak::lock() const {
    Ref strong;
    strong.slot_ = slot_.lock();
    return strong;
}

void Ref::replace_with_top(lua_State* lua) const { lua_rawseti(lua, LUA_REGISTRYINDEX, slot_->key); }

Vm::Vm(Runtime& owner_of_all, RuntimeProfiler& engines_profiler)
    : runtime(owner_of_all),
      profiler(engines_profiler),
      main_(std::make_shared<lua_State*>(interpreter.main_thread())) {
    *static_cast<Vm**>(lua_getextraspace(*main_)) = this;
    interpreter.on_interrupt = [this](lua_State* lua) { answer_interrupt(lua); };
    interpreter.on_collecting = [this](bool begins) { profiler.note_collecting(begins); };
}

void Vm::close() {
    *main_ = nullptr;
    metronome_.stop();
    interpreter.close();
}

void Vm::start_clocks() {
    const Seconds limit = time_limit();
    const Nanoseconds usual = limit > Seconds() || debugger != nullptr ? Watchdog::beat : Nanoseconds();
    watchdog_.begin(limit);
    metronome_.enter(profiler.enter() ? Profiler::sampling_period : usual);
}

void Vm::insist_on_time_limit(Seconds limit) {
    time_limit = [limit] { return limit; };
    watchdog_.begin(limit);
}

void Vm::stop_clocks() {
    metronome_.leave();
    profiler.leave();
}

void Vm::answer_interrupt(lua_State* lua) {
    profiler.sample(lua, metronome_.take_time(), function_names);
    if (debugger != nullptr) {
        debugger->on_interrupt();
    }
    watchdog_.look(lua, debugger != nullptr && debugger->slows_scripts() ? 10 : 1);
}

bool Vm::enter(const std::shared_ptr<Owner>& on_behalf, Erased run, const void* body) {
    lua_State* const lua = *main_;
    if (lua == nullptr || halted) {
        return false;
    }
    if (depth_ >= max_depth || lua_checkstack(lua, 3) == 0) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("callbacks have set each other off more than {} deep", max_depth));
    }
    ErasedCall call{run, body};
    lua_pushcfunction(lua, handle_error);
    lua_pushcfunction(lua, run_body);
    lua_pushlightuserdata(lua, &call);

    const std::shared_ptr<Owner> outer = std::exchange(owner, on_behalf);
    if (depth_++ == 0) {
        start_clocks();
    }
    const bool failed = lua_pcall(lua, 1, 0, -3) != LUA_OK;
    if (--depth_ == 0) {
        stop_clocks();
    }
    owner = outer;

    const std::string report = failed ? tidied(text_of_failure(lua)) : "";
    lua_pop(lua, failed ? 2 : 1);
    if (failed && (depth_ > 0 || !on_error || !on_error(report))) {
        throw Error(ErrorCode::script, report);
    }
    return !failed;
}

void Vm::enter_as_tool(const std::shared_ptr<Owner>& on_behalf, const std::function<void(lua_State*)>& body) {
    const auto restore = [was_halted = std::exchange(halted, false),
                          handler = std::exchange(on_error, nullptr),
                          watching = std::exchange(debugger, nullptr)](Vm* self) {
        self->debugger = watching;
        self->halted = was_halted;
        self->on_error = handler;
    };
    const std::unique_ptr<Vm, decltype(restore)> lent(this, restore);
    enter(on_behalf, body);
}

void Vm::note_outside_memory(lua_State* lua, std::size_t bytes) {
    constexpr std::size_t kilobyte = 1024;
    outside_bytes_ += bytes;
    if (outside_bytes_ >= kilobyte && lua_gc(lua, LUA_GCISRUNNING) == 1) {
        lua_gc(lua, LUA_GCSTEP, static_cast<int>(std::exchange(outside_bytes_, 0) / kilobyte));
    }
}

void Vm::step_outside(const std::function<void()>& action) {
    const int depth = std::exchange(depth_, 0);
    stop_clocks();
    const auto come_back = [depth](Vm* self) {
        self->depth_ = depth;
        self->start_clocks();
    };
    const std::unique_ptr<Vm, decltype(come_back)> away(this, come_back);
    action();
}

void add_traceback(lua_State* lua, lua_State* failed, int level) {
    const int error = lua_gettop(lua);
    const bool plain =
        lua_isstring(lua, error) != 0 || luaL_getmetafield(lua, error, "__tostring") != LUA_TNIL;
    const char* const text =
        plain ? luaL_tolstring(lua, error, nullptr)
              : lua_pushfstring(lua, "a %s was raised as an error", luaL_typename(lua, error));
    if (std::string_view(text).find(traceback_mark) == std::string_view::npos) {
        if (Debugger* const debugger = Vm::of(lua).debugger) {
            debugger->on_error(lua, failed, text);
        }
        luaL_traceback(lua, failed, text, level);
    }
    lua_replace(lua, error);
    lua_settop(lua, error);
}

void raise_in_lua(lua_State* lua, std::string_view prefix, const std::exception& failure) {
    const std::string_view text = failure.what();
    const auto* const error = dynamic_cast<const Error*>(&failure);
    const bool placed = error != nullptr && error->code() == ErrorCode::script;
    lua_settop(lua, 0);
    luaL_where(lua, placed ? 0 : 1);
    lua_pushlstring(lua, prefix.data(), placed ? 0 : prefix.size());
    lua_pushlstring(lua, text.data(), text.size());
    lua_concat(lua, 3);
    lua_error(lua);
    std::abort();
}

void compile(lua_State* lua, std::string_view text, const std::string& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    if (text.starts_with('#')) {
        // As Lua's own program does, for a first line such as "#!/usr/bin/lua".
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.starts_with(LUA_SIGNATURE)) {
        throw Error(ErrorCode::script, {file}, "is UTF-16 or bytecode: a script must be source in UTF-8");
    }
    if (luaL_loadbufferx(lua, text.data(), text.size(), ("@" + file).c_str(), "t") != LUA_OK) {
        const std::string cause = lua_tostring(lua, -1);
        // Nesting that is too deep is told without a place.
        throw Error(ErrorCode::script, cause.find(':') == std::string::npos ? file + ": " + cause : cause);
    }
}

void check_syntax(std::string_view text, const std::string& file) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    compile(lua.get(), text, file);
}

}  // namespace tethys::script
