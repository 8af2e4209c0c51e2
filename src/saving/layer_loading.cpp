// The layers' part of loading a scene.

#include <fmt/core.h>

#include "core/codec.hpp"
#include "saving/loading.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys::detail {

namespace {

/// Its name, whether it is from the map, and how many such came before it.
using LayerKeys = Occurrences<std::pair<std::string, bool>>;

}  // namespace

void SceneLoader::find_layers() {
    const bool is_legacy = !node_["map_layers"];
    std::vector<Listed>& live = unmatched_[Thing::layer] = list_things(state(), Thing::layer);
    std::ranges::for_each(
        layers_.all, [this](SavedThing& one) { one.id = state().layer_rows.find(one.id) ? one.id : Id{}; });
    if (loading_.pins) {
        loading_.match(&state(), Thing::layer, layers_, live,
                       [](const SavedThing&, const Listed&, bool) { return true; });
    }
    layers_.strike_matched(live);

    std::map<LayerKeys::Unique, Id> present;
    for (LayerKeys keys; const Listed& row : loading_.pins ? std::vector<Listed>() : live) {
        const LayerRow& layer = state().layer_rows[row.id];
        if (!layer.disposing) {
            present[keys.next({layer.name, !is_legacy && mapped_options(state(), layer) != nullptr})] =
                row.id;
        }
    }
    LayerKeys keys;
    for (std::size_t place = 0; place < layers_.all.size(); ++place) {
        SavedThing& saved = layers_.all[place];
        if (saved.id != Id{}) {
            continue;
        }
        LayerKeys::Unique key =
            keys.next({loading_.renamed(saved.node["name"].text()), saved.node["from_map"].is_true()});
        key.second = is_legacy ? static_cast<int>(saved.node["namesakes"].whole()) : key.second;
        const bool is_needed = holds_any_of_its_own(place);
        if (const auto found = present.extract(key)) {
            saved.id = found.mapped();
        } else if (!loading_.parts.rest && is_needed) {
            throw Error(ErrorCode::not_found,
                        fmt::format("needs a layer \"{}\" that the scene lacks", key.first.first));
        } else if (loading_.parts.rest && !loading_.lineage.waits(saved.origin) &&
                   (is_needed || !key.first.second)) {
            add_layer(saved);
        }
    }
    layers_.strike_matched(live);
}

/// A layer that a patch has taken out of the map is made again if the game had put sprites or tiles in it.
bool SceneLoader::holds_any_of_its_own(std::size_t layer) const {
    const SaveNode node = layers_.all[layer].node;
    const auto first = std::ranges::lower_bound(sprites_.all, layer, {}, &SavedThing::holder);
    const auto end = std::ranges::upper_bound(sprites_.all, layer, {}, &SavedThing::holder);
    const bool is_edited = node["tiles"]["blocks"]["size"].whole() > 0;
    return std::any_of(first, end,
                       [](const SavedThing& sprite) { return sprite.origin.maker != Origin::map; }) ||
           (is_edited && loading_.parts.tiles && !loading_.parts.rest);
}

void SceneLoader::add_layer(SavedThing& saved) {
    saved.id = state().add_layer({.name = std::string(saved.node["name"].text())}).id;
    saved.made = true;
    state().layer_sides[saved.id].drawings = state().drawings->add_root();
    loading_.read(saved.node,
                  [&](Archive& archive) { describe_layer(archive, state(), state().layer_rows[saved.id]); });
    state().sort_layers();
}

Layer SceneLoader::insist_on_layer(std::uint64_t serial) {
    const Loading::InScene inside(loading_, *this);
    const SavedThing* const saved = layers_.find(serial);
    if (saved != nullptr && saved->id == Id{}) {
        find_layers();
    }
    if (saved != nullptr && saved->id == Id{} && loading_.parts.rest) {
        add_layer(layers_.all[static_cast<std::size_t>(saved - layers_.all.data())]);
    }
    return saved != nullptr && saved->id != Id{} ? handle_in<Layer>(state(), saved->id) : Layer();
}

