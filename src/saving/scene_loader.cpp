#include "saving/scene_loader.hpp"

#include <unordered_set>

#include <fmt/core.h>

#include <tethys/tiled/load_map.hpp>

#include "core/codec.hpp"
#include "core/text.hpp"
#include "saving/loading.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys::detail {

namespace {

constexpr std::array kinds_in_a_scene{Thing::layer, Thing::sprite, Thing::drawing,
                                      Thing::body,  Thing::joint,  Thing::crowd};

/// Null if neither the scene nor the save has used it.
template <class Part>
SavedSystem* system_for(SceneState& scene, const OptionalPart<Part>& part, SaveNode saved,
                        SavedSystem& (*start)(SceneState&)) {
    if (saved && start == nullptr) {
        throw Error(ErrorCode::unsupported, "has rigid bodies or crowds, which this game does not use");
    }
    return saved ? &start(scene) : part.get();
}

}  // namespace

std::vector<Listed> list_things(SceneState& scene, Thing kind) {
    std::vector<Listed> all;
    if (kind == Thing::drawing) {
        return list_drawings(*scene.drawings);
    }
    if (SavedSystem* const system =
            kind == Thing::crowd ? static_cast<SavedSystem*>(scene.wayfinding.get()) : scene.rigid.get();
        kind >= Thing::body) {
        return system ? system->list(kind) : all;
    }
    for (LayerRow* const layer : scene.layers) {
        if (kind == Thing::layer) {
            all.push_back({layer->id, layer->sequence, layer->made_by});
        } else {
            scene.for_each_sprite(*layer, [&](const SpriteRef& one) {
                all.push_back({one.id(), one.row().serial, one.row().origin});
            });
        }
    }
    sort_compactly(all, {}, &Listed::serial);
    return all;
}

SceneLoader::SceneLoader(Loading& loading, SaveNode node)
    : map(loading.renamed(node["map"].text())),
      origin(Origin::of(node["origin"].whole())),
      loading_(loading),
      node_(node) {
    layers_.add_all(node["layers"]);
    for (std::size_t place = 0; place < layers_.all.size(); ++place) {
        const SaveNode layer = layers_.all[place].node;
        sprites_.add_all(loading.parts.sprites ? layer["sprites"] : SaveNode(), place);
        if (loading.parts.rest) {
            roots_.push_back(drawings_.add_root(layer["drawings"]));
        }
    }
    if (loading.parts.rest) {
        bodies_.add_all(node["physics"]["bodies"]);
        joints_.add_all(node["physics"]["joints"]);
        crowds_.add_all(node["navigation"]["crowds"]);
    }
}

SavedThings& SceneLoader::things_of(Thing kind) {
    const std::array all{&layers_, &sprites_, &drawings_.things, &bodies_, &joints_, &crowds_};
    return *all.at(static_cast<std::size_t>(kind) - static_cast<std::size_t>(Thing::layer));
}

const SavedThing* SceneLoader::saved(Thing kind, std::uint64_t serial) {
    return things_of(kind).find(serial);
}
Id SceneLoader::find(Thing kind, std::uint64_t serial) { return things_of(kind).id_of(serial); }

const Scene& SceneLoader::chosen() const {
    if (!scene) {
        throw ByteReader::Failure(false);
    }
    return *scene;
}

bool SceneLoader::fits(const Scene& live) const {
    const SceneState& other = state_of(live);
    const auto is_there = [&](const auto& layer) { return other.layer_rows.find(layer.first) != nullptr; };
    return to_lower(other.map) == to_lower(map) &&
           (!loading_.parts.rest || std::ranges::all_of(other.origin->layers, is_there));
}

void SceneLoader::find_missing(const std::function<void(Origin)>& lacks) {
    for (const Thing kind : kinds_in_a_scene) {
        std::unordered_set<std::uint64_t> present;
        for (const Listed& live : scene ? list_things(state(), kind) : std::vector<Listed>()) {
            present.insert(loading_.lineage.as_saved(live.origin).key());
        }
        for (const SavedThing& thing : things_of(kind).all) {
            // A layer is known by its name, whoever has added it.
            if (kind != Thing::layer && thing.origin.maker != 0 && !present.contains(thing.origin.key())) {
                lacks(thing.origin);
            }
        }
    }
}

