// What a snapshot and a hash have of the scripts.

#include "core/transfer.hpp"
#include "engine/engine_state.hpp"
#include "interpreter/inspector.hpp"
#include "script/handle.hpp"
#include "script/runtime.hpp"
#include "script/saving/script_saving.hpp"
#include "script/script_component.hpp"
#include "script/tracks.hpp"

namespace tethys::script {

namespace {

/// With the type and the value of each that has yet to be destroyed.
void for_each_handle(const Vm& vm, const std::function<void(const HandleType&, void*)>& visit) {
    vm.interpreter.for_each_finalized([&](void* userdata, std::size_t size) {
        if (HandleHeader* const header = header_in(userdata, size);
            header != nullptr && header->type != nullptr) {
            visit(*header->type, header + 1);
        }
    });
}

}  // namespace

void Owner::forget_ended_handlers() {
    std::erase_if(handlers, [](const Handler& handler) {
        if (!handler.connected()) {
            handler.function.release();
            handler.subject.release();
        }
        return !handler.connected();
    });
}

void Owner::clear() {
    for (const Handler& handler : handlers) {
        handler.connection->disconnect();
    }
    forget_ended_handlers();
    std::exchange(jobs, {}).release();
}

void Owner::transfer(Archive& archive) {
    archive.keep(object);
    archive.keep(jobs);
    archive.keep(component);
    archive.keep(handlers);
    for (const Handler& handler : handlers) {
        archive.field({}, *handler.connection);
    }
}

void Vm::transfer(Archive& archive) {
    if (archive.restoring()) {
        for_each_handle(*this, [](const HandleType& type, void* value) { type.destroy(value); });
    }
    {
        const auto still = metronome_.hold();
        interpreter.transfer(archive);
    }
    archive.keep(holders);
    for_each_handle(*this, [&](const HandleType& type, void* value) { type.transfer(archive, value); });
    archive.keep(census);
    archive.keep(outside_bytes_);
    archive.keep(halted);

    // A value that something outside the game held, and has let go of since.
    for (int key = 0; key < std::ssize(holders) && archive.restoring(); ++key) {
        if (holders[key].address != nullptr && holders[key].slot.expired() &&
            lua_checkstack(*main_, 2) != 0) {
            luaL_unref(*main_, LUA_REGISTRYINDEX, key);
            holders[key] = {};
        }
    }
}

void Vm::sort_handles_anew() {
    for_each_handle(*this, [](const HandleType& type, void* value) {
        if (type.identify != nullptr) {
            (static_cast<HandleHeader*>(value) - 1)->place.part = type.identify(value).part;
        }
    });
    interpreter::forget_orders(*main_);
}

void Runtime::give_callbacks_to(const Widget& widget) {
    if (callbacks_by_widget_.size() + widget_callbacks.size() > callbacks_by_widget_.capacity()) {
        std::erase_if(callbacks_by_widget_, [](const auto& entry) { return !entry.second.lock(); });
        callbacks_by_widget_.reserve(2 * (callbacks_by_widget_.size() + widget_callbacks.size()));
    }
    for (const Ref::Weak& callback : std::exchange(widget_callbacks, {})) {
        callbacks_by_widget_.emplace_back(widget, callback);
    }
}

void Runtime::forget_ended_handlers() {
    std::erase_if(callbacks_by_widget_, [](const auto& entry) {
        if (!entry.first.exists()) {
            entry.second.lock().release();
        }
        return !entry.first.exists();
    });
    for (const auto& [number, component] : components) {
        component->owner().forget_ended_handlers();
    }
}

void Runtime::offer_to_saves() {
    detail::EngineState& engine = detail::EngineState::of(host.engine());
    engine.objects->describe_attachment = [this](Archive& archive, Message& message) {
        describe_attachment(archive, *this, message);
    };
    engine.objects->finish_turn = [](Component& component, Seconds step) {
        if (auto* const script = dynamic_cast<ScriptComponent*>(&component)) {
            script->finish_turn(step);
        }
    };
    engine.save_keeping.more_marks = [this] {
        std::vector<std::string> marks;
        std::ranges::transform(*file_runs, std::back_inserter(marks), [this](const FileRun& run) {
            return "file " + std::to_string(digest_of_file(*this, run.path));
        });
        return marks;
    };
}

void Runtime::transfer(Archive& archive) {
    if (detail::walk_of(archive).save) {
        describe_scripts(archive, *this);
        return;
    }
    if (detail::walk_of(archive).inspecting()) {
        inspect(archive);
        return;
    }
    vm.transfer(archive);
    scenes.transfer(archive);
    archive.field({}, *main_owner);
    archive.keep(components);
    archive.keep(scripts_);
    file_runs.keep(archive);
    archive.keep(handlers_by_file_);
    archive.keep(callbacks_by_widget_);
    archive.keep(telemetry.overlay);
    archive.keep(was_paused_);
    archive.keep(broken_);
    archive.keep(report_);
}

void Runtime::inspect(Archive& archive) {
    lua_State* const lua = *vm.main();
    interpreter::Inspector inspector(lua, archive, [&](void* userdata, std::size_t size) {
        if (HandleHeader* const header = header_in(userdata, size);
            header != nullptr && header->type != nullptr) {
            detail::inspect_text(archive, "(type)", header->type->name);
            header->type->transfer(archive, header + 1);
        } else if (detail::Track* const track = track_in(userdata, size)) {
            track->transfer(archive);
        }
    });
    // By their objects, as a load may start the scripts in another order.
    inspected_.clear();
    for (const auto& [number, component] : components) {
        inspected_.emplace_back(detail::row_of(component->object()).serial, number, component);
    }
    std::ranges::sort(inspected_);
    for (const auto& [serial, number, component] : inspected_) {
        const detail::FieldGroup script(archive,
                                        detail::walk_of(archive).detailed ? component->address() : "");
        inspector.inspect("self", component->self().key());
        inspector.inspect({}, component->callbacks().key());
        inspector.inspect("(timers and tasks)", component->jobs().key());
        detail::inspect(archive, "(handlers)",
                        std::ranges::count_if(component->owner().handlers, &Owner::Handler::is_hashed));
        for (const Owner::Handler& handler : component->owner().handlers) {
            if (handler.is_hashed()) {
                inspector.inspect("(a handler)", handler.function.key());
            }
        }
    }
    inspector.inspect("_G", LUA_RIDX_GLOBALS);
}

}  // namespace tethys::script
