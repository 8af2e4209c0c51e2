// Which live objects and collections stand for those of a save.

#include "core/codec.hpp"
#include "saving/loading.hpp"

namespace tethys::detail {

ObjectWorld& ObjectLoader::world() const { return loading_.services.objects; }

std::int64_t ObjectLoader::scene_of(const SavedThing& object) {
    return static_cast<std::int64_t>(object.node["marker"]["layer"]["of"].whole());
}

std::string ObjectLoader::type_of(const SavedThing& object) const {
    return loading_.renamed(object.node["type"].text());
}

void ObjectLoader::read_lists() {
    node_ = loading_.root["objects"];
    collections_.add_all(node_["collections"]);
    const auto note_maker = [this](std::uint32_t maker, SaveNode made) {
        ThingCounts& counts = loading_.lineage.saved[maker].made;
        loading_.read(made, [&](Archive& archive) { archive.field({}, counts); });
    };
    for (const SaveNode& object : node_["objects"]) {
        if (!object.is_item() || (!loading_.parts.rest && object["sprite"]["of"].whole() != 1)) {
            continue;
        }
        objects_.add(object);
        const SavedThing* const collection = collections_.find(object["collection"].whole());
        ByteReader::require(
            collection != nullptr && objects_.all.back().serial < Origin::map &&
            (objects_.all.size() == 1 || objects_.all.rbegin()[1].serial < objects_.all.back().serial));
        objects_.all.back().holder = static_cast<std::size_t>(collection - collections_.all.data());
        note_maker(as_maker(objects_.all.back().serial), object["made"]);
        by_maker_.emplace(objects_.all.back().origin.maker, objects_.all.size() - 1);
        by_id_.emplace(object["id"].text(), objects_.all.size() - 1);
    }
    pending_ = objects_.all.size();
    if (node_) {
        note_maker(Origin::start, node_["made_at_the_start"]);
        loading_.lineage.saved[Origin::start].fate = Lineage::Fate::present;
        loading_.lineage.counterparts[Origin::start] = Origin::start;
    }
}

void ObjectLoader::pair(SavedThing& saved, Id live) {
    saved.id = live;
    paired_.insert(live.generation);
    --pending_;
    loading_.lineage.saved[as_maker(saved.serial)].fate = Lineage::Fate::present;
    loading_.lineage.counterparts[as_maker(world().object_rows[live].serial)] = as_maker(saved.serial);
}

void ObjectLoader::match_collections() {
    for (SavedThing& saved : collections_.all) {
        const CollectionRow* const live = world().find(saved.node["name"].text());
        saved.id =
            saved.id == Id{} && live != nullptr && !saved.node["doomed"].is_true() ? live->self : saved.id;
    }
}

const ThingCounts* ObjectLoader::made_now(std::uint32_t maker) const {
    if (maker == Origin::start) {
        return &world().made_at_the_start;
    }
    const ObjectRow* const live = world().object_rows.find(objects_.id_of(maker));
    return live != nullptr && live->started ? &live->made : nullptr;
}

MadeByMakers ObjectLoader::makers_with_other_counts(Thing kind) const {
    const auto place = static_cast<std::size_t>(kind);
    MadeByMakers all;
    for (const auto& [maker, saved] : loading_.lineage.saved) {
        if (const ThingCounts* const now = loading_.pins ? nullptr : made_now(maker);
            now != nullptr && (*now)[place] != saved.made[place]) {
            all[maker].live_count = (*now)[place];
        }
    }
    return all;
}

std::uint64_t ObjectLoader::serial_if_own_sprite(std::uint32_t maker, const Sprite& sprite) const {
    const ObjectRow* const live = world().object_rows.find(objects_.id_of(maker));
    return live != nullptr && live->sprite == sprite ? objects_.find(maker)->node["sprite"]["serial"].whole()
                                                     : 0;
}

void ObjectLoader::note_if_unpatched(const SavedThing& saved) {
    const ObjectRow& live = world().object_rows[saved.id];
    Lineage::SavedMaker& maker = loading_.lineage.saved[as_maker(saved.serial)];
    if (loading_.has_same_scripts && live.made != maker.made) {
        Properties first;
        loading_.read(saved.node, [&](Archive& archive) { archive.field("first_properties", first); });
        maker.is_unpatched = first == world().first_properties(live);
    }
}

std::vector<std::size_t> ObjectLoader::realign_children(
    std::uint32_t maker, const std::multimap<std::uint32_t, Id>& live_by_maker) {
    std::vector<std::size_t> places;
    MadeThings things;
    for (auto [next, end] = by_maker_.equal_range(maker); next != end; ++next) {
        places.push_back(next->second);
        things.saved.push_back(&objects_.all[next->second]);
    }
    const ThingCounts* const now = made_now(maker);
    if (now == nullptr || places.empty()) {
        return places;
    }
    things.live_count = (*now)[static_cast<std::size_t>(Thing::object)];
    for (auto [next, end] = live_by_maker.equal_range(as_live({maker}).maker); next != end; ++next) {
        const ObjectRow& row = world().object_rows[next->second];
        things.live.push_back({row.origin.number, [this, &row](Archive& archive) {
                                   label(archive, "id", row.id);
                                   label(archive, "type", row.type);
                                   label(archive, "marker", row.marker);
                                   label(archive, "first_properties", world().first_properties(row));
                               }});
    }
    realign(Thing::object, loading_.lineage.saved[maker], things, loading_.tree, loading_.services);
    return places;
}

/// The live objects that may stand for saved ones. One that comes from a map is known by its marker, one that
/// an `init` has spawned by its turn, and any other by its id.
struct ObjectLoader::Candidates {
    std::multimap<std::pair<std::uint32_t, std::uint64_t>, Id> by_origin;
    std::multimap<std::pair<std::uint32_t, std::string_view>, Id> by_id;
    std::multimap<std::uint32_t, Id> by_maker;
};

bool ObjectLoader::match_object(SavedThing& saved, const Candidates& candidates) {
    const Id collection = collections_.all[saved.holder].id;
    if (saved.id != Id{} || saved.dropped || collection == Id{}) {
        return false;
    }
    const auto take = [&](auto range, bool any_origin) {
        for (auto next = range.first; next != range.second && saved.id == Id{}; ++next) {
            const ObjectRow& row = world().object_rows[next->second];
            if (!paired_.contains(row.self.generation) && row.type == type_of(saved) &&
                (any_origin || row.origin.maker != Origin::map)) {
                pair(saved, row.self);
                note_if_unpatched(saved);
            }
        }
    };
    if (const Origin origin = as_live(saved.origin); origin.maker != 0) {
        take(candidates.by_origin.equal_range({collection.index, origin.key()}), true);
    }
    if (saved.origin.maker != Origin::map && !loading_.lineage.waits(saved.origin)) {
        take(candidates.by_id.equal_range({collection.index, saved.node["id"].text()}), false);
    }
    return saved.id != Id{};
}

void ObjectLoader::match_objects(const std::vector<Id>& live, const SavedThing* maker) {
    Candidates candidates;
    // The places of the saved ones that are worth a look. A maker comes before what it has spawned.
    std::set<std::size_t> due;
    const auto add_children = [&](std::uint32_t parent) {
        std::ranges::copy(realign_children(parent, candidates.by_maker), std::inserter(due, due.end()));
    };
    for (const Id id : live) {
        if (const ObjectRow& row = world().object_rows[id]; !row.doomed && !paired_.contains(id.generation)) {
            candidates.by_origin.emplace(std::pair(row.collection.index, row.origin.key()), id);
            candidates.by_id.emplace(std::pair(row.collection.index, std::string_view(row.id)), id);
            candidates.by_maker.emplace(row.origin.maker, id);
            for (auto [next, end] = by_id_.equal_range(row.id); next != end; ++next) {
                due.insert(next->second);
            }
        }
    }
    add_children(maker ? as_maker(maker->serial) : Origin::start);
    if (candidates.by_maker.contains(Origin::map)) {
        add_children(Origin::map);
    }
    for (const std::size_t place : due) {
        if (match_object(objects_.all[place], candidates)) {
            add_children(as_maker(objects_.all[place].serial));
        }
    }
}

void ObjectLoader::match() {
    if (const ObjectRow* const main = world().find(*world().collections.front(), "main")) {
        loading_.lineage.main = main->type.empty() ? as_maker(main->serial) : 0;
    }
    if (loading_.pins == nullptr) {
        match_collections();
        match_objects(world().object_rows.ordered_by(&ObjectRow::serial), nullptr);
        return;
    }
    for (const auto& [kind, things] :
         {std::pair(Thing::collection, &collections_), std::pair(Thing::object, &objects_)}) {
        for (const Listed& row : loading_.pins->rows.at({nullptr, kind})) {
            if (const SavedThing* const found = things->find(row.serial)) {
                SavedThing& saved = things->all[static_cast<std::size_t>(found - things->all.data())];
                kind == Thing::object ? pair(saved, row.id) : void(saved.id = row.id);
            }
        }
    }
}

bool ObjectLoader::give_up(std::uint32_t maker) {
    const SavedThing* const found = objects_.find(maker);
    const ObjectRow* const live = found ? world().object_rows.find(found->id) : nullptr;
    // One with no prefab has its components from whoever spawned it.
    if (live == nullptr || live->type.empty()) {
        return false;
    }
    objects_.all[static_cast<std::size_t>(found - objects_.all.data())].id = {};
    paired_.erase(live->self.generation);
    ++pending_;
    loading_.lineage.saved[maker].fate = Lineage::Fate::pending;
    loading_.lineage.counterparts.erase(as_maker(live->serial));
    return true;
}

bool ObjectLoader::give_up_those_without_their_scenes() {
    const auto is_chosen = [this](std::int64_t number, const void* live) {
        const bool is_known = number >= 1 && number <= std::ssize(loading_.scenes);
        const std::optional<Scene> chosen =
            is_known ? loading_.scenes[static_cast<std::size_t>(number - 1)].scene : std::nullopt;
        return !is_known || (chosen && &state_of(*chosen) == live);
    };
    bool changed = false;
    for (SavedThing& saved : loading_.parts.rest ? collections_.all : std::span<SavedThing>()) {
        const CollectionRow* const live = world().collection_rows.find(saved.id);
        const auto number = static_cast<std::int64_t>(saved.node["own_scene"]["of"].whole());
        if (live != nullptr && live->own_scene &&
            (loading_.lineage.waits(saved.origin) || !is_chosen(number, &state_of(*live->own_scene)))) {
            saved.id = {};
            changed = true;
        }
    }
    for (const SavedThing& saved : objects_.all) {
        const ObjectRow* const live = world().object_rows.find(saved.id);
        const bool lacks_its_sprite = live != nullptr && live->marker.tile && !live->marker.sprite.exists() &&
                                      saved.node["marker"]["sprite"]["serial"];
        if (live != nullptr && (lacks_its_sprite || collections_.all[saved.holder].id == Id{} ||
                                loading_.lineage.waits(saved.origin) ||
                                !is_chosen(scene_of(saved), inside_of(live->marker.layer).owner.get()))) {
            changed = give_up(as_maker(saved.serial)) || changed;
        }
    }
    return changed;
}

std::vector<std::pair<std::int64_t, Scene>> ObjectLoader::scenes_of_collections() const {
    std::vector<std::pair<std::int64_t, Scene>> all;
    for (const SavedThing& saved : collections_.all) {
        if (const CollectionRow* const live = world().collection_rows.find(saved.id);
            live != nullptr && live->own_scene) {
            all.emplace_back(static_cast<std::int64_t>(saved.node["own_scene"]["of"].whole()),
                             *live->own_scene);
        }
    }
    return all;
}

bool ObjectLoader::is_added(const ObjectRow& live) const {
    if (loading_.pins != nullptr) {
        return false;
    }
    if (live.origin.maker != Origin::map) {
        return loading_.lineage.is_new(Thing::object, live.origin);
    }
    const auto is_new_in = [&](const SceneLoader& scene) {
        return scene.patch && &state_of(scene.chosen()) == inside_of(live.marker.layer).owner.get() &&
               scene.patch->marker(live.origin.number) != nullptr &&
               scene.patch->has_added(live.origin.number, true);
    };
    return std::ranges::count(collections_.all, live.collection, &SavedThing::id) > 0 &&
           std::ranges::any_of(loading_.scenes, is_new_in);
}

bool ObjectLoader::waits_for_a_maker(const SavedThing& object) const {
    const std::int64_t number = scene_of(object);
    const bool is_known = number >= 1 && number <= std::ssize(loading_.scenes);
    return loading_.lineage.waits(collections_.all[object.holder].origin) ||
           (is_known && loading_.lineage.waits(loading_.scenes[static_cast<std::size_t>(number - 1)].origin));
}

const MapPatch* ObjectLoader::patch_of(const SavedThing& object) const {
    const SceneLoader* const scene =
        object.origin.maker == Origin::map ? loading_.open_scene(scene_of(object)) : nullptr;
    return scene ? scene->patch.get() : nullptr;
}

const SavedThing* ObjectLoader::saved(Thing kind, std::uint64_t serial) const {
    return (kind == Thing::object ? objects_ : collections_).find(serial);
}

Id ObjectLoader::find(Thing kind, std::uint64_t serial) const {
    return saved(kind, serial) ? saved(kind, serial)->id : Id{};
}

Id ObjectLoader::find_by_name(std::string_view collection, std::string_view id) const {
    const CollectionRow* const holder = world().find(collection);
    const ObjectRow* const object = holder ? world().find(*holder, id) : nullptr;
    return object ? object->self : Id{};
}

Origin ObjectLoader::as_live(Origin saved) const {
    if (saved.maker >= Origin::map) {
        return saved;
    }
    const ObjectRow* const maker = world().object_rows.find(objects_.id_of(saved.maker));
    return maker ? Origin{as_maker(maker->serial), saved.number} : Origin{};
}

}  // namespace tethys::detail
