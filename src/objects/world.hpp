#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include <tethys/core/log.hpp>
#include <tethys/objects/objects.hpp>

#include "input/backlog.hpp"
#include "objects/post_office.hpp"
#include "objects/roster.hpp"
#include "scene/reloading/map_origin.hpp"

namespace tethys::detail {

struct ObjectState : std::enable_shared_from_this<ObjectState> {
    /// Null once it is gone.
    CollectionState* collection = nullptr;
    /// No other object of the engine has had it.
    std::uint64_t serial = 0;
    bool doomed = false;
    /// One may add another while it runs, so loops over them go by index.
    std::vector<std::unique_ptr<Component>> components;
    std::string id;
    std::string type;
    Properties properties;
    Marker marker;
    Sprite sprite;

    void doom();
    void take_sprite(const Sprite& next);
    Component& attach(std::string component_id, std::unique_ptr<Component> component);
    void initialize();

    /// Calls those components that were there at the start, for as long as it is not doomed.
    template <class Call>
    void for_each_component(const Call& call);
};

struct CollectionState : std::enable_shared_from_this<CollectionState> {
    World& world;
    std::string name;
    /// Later ones have higher numbers.
    std::uint64_t number = 0;
    /// Nothing for "main".
    std::optional<Scene> own_scene;
    double time_scale = 1.0;
    bool enabled = true;
    bool doomed = false;
    /// What has been pressed since its time stopped. Null while it runs.
    std::unique_ptr<InputBacklog> missed_input;

    /// In their order.
    std::vector<std::shared_ptr<ObjectState>> objects;
    Roster roster;
    /// Those that are not doomed. The keys are their own ids, and their own types with their serials.
    std::unordered_map<std::string_view, ObjectState*> by_id;
    std::map<std::pair<std::string_view, std::uint64_t>, ObjectState*> by_type;

    CollectionState(World& owner, std::string given_name, std::optional<Scene> scene)
        : world(owner), name(std::move(given_name)), own_scene(std::move(scene)) {}

    Scene scene() const;
    double speed() const { return enabled ? time_scale : 0.0; }

    ObjectState* find(std::string_view id) const {
        const auto found = by_id.find(id);
        return found == by_id.end() ? nullptr : found->second;
    }

    /// Whole, but for its components' `init`.
    std::shared_ptr<ObjectState> assemble(std::string_view prefab, std::string id, Marker marker);
    void populate();

private:
    /// Spawns, changes and removes objects to match the markers.
    void follow_markers(const Scene& source);

    struct Placed {
        std::weak_ptr<ObjectState> object;
        std::string type;
    };

    std::map<MarkerKeys::Unique, Placed> placed_;
    Connection following_map_;
};

/// The engine's side of `Objects`.
struct World {
    World(Log& engine_log, Input& engine_input);

    Objects objects{*this};
    Log& log;
    Input& input;
    /// The engine gives these two.
    std::function<Scene()> shown_scene;
    /// `done` gets a function that gives the scene, or throws why there is none.
    std::function<void(std::string map, std::function<void(std::function<Scene()>)> done)> load_map;

    std::map<std::string, Objects::ComponentMaker, std::less<>> component_types;
    std::map<std::string, Prefab, std::less<>> prefabs;
    /// In their order, from "main" on.
    std::vector<std::shared_ptr<CollectionState>> collections;
    /// Those that are not doomed, by their names; and by their own scenes, with their places in the order.
    std::map<std::string_view, CollectionState*> collections_by_name;
    std::map<std::pair<const void*, std::uint64_t>, CollectionState*> collections_by_scene;
    /// By the scene and the id of their sprites.
    std::map<std::tuple<const void*, std::uint32_t, std::uint32_t>, ObjectState*> owners;
    std::vector<std::shared_ptr<ObjectState>> doomed;
    /// The addresses of those.
    std::set<std::string> doomed_addresses;
    PostOffice post_office{*this};
    std::uint64_t serials = 0;
    /// How deep `init`s that spawn are inside each other.
    int spawn_depth = 0;
    bool closed = false;
    /// While no component can run, so that none misses a message, a load or its `final`.
    bool held = false;
    std::deque<std::function<void()>> held_loads;

    CollectionState& add_collection(std::string name, std::optional<Scene> scene);
    /// Takes it out of play. It goes in a post-update, after its objects.
    void doom(CollectionState& collection);
    /// Null if there is none, or it is doomed.
    CollectionState* find(std::string_view name) const;
    /// The first that has it as its own scene and is not doomed, or null.
    CollectionState* keeper_of(const Scene& scene) const;
    /// What the time of `scene` is multiplied by.
    double speed_of(const Scene& scene) const;

    void fixed_update(Seconds step);
    void update(Seconds elapsed);
    /// Ends the objects that have been removed, and delivers the post.
    void post_update();
    /// Ends them all, whatever any throws, and then throws the first of that.
    void shut_down();

private:
    template <class Call>
    void for_each_enabled_collection(const Call& call);
    template <class Call>
    void for_each_component_in(const CollectionState& collection, const Call& call);
    void step_collection(CollectionState& collection, Seconds step);
    void end_doomed();
};

struct ObjectAccess {
    /// The same for all handles to one thing, even once it has gone.
    static std::weak_ptr<const void> identity(const auto& handle) { return handle.state_; }

    template <class Handle, class State>
    static Handle make(State* state) {
        Handle handle;
        handle.state_ = state ? state->weak_from_this() : std::weak_ptr<State>();
        return handle;
    }

    /// Null if it is gone.
    template <class Handle>
    static auto find(const Handle& handle) {
        return handle.state_.lock();
    }

    /// These two throw if it is gone. The world keeps it alive until the post-update.
    static ObjectState& state(const GameObject& object);
    static CollectionState& state(const Collection& collection);

    static void bind(Component& component, ObjectState& object, std::string id) {
        component.object_ = make<GameObject>(&object);
        component.id_ = std::move(id);
    }

    static bool& initialized(Component& component) { return component.initialized_; }
};

template <class Call>
void ObjectState::for_each_component(const Call& call) {
    for (std::size_t index = 0, count = components.size(); index < count && !doomed; ++index) {
        if (Component& component = *components[index]; ObjectAccess::initialized(component)) {
            call(component);
        }
    }
}

/// Throws unless an address can hold it.
void check_address_part(std::string_view name, std::string_view what);

std::unique_ptr<Component> make_factory(const Properties& settings);

}  // namespace tethys::detail
