#include "objects/object_world.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/first_failure.hpp"
#include "core/sorting.hpp"

namespace tethys {
namespace detail {

ObjectWorld::ObjectWorld(Log& engine_log, Input& engine_input) : log(engine_log), input(engine_input) {
    component_types.edit().emplace("factory", make_factory);
    add_collection("main", std::nullopt);
}

CollectionRow* ObjectWorld::find(std::string_view name) const {
    const auto found = collections_by_name_.find(name);
    return found == collections_by_name_.end() ? nullptr : found->second;
}

ObjectRow* ObjectWorld::find(const CollectionRow& collection, std::string_view id) {
    const auto& by_id = indexes_of(collection).by_id;
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : &object_rows[found->second];
}

CollectionRow* ObjectWorld::keeper_of(const Scene& scene) const {
    const auto first = collections_by_scene_.lower_bound({inside_of(scene).shell().get(), 0});
    return first != collections_by_scene_.end() && first->second->own_scene == scene ? first->second
                                                                                     : nullptr;
}

double ObjectWorld::speed_of(const Scene& scene) const {
    const CollectionRow* const keeper = keeper_of(scene);
    return keeper ? keeper->speed() : 1.0;
}

/// By index, as a call may add to any list. What it adds waits for the next pass.
template <class Call>
void ObjectWorld::for_each_enabled_collection(const Turn* after, const Call& call) {
    turn_ = after ? *after : Turn{serials};
    for (const auto& collection : collections) {
        indexes_of(*collection).roster.admit_newcomers();
    }
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t place = 0; place < collections.size(); ++place) {
        if (collections[place]->enabled &&
            (after == nullptr || collections[place]->number >= after->collection)) {
            call(*collections[place]);
        }
    }
}

template <class Call>
void ObjectWorld::for_each_component_in(const CollectionRow& collection, const Turn* after,
                                        const Call& call) {
    // One that is disabled meanwhile finishes the object that is under way.
    const ObjectRow* under_way = nullptr;
    turn_.collection = collection.number;
    indexes_of(collection).roster.for_each([&](const Roster::Entry& entry) {
        if (after != nullptr && (entry.object->serial > after->admitted ||
                                 (collection.number == after->collection && entry.rank < after->rank))) {
            return;
        }
        turn_.rank = entry.rank;
        if ((collection.enabled || entry.object == under_way) && (doomed.empty() || !entry.object->doomed)) {
            under_way = entry.object;
            call(*entry.component, after != nullptr && entry.rank == after->rank);
        }
    });
}

/// A new time scale counts from the next step, so that all its objects see each step's input.
void ObjectWorld::step_collection(CollectionRow& collection, Seconds step, const Turn* after) {
    InputState& devices = *inside_of(input);
    std::optional<InputBacklog> missed = std::exchange(collection.missed_input, {});
    if (collection.time_scale == 0.0) {
        // What is done in a menu is not for the game behind it.
        if (!devices.focus.is_modal()) {
            collection.missed_input = std::move(missed).value_or(InputBacklog());
            collection.missed_input->gather(devices);
        }
        return;
    }
    if (missed) {
        missed->gather(devices);
        missed->swap_with_step(devices);
    }
    const Seconds scaled = step * collection.time_scale;
    for_each_component_in(collection, after, [&](Component& component, bool was_interrupted) {
        if (!was_interrupted) {
            component.fixed_update(scaled);
        } else if (finish_turn) {
            finish_turn(component, scaled);
        }
    });
    if (missed) {
        missed->swap_with_step(devices);
    }
}

void ObjectWorld::fixed_update(Seconds step, const Turn* after) {
    for_each_enabled_collection(after,
                                [&](CollectionRow& collection) { step_collection(collection, step, after); });
}

void ObjectWorld::update(Seconds elapsed, const Turn* after) {
    for_each_enabled_collection(after, [&](const CollectionRow& collection) {
        for_each_component_in(collection, after, [&](Component& component, bool was_interrupted) {
            if (!was_interrupted) {
                component.update(elapsed * collection.time_scale);
            }
        });
    });
}

void ObjectWorld::end_doomed() {
    FirstFailure outcome;
    // What a `final` removes is ended in the same turn, but not for ever: it may spawn more.
    std::vector<Id> gone;
    for (int pass = 0; pass < Objects::dispatch_passes && !doomed.empty() && (closed || !held); ++pass) {
        // A copy, as a `final` may load a save.
        for (const Id id : std::vector(doomed)) {
            if ((closed || !held) && object_rows[id].doomed) {
                outcome.attempt([&] { end_now(gone.emplace_back(id)); });
            }
        }
        std::erase_if(doomed, [this](Id id) { return object_rows[id].ended; });
    }
    sort_compactly(gone, {}, [this](Id id) { return std::pair(object_rows[id].serial, id.index); });
    gone.erase(std::ranges::unique(gone).begin(), gone.end());
    if (doomed.empty()) {
        doomed_addresses.clear();
    }
    for (const Id id : gone) {
        const Sprite sprite = object_rows[id].sprite;
        give_sprite(object_rows[id], {});
        outcome.attempt([&] { sprite.remove(); });
    }
    erase_objects(gone);
    outcome.rethrow();
}

void ObjectWorld::erase_objects(const std::vector<Id>& gone) {
    std::vector<std::uint64_t> gone_serials;
    // They go last, as their destructors are game code.
    std::vector<std::shared_ptr<Component>> leaving;
    for (const Id id : gone) {
        ObjectRow row = object_rows.erase(id);
        gone_serials.push_back(row.serial);
        std::ranges::move(row.components, std::back_inserter(leaving));
    }
    detail::sort_compactly(gone_serials);
    for (CollectionRow* const collection : collections) {
        indexes_of(*collection).roster.strike_off(gone_serials);
        std::erase_if(collection->objects, [this](Id id) { return !object_rows.find(id); });
    }
    note_membership();
    for (std::shared_ptr<Component>& component : leaving) {
        if (component.use_count() > 1) {
            snapshots_keep_components = true;
            release(*component);
        }
        component.reset();
    }
}

void ObjectWorld::erase_collections(const std::function<bool(const CollectionRow*)>& is_over) {
    // They go once the list is whole again, as the end of a scene runs game code.
    std::vector<CollectionRow> leaving;
    std::erase_if(collections, [&](const CollectionRow* collection) {
        if (!is_over(collection)) {
            return false;
        }
        indexes_of(*collection) = {};
        leaving.push_back(collection_rows.erase(collection->self));
        note_membership();
        return true;
    });
}

void ObjectWorld::post_update() {
    std::exchange(retired_, {});
    while (!held && !held_loads_.empty()) {
        const std::function<void()> complete = std::move(held_loads_.front());
        held_loads_.pop_front();
        complete();
    }
    if (!doomed.empty()) {
        end_doomed();
    }
    erase_collections(
        [](const CollectionRow* collection) { return collection->doomed && collection->objects.empty(); });
    post_office.dispatch();
}

void ObjectWorld::shut_down() {
    closed = true;
    for (CollectionRow* const collection : collections) {
        doom(*collection);
    }
    FirstFailure outcome;
    outcome.attempt([this] { end_doomed(); });
    post_office.clear();
    retired_.clear();
    drop_loads();
    component_types.edit().clear();
    erase_collections([](const CollectionRow* collection) { return collection->doomed; });
    collections.front()->following_map.disconnect();
    outcome.rethrow();
}

void ObjectWorld::drop_loads() {
    loads_.clear();
    held_loads_.clear();
}

void ObjectWorld::start_load(Load load) {
    loads_[++loads_started_] = std::move(load);
    submit_load(loads_started_);
}

void ObjectWorld::submit_load(std::uint64_t number) {
    load_map(loads_.at(number).map, [this, number, era = load_era_](const std::function<Scene()>& scene) {
        const auto load = loads_.extract(era == load_era_ ? number : 0);
        if (load && held) {
            held_loads_.emplace_back([complete = load.mapped().complete, scene] { complete(scene); });
        } else if (load) {
            load.mapped().complete(scene);
        }
    });
}

void ObjectWorld::restart_loads() {
    ++load_era_;
    for (const auto& [number, load] : loads_) {
        submit_load(number);
    }
}

}  // namespace detail