bool SceneLoader::is_new(Thing kind, const Listed& live) const {
    return loading_.pins == nullptr &&
           (live.origin.maker == Origin::map ? patch->has_added(live.origin.number)
                                             : loading_.lineage.is_new(kind, live.origin));
}

void SceneLoader::open() {
    if (!scene) {
        scene = map.empty() ? Scene() : load_map(loading_.cache(), map);
    }
    state().step_abandoned = true;
    ++state().revision;
    patch = std::make_unique<MapPatch>(loading_, node_["map_markers"], chosen());
    loading_.read(node_, [this](Archive& archive) {
        if (node_["groups"] && loading_.parts.sprites) {
            state().collisions().describe_names(archive);
        }
    });
    find_tiles();
}

void SceneLoader::find_tiles_of_map() {
    TileCatalog& catalog = state().tiles;
    tiles_.assign(1, 0);
    for (const SaveNode& run : node_["map_tiles"]) {
        const std::uint64_t count = run.is_item() ? run["count"].whole() : 0;
        ByteReader::require(count <= TileCatalog::max_tiles - tiles_.size());
        for (std::uint64_t place = 0; place < count; ++place) {
            const std::string_view tileset = run["tileset"].text();
            const auto id_in_tileset = static_cast<int>(run["first"].whole() + place);
            // It mostly has the id that it had.
            const std::uint64_t id = run["id"] ? run["id"].whole() : tiles_.size();
            const TileDefinition* const same = id < catalog.definitions().size()
                                                   ? &catalog.definitions()[static_cast<std::size_t>(id)]
                                                   : nullptr;
            const bool stays =
                same != nullptr && same->tileset == tileset && same->id_in_tileset == id_in_tileset;
            auto found = static_cast<std::uint32_t>(id);
            if (!stays) {
                found = tileset.empty() ? 0 : catalog.find(tileset, id_in_tileset).id;
            }
            tiles_.push_back(found == 0 ? std::nullopt : std::optional(found));
        }
    }
}

void SceneLoader::find_tiles() {
    find_tiles_of_map();
    TileCatalog& catalog = state().tiles;
    auto next = static_cast<std::uint32_t>(state().origin->tiles);
    for (const SaveNode& entry : node_["own_tiles"]) {
        if (!entry.is_item()) {
            continue;
        }
        const bool is_there = next < catalog.definitions().size();
        TileDefinition kind = is_there ? catalog.definitions()[next] : TileDefinition{};
        const std::uint64_t before = digest_of_tile(kind);
        if (!is_there || loading_.parts.rest) {
            loading_.read(entry, [&](Archive& archive) { describe_tile(archive, kind); });
        }
        if (!is_there) {
            catalog.define(std::move(kind));
        } else if (digest_of_tile(kind) != before) {
            catalog.redefine({next}, std::move(kind));
        }
        tiles_.emplace_back(next++);
    }
}

std::uint32_t SceneLoader::find_tile(std::uint32_t saved) const {
    ByteReader::require(saved < tiles_.size());
    if (!tiles_[saved] && !loading_.parts.rest) {
        throw Error(ErrorCode::not_found, "needs a tile that the scene has not defined");
    }
    // A patch has taken it out of its tileset.
    return tiles_[saved].value_or(0);
}

void SceneLoader::apply() {
    const Loading::InScene inside(loading_, *this);
    if (!std::exchange(opened_, true)) {
        open();
    }
    find_layers();
    find_sprites();
    read_layers();
    read_sprites();
    if (!loading_.parts.rest) {
        return;
    }
    loading_.read(node_, [this](Archive& archive) { describe_settings(archive, state()); });
    for (std::size_t place = 0; place < roots_.size(); ++place) {
        const SavedThing& layer = layers_.all[place];
        drawings_.things.all[roots_[place]].id =
            layer.id == Id{} ? Id{} : state().layer_sides[layer.id].drawings;
    }
    std::ranges::for_each(drawings_.things.all, [this](SavedThing& one) {
        one.dropped = one.dropped || patch->has_removed(one.origin);
    });
    drawings_.find_rows(loading_, *state().drawings);
    drawings_.read(loading_, *state().drawings,
                   [this](const SavedThing& one) { return patch->has_changed(one.origin); });
    patch->point_markers_at(drawings_.things, Thing::drawing);
    loading_.read(node_, [this](Archive& archive) { describe_additions(archive, state()); });

    const SaveNode physics = node_["physics"];
    if (SavedSystem* const system =
            system_for(state(), state().rigid, physics, OptionalSystems::start_rigid_bodies)) {
        apply_system(*system, physics, {Thing::body, Thing::joint});
    }
    const SaveNode navigation = node_["navigation"];
    if (SavedSystem* const system =
            system_for(state(), state().wayfinding, navigation, OptionalSystems::start_wayfinding)) {
        apply_system(*system, navigation, {Thing::crowd});
    }
}

