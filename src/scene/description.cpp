#include "scene/description.hpp"

#include "draw/filters.hpp"
#include "scene/sprites/animator.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/sprite_fields.hpp"

namespace tethys::detail {

namespace {

void describe_options(Archive& archive, LayerOptions& layer, const LayerOptions& mapped) {
    transfer_unless(archive, "grid", layer.grid, mapped.grid);
    transfer_unless(archive, "z_order", layer.z_order, mapped.z_order);
    transfer_unless(archive, "place", layer.origin, mapped.origin);
    transfer_unless(archive, "parallax", layer.parallax, mapped.parallax);
    transfer_unless(archive, "opacity", layer.opacity, mapped.opacity);
    transfer_unless(archive, "tint", layer.tint, mapped.tint);
    transfer_unless(archive, "blend_mode", layer.blend_mode, mapped.blend_mode);
    archive.field("shader", layer.shader);
    transfer_filters(archive, layer.filters);
    transfer_unless(archive, "ambient_light", layer.ambient_light, mapped.ambient_light);
    transfer_unless(archive, "visible", layer.visible, mapped.visible);
    transfer_unless(archive, "wrapping_columns", layer.wrapping.columns, mapped.wrapping.columns);
    transfer_unless(archive, "wrapping_rows", layer.wrapping.rows, mapped.wrapping.rows);
    transfer_unless(archive, "render_order", layer.render_order, mapped.render_order);
    transfer_unless(archive, "sorting", layer.sorting, mapped.sorting);
    transfer_unless(archive, "collides", layer.collides, mapped.collides);
    transfer_unless(archive, "backdrop", layer.backdrop.image, mapped.backdrop.image);
    transfer_unless(archive, "repeat_x", layer.backdrop.repeat_x, mapped.backdrop.repeat_x);
    transfer_unless(archive, "repeat_y", layer.backdrop.repeat_y, mapped.backdrop.repeat_y);
    transfer_unless(archive, "type", layer.type, mapped.type);
    transfer_unless(archive, "properties", layer.properties, mapped.properties);
    require_loaded(archive, "settings",
                   layer.opacity >= 0.0F && layer.opacity <= 1.0F && layer.blend_mode <= BlendMode::erase &&
                       layer.render_order <= RenderOrder::left_up && layer.sorting <= Sorting::by_foot);
    if (is_loading(archive)) {
        check_wrapping(layer.grid, layer.wrapping);
    }
}

void describe_cell_animators(Archive& archive, SceneState& scene, LayerRow& layer) {
    std::vector<Cell> cells;
    for (const auto& [place, id] : layer.cell_animators) {
        AnimationProgress& progress = scene.animators[id].progress;
        progress = is_loading(archive) ? AnimationProgress{} : progress;
        if (progress.link) {
            cells.push_back({place.second, place.first});
        }
    }
    transfer_each(archive, "animated_cells", cells, [&](Cell& cell) {
        archive.field("cell", cell);
        const Animator animator = handle_in<Layer>(scene, layer.id).animator(cell);
        describe_animator(archive, scene, inside_of(animator).id, {});
        require_loaded(archive, "cell",
                       std::max(std::abs(std::int64_t{cell.column}), std::abs(std::int64_t{cell.row})) <=
                           Grid::max_cell);
    });
}

/// A sprite's, or a cell's.
void transfer_animator_link(Archive& archive, SceneState& scene, Id& animator) {
    AnimatorRow row = is_loading(archive) ? AnimatorRow{} : scene.animators[animator];
    archive.field("cell", row.cell);
    if (!row.cell) {
        transfer_sprite_link(archive, "sprite", scene, row.owner);
        const SpriteRef sprite = scene.find_sprite(row.owner);
        animator = sprite && sprite.extras() ? sprite.extras()->animator : Id{};
        return;
    }
    transfer_link(archive, "layer", Thing::layer, row.owner,
                  is_loading(archive) ? 0 : scene.layer_rows[row.owner].sequence);
    if (const LayerRow* const layer = scene.layer_rows.find(row.owner)) {
        const auto found = layer->cell_animators.find({row.cell->row, row.cell->column});
        animator = found == layer->cell_animators.end() ? Id{} : found->second;
    }
}

void describe_playing_order(Archive& archive, SceneState& scene) {
    std::vector<Id> order = scene.playing_animators;
    std::erase_if(order,
                  [&](Id id) { return !scene.animators.find(id) || !scene.animators[id].progress.link; });
    transfer_each(archive, "playing", order,
                  [&](Id& animator) { transfer_animator_link(archive, scene, animator); });
    if (!is_loading(archive)) {
        return;
    }
    // Those that the save does not know come last.
    std::ranges::copy_if(scene.playing_animators, std::back_inserter(order), [&](Id id) {
        return scene.animators.find(id) && scene.animators[id].progress.playing;
    });
    scene.animators.for_each([](Id, AnimatorRow& row) { row.listed = false; });
    std::erase_if(order, [&](Id id) {
        return !scene.animators.find(id) || std::exchange(scene.animators[id].listed, true);
    });
    scene.playing_animators = std::move(order);
}

/// The kinds that a map has given go by their tilesets, in runs, and the game's own are written whole.
void save_tile_kinds(Archive& archive, SceneState& scene) {
    const std::deque<TileDefinition>& kinds = scene.tiles.definitions();
    const std::size_t mapped = scene.origin->tiles;
    std::vector<std::pair<const TileDefinition*, int>> runs;
    for (std::size_t id = 1; id < mapped; ++id) {
        if (runs.empty() || runs.back().first->tileset != kinds[id].tileset ||
            runs.back().first->id_in_tileset + runs.back().second != kinds[id].id_in_tileset) {
            runs.emplace_back(&kinds[id], 0);
        }
        ++runs.back().second;
    }
    transfer_each(archive, "map_tiles", runs, [&](const auto& run) {
        label(archive, "tileset", run.first->tileset);
        label(archive, "first", run.first->id_in_tileset);
        label(archive, "count", run.second);
    });
    std::vector<TileDefinition> own(kinds.begin() + static_cast<std::ptrdiff_t>(mapped), kinds.end());
    transfer_each(archive, "own_tiles", own, [&](TileDefinition& kind) { describe_tile(archive, kind); });
}

/// By these, a load can tell what a patch has done to the map.
void save_map_contents(Archive& archive, SceneState& scene) {
    std::vector<std::string> names;
    std::ranges::transform(scene.origin->layers, std::back_inserter(names),
                           [](const auto& layer) { return layer.second.name; });
    label(archive, "map_layers", names);
    const FieldGroup list(archive, "map_markers");
    MarkerKeys keys;
    for (std::size_t index = 0; index < scene.origin->markers; ++index) {
        Marker marker = scene.markers.all()[index];
        const FieldGroup item(archive, index);
        label(archive, "number", origin_of_marker(key_of_marker(marker, keys)).number);
        label(archive, "tile", digest_of_marker_tile(scene, marker));
        describe_placement(archive, marker);
    }
}

/// It or a sprite that it hangs on is being removed, or waits for that.
bool is_going(SceneState& scene, SpriteRef sprite) {
    for (; sprite; sprite = scene.find_sprite(sprite.traits().attachment.value_or(Attachment{}).parent)) {
        if ((sprite.extras() != nullptr && sprite.extras()->disposing) ||
            std::ranges::count(scene.doomed_sprites, sprite.id()) > 0) {
            return true;
        }
    }
    return false;
}

/// Only the whole game goes on with the step in which it is saved, and so has those that are going.
void describe_sprites(Archive& archive, SceneState& scene, LayerRow& layer, bool whole) {
    const FieldGroup list(archive, "sprites");
    inspect(archive, "size", layer.sprites.size() - layer.sprites.removed_count());
    std::size_t index = 0;
    scene.for_each_sprite(layer, [&](const SpriteRef& sprite) {
        if (!whole && is_going(scene, sprite)) {
            return;
        }
        const FieldGroup item(archive, index++);
        label_thing(archive, sprite.row().serial, sprite.row().origin);
        describe_sprite(archive, sprite);
        describe_children(archive, sprite);
        if (is_saving(archive) && sprite.has_body()) {
            // For a load of the sprites alone.
            const BodyState body = scene.rigid->state_of(sprite.extras()->rigid);
            const FieldGroup group(archive, "body");
            label(archive, "position", body.position);
            label(archive, "rotation", body.rotation);
            label(archive, "velocity", body.velocity);
            label(archive, "spin", body.spin);
        }
    });
}

}  // namespace

const LayerOptions* mapped_options(const SceneState& scene, const LayerRow& layer) {
    const auto found =
        std::ranges::find(scene.origin->layers, layer.id, [](const auto& one) { return one.first; });
    return found == scene.origin->layers.end() ? nullptr : &found->second;
}

std::uint32_t digest_of_marker_tile(const SceneState& scene, const Marker& marker) {
    const TileDefinition& kind = scene.tiles.definition(marker.tile);
    StateHash hash;
    hash.add(kind.tileset);
    hash.add(kind.id_in_tileset);
    hash.add(TileCode::make(1, marker.tile.flip, marker.tile.sixth_turns).bits);
    return static_cast<std::uint32_t>(hash.value());
}

void describe_settings(Archive& archive, SceneState& scene) {
    const MapOrigin& mapped = *scene.origin;
    transfer_unless(archive, "bounds", scene.bounds, mapped.bounds);
    transfer_unless(archive, "background", scene.background, mapped.background);
    transfer_unless(archive, "parallax_origin", scene.parallax_origin, mapped.parallax_origin);
    transfer_unless(archive, "type", scene.type, mapped.type);
    transfer_unless(archive, "properties", scene.properties, mapped.properties);
    archive.field("animates_tiles", scene.animates_tiles);
    archive.field("tile_kinds", scene.tiles);
    const auto describe_map = [&](NormalMap& map) {
        archive.field("picture", map.picture);
        archive.field("normals", map.normals);
    };
    if (!transfer_part(archive, "normal_maps", !scene.normal_maps.empty(),
                       [&] { transfer_each(archive, {}, scene.normal_maps, describe_map); })) {
        scene.normal_maps.clear();
    }
    scene.collisions_for(archive).describe_obstacles(archive, mapped.obstacles);
}

void describe_layer(Archive& archive, SceneState& scene, LayerRow& layer) {
    static const LayerOptions usual;
    const LayerOptions* const mapped = mapped_options(scene, layer);
    LayerOptions options = static_cast<const LayerOptions&>(layer);
    describe_options(archive, options, mapped ? *mapped : usual);
    if (is_loading(archive)) {
        static_cast<LayerOptions&>(layer) = std::move(options);
    }
    archive.field("effects", scene.layer_sides[layer.id].effects);
    describe_cell_animators(archive, scene, layer);
}

void describe_additions(Archive& archive, SceneState& scene) {
    if (walk_of(archive).save == nullptr) {
        archive.field("markers", scene.markers);
        inspect(archive, "terrain_sets", scene.terrain_sets->size());
        return;
    }
    const auto mapped = static_cast<std::ptrdiff_t>(scene.origin->markers);
    std::deque<Marker> own(scene.markers.all().begin() + mapped, scene.markers.all().end());
    transfer_each(archive, "own_markers", own, [&](Marker& marker) { archive.field({}, marker); });
    std::vector<TerrainSet> sets;
    std::ranges::transform(*scene.terrain_sets, std::back_inserter(sets), &TerrainBrush::set);
    const std::size_t mapped_sets = std::min(scene.origin->terrain_sets, sets.size());
    sets.erase(sets.begin(), sets.begin() + static_cast<std::ptrdiff_t>(mapped_sets));
    transfer_each(archive, "own_terrain_sets", sets, [&](TerrainSet& set) {
        archive.field("name", set.name);
        archive.field("terrains", set.terrains);
        transfer_each(archive, "pieces", set.pieces, [&](TerrainSet::Piece& piece) {
            archive.field("tile", piece.tile);
            archive.field("terrains", piece.terrains);
            archive.field("weight", piece.weight);
        });
    });
    if (is_loading(archive)) {
        scene.markers.replace_from(scene.origin->markers, std::move(own));
        std::vector<TerrainBrush>& brushes = scene.terrain_sets.edit();
        brushes.erase(brushes.begin() + static_cast<std::ptrdiff_t>(mapped_sets), brushes.end());
        std::ranges::for_each(sets, [&](TerrainSet& set) { brushes.emplace_back(std::move(set)); });
    }
}

void describe_progress(Archive& archive, SceneState& scene) {
    Collisions& collisions = scene.collisions_for(archive);
    std::vector<Touching> contacts = lasting_contacts(scene);
    collisions.describe_contacts(archive, contacts);
    collisions.describe_placing(archive);
    std::vector<Id> doomed = scene.doomed_sprites;
    transfer_each(archive, "doomed_sprites", doomed,
                  [&](Id& id) { transfer_sprite_link(archive, {}, scene, id); });
    if (is_loading(archive)) {
        collisions.contacts = std::move(contacts);
        scene.doomed_sprites = std::move(doomed);
    }
    describe_playing_order(archive, scene);
    store(archive, "inside_step", scene.inside_step);
    store(archive, "sprites_have_moved", scene.sprites_have_moved);
    store(archive, "gliding", scene.gliding);
    store(archive, "interpolation", scene.interpolation);
    require_loaded(archive, "interpolation", scene.interpolation >= 0.0F && scene.interpolation <= 1.0F);
}

void describe_scene(Archive& archive, SceneState& scene, SceneParts parts) {
    const StrictFields strict(archive);
    label(archive, "map", scene.map);
    label(archive, "origin", scene.made_by.key());
    archive.field("layer_serials", scene.layer_serials);
    archive.field("sprite_serials", scene.sprite_serials);
    if (is_saving(archive)) {
        scene.collisions_for(archive).describe_names(archive);
        save_tile_kinds(archive, scene);
        save_map_contents(archive, scene);
    }
    std::vector<Id> layers = scene.layer_rows.ordered_by(&LayerRow::sequence);
    transfer_each(archive, "layers", layers, [&](Id id) {
        LayerRow& layer = scene.layer_rows[id];
        label_thing(archive, layer.sequence, layer.made_by);
        archive.field("name", layer.name);
        label(archive, "from_map", mapped_options(scene, layer) != nullptr);
        transfer_part(archive, "tiles", parts.tiles, [&] { layer.tiles.transfer(archive); });
        transfer_part(archive, "cell_tints", parts.tiles && layer.cell_tints.grid().block_count() > 0,
                      [&] { layer.cell_tints.transfer(archive); });
        if (parts.sprites) {
            describe_sprites(archive, scene, layer, parts.rest);
        }
        if (parts.rest) {
            describe_layer(archive, scene, layer);
            describe_drawings(archive, *scene.drawings, scene.layer_sides[id].drawings);
        }
    });
    if (parts.rest) {
        archive.field("drawing_serials", scene.drawings->serials);
        describe_settings(archive, scene);
        describe_additions(archive, scene);
        transfer_part(archive, "physics", scene.rigid && !scene.rigid->is_untouched(),
                      [&] { scene.rigid->describe(archive); });
        transfer_part(archive, "navigation", scene.wayfinding && !scene.wayfinding->is_untouched(),
                      [&] { scene.wayfinding->describe(archive); });
    }
    describe_progress(archive, scene);
}

}  // namespace tethys::detail
