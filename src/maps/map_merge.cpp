#include "maps/map_merge.hpp"

#include <algorithm>

#include "scene/scene_state.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys::detail {
namespace {

/// So that a save knows them by their markers.
void mark_what_markers_made(SceneState& scene) {
    MarkerKeys keys;
    for (std::size_t index = 0; index < scene.origin->markers; ++index) {
        const Marker& marker = scene.markers.all()[index];
        const Origin origin = origin_of_marker(key_of_marker(marker, keys));
        if (marker.sprite.exists()) {
            sprite_of(inside_of(marker.sprite)).row().origin = origin;
        }
        if (marker.text_block.exists()) {
            row_of(inside_of(marker.text_block)).origin = origin;
        }
    }
}

class MapMerge {
public:
    MapMerge(const Scene& scene, const Scene& fresh)
        : scene_(scene), state_(state_of(scene)), fresh_(state_of(fresh)) {}

    void run() {
        merge_tile_kinds();
        const std::vector<Layer> dropped = merge_layers();
        merge_surroundings();
        merge_markers();
        mark_what_markers_made(state_);
        std::ranges::for_each(dropped, &Layer::remove);
        state_.events.map_reloaded.emit();
    }

private:
    Tile own(Tile tile) const { return {tile_ids_[tile.id], tile.flip, tile.sixth_turns}; }
    TileCode own(TileCode code) const {
        return TileCode::make(tile_ids_[code.index()], code.flip(), code.sixth_turns());
    }
    Layer own(const Layer& layer) const { return layers_.at(inside_of(layer).id.index); }

    /// Each keeps the id that the game knows it by.
    void merge_tile_kinds() {
        using Keys = Occurrences<std::pair<std::string, int>>;
        std::map<Keys::Unique, std::uint32_t> known;
        Keys old_keys;
        for (std::uint32_t id = 0; const TileDefinition& kind : state_.tiles.definitions()) {
            known[old_keys.next({kind.tileset, kind.id_in_tileset})] = id++;
        }
        for (Keys keys; const TileDefinition& kind : fresh_.tiles.definitions()) {
            const auto old = known.find(keys.next({kind.tileset, kind.id_in_tileset}));
            if (old != known.end()) {
                state_.tiles.redefine({old->second}, kind);
            }
            tile_ids_.push_back(old != known.end() ? old->second : state_.tiles.define(kind).id);
        }
        for (const TerrainBrush& brush : *fresh_.terrain_sets) {
            std::erase_if(state_.terrain_sets.edit(),
                          [&](const TerrainBrush& old) { return old.set().name == brush.set().name; });
        }
        for (const TerrainBrush& brush : *fresh_.terrain_sets) {
            TerrainSet set = brush.set();
            for (TerrainSet::Piece& piece : set.pieces) {
                piece.tile = own(piece.tile);
            }
            state_.terrain_sets.edit().emplace_back(std::move(set));
        }
    }

    /// A new name in the place of one that has gone is the same layer.
    void follow_renamed_layers() {
        auto& known = origin_.layers;
        std::set<std::string> old_names;
        std::set<std::string> new_names;
        std::ranges::for_each(known, [&](const auto& old) { old_names.insert(old.second.name); });
        std::ranges::for_each(fresh_.layers, [&](const auto& source) { new_names.insert(source->name); });
        for (std::size_t place = 0; place < std::min(known.size(), fresh_.layers.size()); ++place) {
            auto& [id, options] = known[place];
            const std::string& name = fresh_.layers[place]->name;
            if (LayerRow* const layer = state_.layer_rows.find(id);
                layer != nullptr && !old_names.contains(name) && !new_names.contains(options.name)) {
                layer->name = options.name = name;
            }
        }
    }

