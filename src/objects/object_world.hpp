#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include <tethys/core/log.hpp>
#include <tethys/input/input.hpp>
#include <tethys/objects/objects.hpp>

#include "core/table.hpp"
#include "input/backlog.hpp"
#include "objects/post_office.hpp"
#include "objects/roster.hpp"
#include "scene/map_origin.hpp"

namespace tethys::detail {

struct ObjectRow {
    Id self;
    Id collection;
    /// No other object of the engine has had it.
    std::uint64_t serial = 0;
    bool doomed = false;
    /// One may add another while it runs, so loops over them go by index.
    std::vector<std::shared_ptr<Component>> components;
    std::string id;
    std::string type;
    Properties properties;
    Marker marker;
    Sprite sprite;

    /// Calls those components that were there at the start, for as long as it is not doomed.
    template <class Call>
    void for_each_component(const Call& call) const {
        for (std::size_t index = 0, count = components.size(); index < count && !doomed; ++index) {
            if (Component& component = *components[index]; inside_of(component).initialized) {
                call(component);
            }
        }
    }

    void transfer(Archive& archive);
};

/// What finds and runs the objects of a collection quickly. All of it is derived from their rows.
struct CollectionIndexes {
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard's name
    };

    Roster roster;
    /// Those that are not doomed. The second goes by their types and serials.
    std::unordered_map<std::string, Id, TextHash, std::equal_to<>> by_id;
    std::map<std::pair<std::string, std::uint64_t>, Id> by_type;
};

struct CollectionRow {
    /// An object that was spawned from a marker.
    struct Placed {
        Id object;
        std::string type;
    };

    Id self;
    std::string name;
    /// Later ones have higher numbers.
    std::uint64_t number = 0;
    /// Nothing for "main".
    std::optional<Scene> own_scene;
    double time_scale = 1.0;
    bool enabled = true;
    bool doomed = false;
    /// What has been pressed since its time stopped. Nothing while it runs.
    std::optional<InputBacklog> missed_input;
    /// In their order.
    std::vector<Id> objects;
    SeldomChanged<std::map<MarkerKeys::Unique, Placed>> placed;
    Connection following_map;

    double speed() const { return enabled ? time_scale : 0.0; }
    void transfer(Archive& archive);
};

/// The tables of an engine's objects and collections.
struct ObjectWorld : std::enable_shared_from_this<ObjectWorld> {
    /// It is given a function that gives the scene, or throws why there is none.
    using LoadCompletion = std::function<void(const std::function<Scene()>&)>;

    struct Load {
        std::string map;
        LoadCompletion complete;
    };

    ObjectWorld(Log& engine_log, Input& engine_input);

    Objects objects{*this};
    Log& log;
    Input& input;
    /// The engine gives these two.
    std::function<Scene()> shown_scene;
    std::function<void(std::string map, LoadCompletion done)> load_map;

    StableTable<ObjectRow> object_rows;
    StableTable<CollectionRow> collection_rows;
    SeldomChanged<std::map<std::string, Objects::ComponentMaker, std::less<>>> component_types;
    SeldomChanged<std::map<std::string, Prefab, std::less<>>> prefabs;
    std::vector<Id> doomed;
    /// The addresses of those.
    std::set<std::string> doomed_addresses;
    PostOffice post_office{*this};
    std::uint64_t serials = 0;
    /// While no component can run, so that none misses a message, a load or its `final`.
    bool held = false;

    /// In their order, from "main" on.
    std::vector<CollectionRow*> collections;
    bool closed = false;
    /// Some component has been removed, and not destroyed at once.
    bool snapshots_keep_components = false;

    template <class Public>
    Public handle_of(Id id) {
        return id == Id{} ? Public() : make_handle<Public>(shared_from_this(), id);
    }

