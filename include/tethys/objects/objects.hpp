#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/objects/game_object.hpp>
#include <tethys/scene/effects.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys {

struct ComponentDefinition {
    /// As it was registered. "factory" is built in.
    std::string type{};
    /// Empty for the name of its type.
    std::string id{};
    /// For the function that makes it.
    Properties settings{};
};

/// What objects of one kind are made of.
struct Prefab {
    std::vector<ComponentDefinition> components{};
    Properties properties{};
};

struct SpawnOptions {
    /// Empty for one such as "bat@7". It may hold none of `:/#`.
    std::string id{};
    /// These two go into its marker.
    Vec2 position{};
    Layer layer{};
    Properties properties{};
};

/// A handle to a world of objects, with a scene and a time of its own. Once it has been unloaded, every call
/// but `exists` and `unload` throws.
class Collection : public detail::Handle<detail::ObjectWorld> {
public:
    Collection() = default;

    bool exists() const;
    /// Removes its objects, and then goes with them. "main" stays.
    void unload() const;

    const std::string& name() const;
    /// That of "main" is whichever the main surface shows.
    Scene scene() const;

    /// An object of that prefab, or with "" an empty one. Its components' `init` has run when this returns.
    GameObject spawn(std::string_view prefab, const SpawnOptions& options = {}) const;

    /// Spawns one for each marker of its scene whose class is a prefab's name, and then calls all their
    /// `init`. Each has its marker's name as its id, if that is free.
    void populate() const;

    /// An empty handle if there is none.
    GameObject find(std::string_view id) const;
    /// In their order. With a prefab's name, only those.
    std::vector<GameObject> objects(std::string_view type = {}) const;

    /// From 0 to 10. It multiplies the time of its objects, and of its scene unless it is "main". At 0 there
    /// are no fixed steps, and what is pressed meanwhile reaches the next.
    double time_scale() const;
    void set_time_scale(double scale) const;

    /// While it is disabled, it and its scene stand still and get no input. Messages still arrive.
    bool enabled() const;
    void set_enabled(bool enabled) const;

    bool operator==(const Collection& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Collection& collection);

/// An engine's game objects, and their post. See docs/objects.md.
class Objects {
public:
    using ComponentMaker = std::function<std::unique_ptr<Component>(const Properties& settings)>;

    static constexpr std::size_t max_queued_messages = 1 << 18;
    /// A dispatch delivers what its receivers post too, so many times over. The rest waits for the next.
    static constexpr int dispatch_passes = 10;

    explicit Objects(detail::ObjectWorld& world) : world_(world) {}
    Objects(const Objects&) = delete;
    Objects& operator=(const Objects&) = delete;
    ~Objects() = default;

    /// These two replace one of that name, for objects that are spawned from now on.
    void register_component(std::string type, ComponentMaker make);
    void define(std::string name, Prefab prefab);

    /// It is always there.
    Collection main() const;
    /// An empty handle if there is none.
    Collection collection(std::string_view name) const;

    /// A new collection, populated from `scene`. Its scene runs whether or not it is shown.
    Collection add_collection(std::string name, const Scene& scene);

    /// Loads a map in a job, and in a later cycle adds the collection and calls `loaded`. An error in the map
    /// goes to `failed` then, or without one is thrown.
    void load_collection(std::string name, std::string map, std::function<void(Collection)> loaded = {},
                         std::function<void(const std::string& cause)> failed = {});

    /// Shows the collection of that name, which is added from `map` if there is none. The one whose scene was
    /// shown is disabled, and so is as it was when it is entered again.
    Collection enter_room(std::string name, std::string_view map,
                          const std::optional<Transition>& transition = {});

    /// The object whose sprite that is, or an empty handle.
    GameObject owner_of(const Sprite& sprite) const;

    /// From outside any object. An address without a collection is in "main".
    void post(std::string_view address, Message message);

private:
    detail::ObjectWorld& world_;
};

}  // namespace tethys
