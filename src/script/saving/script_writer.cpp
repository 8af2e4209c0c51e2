#include <fmt/core.h>

#include "core/transfer.hpp"
#include "script/bindings/types.hpp"
#include "script/saving/code_finder.hpp"
#include "script/saving/handle_saving.hpp"
#include "script/saving/script_saving.hpp"
#include "script/script_component.hpp"

namespace tethys::script {

namespace {

using interpreter::serial_of;
using saved::Kind;

class ScriptWriter {
public:
    ScriptWriter(Archive& archive, Runtime& runtime, lua_State* lua)
        : archive_(archive), runtime_(runtime), lua_(lua), origins_(runtime), finder_(lua) {
        lua_newtable(lua);
        objects_ = lua_gettop(lua);
        push_library(runtime, lua);
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            library_[lua_topointer(lua, -1)].insert(lua_tostring(lua, -2));
        }
    }

    void write() {
        std::ranges::for_each(runtime_.components, [this](const auto& entry) { add_script(*entry.second); });
        for (const Ref& table : notes_.messages) {
            table.push(lua_);
            saved_.messages.push_back(take_value());
        }
        add_files();
        for (std::size_t place = 0; place < saved_.objects.size(); ++place) {
            lua_rawgeti(lua_, objects_, static_cast<lua_Integer>(place) + 1);
            saved::Object object = describe(lua_gettop(lua_), place);
            saved_.objects[place] = std::move(object);
            lua_settop(lua_, objects_);
        }
        std::string bytes;
        detail::ByteWriter{bytes}(saved_);
        archive_.field("values", bytes);
        archive_.field("owners", owners_);
        detail::transfer_each(archive_, "handles", handles_, [this](std::size_t place) {
            lua_rawgeti(lua_, objects_, static_cast<lua_Integer>(place) + 1);
            write_handle(archive_, lua_, -1);
            lua_pop(lua_, 1);
        });
        if (context_.pass == detail::SaveContext::Pass::back_up) {
            notes_.originals = Ref(lua_, objects_);
        }
    }

private:
    /// Pops it. An object is described later.
    saved::Value take_value() {
        saved::Value value;
        if (const int type = lua_type(lua_, -1); type == LUA_TBOOLEAN) {
            value = lua_toboolean(lua_, -1) != 0;
        } else if (type == LUA_TNUMBER) {
            value = lua_isinteger(lua_, -1) != 0 ? saved::Value(std::int64_t{lua_tointeger(lua_, -1)})
                                                 : saved::Value(lua_tonumber(lua_, -1));
        } else if (type == LUA_TSTRING) {
            value = Convert<std::string>::get(lua_, -1);
        } else if (type != LUA_TNIL) {
            const auto [known, is_new] = places_.try_emplace(
                lua_topointer(lua_, -1), static_cast<std::uint32_t>(saved_.objects.size()));
            if (is_new) {
                saved_.objects.emplace_back();
                lua_pushvalue(lua_, -1);
                lua_rawseti(lua_, objects_, std::ssize(saved_.objects));
            }
            value = saved::Reference{known->second};
        }
        lua_pop(lua_, 1);
        return value;
    }

    saved::Value value_of(const Ref& held) {
        held.push(lua_);
        return take_value();
    }

    void warn_of_function(int index, std::string_view text) const {
        if (context_.whole && lua_isfunction(lua_, index)) {
            context_.warn(fmt::format("{}: {}", place_of_function(lua_, index), text));
        }
    }

    void add_script(ScriptComponent& script) {
        owners_.push_back(script.object());
        saved::Script own{script.id(), notes_.concerned.contains(&script), value_of(script.self())};
        if (!own.is_saved) {
            if (const auto* const self = std::get_if<saved::Reference>(&own.self)) {
                unsaved_selves_.insert(self->place);
            }
        } else {
            own.jobs = value_of(script.jobs());
            own.started = script.beginning().started;
            own.properties = script.object().properties();
            for (const Owner::Handler& handler : script.owner().handlers) {
                if (handler.is_hashed()) {
                    own.handlers.push_back(describe_handler(handler));
                }
            }
        }
        saved_.scripts.push_back(std::move(own));
    }

    saved::Handler describe_handler(const Owner::Handler& handler) {
        handler_numbers_.emplace(handler.connection.get(), handler_numbers_.size() + 1);
        handler.function.push(lua_);
        if (handler.connector == nullptr && !handler.from_init) {
            warn_of_function(-1, "a load cannot connect this handler again; do that in on_load");
        }
        saved::Handler own{connector_of(handler), {}, take_value()};
        push_subject(lua_, handler);
        own.subject = take_value();
        return own;
    }

    void add_files() {
        for (const Runtime::FileRun& run : *runtime_.file_runs) {
            saved::File file{run.path, run.module};
            if (std::ranges::count(saved_.files, run.path, &saved::File::path) == 0 &&
                push_value_of_file(runtime_, lua_, file)) {
                file.value = take_value();
                file.digest = digest_of_file(runtime_, run.path);
                file.functions = finder_.functions_of(run.path);
                saved_.files.push_back(std::move(file));
            }
        }
        lua_pushglobaltable(lua_);
        globals_ = lua_topointer(lua_, -1);
        saved_.globals = take_value();
    }