    CollectionIndexes& indexes_of(const CollectionRow& collection) { return indexes_[collection.self.index]; }
    Scene scene_of(const CollectionRow& collection) const;
    /// These two are null if there is none, or it is doomed.
    CollectionRow* find(std::string_view name) const;
    ObjectRow* find(const CollectionRow& collection, std::string_view id);
    /// The first that has it as its own scene and is not doomed, or null.
    CollectionRow* keeper_of(const Scene& scene) const;
    /// What the time of `scene` is multiplied by.
    double speed_of(const Scene& scene) const;
    Id owner_of(const Sprite& sprite) const;

    // collection.cpp

    CollectionRow& add_collection(std::string name, std::optional<Scene> scene);
    /// Takes it out of play. It goes in a post-update, after its objects.
    void doom(CollectionRow& collection);
    /// Whole, but for its components' `init`.
    ObjectRow& assemble(CollectionRow& collection, std::string_view prefab, std::string id, Marker marker);
    void populate(CollectionRow& collection);

    // game_object.cpp

    void doom(ObjectRow& object);
    void give_sprite(ObjectRow& object, const Sprite& next);
    void initialize(ObjectRow& object);

    // object_world.cpp

    void fixed_update(Seconds step);
    void update(Seconds elapsed);
    /// Ends the objects that have been removed, and delivers the post.
    void post_update();
    /// Ends them all, whatever any throws, and then throws the first of that.
    void shut_down();

    void start_load(Load load);
    /// After a restore. Loads that are under way belong to a future that has been abandoned.
    void restart_loads();

    // object_transfer.cpp

    void transfer(Archive& archive);

private:
    using SpriteKey = std::tuple<const void*, std::uint32_t, std::uint32_t>;
    static SpriteKey key_of(const Sprite& sprite);

    void index(CollectionRow& collection);
    void index(const ObjectRow& object);
    void rebuild_indexes();
    /// Whenever an index changes.
    void note_membership() { membership_ = ++memberships_; }

    /// Spawns, changes and removes objects to match the markers.
    void follow_markers(CollectionRow& collection, const Scene& source);
    bool follow_marker(ObjectRow& object, const Marker& marker);

    template <class Call>
    void for_each_enabled_collection(const Call& call);
    template <class Call>
    void for_each_component_in(const CollectionRow& collection, const Call& call);
    void step_collection(CollectionRow& collection, Seconds step);
    void end_doomed();
    void erase_objects(const std::vector<Id>& gone);
    void erase_collections(const std::function<bool(const CollectionRow*)>& is_over);
    void submit_load(std::uint64_t number);

    /// Those whose maps are being read, by their numbers; and those that wait until nothing is held.
    std::map<std::uint64_t, Load> loads_;
    std::deque<std::function<void()>> held_loads_;
    std::uint64_t loads_started_ = 0;
    /// Two states with the same number have the same indexes.
    std::uint64_t membership_ = 0;

    // No snapshot has the rest.

    std::uint64_t memberships_ = 0;
    std::uint64_t load_era_ = 0;
    /// How deep `init`s that spawn are inside each other.
    int spawn_depth_ = 0;
    /// By the slots of their collections.
    StableVector<CollectionIndexes> indexes_;
    /// Those that are not doomed, by their names; and by their own scenes, with their places in the order.
    std::map<std::string, CollectionRow*, std::less<>> collections_by_name_;
    std::map<std::pair<const void*, std::uint64_t>, CollectionRow*> collections_by_scene_;
    std::map<SpriteKey, Id> owners_;
};

/// These two throw if it is gone. A row lasts until the post-update.
ObjectRow& row_of(const GameObject& object);
CollectionRow& row_of(const Collection& collection);

/// Checks it, and puts it last among `components`.
Component& attach_component(std::vector<std::shared_ptr<Component>>& components, std::string_view object_id,
                            std::string id, std::unique_ptr<Component> component);

/// Throws unless an address can hold it.
void check_address_part(std::string_view name, std::string_view what);

std::unique_ptr<Component> make_factory(const Properties& settings);

}  // namespace tethys::detail
