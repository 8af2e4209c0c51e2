#include <fmt/core.h>

#include "core/save_tree.hpp"
#include "script/bindings/types.hpp"
#include "script/saving/handle_saving.hpp"
#include "script/saving/value_loader.hpp"
#include "script/script_component.hpp"

namespace tethys::script {

namespace {

using Pass = detail::SaveContext::Pass;
using saved::Kind;

/// The value of the entry with that name. Nil if there is none.
saved::Value field_of(const saved::Object& table, std::string_view name) {
    const auto found = std::ranges::find_if(table.entries, [&](const saved::Entry& entry) {
        const auto* const key = std::get_if<std::string>(&entry.key);
        return key != nullptr && *key == name;
    });
    return found == table.entries.end() ? saved::Value() : found->value;
}

/// Gives the scripts their state, their timers and their handlers.
class ScriptLoader {
public:
    ScriptLoader(Archive& archive, Runtime& runtime, lua_State* lua, const saved::Scripts& records)
        : archive_(archive),
          runtime_(runtime),
          lua_(lua),
          records_(records),
          values_(runtime, lua, records, {is_patched(), context_.whole, is_undoing()}) {}

    void load() {
        find_scripts();
        pair_roots();
        make_handles_and_tasks();
        values_.apply([this](const std::string& text) { context_.warn(text); });
        for (Instance& one : context_.pass == Pass::early ? std::span<Instance>() : instances_) {
            if (one.is_loaded) {
                settle_jobs(one);
                connect_handlers(one);
                one.live->follow_load(lua_,
                                      is_undoing() ? one.live->object().properties() : one.saved->properties);
            }
        }
        runtime_.vm.sort_handles_anew();
    }

private:
    struct Instance {
        const saved::Script* saved;
        /// Null if the game lacks it.
        ScriptComponent* live = nullptr;
        bool is_loaded = false;
        /// For each saved handler.
        std::vector<Subscription> connections{};
        std::vector<std::optional<Owner::Handler>> counterparts{};
        /// The handlers that stand for none, and the jobs that a patch has added.
        std::vector<Owner::Handler> other_handlers{};
        std::vector<Ref> new_jobs{};
    };

    bool is_undoing() const { return context_.pass == Pass::undo; }

    bool is_patched() const { return !is_undoing() && !context_.has_same_scripts; }

    /// Whether the `init` of a patch has added the job or the handler that has this signature.
    bool is_added(const Instance& one, std::uint64_t signature) const {
        return !is_undoing() && one.live->beginning().started.size() > one.saved->started.size() &&
               (is_patched() || one.live->object().properties() != one.saved->properties) &&
               std::ranges::count(one.saved->started, signature) == 0;
    }

    void find_scripts() {
        std::vector<GameObject> owners;
        archive_.field("owners", owners);
        detail::ByteReader::require(owners.size() == records_.scripts.size());
        std::map<std::pair<std::uint32_t, std::string_view>, ScriptComponent*> live;
        for (const auto& [number, script] : runtime_.components) {
            live[{inside_of(script->object()).id.generation, script->id()}] = script;
        }
        for (std::size_t place = 0; place < owners.size(); ++place) {
            Instance& one = instances_.emplace_back(Instance{&records_.scripts[place]});
            if (auto found = live.extract({inside_of(owners[place]).id.generation, one.saved->component});
                found && inside_of(owners[place]) == inside_of(found.mapped()->object())) {
                one.live = found.mapped();
                one.is_loaded =
                    one.saved->is_saved && notes_.concerned.contains(one.live) && one.live->self();
            }
            one.counterparts.resize(one.saved->handlers.size());
            std::generate_n(std::back_inserter(one.connections), one.saved->handlers.size(),
                            std::make_shared<Connection>);
        }
    }

