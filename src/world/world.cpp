#include "world/world.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

void LayerRow::transfer(Archive& archive) {
    archive.keep(static_cast<LayerOptions&>(*this));
    archive.keep(id);
    archive.keep(sequence);
    archive.keep(made_by);
    archive.field("tiles", tiles);
    archive.field("cell_tints", cell_tints);
    archive.field("sprites", sprites);
    archive.keep(cell_animators);
    archive.keep(disposing);
}

SpriteExtras& SpriteRef::extended() const {
    if (extras() == nullptr) {
        row().extras = world->extras.insert({});
        extras()->announced_position = position();
        kinematics().plain = false;
    }
    return *extras();
}

const SpriteTraits& SpriteRef::traits() const {
    static const SpriteTraits none;
    return extras() ? *extras() : none;
}

SpriteOptions SpriteRef::options() const {
    const SpriteLook& own = look();
    return {own.image,
            own.tile,
            position(),
            kinematics().velocity,
            own.anchor,
            own.scale,
            own.rotation,
            own.flip,
            own.tint,
            own.sampling,
            own.blend_mode,
            own.visible,
            own.shader,
            {},
            {},
            {},
            own.z_order,
            own.opacity};
}

World::World() = default;
World::~World() = default;

Collisions& World::collisions() {
    if (!collision_state) {
        collision_state = std::make_unique<Collisions>(*this);
    }
    return *collision_state;
}

LayerIndexes& World::indexes_of(const LayerRow& layer) {
    if (layer.id.index >= indexes_.size()) {
        indexes_.resize(layer.id.index + 1);
    }
    return indexes_[layer.id.index];
}

void World::forget_sprite_bounds() {
    if (std::exchange(locates_sprites, false)) {
        for (std::size_t slot = 0; slot < indexes_.size(); ++slot) {
            indexes_[slot].locator.forget();
        }
    }
}

LayerRow& World::add_layer(LayerOptions options) {
    const Id id = layer_rows.insert(LayerRow());
    LayerRow& layer = layer_rows[id];
    static_cast<LayerOptions&>(layer) = std::move(options);
    layer.id = id;
    layer.sequence = ++layer_serials;
    layer.made_by = Making::next(Thing::layer);
    layers.insert(std::ranges::upper_bound(layers, layer.z_order, {}, &LayerRow::z_order), &layer);
    ++revision;
    return layer;
}

void World::sort_layers() {
    sort_compactly(layers, {},
                   [](const LayerRow* layer) { return std::pair(layer->z_order, layer->sequence); });
}

void World::erase_layer(const LayerRow& layer) {
    if (collision_state) {
        collision_state->invalidate();
    }
    indexes_of(layer) = {};
    std::erase(layers, &layer);
    layer_rows.erase(layer.id);
    ++revision;
}

SpriteRef World::add_sprite(LayerRow& layer, const SpriteOptions& options) {
    const SpriteRef sprite{this, &layer, layer.sprites.size()};
    layer.sprites.add(options, sprite_places.insert({layer.id, static_cast<std::uint32_t>(sprite.index)}),
                      ++sprite_serials);
    sprite.note_new_bounds();
    ++revision;
    return sprite;
}

void World::erase_parts_of(const SpriteRef& sprite) {
    take_colliders(sprite);
    if (const SpriteExtras* const own = sprite.extras()) {
        indexes_of(*sprite.layer).by_name.remove(sprite);
        indexes_of(*sprite.layer).by_type.remove(sprite);
        animators.erase(own->animator);
        extras.erase(sprite.row().extras);
    }
    sprite_places.erase(sprite.id());
    sprite.row() = {};
}

void World::erase_sprite(const SpriteRef& sprite) {
    erase_parts_of(sprite);
    sprite.layer->sprites.remove(sprite.index);
    ++revision;
    if (sprite.layer->sprites.sweep()) {
        note_places(*sprite.layer);
    }
}

void World::note_places(LayerRow& layer) {
    indexes_of(layer).locator.forget();
    for_each_sprite(layer, [this](const SpriteRef& sprite) {
        sprite_places[sprite.id()].index = static_cast<std::uint32_t>(sprite.index);
    });
}

void World::clear() {
    collision_state.reset();
    layers.clear();
    indexes_ = {};
    layer_rows.clear();
    sprite_places.clear();
    extras.clear();
    colliders.clear();
    collider_details.clear();
    animators.clear();
    playing_animators.clear();
    doomed_sprites.clear();
    tiles = {};
    normal_maps.clear();
    rigid.stop();
}

void World::transfer(Archive& archive) {
    archive.field("layers", layer_rows);
    archive.field("sprite_places", sprite_places);
    archive.field("extras", extras);
    archive.field("colliders", colliders);
    archive.field("collider_details", collider_details);
    archive.field("animators", animators);
    archive.field("tile_kinds", tiles);

    bool has_collisions = collision_state != nullptr;
    archive.field("has_collisions", has_collisions);
    has_collisions ? archive.field("collisions", collisions()) : collision_state.reset();

    archive.field("physics", rigid);

    archive.keep(layer_serials);
    archive.keep(sprite_serials);
    archive.keep(doomed_sprites);
    archive.keep(playing_animators);
    archive.keep(bounds);
    map_areas.keep(archive);
    archive.keep(normal_maps);
    archive.keep(background);
    archive.keep(parallax_origin);
    archive.keep(animates_tiles);
    archive.keep(shows_colliders);
    archive.keep(inside_step);
    archive.keep(sprites_have_moved);
    archive.keep(gliding);
    archive.keep(interpolation);

    if (archive.restoring()) {
        layers.clear();
        layer_rows.for_each([this](Id, LayerRow& layer) { layers.push_back(&layer); });
        sort_layers();
        indexes_ = {};
        ++revision;
    }
}

}  // namespace tethys::detail
