#include <algorithm>

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "objects/object_world.hpp"

namespace tethys {

namespace detail {
namespace {

template <class Registry>
const auto& registered(const Registry& registry, std::string_view name, std::string_view what) {
    const auto found = registry.find(name);
    if (found == registry.end()) {
        std::vector<std::string> names;
        names.reserve(registry.size());
        for (const auto& entry : registry) {
            names.push_back(entry.first);
        }
        throw Error(ErrorCode::not_found,
                    fmt::format("there is no {} \"{}\"{}", what, name, suggest(name, names)));
    }
    return found->second;
}

}  // namespace

CollectionRow& row_of(const Collection& collection) {
    const auto& [world, id] = inside_of(collection);
    CollectionRow* const row = world ? world->collection_rows.find(id) : nullptr;
    if (!row) {
        throw Error(ErrorCode::stale_handle,
                    "this collection has been unloaded, or was never found: check exists() first");
    }
    return *row;
}

Scene ObjectWorld::scene_of(const CollectionRow& collection) const {
    return collection.own_scene ? *collection.own_scene : shown_scene();
}

CollectionRow& ObjectWorld::add_collection(std::string name, std::optional<Scene> scene) {
    const Id id = collection_rows.insert({});
    CollectionRow& added = collection_rows[id];
    added.self = id;
    added.name = std::move(name);
    added.number = collections.empty() ? 0 : collections.back()->number + 1;
    added.own_scene = std::move(scene);
    added.origin = Making::next(Thing::collection);
    collections.push_back(&added);
    index(added);
    note_membership();
    return added;
}

void ObjectWorld::doom(CollectionRow& collection) {
    if (collection.own_scene) {
        collection.doomed = true;
        collections_by_name_.erase(collection.name);
        collections_by_scene_.erase({inside_of(*collection.own_scene).shell().get(), collection.number});
        note_membership();
    }
    for (const Id object : collection.objects) {
        doom(object_rows[object]);
    }
}

std::string ObjectWorld::id_for_unnamed(std::string_view prefab, std::uint64_t serial) {
    return fmt::format("{}@{}", prefab.empty() ? "object" : prefab, serial);
}

ObjectRow& ObjectWorld::assemble(CollectionRow& collection, std::string_view prefab, std::string id,
                                 Marker marker) {
    if (collection.doomed || closed) {
        throw Error(
            ErrorCode::invalid_state,
            fmt::format("nothing can be spawned in \"{}\", which is being unloaded", collection.name));
    }
    // A copy, as the making of a component may define prefabs.
    const Prefab plan = prefab.empty() ? Prefab() : registered(*prefabs, prefab, "prefab");
    ObjectRow made;
    made.collection = collection.self;
    made.serial = ++serials;
    made.id = std::move(id);
    if (made.id.empty()) {
        // During a load, objects have their saved ids before they have their saved serials.
        made.id = id_for_unnamed(prefab, made.serial);
        while (find(collection, made.id) != nullptr) {
            made.serial = ++serials;
            made.id = id_for_unnamed(prefab, made.serial);
        }
    }
    check_address_part(made.id, "an object's id");
    for (const auto& [type, component_id, settings] : plan.components) {
        const Objects::ComponentMaker make = registered(*component_types, type, "type of component");
        attach_component(made.components, made.id, component_id.empty() ? type : component_id,
                         make(settings));
    }
    if (find(collection, made.id)) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("there already is an object {}:/{}", collection.name, made.id));
    }
    made.type = prefab;
    made.properties = plan.properties;
    made.properties.set_all(marker.properties);
    made.marker = std::move(marker);

    const Id self = object_rows.insert(std::move(made));
    ObjectRow& object = object_rows[self];
    object.self = self;
    if (spawned_ != nullptr) {
        spawned_->push_back(self);
    }
    for (const auto& component : object.components) {
        inside_of(*component).object = handle_of<GameObject>(self);
    }
    index(object);
    give_sprite(object, object.marker.sprite);
    // The making of a component may have spawned younger ones.
    const auto serial_of = [this](Id other) { return object_rows[other].serial; };
    collection.objects.insert(std::ranges::upper_bound(collection.objects, object.serial, {}, serial_of),
                              self);
    return object;
}

void ObjectWorld::populate(CollectionRow& collection) {
    const Scene source = scene_of(collection);
    collection.placed.edit().clear();
    watch_map(collection, source);
    follow_markers(collection, source);
}

ObjectRow& ObjectWorld::place(CollectionRow& collection, const Marker& marker, Origin origin) {
    const bool free =
        find(collection, marker.name) == nullptr && marker.name.find_first_of(":/#") == std::string::npos;
    ObjectRow& object = assemble(collection, marker.type, free ? marker.name : "", marker);
    object.origin = origin;
    return object;
}

void ObjectWorld::follow_map(CollectionRow& collection, const Scene& source) {
    std::map<std::uint32_t, Id> present;
    for (const Id id : collection.objects) {
        if (const ObjectRow& object = object_rows[id]; object.origin.maker == Origin::map && !object.doomed) {
            present[object.origin.number] = id;
        }
    }
    collection.placed.edit().clear();
    for (MarkerKeys keys; const Marker& marker : source.markers()) {
        if (const MarkerKeys::Unique key = key_of_marker(marker, keys); prefabs->contains(marker.type)) {
            collection.placed.edit()[key] = {present[origin_of_marker(key).number], marker.type};
        }
    }
    watch_map(collection, source);
}

