#include "objects/world.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/first_failure.hpp"

namespace tethys {
namespace detail {

World::World(Log& engine_log, Actions& engine_actions)
    : log(engine_log),
      actions(engine_actions),
      component_types{{"factory", make_factory}},
      collections{std::make_shared<CollectionState>(*this, "main", std::nullopt)} {}

CollectionState* World::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(collections, [&](const auto& one) { return one->name == name && !one->doomed; });
    return found == collections.end() ? nullptr : found->get();
}

double World::speed_of(const Scene& scene) const {
    const auto found = std::ranges::find_if(
        collections, [&](const auto& one) { return one->own_scene == scene && !one->doomed; });
    return found == collections.end() ? 1.0 : (*found)->speed();
}

/// By index, as a call may add to any list. What it adds waits for the next pass.
template <class Call>
void World::for_each_running(const Call& call) {
    for (const auto& collection : collections) {
        collection->roster.admit_newcomers();
    }
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t place = 0; place < collections.size(); ++place) {
        const CollectionState& collection = *collections[place];
        if (!collection.enabled) {
            continue;
        }
        // One that is disabled meanwhile finishes the object that is under way.
        const ObjectState* under_way = nullptr;
        collection.roster.for_each([&](const Roster::Entry& entry) {
            if ((collection.enabled || entry.object == under_way) &&
                (doomed.empty() || !entry.object->doomed)) {
                under_way = entry.object;
                call(*entry.component, collection.time_scale);
            }
        });
    }
}

void World::fixed_update(Seconds step) {
    for_each_running([&](Component& component, double scale) {
        if (scale > 0.0) {
            component.fixed_update(step * scale);
        }
    });
}

void World::update(Seconds elapsed) {
    for_each_running([&](Component& component, double scale) { component.update(elapsed * scale); });
}

void World::end_doomed() {
    FirstFailure outcome;
    // What a `final` removes is ended in the same turn, but not for ever: it may spawn more.
    std::vector<std::shared_ptr<ObjectState>> gone;
    for (int pass = 0; pass < Objects::dispatch_passes && gone.size() < doomed.size(); ++pass) {
        for (const std::size_t end = doomed.size(); gone.size() < end && (closed || !held);) {
            const ObjectState& object = *gone.emplace_back(doomed[gone.size()]);
            // NOLINTNEXTLINE(modernize-loop-convert)
            for (std::size_t place = 0; place < object.components.size(); ++place) {
                if (Component& component = *object.components[place];
                    std::exchange(ObjectAccess::initialized(component), false)) {
                    outcome.attempt([&] { component.final(); });
                }
            }
        }
    }
    doomed.erase(doomed.begin(), doomed.begin() + std::ssize(gone));
    for (const auto& object : gone) {
        const Sprite sprite = object->sprite;
        object->take_sprite({});
        outcome.attempt([&] { sprite.remove(); });
    }
    std::vector<std::uint64_t> gone_serials;
    for (const auto& object : gone) {
        object->collection = nullptr;
        gone_serials.push_back(object->serial);
    }
    std::ranges::sort(gone_serials);
    for (const auto& collection : collections) {
        collection->roster.strike_off(gone_serials);
        std::erase_if(collection->objects, [](const auto& object) { return object->collection == nullptr; });
    }
    outcome.rethrow();
}

void World::post_update() {
    while (!held && !held_loads.empty()) {
        const std::function<void()> complete = std::move(held_loads.front());
        held_loads.pop_front();
        complete();
    }
    if (!doomed.empty()) {
        end_doomed();
    }
    const auto is_over = [](const auto& collection) {
        return collection->doomed && collection->objects.empty();
    };
    if (std::ranges::any_of(collections, is_over)) {
        // Kept until the list is whole again, as the end of a scene runs game code.
        const auto kept = collections;
        std::erase_if(collections, is_over);
    }
    post_office.dispatch();
}

void World::shut_down() {
    closed = true;
    for (const auto& collection : collections) {
        std::ranges::for_each(collection->objects, &ObjectState::doom);
    }
    FirstFailure outcome;
    outcome.attempt([this] { end_doomed(); });
    post_office.clear();
    held_loads.clear();
    component_types.clear();
    const auto kept = collections;
    collections.resize(1);
    outcome.rethrow();
}

}  // namespace detail

using detail::ObjectAccess;

void Objects::register_component(std::string type, ComponentMaker make) {
    detail::check_address_part(type, "the name of a type of component");
    if (!make) {
        throw Error(ErrorCode::invalid_argument, "a type of component needs a function that makes one");
    }
    world_.component_types[std::move(type)] = std::move(make);
}

void Objects::define(std::string name, Prefab prefab) {
    detail::check_address_part(name, "a prefab's name");
    world_.prefabs[std::move(name)] = std::move(prefab);
}

Collection Objects::main() const { return ObjectAccess::make<Collection>(world_.collections.front().get()); }
Collection Objects::collection(std::string_view name) const {
    return ObjectAccess::make<Collection>(world_.find(name));
}

Collection Objects::add_collection(std::string name, const Scene& scene) {
    detail::check_address_part(name, "a collection's name");
    if (world_.find(name) != nullptr || world_.closed) {
        throw Error(ErrorCode::invalid_state,
                    world_.closed ? "no collection can be added, as the engine has ended"
                                  : fmt::format("there already is a collection \"{}\"", name));
    }
    const auto added = world_.collections.emplace_back(
        std::make_shared<detail::CollectionState>(world_, std::move(name), scene));
    auto handle = ObjectAccess::make<Collection>(added.get());
    try {
        added->populate();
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
    world_.load_map(std::move(map), [this, complete](const std::function<Scene()>& scene) {
        if (world_.held) {
            world_.held_loads.emplace_back([complete, scene] { complete(scene); });
        } else {
            complete(scene);
        }
    });
}

void Objects::post(std::string_view address, Message message) {
    world_.post_office.post(nullptr, address, std::move(message));
}

}  // namespace tethys
