#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <tethys/world/layer_options.hpp>

#include "core/table.hpp"
#include "world/optional_part.hpp"
#include "world/rigid/rigid_system.hpp"
#include "world/sprites/sprite_directory.hpp"
#include "world/sprites/sprite_list.hpp"
#include "world/sprites/sprite_locator.hpp"
#include "world/tiles/cell_tints.hpp"
#include "world/tiles/tile_catalog.hpp"
#include "world/tiles/tile_store.hpp"

namespace tethys::detail {

class Collisions;

struct LayerRow : LayerOptions {
    Id id;
    /// Breaks ties of z-order.
    std::uint64_t sequence = 0;
    Origin made_by;
    TileStore tiles;
    CellTints cell_tints;
    SpriteList sprites;
    /// By row and column.
    std::map<std::pair<int, int>, Id> cell_animators;
    bool disposing = false;

    /// Only for snapshots.
    void transfer(Archive& archive);
};

/// What finds a layer's sprites quickly. All of it is derived, and made when it is asked for.
struct LayerIndexes {
    SpriteDirectory by_name{&SpriteTraits::name};
    SpriteDirectory by_type{&SpriteTraits::type};
    SpriteLocator locator;
};

struct SpritePlace {
    Id layer;
    std::uint32_t index = 0;
};

/// The cells of a map. On most grids they do not fill the rectangle around them.
struct MapArea {
    Grid grid;
    PixelRect cells;
    Rect bounds;

    bool operator==(const MapArea&) const = default;
};

/// Two whole pictures, whose regions go together.
struct NormalMap {
    Image picture;
    Image normals;
};

/// One sprite's rows in all tables. It lasts until a sprite is removed, so not past any event; and what it
/// gives, apart from the extras, only until a sprite or a collider is added.
struct SpriteRef {
    World* world = nullptr;
    LayerRow* layer = nullptr;
    std::size_t index = 0;

    explicit operator bool() const { return layer != nullptr; }

    SpriteRow& row() const { return layer->sprites.rows()[index]; }
    Id id() const { return row().id; }
    Kinematics& kinematics() const { return layer->sprites.kinematics()[index]; }
    Vec2& position() const { return kinematics().position; }
    const SpriteLook& look() const { return layer->sprites.looks()[index]; }
    SpriteLook& edit_look() const { return layer->sprites.edit_look(index); }

    /// These two are null if it has none. The collider is its first.
    SpriteCollider* collider() const;
    SpriteExtras* extras() const;
    /// Makes them if it has none.
    SpriteExtras& extended() const;
    /// The defaults if it has no extras.
    const SpriteTraits& traits() const;
    bool is_child() const { return extras() != nullptr && extras()->attachment; }
    bool has_body() const;

    /// Without what its extras and its colliders have.
    SpriteOptions options() const;

    /// Sets a part of its look, and the world's revision with it. False if the value is not new.
    template <class Value>
    bool change(Value SpriteLook::* field, Value value) const;
    /// Whenever it is added, moved or changed, other than by a step.
    void note_new_bounds() const;
};

/// The tables of one scene. Nothing here runs game code.
struct World {
    World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    StableTable<LayerRow> layer_rows;
    Table<SpritePlace> sprite_places;
    StableTable<SpriteExtras> extras;
    Table<SpriteCollider> colliders;
    StableTable<ColliderDetails> collider_details;
    StableTable<AnimatorRow> animators;
    TileCatalog tiles;
    /// These two are made when they are first needed.
    std::unique_ptr<Collisions> collision_state;
    OptionalPart<RigidSystem> rigid;

    std::uint64_t layer_serials = 0;
    std::uint64_t sprite_serials = 0;
    std::vector<Id> doomed_sprites;
    /// Those that are playing, or have been since the last step, in the order in which they started.
    std::vector<Id> playing_animators;
    Rect bounds;
    /// The maps that it was loaded from, if any.
    SeldomChanged<std::vector<MapArea>> map_areas;
    std::vector<NormalMap> normal_maps;
    Color background = colors::transparent;
    Vec2 parallax_origin;
    bool animates_tiles = true;
    bool shows_colliders = false;