void ObjectWorld::watch_map(CollectionRow& collection, const Scene& source) {
    collection.source = inside_of(source).shell().get();
    // Not by holding the scene, which would then outlast its time on the main surface.
    collection.following_map =
        source.events().map_reloaded.connect([this, id = collection.self, events = &source.events()] {
            CollectionRow& row = collection_rows[id];
            if (const Scene current = scene_of(row); &current.events() == events && !row.doomed) {
                follow_markers(row, current);
            }
        });
}

/// False if the designer has not touched it.
bool ObjectWorld::follow_marker(ObjectRow& object, const Marker& marker) {
    const Marker old = std::exchange(object.marker, marker);
    auto kept = object.properties.entries();
    std::erase_if(kept, [&](const auto& entry) {
        const Property* const before = old.properties.find(entry.first);
        const Property* const now = marker.properties.find(entry.first);
        return before != nullptr && now != nullptr ? *before != *now : before != now;
    });
    const Properties own(std::move(kept), object.properties.unnamed_entries());
    object.properties = prefabs->at(marker.type).properties;
    object.properties.set_all(marker.properties);
    object.properties.set_all(own);
    if (marker.sprite != old.sprite && marker.sprite.exists()) {
        give_sprite(object, marker.sprite);
    } else if (marker.position != old.position && object.sprite.exists()) {
        object.sprite.teleport(marker.position);
    }
    return marker.shape.points != old.shape.points || marker.position != old.position ||
           marker.properties != old.properties || marker.sprite != old.sprite || marker.tile != old.tile;
}

void ObjectWorld::follow_markers(CollectionRow& collection, const Scene& source) {
    auto& placed = collection.placed.edit();
    auto before = std::exchange(placed, {});
    std::vector<ObjectRow*> made;
    std::vector<ObjectRow*> changed;
    for (MarkerKeys keys; const Marker& marker : std::deque(source.markers())) {
        const MarkerKeys::Unique key = key_of_marker(marker, keys);
        if (const auto old = before.find(key); old != before.end() && old->second.type == marker.type) {
            if (ObjectRow* const object = object_rows.find(old->second.object);
                object && !object->doomed && follow_marker(*object, marker)) {
                changed.push_back(object);
            }
            placed.insert(before.extract(old));
        } else if (prefabs->contains(marker.type)) {
            made.push_back(&place(collection, marker, origin_of_marker(key)));
            placed[key] = {made.back()->self, marker.type};
        }
    }
    for (const auto& [key, gone] : before) {
        handle_of<GameObject>(gone.object).remove();
    }
    for (ObjectRow* const object : made) {
        initialize(*object);
    }
    for (const ObjectRow* const object : changed) {
        object->for_each_component([](Component& component) { component.on_reload(); });
    }
}

}  // namespace detail

using detail::row_of;

bool Collection::exists() const {
    const detail::CollectionRow* const row =
        inside_.owner ? inside_.owner->collection_rows.find(inside_.id) : nullptr;
    return row != nullptr && !row->doomed;
}

void Collection::unload() const {
    if (exists()) {
        inside_.owner->doom(row_of(*this));
    }
}

const std::string& Collection::name() const { return row_of(*this).name; }

Scene Collection::scene() const {
    const detail::CollectionRow& row = row_of(*this);
    return inside_.owner->scene_of(row);
}

GameObject Collection::spawn(std::string_view prefab, const SpawnOptions& options) const {
    detail::require_finite(options.position, "the position of a new object");
    detail::CollectionRow& row = row_of(*this);
    detail::ObjectWorld& world = *inside_.owner;
    detail::ObjectRow& object = world.assemble(
        row, prefab, options.id,
        {.position = options.position, .properties = options.properties, .layer = options.layer});
    object.origin = detail::Making::next(detail::Thing::object);
    world.initialize(object);
    return world.handle_of<GameObject>(object.self);
}

void Collection::populate() const {
    detail::CollectionRow& row = row_of(*this);
    inside_.owner->populate(row);
}

GameObject Collection::find(std::string_view id) const {
    const detail::CollectionRow& row = row_of(*this);
    const detail::ObjectRow* const found = inside_.owner->find(row, id);
    return found ? inside_.owner->handle_of<GameObject>(found->self) : GameObject();
}

std::vector<GameObject> Collection::objects(std::string_view type) const {
    std::vector<GameObject> found;
    const detail::CollectionRow& row = row_of(*this);
    detail::ObjectWorld& world = *inside_.owner;
    if (!type.empty()) {
        const auto& by_type = world.indexes_of(row).by_type;
        for (auto entry = by_type.lower_bound({std::string(type), 0});
             entry != by_type.end() && entry->first.first == type; ++entry) {
            found.push_back(world.handle_of<GameObject>(entry->second));
        }
        return found;
    }
    for (const detail::Id object : row.objects) {
        if (!world.object_rows[object].doomed) {
            found.push_back(world.handle_of<GameObject>(object));
        }
    }
    return found;
}

double Collection::time_scale() const { return row_of(*this).time_scale; }

void Collection::set_time_scale(double scale) const {
    row_of(*this).time_scale = detail::require_in_range(scale, 0.0, 10.0, "a collection's time scale");
}

bool Collection::enabled() const { return row_of(*this).enabled; }
void Collection::set_enabled(bool enabled) const { row_of(*this).enabled = enabled; }

}  // namespace tethys
