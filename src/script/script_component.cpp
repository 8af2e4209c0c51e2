#include "script/script_component.hpp"

#include "engine/engine_state.hpp"
#include "objects/script_message.hpp"
#include "script/bindings/canvas.hpp"
#include "script/bindings/types.hpp"
#include "script/saving/script_saving.hpp"

namespace tethys::script {
namespace {

struct InputEvent {
    bool pressed = false;
    bool repeated = false;
    bool released = false;
};

Nanoseconds real_time_of(const Runtime& runtime) {
    return detail::EngineState::of(runtime.host.engine()).real_time;
}

}  // namespace

TETHYS_RESULT(InputEvent, FIELD(pressed), FIELD(repeated), FIELD(released))

std::unique_ptr<Component> make_script_component(Runtime& runtime, const std::string& path,
                                                 std::shared_ptr<Owner> owner) {
    return std::make_unique<ScriptComponent>(runtime, path, std::move(owner));
}

ScriptComponent::ScriptComponent(Runtime& runtime, const std::string& path, std::shared_ptr<Owner> owner)
    : runtime_(runtime), owner_(std::move(owner)) {
    std::tie(path_, callbacks_) = runtime.script(path);
}

bool ScriptComponent::defines(lua_State* lua, const char* name) const {
    callbacks_.push(lua);
    lua_pushstring(lua, name);
    return lua_istable(lua, -2) && lua_rawget(lua, -2) != LUA_TNIL;
}

template <class... Arguments>
bool ScriptComponent::call(lua_State* lua, const char* name, const Arguments&... arguments) {
    luaL_checkstack(lua, 8, nullptr);
    if (!defines(lua, name)) {
        return false;
    }
    if (!lua_isfunction(lua, -1)) {
        throw Error(ErrorCode::script, {path_},
                    std::string(name) + " is the name of a callback, so it must be a function");
    }
    self_.push(lua);
    (push(lua, arguments), ...);
    lua_call(lua, 1 + sizeof...(arguments), 1);
    return lua_toboolean(lua, -1) != 0;
}

/// Only those that are new or have changed, so that the rest stay as the script has left them.
void ScriptComponent::take_properties(lua_State* lua) {
    std::vector<std::pair<std::string, Property>> changed;
    for (const auto& entry : object().properties().entries()) {
        if (const Property* const old = properties_.find(entry.first);
            old == nullptr || *old != entry.second) {
            changed.push_back(entry);
        }
    }
    const Properties before = std::exchange(properties_, object().properties());
    self_.push(lua);
    for (const auto& [name, value] : before.entries()) {
        if (!properties_.find(name)) {
            push(lua, name);
            lua_pushnil(lua);
            lua_rawset(lua, -3);
        }
    }
    // A map gives only names, so the other keys never change.
    push(lua, before.unnamed_entries().empty() ? Properties(std::move(changed), properties_.unnamed_entries())
                                               : Properties(std::move(changed)));
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -5);
    }
    push(lua, object());
    lua_setfield(lua, -3, "object");
    lua_pop(lua, 2);
}

void ScriptComponent::follow_callbacks(lua_State* lua) {
    luaL_checkstack(lua, 10, nullptr);
    has_update_ = defines(lua, "update");
    has_fixed_update_ = defines(lua, "fixed_update");
    if (defines(lua, "on_input") && !std::exchange(hears_input_, true)) {
        acquire_input_focus();
    }
    if (object().id() == "@render") {
        runtime_.host.surface().set_render_script(defines(lua, "render")
                                                      ? [this](Canvas& canvas) { render(canvas); }
                                                      : std::function<void(Canvas&)>());
    }
}

void ScriptComponent::init() {
    owner_->object = object();
    owner_->component = this;
    number_ = runtime_.vm.interpreter.next_serial();
    runtime_.components[number_] = this;
    last_update_ = real_time_of(runtime_);
    run_init();
}

