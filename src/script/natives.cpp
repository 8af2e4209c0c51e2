#include "script/natives.hpp"

#include "assets/files.hpp"
#include "scene/simulation.hpp"
#include "script/bindings/types.hpp"
#include "script/tracks.hpp"

namespace tethys::script {
namespace {

/// Nil also for a path that leads out of the game, as libraries add the system's folders to `package.path`.
int find_file(lua_State* lua) {
    return guarded(lua, [&] {
        const Mounts& mounts = Vm::of(lua).runtime.host.assets().mounts();
        const std::string path = Convert<std::string>::get(lua, 1);
        const bool found = path.find('\0') == std::string::npos &&
                           !detail::leaves_its_folder(detail::to_path(path).lexically_normal()) &&
                           mounts.find(path);
        return push_spread(lua, found ? std::optional(as_on_disk(mounts, path)) : std::nullopt);
    });
}

int read_file(lua_State* lua) {
    return guarded(lua, [&] {
        return push_spread(
            lua, Vm::of(lua).runtime.host.assets().mounts().read(Convert<std::string>::get(lua, 1)));
    });
}

template <detail::Stream Where>
int print_to(lua_State* lua) {
    return guarded(
        lua, [&] { return Vm::of(lua).runtime.print(Convert<std::string_view>::get(lua, 1), Where), 0; });
}

int push_task_traceback(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    return guarded(lua, [&] { return add_traceback(lua, lua_tothread(lua, 1), 0), 1; });
}

int is_out_of_time(lua_State* lua) {
    return guarded(lua, [&] {
        return push_spread(lua, Vm::of(lua).runtime.is_out_of_time(lua_toboolean(lua, 1) != 0));
    });
}

int compile_file(lua_State* lua) {
    return guarded(lua, [&] {
        try {
            Vm::of(lua).runtime.push_chunk(lua, Convert<std::string>::get(lua, 1));
        } catch (const Error& error) {
            // It names its file, and the caller's line is the engine's.
            throw Error(ErrorCode::script, error.what());
        }
        return 1;
    });
}

int is_watching(lua_State* lua) { return push_spread(lua, Vm::of(lua).runtime.host.assets().watching()); }

/// Whether the first is a table or a Lua function that was made after the second.
int is_newer(lua_State* lua) {
    const bool made = lua_istable(lua, 1) || (lua_isfunction(lua, 1) && lua_iscfunction(lua, 1) == 0);
    return push_spread(lua, made && interpreter::serial_of(lua, 1) > interpreter::serial_of(lua, 2));
}

int push_jobs(lua_State* lua) {
    Ref& jobs = Vm::of(lua).runtime.owner().jobs;
    if (!jobs) {
        lua_newtable(lua);
        jobs = Ref(lua, -1);
    }
    return push_spread(lua, jobs);
}

int enter_file(lua_State* lua) {
    Vm::of(lua).runtime.enter_file(lua, Convert<std::string>::get(lua, 1));
    return 0;
}

int note_file_run(lua_State* lua) {
    Vm::of(lua).runtime.note_file_run(lua, Convert<std::string>::get(lua, 1), 2);
    return 0;
}

int leave_file(lua_State* lua) {
    Vm::of(lua).runtime.leave_file();
    return 0;
}

int push_running_file(lua_State* lua) { return push_spread(lua, Vm::of(lua).runtime.running_file()); }

int push_spare_time(lua_State* lua) {
    return guarded(lua,
                   [lua] { return push_spread(lua, detail::spare_time_of(Convert<Sprite>::get(lua, 1))); });
}

}  // namespace

void add_natives(lua_State* lua) {
    constexpr std::array<luaL_Reg, 16> natives{{
        {"compile", compile_file},
        {"enter_file", enter_file},
        {"find_file", find_file},
        {"is_newer", is_newer},
        {"is_out_of_time", is_out_of_time},
        {"jobs", push_jobs},
        {"leave_file", leave_file},
        {"note_file_run", note_file_run},
        {"print", print_to<detail::Stream::output>},
        {"print_error", print_to<detail::Stream::error>},
        {"read_file", read_file},
        {"running_file", push_running_file},
        {"spare_time", push_spare_time},
        {"task_traceback", push_task_traceback},
        {"watching", is_watching},
        {},
    }};
    luaL_setfuncs(lua, natives.data(), 0);
    add_track_natives(lua);
}

std::string as_on_disk(const Mounts& mounts, std::string_view path) {
    const std::string normal = detail::to_text(detail::to_path(path).lexically_normal());
    const std::string file = mounts.locate(normal);
    return file.substr(file.size() - std::min(normal.size(), file.size()));
}

}  // namespace tethys::script
