#include "script/saving/script_saving.hpp"

#include "core/first_failure.hpp"
#include "core/transfer.hpp"
#include "interpreter/code.hpp"
#include "objects/script_message.hpp"
#include "script/bindings/types.hpp"
#include "script/saving/handle_saving.hpp"
#include "script/script_component.hpp"

namespace tethys::script {

namespace {

/// What `body` throws comes out as it is, and not as a script's error.
void run_for_save(Runtime& runtime, const std::function<void(lua_State*)>& body) {
    detail::FirstFailure outcome;
    runtime.vm.enter_as_tool(runtime.main_owner, [&](lua_State* lua) {
        luaL_checkstack(lua, 40, nullptr);
        try {
            body(lua);
        } catch (const std::exception&) {
            outcome.failure = std::current_exception();
        }
    });
    outcome.rethrow();
}

/// Adds those of the table on top of the stack to the one at `names`.
void add_library_names(lua_State* lua, int names, const std::string& prefix) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING || !interpreter::is_librarys(lua, -1)) {
            continue;
        }
        const std::string name = prefix + lua_tostring(lua, -2);
        if (prefix.empty() && name != "_G" && lua_istable(lua, -1)) {
            add_library_names(lua, names, name + ".");
        }
        lua_pushvalue(lua, -1);
        lua_setfield(lua, names, name.c_str());
    }
}

std::uint64_t signature_of_value(lua_State* lua, int index) {
    if (is_games_closure(lua, index)) {
        return interpreter::digest_of_code(lua, index);
    }
    return lua_type(lua, index) == LUA_TSTRING ? digest_of_value(lua, index) : 0;
}

}  // namespace

SaveNotes& SaveNotes::of(Archive& archive) {
    std::any& notes = detail::walk_of(archive).save->notes();
    return notes.has_value() ? std::any_cast<SaveNotes&>(notes) : notes.emplace<SaveNotes>();
}

Origins::Origins(Runtime& runtime) {
    std::ranges::for_each(*runtime.file_runs,
                          [this](const Runtime::FileRun& run) { files_.add(*run.marks); });
    for (const auto& [number, component] : runtime.components) {
        inits_.add(component->beginning().marks);
    }
    files_.sort();
    inits_.sort();
}

saved::Maker Origins::maker_of(std::uint64_t serial) const {
    if (!files_.of(serial).empty()) {
        return saved::Maker::file;
    }
    return inits_.of(serial).empty() ? saved::Maker::play : saved::Maker::init;
}

void push_library(Runtime& runtime, lua_State* lua) {
    lua_newtable(lua);
    const int names = lua_gettop(lua);
    lua_pushglobaltable(lua);
    add_library_names(lua, names, "");
    for (const char* const list : {"of_jobs", "of_modules"}) {
        runtime.push_helper(lua, list);
        add_library_names(lua, names, ":");
    }
    lua_settop(lua, names);
}

bool push_value_of_file(Runtime& runtime, lua_State* lua, const saved::File& file) {
    if (std::ranges::count(*runtime.file_runs, file.path, &Runtime::FileRun::path) == 0) {
        return false;
    }
    if (file.module.empty()) {
        runtime.script(file.path).second.push(lua);
    } else {
        runtime.push_helper(lua, "value_of_module");
        push(lua, file.path);
        lua_call(lua, 1, 1);
    }
    return true;
}

std::uint32_t digest_of_file(const Runtime& runtime, const std::string& path) {
    // A checkout on Windows may have changed the ends of its lines.
    std::string text(runtime.vm.function_names.text_of(path));
    std::erase(text, '\r');
    const auto run = std::ranges::find(*runtime.file_runs, path, &Runtime::FileRun::path);
    return digest_of_name(text) ^ (run == runtime.file_runs->end() ? 0 : run->read);
}

std::string name_of_type(lua_State* lua, int index) {
    const HandleHeader* const header = header_at(lua, index);
    return header != nullptr && header->type != nullptr ? header->type->name : luaL_typename(lua, index);
}

int push_field(lua_State* lua, int index, const char* name) {
    index = lua_absindex(lua, index);
    lua_pushstring(lua, name);
    return lua_rawget(lua, index);
}

bool is_task(lua_State* lua, int index) {
    const int top = lua_gettop(lua);
    index = lua_absindex(lua, index);
    const bool found = lua_istable(lua, index) && push_field(lua, index, "thread") == LUA_TTHREAD &&
                       push_field(lua, index, "advance") == LUA_TFUNCTION &&
                       interpreter::is_librarys(lua, -1);
    lua_settop(lua, top);
    return found;
}

std::uint64_t signature_of_job(lua_State* lua, int index) {
    std::uint64_t signature = 0;
    for (const char* const field : {"body", "call", "set", "on_complete"}) {
        push_field(lua, index, field);
        signature += signature_of_value(lua, -1);
        lua_pop(lua, 1);
    }
    return signature;
}

std::uint64_t signature_of_handler(lua_State* lua, const Owner::Handler& handler) {
    handler.function.push(lua);
    const std::uint64_t signature = signature_of_value(lua, -1);
    lua_pop(lua, 1);
    return signature;
}

std::string connector_of(const Owner::Handler& handler) {
    return handler.connector ? handler.connector->group + "." + handler.connector->name : "";
}

void note_connector(lua_State* lua, const Function& connector) {
    // A load can call such a binding again, as it takes only its subject and the handler.
    if (!connector.name.starts_with("on_") || (connector.is_method && savable_type_of(lua, 1).empty())) {
        return;
    }
    Owner::Handler& handler = Vm::of(lua).runtime.owner().handlers.back();
    handler.connector = &connector;
    if (connector.is_method && header_at(lua, 1)->type == &handle_of<Scene>) {
        handler.scene = inside_of(Convert<Scene>::get(lua, 1)).shell();
    } else if (connector.is_method) {
        handler.subject = Ref(lua, 1);
    }
}

void push_subject(lua_State* lua, const Owner::Handler& handler) {
    const auto state = handler.scene.lock();
    if (Scene scene; state) {
        inside_of(scene) = detail::SceneShare(state);
        push(lua, scene);
    } else {
        handler.subject.push(lua);
    }
}

void describe_scripts(Archive& archive, Runtime& runtime) {
    run_for_save(runtime, [&](lua_State* lua) {
        (archive.restoring() ? load_scripts : write_scripts)(archive, runtime, lua);
    });
    SaveNotes::of(archive).concerned.clear();
    SaveNotes::of(archive).messages.clear();
}

void describe_attachment(Archive& archive, Runtime& runtime, Message& message) {
    const auto* const posted = std::any_cast<detail::ScriptMessage>(&message.attachment);
    detail::ScriptMessage own = posted ? *posted : detail::ScriptMessage{};
    if (!detail::transfer_part(archive, "table", posted != nullptr,
                               [&] { archive.field("left_out", own.left_out); })) {
        return;
    }
    if (archive.restoring()) {
        run_for_save(runtime, [&](lua_State* lua) {
            lua_newtable(lua);
            own.table = Ref(lua, -1);
        });
        message.attachment = own;
    }
    SaveNotes::of(archive).messages.push_back(std::any_cast<Ref>(own.table));
}

}  // namespace tethys::script
