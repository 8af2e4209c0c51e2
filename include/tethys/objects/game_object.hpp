#pragma once

#include <any>
#include <memory>
#include <string>
#include <string_view>

#include <tethys/core/archive.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/input/actions.hpp>
#include <tethys/scene/marker.hpp>

namespace tethys {

class Collection;
class Component;

namespace detail {
struct ObjectWorld;
}

struct Message {
    std::string id{};
    Properties data{};
    /// For what properties cannot hold. Lua puts its table here.
    std::any attachment{};
    /// Filled in as it is posted: an address to reply to, or empty.
    std::string sender{};
};

/// A handle to something in a game that is made of components. Once it is gone, every call but `exists` and
/// `remove` throws.
class GameObject : public detail::Handle<detail::ObjectWorld> {
public:
    GameObject() = default;

    /// False from when `remove` is called, although the other calls work until its components' `final` is
    /// over.
    bool exists() const;

    /// From now on it takes no part: its sprite is hidden and has no collider, and it gets no updates, input
    /// or messages. After this cycle's frame, its components' `final` runs, and it and its sprite go.
    void remove() const;

    const std::string& id() const;
    /// Such as "main:/hero".
    std::string address() const;
    Collection collection() const;
    /// The name of its prefab. Empty if it has none.
    const std::string& type() const;

    /// Those of its prefab, and over them its own.
    Properties& properties() const;

    /// What it was spawned from. Without a map object, only the position and the layer are set.
    const Marker& marker() const;

    /// The sprite that goes with it: at first that of its tile object, if it is one.
    Sprite sprite() const;
    void set_sprite(const Sprite& sprite) const;

    /// Calls its `init`. The id must be new to this object.
    Component& add_component(std::string id, std::unique_ptr<Component> component) const;
    /// Throws if there is none.
    Component& component(std::string_view id) const;

    bool operator==(const GameObject& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, GameObject& object);

namespace detail {

/// What ties a component to its object.
struct ComponentLink {
    GameObject object;
    std::string id;
    Connection focus;
    /// Between its `init` and its `final`.
    bool initialized = false;
    /// It was added once its object was running.
    bool late = false;
    /// If it is from no prefab and of a registered type, what a load makes it again from.
    std::string type;
    Properties settings;
};

}  // namespace detail

/// One behaviour of a game object. Collections run in the order in which they were made, objects likewise
/// within them, and components likewise within those.
class Component : public detail::Opaque<detail::ComponentLink> {
public:
    Component() = default;
    Component(const Component&) = delete;
    Component& operator=(const Component&) = delete;
    virtual ~Component() = default;

    /// These work from `init` on.
    const GameObject& object() const { return inside_.object; }
    const std::string& id() const { return inside_.id; }
    std::string address() const { return object().address() + "#" + id(); }

    /// Queues a message for `[COLLECTION:][/]OBJECT[#COMPONENT]`. "." is its own object, and "#" itself.
    void post(std::string_view address, Message message) const;

    /// Puts it on top of the actions' stack, so that it gets `on_input`.
    void acquire_input_focus();
    void release_input_focus() { inside_.focus.disconnect(); }

    virtual void init() {}
    /// These two get their collection's time.
    virtual void fixed_update(Seconds) {}
    virtual void update(Seconds) {}
    virtual void on_message(const Message&) {}
    /// True consumes a press.
    virtual bool on_input(const ActionEvent&) { return false; }
    /// When hot reload has changed its map object, or for a script its file.
    virtual void on_reload() {}
    /// When a load has given all objects their state. It is told the version that the game had in the save.
    virtual void on_load(int /*version*/) {}
    /// Once, if `init` was called: when its object is removed or unloaded, or the engine ends.
    virtual void final() {}

    /// For snapshots and saves: names each member that changes, timers and connections too.
    virtual void transfer(Archive&) {}
};

}  // namespace tethys
