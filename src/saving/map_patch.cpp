#include "saving/map_patch.hpp"

#include <tethys/tiled/load_map.hpp>

#include "maps/map_merge.hpp"
#include "saving/loading.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

MapPatch::MapPatch(Loading& loading, SaveNode saved, const Scene& scene)
    : loading_(loading), scene_(scene), is_known_(saved) {
    for (const SaveNode& entry : saved) {
        Marker& marker = old_[static_cast<std::uint32_t>(entry["number"].whole())];
        loading.read(entry, [&](Archive& archive) { describe_placement(archive, marker); });
        marker.type = loading.renamed(marker.type);
        // Only whether it is another matters.
        marker.tile.id = static_cast<std::uint32_t>(entry["tile"].whole());
    }
    MarkerKeys keys;
    for (std::size_t place = 0; place < state_of(scene_).origin->markers; ++place) {
        places_[origin_of_marker(key_of_marker(scene_.markers()[place], keys)).number] = place;
    }
}

const Marker* MapPatch::marker(std::uint32_t number) const {
    const auto found = places_.find(number);
    return found == places_.end() ? nullptr : &scene_.markers()[found->second];
}

std::vector<std::uint32_t> MapPatch::numbers() const {
    std::vector<std::uint32_t> all(places_.size());
    std::ranges::for_each(
        places_, [&](const auto& entry) { all[std::min(entry.second, all.size() - 1)] = entry.first; });
    return all;
}

bool MapPatch::has_added(std::uint32_t number, bool by_class) const {
    const auto old = old_.find(number);
    return is_known_ && (old == old_.end() ||
                         (by_class && marker(number) != nullptr && marker(number)->type != old->second.type));
}

bool MapPatch::has_removed(Origin origin) const {
    return origin.maker == Origin::map && old_.contains(origin.number) && marker(origin.number) == nullptr;
}

bool MapPatch::has_changed(Origin origin) const {
    const Marker* const now =
        origin.maker == Origin::map && old_.contains(origin.number) ? marker(origin.number) : nullptr;
    if (now == nullptr) {
        return false;
    }
    const Marker& old = old_.at(origin.number);
    return std::tie(old.name, old.type, old.position, old.size, old.rotation, old.visible, old.text) !=
               std::tie(now->name, now->type, now->position, now->size, now->rotation, now->visible,
                        now->text) ||
           old.tile.id != digest_of_marker_tile(state_of(scene_), *now);
}

Layer MapPatch::layer_of(Origin origin) const {
    const Marker* const now = origin.maker == Origin::map ? marker(origin.number) : nullptr;
    return now ? now->layer : Layer();
}

void MapPatch::point_markers_at(const SavedThings& things, Thing kind) {
    SceneState& state = state_of(scene_);
    for (const SavedThing& thing : things.all) {
        const Marker* const own =
            thing.made && thing.origin.maker == Origin::map ? marker(thing.origin.number) : nullptr;
        if (own != nullptr && kind == Thing::sprite) {
            state.markers.set_handles(places_.at(thing.origin.number), handle_in<Sprite>(state, thing.id),
                                      own->text_block);
        } else if (own != nullptr && state.drawings->rows.find(thing.id) &&
                   std::holds_alternative<TextContent>(state.drawings->rows[thing.id].content)) {
            state.markers.set_handles(places_.at(thing.origin.number), own->sprite,
                                      make_handle<TextBlock>(state.drawings, thing.id));
        }
    }
}

void MapPatch::follow(const SavedThings& sprites) {
    SceneState& state = state_of(scene_);
    std::optional<Scene> fresh;
    for (const SavedThing& saved : sprites.all) {
        const SpriteRef sprite = state.find_sprite(saved.id);
        if (!sprite || !has_changed(saved.origin)) {
            continue;
        }
        fresh = fresh ? fresh : load_map(loading_.cache(), state.map);
        const std::size_t place = places_.at(saved.origin.number);
        if (place >= fresh->markers().size() || !fresh->markers()[place].sprite.exists()) {
            continue;
        }
        const Marker& now = *marker(saved.origin.number);
        Marker old = old_.at(saved.origin.number);
        old.tile = old.tile.id == digest_of_marker_tile(state, now) ? now.tile : Tile{};
        const SpriteRef model = sprite_of(inside_of(fresh->markers()[place].sprite));
        SpriteLook look = model.look();
        look.tile.id = look.tile ? now.tile.id : 0;
        take_changed_look(sprite.edit_look(), look, old, now);
        const auto handle = handle_in<Sprite>(state, saved.id);
        if ((sprite.position() - old.position).distance_to(model.position() - now.position) < 0.01F) {
            handle.teleport(model.position());
        }
        handle.set_name(handle.name() == old.name ? now.name : handle.name());
        handle.set_type(handle.type() == old.type ? now.type : handle.type());
    }
}

}  // namespace tethys::detail
