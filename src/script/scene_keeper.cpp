#include "script/scene_keeper.hpp"

#include <algorithm>

#include "scene/scene_state.hpp"
#include "script/bindings/types.hpp"

namespace tethys::script {
namespace {

using detail::state_of;

int copies_of(const Scene& scene) { return state_of(scene).shares; }

/// Whether its two copies are the keeper's and its handle's.
bool only_lua_has(lua_State* lua, const Scene& scene) {
    if (copies_of(scene) != 2) {
        return false;
    }
    // If it has no handle, this makes one, and with it a third copy.
    push(lua, scene);
    lua_pop(lua, 1);
    return copies_of(scene) == 2;
}

/// Moves functions from the registry, where they keep all that they mention alive, to a table that lives only
/// as long as their scene's handle does. Gives their `Ref`s.
std::vector<Ref> hang_on_handle(lua_State* lua, int anchors, const Scene& scene,
                                const std::vector<Ref::Weak>& handlers) {
    std::vector<Ref> moved;
    push(lua, scene);
    lua_newtable(lua);
    for (const Ref::Weak& weak : handlers) {
        if (const Ref function = weak.lock()) {
            moved.push_back(function);
            function.push(lua);
            lua_rawseti(lua, -2, std::ssize(moved));
            lua_pushboolean(lua, 0);
            function.replace_with_top(lua);
        }
    }
    lua_rawset(lua, anchors);
    return moved;
}

void take_off_handle(lua_State* lua, int anchors, const Scene& scene, const std::vector<Ref>& moved) {
    push(lua, scene);
    lua_rawget(lua, anchors);
    for (lua_Integer place = 0; const Ref& function : moved) {
        lua_rawgeti(lua, -1, ++place);
        function.replace_with_top(lua);
    }
    lua_pop(lua, 1);
}

int push_table_with_weak_keys(lua_State* lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    return lua_gettop(lua);
}

/// Runs the collector without letting it destroy any handle, and gives the scenes whose handles it would
/// have.
std::vector<const void*> probe_for_scenes(lua_State* lua) {
    std::vector<const void*> unreachable;
    Vm::of(lua).spare_handle = [&](lua_State* inner) {
        if (header_at(inner, 1)->type == &handle_of<Scene>) {
            unreachable.push_back(&state_of(Convert<Scene>::get(inner, 1)));
        }
    };
    lua_gc(lua, LUA_GCCOLLECT);
    Vm::of(lua).spare_handle = nullptr;
    return unreachable;
}

}  // namespace

void SceneKeeper::hold(const Scene& scene) {
    if (!held_.contains(&state_of(scene))) {
        held_.emplace(&state_of(scene), Held{scene, ++count_});
        changed_ = true;
    }
}

void SceneKeeper::note_handler(const void* scene, const Ref& function) {
    const auto found = held_.find(scene);
    if (found == held_.end()) {
        return;
    }
    std::vector<Ref::Weak>& handlers = found->second.handlers;
    if (handlers.size() == handlers.capacity()) {
        std::erase_if(handlers, [](const Ref::Weak& weak) { return !weak.lock(); });
        handlers.reserve(2 * handlers.size() + 1);
    }
    handlers.emplace_back(function);
}

std::vector<SceneKeeper::Held*> SceneKeeper::find_self_held(lua_State* lua) {
    // A cycle of the collector that began by itself would take the functions with it.
    const bool was_running = lua_gc(lua, LUA_GCISRUNNING) == 1;
    lua_gc(lua, LUA_GCSTOP);
    const int anchors = push_table_with_weak_keys(lua);
    std::map<const void*, std::vector<Ref>> suspects;
    for (const auto& [state, held] : held_) {
        if (!held.handlers.empty() && only_lua_has(lua, held.scene)) {
            suspects[state] = hang_on_handle(lua, anchors, held.scene, held.handlers);
        }
    }

    std::vector<Held*> self_held;
    for (const void* const state : suspects.empty() ? std::vector<const void*>() : probe_for_scenes(lua)) {
        if (const auto found = held_.find(state);
            found != held_.end() && copies_of(found->second.scene) == 2) {
            self_held.push_back(&found->second);
        }
    }
    for (const auto& [state, moved] : suspects) {
        take_off_handle(lua, anchors, held_.at(state).scene, moved);
    }
    lua_pop(lua, 1);
    if (was_running) {
        lua_gc(lua, LUA_GCRESTART);
    }
    return self_held;
}

std::vector<Scene> SceneKeeper::take_unused(lua_State* lua) {
    changed_ = false;
    lua_gc(lua, LUA_GCCOLLECT);
    std::vector<Held*> unused = find_self_held(lua);
    for (auto& [state, held] : held_) {
        if (copies_of(held.scene) == 1) {
            unused.push_back(&held);
        }
    }
    std::ranges::sort(unused, {}, &Held::number);
    std::vector<Scene> scenes;
    for (const Held* const held : unused) {
        held_.erase(&state_of(scenes.emplace_back(held->scene)));
    }
    return scenes;
}

void SceneKeeper::transfer(Archive& archive) {
    std::vector<Held> all;
    std::ranges::transform(held_, std::back_inserter(all), [](const auto& entry) { return entry.second; });
    archive.field({}, all);
    archive.keep(count_);
    archive.keep(changed_);
    if (archive.restoring()) {
        held_.clear();
        std::ranges::for_each(all, [this](const Held& held) { held_.emplace(&state_of(held.scene), held); });
    }
}

void SceneKeeper::Held::transfer(Archive& archive) {
    archive.field({}, scene);
    archive.keep(number);
    archive.keep(handlers);
}

void end_scene(const Scene& scene) { state_of(scene).dispose(); }

}  // namespace tethys::script