void SceneLoader::read_layers() {
    const bool reverts = loading_.parts.tiles && loading_.how == Restoring::load;
    for (const Listed& live :
         reverts && !loading_.parts.rest ? unmatched_[Thing::layer] : std::vector<Listed>()) {
        state().layer_rows[live.id].tiles.revert();
        state().layer_rows[live.id].cell_tints = {};
    }
    for (LayerRow* const layer : reverts ? state().layers : std::vector<LayerRow*>()) {
        // A door that is opening would undo the load. A torch may go on burning.
        for (const auto& [cell, animator] : layer->cell_animators) {
            AnimationProgress& progress = state().animators[animator].progress;
            progress.playing = progress.playing && progress.link.playback() != Playback::once;
        }
    }
    for (const SavedThing& saved : layers_.all) {
        LayerRow* const layer = state().layer_rows.find(saved.id);
        if (layer != nullptr && reverts) {
            layer->tiles.revert();
            layer->cell_tints = {};
        }
        if (layer != nullptr && loading_.parts.tiles && saved.node["cell_tints"]) {
            loading_.read(saved.node["cell_tints"], [&](Archive& archive) {
                layer->cell_tints.transfer(archive, loading_.how == Restoring::add_missing);
            });
        }
        // The edits of a layer that its map has lost have nothing to lie on.
        if (layer != nullptr && loading_.parts.tiles && !(saved.made && saved.node["from_map"].is_true())) {
            loading_.read(saved.node["tiles"], [&](Archive& archive) {
                layer->tiles.transfer(archive, loading_.how == Restoring::add_missing);
            });
        }
        if (layer != nullptr && loading_.parts.rest) {
            loading_.read(saved.node, [&](Archive& archive) { describe_layer(archive, state(), *layer); });
        }
    }
    state().sort_layers();
}

/// By name, how many of the map's layers play had removed. The levels of a world have many namesakes.
std::map<std::string, int> SceneLoader::removed_map_layers() const {
    std::map<std::string, int> removed;
    for (const SaveNode& name : node_["map_layers"]) {
        ++removed[name.is_item() ? loading_.renamed(name.text()) : ""];
    }
    for (const SavedThing& saved : layers_.all) {
        if (saved.node["from_map"].is_true()) {
            --removed[loading_.renamed(saved.node["name"].text())];
        }
    }
    return removed;
}

void SceneLoader::finish_layers() {
    std::map<std::string, int> removed = removed_map_layers();
    // The map's layers keep its order, and the game's own follow them.
    const std::uint64_t before = node_["map_layers"]["size"].whole();
    const std::uint64_t now = state().origin->layers.size();
    const auto shifted = [&](std::uint64_t serial) { return serial + now - std::min(before, serial + now); };
    std::uint64_t serials = shifted(node_["layer_serials"].whole());
    ByteReader::require(serials < std::uint64_t{1} << 60U);
    for (const SavedThing& saved : layers_.all) {
        if (LayerRow* const layer = state().layer_rows.find(saved.id);
            layer != nullptr && !mapped_options(state(), *layer)) {
            layer->sequence = saved.node["from_map"].is_true() ? ++serials : shifted(saved.serial);
            layer->made_by = saved.origin;
        }
    }
    for (const Listed& live : unmatched_[Thing::layer]) {
        LayerRow& layer = state().layer_rows[live.id];
        const bool is_mapped = mapped_options(state(), layer) != nullptr;
        const bool is_added =
            loading_.pins == nullptr && (is_mapped ? removed[layer.name]-- <= 0 : is_new(Thing::layer, live));
        if (is_added && !is_mapped) {
            layer.sequence = ++serials;
            layer.made_by = loading_.lineage.final_origin(layer.made_by);
        } else if (!is_added) {
            loading_.remove_later(
                [handle = handle_in<Layer>(state(), live.id)] {
                    // What still lies in it stands for something in the save.
                    if (handle.exists() && handle.sprites().empty() && handle.drawings().size() == 0) {
                        handle.remove();
                    }
                },
                true);
        }
    }
    std::ranges::for_each(state().layers,
                          [&](const LayerRow* layer) { serials = std::max(serials, layer->sequence); });
    loading_.after_removals([held = chosen(), least = shifted(node_["layer_serials"].whole())] {
        SceneState& own = state_of(held);
        own.layer_serials = least;
        std::ranges::for_each(own.layers, [&](const LayerRow* layer) {
            own.layer_serials = std::max(own.layer_serials, layer->sequence);
        });
    });
    state().layer_serials = serials;
    state().sort_layers();
}

}  // namespace tethys::detail
