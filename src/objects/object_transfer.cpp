// What a snapshot has of the objects, and what is derived from that.

#include <algorithm>

#include "core/sorting.hpp"
#include "objects/object_world.hpp"

namespace tethys::detail {

void ObjectRow::transfer(Archive& archive) {
    archive.keep(*this);
    for (const std::shared_ptr<Component>& component : components) {
        archive.keep(inside_of(*component).initialized);
        archive.field({}, inside_of(*component).focus);
        archive.field(component->id(), *component);
    }
}

void CollectionRow::transfer(Archive& archive) {
    archive.keep(self);
    archive.keep(name);
    archive.keep(number);
    archive.field("own_scene", own_scene);
    describe_collection(archive, *this);
    archive.keep(objects);
    archive.keep(source);
    archive.keep(origin);
    archive.keep(missed_input);
    placed.keep(archive);
    archive.field({}, following_map);
}

void ObjectWorld::transfer(Archive& archive) {
    if (walk_of(archive).inspecting()) {
        describe(archive);
        return;
    }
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
    archive.keep(doomed);
    archive.keep(serials);
    archive.keep(made_at_the_start);
    archive.field("messages", post_office);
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

void ObjectWorld::settle_load() {
    doomed.clear();
    doomed_addresses.clear();
    std::set<SpriteKey> owned;
    for (const Id id : object_rows.ordered_by(&ObjectRow::serial)) {
        ObjectRow& object = object_rows[id];
        object.doomed = object.doomed || collection_rows[object.collection].doomed;
        object.sprite = owned.insert(key_of(object.sprite)).second ? object.sprite : Sprite();
        if (object.doomed) {
            doomed.push_back(id);
            doomed_addresses.insert(collection_rows[object.collection].name + ":/" + object.id);
        }
    }
    collection_rows.for_each([this](Id, CollectionRow& collection) {
        sort_compactly(collection.objects, {}, [this](Id id) { return object_rows[id].serial; });
    });
    rebuild_indexes();
    note_membership();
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
    // In place, as a pass may be going through a roster.
    for (std::size_t slot = 0; slot < indexes_.size(); ++slot) {
        indexes_[slot] = {};
    }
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