void ScriptComponent::run_init() {
    ready_ = runtime_.vm.enter(owner_, [this](lua_State* lua) {
        lua_newtable(lua);
        self_ = Ref(lua, -1);
        properties_ = {};
        beginning_.reset();
        take_properties(lua);
        follow_callbacks(lua);
        call(lua, "init");
        note_beginning(lua);
    });
}

void ScriptComponent::note_beginning(lua_State* lua) {
    if (beginning_ || !self_) {
        return;
    }
    Beginning made;
    const int top = lua_gettop(lua);
    self_.push(lua);
    Marking marking(lua, interpreter::serial_of(lua, -1), false);
    marking.add_root(-1);
    owner_->jobs.push(lua);
    for (lua_Integer place = 1; owner_->jobs && lua_rawgeti(lua, top + 2, place) == LUA_TTABLE;
         lua_pop(lua, 1), ++place) {
        marking.add_root(-1);
        made.started.push_back(signature_of_job(lua, -1));
    }
    for (Owner::Handler& handler : owner_->handlers) {
        handler.from_init = true;
        made.started.push_back(signature_of_handler(lua, handler));
        handler.function.push(lua);
        marking.add_root(-1);
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
    made.marks = std::move(marking.marks);
    beginning_ = std::make_shared<const Beginning>(std::move(made));
}

const ScriptComponent::Beginning& ScriptComponent::beginning() {
    static const Beginning none;
    note_beginning(*runtime_.vm.main());
    return beginning_ ? *beginning_ : none;
}

std::vector<Ref> ScriptComponent::jobs_of_init(lua_State* lua) {
    std::vector<Ref> found;
    const int top = lua_gettop(lua);
    owner_->jobs.push(lua);
    for (lua_Integer place = 1; owner_->jobs && lua_rawgeti(lua, top + 1, place) == LUA_TTABLE;
         lua_pop(lua, 1), ++place) {
        if (std::ranges::count(beginning().marks, interpreter::serial_of(lua, -1), &Mark::owner) > 0) {
            found.emplace_back(lua, -1);
        }
    }
    lua_settop(lua, top);
    return found;
}

void ScriptComponent::follow_load(lua_State* lua, const Properties& saved) {
    properties_ = object().properties();
    if (properties_ == saved) {
        return;
    }
    // A field that play has left as its property had it follows a patch of that.
    runtime_.push_helper(lua, "follow_properties");
    self_.push(lua);
    push(lua, saved);
    push(lua, properties_);
    lua_call(lua, 3, 0);
}

void ScriptComponent::on_load(int version) {
    runtime_.vm.enter(owner_, [&](lua_State* lua) { call(lua, "on_load", version); });
}

void ScriptComponent::finish_turn(Seconds step) {
    runtime_.vm.enter(owner_, [&](lua_State* lua) {
        owner_->jobs.push(lua);
        if (owner_->jobs && push_field(lua, -1, "at") != LUA_TNIL && advance_jobs(lua, step, false, true) &&
            object().exists()) {
            call(lua, "fixed_update", step);
        }
    });
}

void ScriptComponent::after_reload(bool its_code_changed) {
    if (!object().exists()) {
        return;
    }
    if (!ready_) {
        owner_->clear();
        run_init();
    } else if (its_code_changed) {
        on_reload();
    }
}

void ScriptComponent::on_reload() {
    runtime_.vm.enter(owner_, [this](lua_State* lua) {
        take_properties(lua);
        follow_callbacks(lua);
        call(lua, "on_reload");
    });
}

bool ScriptComponent::advance_jobs(lua_State* lua, Seconds time, bool real_time, bool resumes) const {
    runtime_.push_helper(lua, "advance");
    owner_->jobs.push(lua);
    if (lua_rawlen(lua, -1) > 0) {
        push(lua, time);
        push(lua, real_time);
        push(lua, resumes);
        lua_call(lua, 4, 0);
        return !detail::EngineState::of(runtime_.host.engine()).cycle_abandoned;
    }
    return true;
}

void ScriptComponent::fixed_update(Seconds step) {
    if (ready_ && (has_fixed_update_ || owner_->jobs)) {
        runtime_.vm.enter(owner_, [&](lua_State* lua) {
            if (advance_jobs(lua, step, false) && object().exists()) {
                call(lua, "fixed_update", step);
            }
        });
    }
}

void ScriptComponent::update(Seconds elapsed) {
    const Nanoseconds real = real_time_of(runtime_) - std::exchange(last_update_, real_time_of(runtime_));
    if (ready_ && (has_update_ || owner_->jobs)) {
        runtime_.vm.enter(owner_, [&](lua_State* lua) {
            if (advance_jobs(lua, real, true) && object().exists()) {
                call(lua, "update", elapsed);
            }
        });
    }
}

void ScriptComponent::on_message(const Message& message) {
    if (message.id == "acquire_input_focus" || message.id == "release_input_focus") {
        message.id.starts_with('a') ? acquire_input_focus() : release_input_focus();
        return;
    }
    runtime_.vm.enter(owner_, [&](lua_State* lua) {
        const auto* const posted = std::any_cast<detail::ScriptMessage>(&message.attachment);
        posted ? std::any_cast<const Ref&>(posted->table).push(lua) : push(lua, message.data);
        const OnStack table{lua_gettop(lua)};
        const std::optional<std::string_view> sender =
            message.sender.empty() ? std::nullopt : std::optional<std::string_view>(message.sender);
        call(lua, "on_message", message.id, table, sender);
        if (owner_->jobs && object().exists()) {
            runtime_.push_helper(lua, "deliver");
            push(lua, owner_->jobs);
            push(lua, message.id);
            push(lua, table);
            push(lua, sender);
            lua_call(lua, 4, 0);
        }
    });
}

bool ScriptComponent::on_input(const ActionEvent& event) {
    bool consumed = false;
    runtime_.vm.enter(owner_, [&](lua_State* lua) {
        using enum KeyAction;
        consumed =
            call(lua, "on_input", event.name,
                 InputEvent{event.action == pressed, event.action == repeated, event.action == released});
    });
    return consumed;
}

void ScriptComponent::render(Canvas& canvas) {
    const bool drawn = runtime_.vm.enter(owner_, [&](lua_State* lua) {
        lend_canvas(canvas, [&](const CanvasRef& lent) { call(lua, "render", lent); });
    });
    if (!drawn && runtime_.host.surface().views().size() > 0) {
        runtime_.host.view().draw(runtime_.host.scene(), canvas);
    }
}

/// The runtime has its values, in Lua's heap.
void ScriptComponent::transfer(Archive& archive) {
    if (detail::walk_of(archive).purpose == detail::Walk::Purpose::release) {
        self_.release();
        return;
    }
    if (detail::walk_of(archive).save) {
        SaveNotes::of(archive).concerned.insert(this);
        return;
    }
    archive.field({}, *owner_);
    archive.keep(beginning_);
    archive.keep(callbacks_);
    archive.keep(self_);
    archive.keep(properties_);
    archive.keep(number_);
    archive.keep(last_update_);
    archive.keep(ready_);
    archive.keep(hears_input_);
    archive.keep(has_update_);
    archive.keep(has_fixed_update_);
}

void ScriptComponent::final() {
    const auto end = [](ScriptComponent* self) {
        self->runtime_.components.erase(self->number_);
        self->owner_->component = nullptr;
        self->owner_->clear();
    };
    const std::unique_ptr<ScriptComponent, decltype(end)> ending(this);
    if (object().id() == "@render") {
        runtime_.host.surface().set_render_script({});
    }
    runtime_.vm.enter(owner_, [this](lua_State* lua) {
        if (ready_) {
            call(lua, "final");
        }
        // For tasks of other scripts that wait for one of its jobs.
        if (owner_->jobs) {
            owner_->jobs.push(lua);
            push(lua, true);
            lua_setfield(lua, -2, "over");
        }
    });
}

}  // namespace tethys::script
