// What a hash and a save have of the objects.

#include "objects/object_world.hpp"
#include "scene/scene_state.hpp"

namespace tethys {

namespace detail {

namespace {

void describe_components(Archive& archive, ObjectRow& object) {
    std::vector<std::shared_ptr<Component>> components = object.components;
    transfer_each(archive, "components", components, [&](const std::shared_ptr<Component>& component) {
        ComponentLink& link = inside_of(*component);
        archive.field("id", link.id);
        if (link.late) {
            label(archive, "late", true);
        }
        if (!link.type.empty()) {
            label(archive, "type", link.type);
            label(archive, "settings", link.settings);
        }
        label(archive, "has_focus", link.focus.connected());
        archive.field(is_saving(archive) ? "state" : link.id, *component);
    });
}

}  // namespace

void describe_object(Archive& archive, ObjectRow& object) {
    archive.field("doomed", object.doomed);
    archive.field("properties", object.properties);
    archive.field("sprite", object.sprite);
    store(archive, "birthplace", object.birthplace);
}

void describe_collection(Archive& archive, CollectionRow& collection) {
    archive.field("time_scale", collection.time_scale);
    require_loaded(archive, "time_scale", collection.time_scale >= 0.0 && collection.time_scale <= 10.0);
    archive.field("enabled", collection.enabled);
    archive.field("doomed", collection.doomed);
}

void describe_prefab(Archive& archive, Prefab& prefab) {
    archive.field("properties", prefab.properties);
    transfer_each(archive, "components", prefab.components, [&](ComponentDefinition& component) {
        archive.field("type", component.type);
        archive.field("id", component.id);
        archive.field("settings", component.settings);
    });
}

Properties follow_changes(const Properties& present, const Properties& before, const Properties& now) {
    if (before == now) {
        return present;
    }
    const auto is_same = [](const Property* one, const Property* other) {
        return one != nullptr && other != nullptr ? *one == *other : one == other;
    };
    auto entries = present.entries();
    std::erase_if(entries,
                  [&](const auto& entry) { return is_same(&entry.second, before.find(entry.first)); });
    std::ranges::copy_if(now.entries(), std::back_inserter(entries), [&](const auto& entry) {
        return is_same(present.find(entry.first), before.find(entry.first));
    });
    return {std::move(entries), present.unnamed_entries()};
}

Properties ObjectWorld::first_properties(const ObjectRow& object) const {
    const auto prefab = prefabs->find(object.type);
    Properties first = prefab == prefabs->end() ? Properties() : prefab->second.properties;
    first.set_all(object.marker.properties);
    return first;
}

void ObjectWorld::describe(Archive& archive, const SceneState* only_with_sprites_in) {
    archive.field("serials", serials);
    label(archive, "made_at_the_start", made_at_the_start);
    std::vector<CollectionRow*> lasting = collections;
    const auto is_over = [this](Id id) { return object_rows[id].ended; };
    std::erase_if(lasting, [&](const CollectionRow* one) {
        return one->doomed && std::ranges::all_of(one->objects, is_over);
    });
    transfer_each(archive, "collections", lasting, [&](CollectionRow* collection) {
        label_thing(archive, collection->number + 1, collection->origin);
        archive.field("name", collection->name);
        archive.field("own_scene", collection->own_scene);
        describe_collection(archive, *collection);
        if (collection->following_map.connected() && collection->source == &state_of(scene_of(*collection))) {
            label(archive, "populated_from", scene_of(*collection));
        }
    });
    std::vector<Id> all = object_rows.ordered_by(&ObjectRow::serial);
    std::erase_if(all, [&](Id id) {
        const Sprite& sprite = object_rows[id].sprite;
        return is_over(id) || (only_with_sprites_in != nullptr &&
                               (!sprite.exists() || inside_of(sprite).owner.get() != only_with_sprites_in));
    });
    transfer_each(archive, "objects", all, [&](Id id) {
        ObjectRow& object = object_rows[id];
        // Its id says more than its place.
        const FieldGroup group(archive, is_saving(archive) ? "" : object.id);
        label_thing(archive, object.serial, object.origin);
        inspect(archive, "spawned_at", object.marker.position);
        std::uint64_t collection = collection_rows[object.collection].number + 1;
        archive.field("collection", collection);
        archive.field("id", object.id);
        archive.field("type", object.type);
        describe_object(archive, object);
        if (is_saving(archive)) {
            label(archive, "marker", object.marker);
            label(archive, "made", object.made);
            label(archive, "first_properties", first_properties(object));
            label(archive, "unmoved",
                  !object.sprite.exists() || object.sprite.position() == object.birthplace);
        }
        describe_components(archive, object);
    });
    if (only_with_sprites_in == nullptr) {
        describe_waiting(archive);
    }
}

void ObjectWorld::describe_waiting(Archive& archive) {
    archive.field("messages", post_office);
    std::vector<Id> order = doomed;
    std::erase_if(order, [this](Id id) { return object_rows[id].ended; });
    transfer_each(archive, "removed", order, [&](Id& id) {
        transfer_link(archive, {}, Thing::object, id, id == Id{} ? 0 : object_rows[id].serial);
    });
    inspect(archive, "loads", loads_.size());
    if (is_saving(archive) && !loads_.empty()) {
        walk_of(archive).save->warn("the map \"" + loads_.begin()->second.map +
                                    "\" is still being loaded, and is not in the save");
    }
    if (is_loading(archive)) {
        std::ranges::stable_sort(doomed, {},
                                 [&](Id id) { return std::ranges::find(order, id) - order.begin(); });
    }
}

}  // namespace detail

void transfer(Archive& archive, GameObject& object) {
    auto& handle = inside_of(object);
    const detail::ObjectRow* const row = handle.owner ? handle.owner->object_rows.find(handle.id) : nullptr;
    transfer_handle(archive, detail::Thing::object, handle, row != nullptr && !row->ended ? row->serial : 0);
}

void transfer(Archive& archive, Collection& collection) {
    auto& handle = inside_of(collection);
    transfer_handle(archive, detail::Thing::collection, handle,
                    collection.exists() ? detail::row_of(collection).number + 1 : 0);
}

}  // namespace tethys