    saved::Object describe(int index, std::size_t place) {
        const auto names = library_.find(lua_topointer(lua_, index));
        if (names != library_.end() && names->first != globals_) {
            saved::Object object{.kind = Kind::library};
            std::ranges::for_each(names->second, [&](const std::string& name) { object.name += name + " "; });
            return object;
        }
        if (is_games_closure(lua_, index)) {
            return describe_function(index);
        }
        if (is_task(lua_, index)) {
            return describe_task(index);
        }
        const bool is_games_table = lua_istable(lua_, index) && (!interpreter::is_librarys(lua_, index) ||
                                                                 lua_topointer(lua_, index) == globals_);
        if (is_games_table && !unsaved_selves_.contains(place)) {
            return describe_table(index);
        }
        if (const std::string_view type = savable_type_of(lua_, index); !type.empty()) {
            handles_.push_back(place);
            return {.kind = Kind::handle, .name = std::string(type), .number = handles_.size() - 1};
        }
        const HandleHeader* const header = header_at(lua_, index);
        if (header != nullptr && header->type == &handle_of<Subscription>) {
            const auto number = handler_numbers_.find(Convert<Subscription>::get(lua_, index).get());
            return {.kind = Kind::subscription,
                    .number = number == handler_numbers_.end() ? 0 : number->second};
        }
        return {.kind = Kind::other, .name = name_of_type(lua_, index)};
    }

    saved::Object begin(Kind kind, int index) const {
        const std::uint64_t serial = serial_of(lua_, index);
        return {kind, origins_.maker_of(serial), serial};
    }

    /// Pops its value.
    saved::Entry take_entry(const saved::Object& owner, std::uint32_t key) {
        const bool as_begun =
            owner.maker != saved::Maker::play && origins_.began_with(lua_, owner.serial, key, -1);
        return {{}, take_value(), as_begun};
    }

    saved::Object describe_table(int index) {
        saved::Object table = begin(Kind::table, index);
        std::unordered_set<std::uint32_t> keys{0};
        for (lua_pushnil(lua_); lua_next(lua_, index) != 0;) {
            const std::uint32_t key = table.maker == saved::Maker::play ? 0 : digest_of_value(lua_, -2);
            keys.insert(key);
            if (lua_topointer(lua_, index) == globals_ && interpreter::is_librarys(lua_, -1)) {
                lua_pop(lua_, 1);
                continue;
            }
            table.entries.push_back(take_entry(table, key));
            lua_pushvalue(lua_, -1);
            table.entries.back().key = take_value();
        }
        if (lua_getmetatable(lua_, index) == 0) {
            lua_pushnil(lua_);
        }
        table.metatable = take_entry(table, 0);
        for (const Mark& mark : origins_.marks_for(table.serial).of(table.serial)) {
            if (!keys.contains(mark.key)) {
                table.lost_keys.push_back(mark.key);
            }
        }
        return table;
    }

    saved::Object describe_function(int index) {
        saved::Object function = begin(Kind::function, index);
        lua_Debug about{};
        lua_pushvalue(lua_, index);
        lua_getinfo(lua_, ">S", &about);
        const auto [known, is_new] = code_places_.try_emplace(
            {about.source, about.linedefined, interpreter::digest_of_code(lua_, index)}, saved_.code.size());
        if (is_new) {
            saved_.code.push_back(finder_.name_of(index));
        }
        function.number = known->second;
        if (saved_.code[known->second].file.empty() && function.maker == saved::Maker::play) {
            warn_of_function(index, "this function is in no file, so a load cannot make it again");
        }
        for (int place = 1; const char* const name = lua_getupvalue(lua_, index, place); ++place) {
            saved::Entry& entry = function.entries.emplace_back(take_entry(function, digest_of_name(name)));
            entry.key = std::string(name);
            entry.variable = variables_
                                 .try_emplace(lua_upvalueid(lua_, index, place),
                                              static_cast<std::uint32_t>(variables_.size() + 1))
                                 .first->second;
        }
        return function;
    }

    saved::Object describe_task(int index) {
        saved::Object task = begin(Kind::task, index);
        task.number = signature_of_job(lua_, index);
        const bool is_over = push_field(lua_, index, "over") != LUA_TNIL;
        task.name = is_over ? "over" : "";
        if (push_field(lua_, index, "body"); !is_over) {
            warn_of_function(
                -1, task.maker == saved::Maker::init
                        ? "a save does not have how far this task has come; timers and tweens are saved"
                        : "a save does not have this task, so a load ends it; timers and tweens are saved");
        }
        push_field(lua_, index, "thread");
        const auto place = static_cast<std::int64_t>(interpreter::digest_of_wait(lua_tothread(lua_, -1)));
        if (push_field(lua_, index, "track") != LUA_TNIL) {
            task.entries.push_back({place, take_value()});
        }
        return task;
    }

    Archive& archive_;
    Runtime& runtime_;
    lua_State* lua_;
    detail::SaveContext& context_ = *detail::walk_of(archive_).save;
    SaveNotes& notes_ = SaveNotes::of(archive_);
    Origins origins_;
    CodeFinder finder_;
    saved::Scripts saved_;
    /// The index of a list of the objects.
    int objects_ = 0;
    const void* globals_ = nullptr;
    std::unordered_map<const void*, std::set<std::string>> library_;
    std::unordered_map<const void*, std::uint32_t> places_;
    std::unordered_map<const void*, std::uint32_t> variables_;
    std::map<std::tuple<const char*, int, std::uint64_t>, std::size_t> code_places_;
    std::unordered_map<const Connection*, std::uint64_t> handler_numbers_;
    std::set<std::size_t> unsaved_selves_;
    std::vector<GameObject> owners_;
    /// The places of the objects that are handles.
    std::vector<std::size_t> handles_;
};

}  // namespace

void write_scripts(Archive& archive, Runtime& runtime, lua_State* lua) {
    if (!SaveNotes::of(archive).concerned.empty()) {
        ScriptWriter(archive, runtime, lua).write();
    }
}

}  // namespace tethys::script