    void pair_roots() {
        for (std::size_t place = 0; place < std::min(notes_.messages.size(), records_.messages.size());
             ++place) {
            notes_.messages[place].push(lua_);
            values_.pair(records_.messages[place]);
        }
        if (is_undoing()) {
            pair_with_originals();
        }
        for (const Instance& one : instances_) {
            if (one.live != nullptr) {
                one.live->self().push(lua_);
                values_.pair(one.saved->self, !one.is_loaded);
                one.live->jobs().push(lua_);
                values_.pair_job_list(one.saved->jobs, !one.is_loaded || context_.pass == Pass::early);
            }
        }
        lua_pushglobaltable(lua_);
        values_.pair(records_.globals);
        for (const saved::File& file : records_.files) {
            if (push_value_of_file(runtime_, lua_, file)) {
                values_.pair(file.value);
            }
        }
        values_.pair_the_rest();
        for (Instance& one : instances_) {
            if (one.live != nullptr && one.saved->is_saved) {
                pair_jobs(one);
            }
        }
        values_.pair_the_rest();
    }

    void pair_with_originals() {
        notes_.originals.push(lua_);
        for (std::uint32_t place = 0; place < records_.objects.size(); ++place) {
            lua_rawgeti(lua_, -1, lua_Integer{place} + 1);
            records_.objects[place].kind <= Kind::function ? values_.pair(saved::Reference{place})
                                                           : values_.give(place);
        }
        lua_pop(lua_, 1);
    }

    /// A timer is made anew. But a task can only go on, and a function of `init` may share variables with a
    /// widget's.
    void pair_jobs(Instance& one) {
        const saved::Object* const list = values_.object_of(one.saved->jobs);
        std::vector<Ref> live = one.live->jobs_of_init(lua_);
        std::erase_if(live, [&](const Ref& job) {
            job.push(lua_);
            const bool is_new = is_added(one, signature_of_job(lua_, -1));
            lua_pop(lua_, 1);
            one.new_jobs.resize(one.new_jobs.size() + (is_new ? 1 : 0), job);
            return is_new;
        });
        for (const bool or_changed : {false, true}) {
            for (const saved::Entry& entry : list != nullptr && one.is_loaded
                                                 ? std::span(list->entries)
                                                 : std::span<const saved::Entry>()) {
                const saved::Object* const job = values_.object_of(entry.value);
                if (job != nullptr && job->maker == saved::Maker::init) {
                    const auto found = std::ranges::find_if(
                        live, [&](const Ref& other) { return pair_job(entry.value, other, or_changed); });
                    live.erase(found, found == live.end() ? found : found + 1);
                }
            }
        }
    }

    bool pair_job(const saved::Value& value, const Ref& live, bool or_changed) {
        const saved::Object& job = *values_.object_of(value);
        const int top = lua_gettop(lua_);
        live.push(lua_);
        bool is_paired = false;
        if (job.kind == Kind::task && !values_.is_given(value) && is_task(lua_, -1) &&
            (or_changed || signature_of_job(lua_, -1) == job.number)) {
            values_.pair(value);
            is_paired = values_.is_given(value);
        }
        for (const char* const name : {"call", "set", "on_complete"}) {
            if (job.kind == Kind::table) {
                push_field(lua_, top + 1, name);
                is_paired = values_.pair_function(field_of(job, name), or_changed) || is_paired;
            }
        }
        lua_settop(lua_, top);
        return is_paired;
    }

    /// One stands for another if it hears the same event of the same thing.
    void pair_handlers(Instance& one) {
        one.live->owner().forget_ended_handlers();
        std::vector<Owner::Handler>& others = one.other_handlers = one.live->owner().handlers;
        std::multimap<std::pair<std::string, const void*>, std::size_t> by_event;
        for (std::size_t place = 0; place < others.size(); ++place) {
            push_subject(lua_, others[place]);
            if (others[place].is_hashed() &&
                !(others[place].from_init && is_added(one, signature_of_handler(lua_, others[place])))) {
                by_event.emplace(std::pair(connector_of(others[place]), lua_topointer(lua_, -1)), place);
            }
            lua_pop(lua_, 1);
        }
        // First those whose functions are the same, as a patch may have removed one from between them.
        for (const bool or_changed : {false, true}) {
            for (std::size_t place = 0; place < one.counterparts.size(); ++place) {
                const saved::Handler& saved = one.saved->handlers[place];
                values_.push(saved.subject);
                const auto [first, last] = by_event.equal_range({saved.connector, lua_topointer(lua_, -1)});
                lua_pop(lua_, 1);
                const auto found =
                    one.counterparts[place] ? last : std::find_if(first, last, [&](const auto& entry) {
                        others[entry.second].function.push(lua_);
                        return values_.pair_function(saved.function, or_changed) || or_changed;
                    });
                if (found != last) {
                    one.connections[place] =
                        one.counterparts[place].emplace(std::exchange(others[found->second], {})).connection;
                    by_event.erase(found);
                }
            }
        }
        std::erase_if(others, [](const Owner::Handler& handler) { return !handler.connection; });
    }