    bool inside_step = false;
    /// In the step under way, by their velocities.
    bool sprites_have_moved = false;
    /// Whether any sprite's last two positions differ.
    bool gliding = false;
    /// How far frames are from the step before last to the last, from 0 to 1.
    float interpolation = 1.0F;

    // The rest is derived, or counts on through a restore.

    /// From back to front.
    std::vector<LayerRow*> layers;
    /// Grows with every change that could alter the picture.
    std::uint64_t revision = 0;
    std::uint64_t steps = 0;
    /// Some layer's locator has been asked since they all last forgot.
    bool locates_sprites = false;

    /// Sets a field, and the revision with it. False if the value is not new.
    template <class Value>
    bool change(Value& field, Value value) {
        if (field == value) {
            return false;
        }
        field = std::move(value);
        ++revision;
        return true;
    }

    /// Before its position is set: in a step, it glides from where it was when that began.
    void note_start(Kinematics& sprite) const {
        if (inside_step && !sprites_have_moved && !std::exchange(sprite.start_noted, true)) {
            sprite.previous_position = sprite.position;
        }
    }

    Vec2 drawn_position(const Kinematics& sprite) const {
        return lerp(sprite.previous_position, sprite.position, interpolation);
    }

    /// Empty if it is gone.
    SpriteRef find_sprite(Id id) {
        const SpritePlace* const place = sprite_places.find(id);
        return place ? SpriteRef{this, &layer_rows[place->layer], place->index} : SpriteRef{};
    }

    /// In their order. `visit` must not add or remove any.
    template <class Visit>
    void for_each_sprite(LayerRow& layer, const Visit& visit) {
        for (std::size_t index = 0; index < layer.sprites.size(); ++index) {
            if (const SpriteRef sprite{this, &layer, index}; sprite.id() != Id{}) {
                visit(sprite);
            }
        }
    }

    Collisions& collisions();
    LayerIndexes& indexes_of(const LayerRow& layer);
    /// When any sprite may have other bounds.
    void forget_sprite_bounds();

    LayerRow& add_layer(LayerOptions options);
    void sort_layers();
    /// It must have no sprites or animators left.
    void erase_layer(const LayerRow& layer);

    SpriteRef add_sprite(LayerRow& layer, const SpriteOptions& options);
    /// Erases its rows in the other tables, and leaves it in its layer's list.
    void erase_parts_of(const SpriteRef& sprite);
    void erase_sprite(const SpriteRef& sprite);
    /// After the layer's sprites have changed places.
    void note_places(LayerRow& layer);

    /// Makes every id stale.
    void clear();
    /// Only for snapshots. A hash and a save go through a scene by its layers.
    void transfer(Archive& archive);

private:
    /// By the slots of their layers.
    StableVector<LayerIndexes> indexes_;
};

[[gnu::always_inline]] inline SpriteCollider* SpriteRef::collider() const {
    return row().collider.generation != 0 ? &world->colliders[row().collider] : nullptr;
}

inline SpriteExtras* SpriteRef::extras() const {
    return row().extras.generation != 0 ? &world->extras[row().extras] : nullptr;
}

inline bool SpriteRef::has_body() const {
    return world->rigid && extras() != nullptr && world->rigid->exists(extras()->rigid);
}

inline void SpriteRef::note_new_bounds() const {
    if (world->locates_sprites) {
        world->indexes_of(*layer).locator.note_change(index);
    }
}

template <class Value>
bool SpriteRef::change(Value SpriteLook::* field, Value value) const {
    if (look().*field == value) {
        return false;
    }
    note_new_bounds();
    edit_look().*field = std::move(value);
    ++world->revision;
    return true;
}

}  // namespace tethys::detail