void Objects::register_component(std::string type, ComponentMaker make) {
    detail::check_address_part(type, "the name of a type of component");
    if (!make) {
        throw Error(ErrorCode::invalid_argument, "a type of component needs a function that makes one");
    }
    world_.component_types.edit()[std::move(type)] = std::move(make);
}

void Objects::define(std::string name, Prefab prefab) {
    detail::check_address_part(name, "a prefab's name");
    world_.prefabs.edit()[std::move(name)] = std::move(prefab);
}

Collection Objects::main() const { return world_.handle_of<Collection>(world_.collections.front()->self); }
Collection Objects::collection(std::string_view name) const {
    const detail::CollectionRow* const found = world_.find(name);
    return found ? world_.handle_of<Collection>(found->self) : Collection();
}

Collection Objects::add_collection(std::string name, const Scene& scene) {
    detail::check_address_part(name, "a collection's name");
    if (world_.find(name) != nullptr || world_.closed) {
        throw Error(ErrorCode::invalid_state,
                    world_.closed ? "no collection can be added, as the engine has ended"
                                  : fmt::format("there already is a collection \"{}\"", name));
    }
    detail::CollectionRow& added = world_.add_collection(std::move(name), scene);
    auto handle = world_.handle_of<Collection>(added.self);
    try {
        world_.populate(added);
    } catch (...) {
        handle.unload();
        throw;
    }
    return handle;
}

void Objects::load_collection(std::string name, std::string map, std::function<void(Collection)> loaded,
                              std::function<void(const std::string&)> failed) {
    detail::check_address_part(name, "a collection's name");
    const auto complete = [this, name = std::move(name), loaded = std::move(loaded),
                           failed = std::move(failed)](const std::function<Scene()>& scene) {
        Collection added;
        try {
            added = add_collection(name, scene());
        } catch (const Error& error) {
            if (!failed) {
                throw;
            }
            failed(error.what());
            return;
        }
        if (loaded) {
            loaded(added);
        }
    };
    world_.start_load({std::move(map), complete});
}

Collection Objects::enter_room(std::string name, std::string_view map,
                               const std::optional<Transition>& transition) {
    detail::check_address_part(name, "a room's name");
    Collection room = collection(name);
    if (room == main()) {
        throw Error(ErrorCode::invalid_argument, "a room cannot be called \"main\"");
    }
    const Scene before = world_.shown_scene();
    const detail::CollectionRow* const keeper = world_.keeper_of(before);
    const auto left = world_.handle_of<Collection>(keeper ? keeper->self : detail::Id{});
    // First, so that each `init` finds it on the screen.
    const Scene scene = room.exists() ? room.scene() : world_.read_map(map);
    world_.show_scene(scene, transition);
    try {
        room = room.exists() ? room : add_collection(std::move(name), scene);
    } catch (...) {
        world_.show_scene(before, {});
        throw;
    }
    for (const auto& [one, enabled] : {std::pair(left, false), std::pair(room, true)}) {
        if (one.exists()) {
            one.set_enabled(enabled);
        }
    }
    return room;
}

void Objects::post(std::string_view address, Message message) {
    world_.post_office.post(nullptr, address, std::move(message));
}

}  // namespace tethys