    void make_handles_and_tasks() {
        std::vector<detail::SaveNode> handles;
        for (const detail::SaveNode& entry : detail::reader_of(archive_).group()["handles"]) {
            handles.resize(handles.size() + (entry.is_item() ? 1 : 0), entry);
        }
        for_each_open(Kind::handle, [&](const saved::Object& object) {
            detail::ByteReader::require(object.number < handles.size());
            detail::reader_of(archive_).read_group(
                handles[static_cast<std::size_t>(object.number)],
                [&](Archive& archive) { push_loaded_handle(archive, lua_, object.name); });
        });
        std::vector<Subscription> connections{std::make_shared<Connection>()};
        for (Instance& one : instances_) {
            if (one.is_loaded) {
                pair_handlers(one);
            }
            std::ranges::copy(one.connections, std::back_inserter(connections));
        }
        values_.pair_the_rest();
        for_each_open(Kind::subscription, [&](const saved::Object& object) {
            detail::ByteReader::require(object.number < connections.size());
            push(lua_, connections[static_cast<std::size_t>(object.number)]);
        });
        for (std::uint32_t place = 0; place < records_.objects.size() && context_.pass == Pass::load;
             ++place) {
            restore_wait(saved::Reference{place});
        }
        for_each_open(Kind::other, [this](const saved::Object& object) {
            if (object.name == "thread" || object.name == "function") {
                context_.warn(
                    "a save has no coroutine, and no iterator such as gmatch gives; what held one is nil "
                    "after the load");
            }
            lua_pushnil(lua_);
        });
        for_each_open(Kind::task, [this](const saved::Object& object) {
            runtime_.push_helper(lua_, "ended_job");
            lua_pushboolean(lua_, object.name.empty() ? 0 : 1);
            lua_call(lua_, 1, 1);
        });
    }

    /// `push_value` pushes what each of that kind is to be, unless it has something.
    void for_each_open(Kind kind, const std::function<void(const saved::Object&)>& push_value) {
        for (std::uint32_t place = 0; place < records_.objects.size(); ++place) {
            if (records_.objects[place].kind == kind && !values_.is_given(saved::Reference{place})) {
                push_value(records_.objects[place]);
                values_.give(place);
            }
        }
    }

    /// A task that waits where the saved one did has as long left.
    void restore_wait(const saved::Value& value) {
        const saved::Object& task = *values_.object_of(value);
        if (task.kind != Kind::task || task.entries.empty() || !values_.is_given(value)) {
            return;
        }
        const int top = lua_gettop(lua_);
        values_.push(value);
        push_field(lua_, -1, "thread");
        const auto* const place = std::get_if<std::int64_t>(&task.entries[0].key);
        if (place != nullptr &&
            *place == static_cast<std::int64_t>(interpreter::digest_of_wait(lua_tothread(lua_, -1))) &&
            values_.push(task.entries[0].value) && savable_type_of(lua_, -1) == "Track") {
            lua_setfield(lua_, top + 1, "track");
        }
        lua_settop(lua_, top);
    }

    void settle_jobs(const Instance& one) {
        runtime_.push_helper(lua_, "settle_jobs");
        one.live->jobs().push(lua_);
        values_.push(one.saved->jobs);
        std::ranges::for_each(one.new_jobs, [this](const Ref& job) {
            luaL_checkstack(lua_, 1, nullptr);
            job.push(lua_);
        });
        lua_call(lua_, 2 + static_cast<int>(one.new_jobs.size()), 1);
        one.live->owner().jobs = lua_isnil(lua_, -1) ? Ref() : Ref(lua_, -1);
        lua_pop(lua_, 1);
    }

