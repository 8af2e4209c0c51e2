// What a snapshot and a hash have of the objects, and what is derived from that.

#include <algorithm>

#include "core/sorting.hpp"
#include "objects/object_world.hpp"

namespace tethys::detail {

void ObjectRow::transfer(Archive& archive) {
    // Its id says more than its slot.
    const FieldGroup group(archive, id);
    if (!keep_whole(archive, *this)) {
        archive.field("collection", collection);
        archive.field("serial", serial);
        archive.field("doomed", doomed);
        archive.field("id", id);
        archive.field("type", type);
        archive.field("properties", properties);
        archive.field("sprite", sprite);
        archive.field("spawned_at", marker.position);
        inspect(archive, "components", components.size());
    }
    for (const std::shared_ptr<Component>& component : components) {
        archive.keep(inside_of(*component).initialized);
        archive.field({}, inside_of(*component).focus);
        archive.field(component->id(), *component);
    }
}

void CollectionRow::transfer(Archive& archive) {
    archive.keep(self);
    archive.field("name", name);
    archive.field("number", number);
    archive.field("own_scene", own_scene);
    archive.field("time_scale", time_scale);
    archive.field("enabled", enabled);
    archive.field("doomed", doomed);
    archive.field("objects", objects);
    archive.keep(missed_input);
    placed.keep(archive);
    archive.field({}, following_map);
}

void ObjectWorld::transfer(Archive& archive) {
    // The destructors of those that a restore drops are game code, and must find the tables whole.
    std::vector<std::shared_ptr<Component>> before;
    if (archive.restoring()) {
        object_rows.for_each([&](Id, const ObjectRow& object) {
            before.insert(before.end(), object.components.begin(), object.components.end());
        });
    }
    archive.field("collections", collection_rows);
    archive.field("objects", object_rows);
    component_types.keep(archive);
    prefabs.keep(archive);
    archive.field("doomed", doomed);
    archive.field("serials", serials);
    archive.field("messages", post_office);
    inspect(archive, "loads", loads_.size());
    archive.keep(doomed_addresses);
    archive.keep(held);
    archive.keep(loads_);
    archive.keep(held_loads_);
    archive.keep(loads_started_);

    const std::uint64_t membership = membership_;
    archive.keep(membership_);
    if (membership_ != membership) {
        rebuild_indexes();
    }
}

void ObjectWorld::index(CollectionRow& collection) {
    indexes_.resize(std::max<std::size_t>(indexes_.size(), collection.self.index + 1));
    if (!collection.doomed) {
        collections_by_name_[collection.name] = &collection;
    }
    if (!collection.doomed && collection.own_scene) {
        collections_by_scene_[{inside_of(*collection.own_scene).shell().get(), collection.number}] =
            &collection;
    }
}

void ObjectWorld::index(const ObjectRow& object) {
    if (!object.doomed) {
        CollectionIndexes& indexes = indexes_of(collection_rows[object.collection]);
        indexes.by_id[object.id] = object.self;
        indexes.by_type[{object.type, object.serial}] = object.self;
    }
}

void ObjectWorld::rebuild_indexes() {
    collections.clear();
    indexes_ = {};
    collections_by_name_.clear();
    collections_by_scene_.clear();
    owners_.clear();
    collection_rows.for_each([this](Id, CollectionRow& collection) {
        collections.push_back(&collection);
        index(collection);
    });
    sort_compactly(collections, {}, &CollectionRow::number);
    object_rows.for_each([this](Id id, const ObjectRow& object) {
        index(object);
        if (object.sprite != Sprite()) {
            owners_[key_of(object.sprite)] = id;
        }
        for (std::size_t place = 0; place < object.components.size(); ++place) {
            if (Component& component = *object.components[place]; inside_of(component).initialized) {
                indexes_of(collection_rows[object.collection])
                    .roster.enrol({&component, &object, {object.serial, place}});
            }
        }
    });
}

}  // namespace tethys::detail