    /// Gives those that the map no longer has.
    std::vector<Layer> merge_layers() {
        follow_renamed_layers();
        std::map<Occurrences<std::string>::Unique, std::pair<Id, LayerOptions>> known;
        for (Occurrences<std::string> names; auto& old : std::exchange(origin_.layers, {})) {
            known[names.next(old.second.name)] = old;
        }
        for (Occurrences<std::string> names; const auto& source : fresh_.layers) {
            const LayerOptions& options = *source;
            auto old = known.extract(names.next(source->name));
            const Layer layer =
                old ? handle_in<Layer>(state_, old.mapped().first) : scene_.add_layer(options);
            layers_[source->id.index] = layer;
            origin_.layers.emplace_back(inside_of(layer).id, options);
            if (layer.exists()) {
                LayerRow& data = layer_of(inside_of(layer));
                take_changed_options(data, old ? old.mapped().second : options, options);
                merge_cells(data, *source);
            }
        }
        restore_order();
        std::vector<Layer> dropped;
        dropped.reserve(known.size());
        for (const auto& [name, old] : known) {
            dropped.push_back(handle_in<Layer>(state_, old.first));
        }
        return dropped;
    }

    static void take_changed_options(LayerRow& layer, const LayerOptions& old, const LayerOptions& fresh) {
        const auto take = [&](auto... fields) {
            ((layer.*fields = old.*fields == fresh.*fields ? layer.*fields : fresh.*fields), ...);
        };
        using Options = LayerOptions;
        take(&Options::grid, &Options::origin, &Options::parallax, &Options::opacity, &Options::tint,
             &Options::blend_mode, &Options::visible, &Options::wrapping, &Options::render_order,
             &Options::sorting, &Options::collides, &Options::backdrop, &Options::type);
        layer.properties = fresh.properties;
    }

    /// A cell that the game has changed stays so, unless the designer has changed it too.
    void merge_cells(LayerRow& layer, const LayerRow& source) const {
        TileStore cells;
        for (const Cell corner : source.tiles.block_corners()) {
            for_each_cell_of_block(corner,
                                   [&](Cell cell, int) { cells.set(cell, own(source.tiles.get(cell))); });
        }
        cells.keep_as_original();
        for (const Cell corner : layer.tiles.block_corners()) {
            if (layer.tiles.is_edited(corner)) {
                for_each_cell_of_block(corner, [&](Cell cell, int) {
                    cells.set(cell, cells.get(cell) == layer.tiles.original(cell) ? layer.tiles.get(cell)
                                                                                  : cells.get(cell));
                });
            }
        }
        layer.tiles = std::move(cells);
    }

    /// Among equal z-orders, the map's layers come in its order, and then the game's own.
    void restore_order() {
        for (const auto& layer : state_.layers) {
            layer->sequence += origin_.layers.size();
        }
        state_.layer_serials += origin_.layers.size();
        ++state_.revision;
        for (std::uint64_t sequence = 0; const auto& [id, options] : origin_.layers) {
            if (LayerRow* const layer = state_.layer_rows.find(id)) {
                layer->sequence = sequence++;
            }
        }
        state_.sort_layers();
    }

    void merge_surroundings() {
        if (std::exchange(origin_.bounds, fresh_.bounds) != fresh_.bounds) {
            state_.bounds = fresh_.bounds;
        }
        if (std::exchange(origin_.background, fresh_.background) != fresh_.background) {
            state_.background = fresh_.background;
        }
        origin_.files = fresh_.origin->files;
        Collisions& collisions = state_.collisions();
        origin_.obstacles =
            collisions.edit_obstacles().replace(origin_.obstacles, fresh_.collisions().obstacles(),
                                                collisions.groups, fresh_.collisions().groups);
        collisions.invalidate();
        state_.map_areas.edit() = *fresh_.map_areas;
        state_.parallax_origin = origin_.parallax_origin = fresh_.parallax_origin;
        state_.type = origin_.type = fresh_.type;
        state_.properties = origin_.properties = fresh_.properties;
    }

    void merge_markers() {
        const std::deque<Marker> old_markers = state_.markers.all();
        const auto games_own = old_markers.begin() + static_cast<std::ptrdiff_t>(origin_.markers);
        std::map<MarkerKeys::Unique, const Marker*> known;
        MarkerKeys old_keys;
        std::for_each(old_markers.begin(), games_own,
                      [&](const Marker& old) { known[key_of_marker(old, old_keys)] = &old; });

        std::vector<Marker> markers;
        for (MarkerKeys keys; const Marker& source : fresh_.markers.all()) {
            const auto old = known.extract(key_of_marker(source, keys));
            markers.push_back(merged(old ? *old.mapped() : Marker{}, source));
        }
        for (const auto& [key, gone] : known) {
            gone->sprite.remove();
            gone->text_block.remove();
        }
        state_.markers = {};
        origin_.markers = markers.size();
        markers.insert(markers.end(), games_own, old_markers.end());
        for (Marker& marker : markers) {
            scene_.add_marker(std::move(marker));
        }
    }