void SceneLoader::apply_system(SavedSystem& system, SaveNode node, std::initializer_list<Thing> kinds) {
    loading_.read(node, [&](Archive& archive) { system.begin_load(archive); });
    for (const Thing kind : kinds) {
        SavedThings& things = things_of(kind);
        for (SavedThing& thing : things.all) {
            thing.id = system.serial_of(kind, thing.id) != 0 ? thing.id : Id{};
            thing.dropped = loading_.lineage.is_dropped(thing.origin);
        }
        std::vector<Listed>& live = unmatched_[kind] = system.list(kind);
        loading_.match(&state(), kind, things, live,
                       [](const SavedThing&, const Listed&, bool) { return true; });
        for (SavedThing& thing : things.all) {
            if (!thing.dropped && !loading_.lineage.waits(thing.origin)) {
                const Id row = thing.id;
                loading_.read(thing.node, [&](Archive& archive) {
                    thing.id = system.load(archive, kind, {row, thing.serial, thing.origin});
                });
                if (row != Id{} && thing.id == Id{}) {
                    live.push_back({row});
                }
            }
        }
    }
}

void SceneLoader::finish_system(SavedSystem& system, SaveNode node, std::initializer_list<Thing> kinds) {
    std::vector<std::pair<Thing, Id>> kept;
    for (const Thing kind : kinds) {
        std::ranges::for_each(things_of(kind).all, [&](const SavedThing& thing) {
            ByteReader::require(thing.serial <= node["serials"].whole());
        });
        for (const Listed& live : unmatched_[kind]) {
            if (is_new(kind, live)) {
                kept.emplace_back(kind, live.id);
            } else if (kind == Thing::body) {
                loading_.remove_later([held = chosen(), id = live.id] { state_of(held).remove_body(id); });
            } else {
                loading_.remove_later(
                    [held = chosen(), &system, kind, id = live.id] { system.remove_thing(kind, id); });
            }
        }
    }
    if (loading_.pins == nullptr) {
        loading_.remove_later([held = chosen(), &system] { system.drop_work(); });
    }
    // Once the others have gone, as that wakes what they touch.
    loading_.read(node, [&](Archive& archive) { system.finish_load(archive, {}); });
    loading_.after_removals([this, &system, node, kept] {
        const Loading::InScene inside(loading_, *this);
        loading_.read(node, [&](Archive& archive) { system.finish_load(archive, kept); });
    });
}

void SceneLoader::finish() {
    const Loading::InScene inside(loading_, *this);
    finish_sprites();
    if (loading_.parts.rest) {
        state().made_by = origin;
        drawings_.finish(loading_, *state().drawings, node_["drawing_serials"].whole(),
                         [this](const Listed& live) { return is_new(Thing::drawing, live); });
        finish_layers();
        if (state().rigid) {
            finish_system(*state().rigid.get(), node_["physics"], {Thing::body, Thing::joint});
        }
        if (state().wayfinding) {
            finish_system(*state().wayfinding.get(), node_["navigation"], {Thing::crowd});
        }
    }
    if (loading_.how == Restoring::load && loading_.parts.sprites) {
        const std::array step{state().inside_step, state().sprites_have_moved};
        loading_.read(node_, [this](Archive& archive) { describe_progress(archive, state()); });
        if (!loading_.parts.rest) {
            // The step under way goes on.
            std::tie(state().inside_step, state().sprites_have_moved) = std::pair(step[0], step[1]);
            std::erase_if(state().collisions().contacts,
                          [](const Touching& one) { return one.subject.is_rigid() || one.other.is_rigid(); });
        }
    }
    patch->follow(sprites_);
}

}  // namespace tethys::detail