    /// Nothing if it cannot be connected, as when a patch has removed what it was for.
    std::optional<Owner::Handler> connect(const Instance& one, const saved::Handler& saved,
                                          const Subscription& connection) {
        const std::size_t dot = saved.connector.find('.');
        const Function* const connector = Api::get().find(saved.connector.substr(0, dot),
                                                          std::string_view(saved.connector).substr(dot + 1));
        if (connector == nullptr || !connector->name.starts_with("on_")) {
            return std::nullopt;
        }
        const int top = lua_gettop(lua_);
        push_binding(lua_, *connector);
        if (connector->is_method) {
            values_.push(saved.subject);
        }
        values_.push(saved.function);
        std::vector<Owner::Handler>& all = one.live->owner().handlers;
        const std::shared_ptr<Owner> outer = std::exchange(runtime_.vm.owner, one.live->shared_owner());
        const bool is_connected = lua_pcall(lua_, lua_gettop(lua_) - top - 1, 0, 0) == LUA_OK && !all.empty();
        runtime_.vm.owner = outer;
        lua_settop(lua_, top);
        if (!is_connected) {
            return std::nullopt;
        }
        Owner::Handler made = std::exchange(all, {}).back();
        *connection = std::move(*made.connection);
        made.connection = connection;
        return made;
    }

    void connect_handlers(Instance& one) {
        std::vector<Owner::Handler> all;
        one.live->owner().handlers.clear();
        for (std::size_t place = 0; place < one.counterparts.size(); ++place) {
            const saved::Handler& saved = one.saved->handlers[place];
            const std::optional<Owner::Handler> handler = one.counterparts[place]
                                                              ? one.counterparts[place]
                                                              : connect(one, saved, one.connections[place]);
            if (values_.push(saved.function);
                handler && handler->function && lua_isfunction(lua_, -1) && handler->connector != nullptr) {
                handler->function.replace_with_top(lua_);
            } else {
                lua_pop(lua_, 1);
            }
            all.resize(all.size() + (handler ? 1 : 0), handler.value_or(Owner::Handler{}));
        }
        for (const Owner::Handler& other : one.other_handlers) {
            if (other.connector != nullptr && other.is_hashed() &&
                !(other.from_init && is_added(one, signature_of_handler(lua_, other)))) {
                other.connection->disconnect();
            }
            all.push_back(other);
        }
        one.live->owner().handlers = std::move(all);
    }

    Archive& archive_;
    Runtime& runtime_;
    lua_State* lua_;
    const saved::Scripts& records_;
    detail::SaveContext& context_ = *detail::walk_of(archive_).save;
    SaveNotes& notes_ = SaveNotes::of(archive_);
    ValueLoader values_;
    std::vector<Instance> instances_;
};

/// What they make must be there to be paired.
void run_missing_files(Runtime& runtime, lua_State* lua, const saved::Scripts& records) {
    for (const saved::File& file : records.files) {
        if (std::ranges::count(*runtime.file_runs, file.path, &Runtime::FileRun::path) == 0) {
            runtime.push_helper(lua, "run_if_there");
            push(lua, file.path);
            push(lua, file.module);
            lua_call(lua, 2, 1);
            if (lua_toboolean(lua, -1) != 0) {
                runtime.script(file.path);
            }
            lua_pop(lua, 1);
        }
    }
}

}  // namespace

void load_scripts(Archive& archive, Runtime& runtime, lua_State* lua) {
    detail::SaveContext& context = *detail::walk_of(archive).save;
    std::string bytes;
    archive.field("values", bytes);
    if (bytes.empty()) {
        return;
    }
    const auto records = detail::ByteReader(bytes).read<saved::Scripts>();
    if (context.pass != Pass::prepare) {
        ScriptLoader(archive, runtime, lua, records).load();
        return;
    }
    if (runtime.is_running_a_file()) {
        throw Error(ErrorCode::invalid_state,
                    "cannot be loaded by the code of a file outside its functions: do that in init");
    }
    run_missing_files(runtime, lua, records);
    context.has_same_scripts = std::ranges::all_of(records.files, [&](const saved::File& file) {
        return digest_of_file(runtime, file.path) == file.digest;
    });
}

}  // namespace tethys::script