    Marker merged(const Marker& old, const Marker& source) const {
        Marker marker = source;
        marker.layer = own(source.layer);
        marker.tile = own(source.tile);
        marker.sprite = merged_sprite(old, marker);
        old.text_block.remove();
        marker.text_block = source.text_block.exists() && marker.layer.exists()
                                ? copy_text_block(source.text_block, marker.layer.drawings())
                                : TextBlock();
        return marker;
    }

    /// `marker` still has the sprite of the new load. One that the game has removed stays away.
    Sprite merged_sprite(const Marker& old, const Marker& marker) const {
        const bool same_place = old.tile && marker.tile && old.layer == marker.layer;
        if (same_place &&
            (!old.sprite.exists() || (old.tile == marker.tile && old.shape.points == marker.shape.points &&
                                      old.visible == marker.visible))) {
            return old.sprite;
        }
        if (!same_place) {
            old.sprite.remove();
        }
        if (!marker.tile || !marker.layer.exists()) {
            return {};
        }
        SpriteOptions options = sprite_of(inside_of(marker.sprite)).options();
        options.tile = own(options.tile);
        Sprite sprite = same_place ? old.sprite : marker.layer.add_sprite(options);
        if (sprite.exists()) {
            take_changed_look(sprite_of(inside_of(sprite)).edit_look(), SpriteLook::of(options), old, marker);
            sprite.teleport(old.position != marker.position ? options.position : sprite.position());
            sprite.set_name(marker.name);
            sprite.set_type(marker.type);
        }
        return sprite;
    }

    const Scene& scene_;
    SceneState& state_;
    SceneState& fresh_;
    MapOrigin& origin_ = state_.origin.edit();
    /// By the ids that they have in the new load.
    std::vector<std::uint32_t> tile_ids_;
    std::map<std::uint32_t, Layer> layers_;
};

}  // namespace

void take_changed_look(SpriteLook& sprite, const SpriteLook& fresh, const Marker& old, const Marker& marker) {
    const auto take = [&](bool changed, auto... fields) {
        ((sprite.*fields = changed ? fresh.*fields : sprite.*fields), ...);
    };
    take(old.tile != marker.tile, &SpriteLook::image, &SpriteLook::tile, &SpriteLook::flip);
    take(old.tile != marker.tile || old.size != marker.size, &SpriteLook::anchor, &SpriteLook::scale);
    take(old.shape.points != marker.shape.points && sprite.sampling != Sampling::bilinear,
         &SpriteLook::sampling);
    take(old.rotation != marker.rotation, &SpriteLook::rotation);
    take(old.visible != marker.visible, &SpriteLook::visible);
}

void remember_origin(const Scene& scene, std::set<std::string> files) {
    SceneState& state = state_of(scene);
    state.origin.edit() = {std::move(files),
                           {},
                           state.markers.all().size(),
                           {0, state.collision_state ? state.collision_state->obstacles().count() : 0},
                           state.bounds,
                           state.background,
                           state.parallax_origin,
                           state.type,
                           state.properties,
                           state.tiles.definitions().size(),
                           state.terrain_sets->size()};
    mark_what_markers_made(state);
    for (const auto& layer : state.layers) {
        layer->tiles.keep_as_original();
        state.origin.edit().layers.emplace_back(layer->id, static_cast<const LayerOptions&>(*layer));
    }
}

bool was_read_from(const Scene& scene, const std::string& file) {
    return state_of(scene).origin->files.contains(file);
}

void merge_reloaded_map(const Scene& scene, const Scene& fresh) {
    MapMerge(scene, fresh).run();
    state_of(scene).forget_sprite_bounds();
}

}  // namespace tethys::detail
