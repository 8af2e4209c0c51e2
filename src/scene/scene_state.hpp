#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include <tethys/scene/scene.hpp>

#include "core/slot_map.hpp"
#include "scene/tile_catalog.hpp"
#include "scene/tile_store.hpp"

namespace tethys::detail {

struct SpriteData : SpriteOptions {
    Vec2 previous_position;
    /// Empty once it has been removed.
    Id id;
};

struct LayerData : LayerOptions {
    Id id;
    /// Breaks ties of z-order.
    std::uint64_t sequence = 0;
    TileStore tiles;
    /// In drawing order. Removed ones stay, hidden, until they are half of them.
    std::vector<SpriteData> sprites;
    std::size_t removed_sprites = 0;
};

struct SpritePlace {
    LayerData* layer = nullptr;
    std::size_t index = 0;
};

/// All that a scene holds.
struct SceneState : std::enable_shared_from_this<SceneState> {
    /// From back to front.
    std::vector<std::unique_ptr<LayerData>> layers;
    SlotMap<LayerData*> layer_ids;
    SlotMap<SpritePlace> sprite_places;
    TileCatalog tiles;
    std::deque<Marker> markers;
    Rect bounds;
    Color background = colors::transparent;
    Vec2 parallax_origin;
    Properties properties;

    /// Grows with every change that could alter the picture.
    std::uint64_t revision = 0;
    bool inside_step = false;
    /// Whether any sprite's last two positions differ.
    bool gliding = false;
    /// How far frames are from the step before last to the last, from 0 to 1.
    float interpolation = 1.0F;

    /// Sets a field, and the revision with it if the value is new.
    template <class Value>
    void change(Value& field, Value value) {
        if (!(field == value)) {
            field = std::move(value);
            ++revision;
        }
    }

    Vec2 drawn_position(const SpriteData& sprite) const {
        return lerp(sprite.previous_position, sprite.position, interpolation);
    }

    void sort_layers();
    void remove_layer(const LayerData& layer);
    void remove_sprite(SpritePlace place);

    /// Frees the contents, which makes every handle stale.
    void dispose();
};

struct SceneAccess {
    static SceneState& state(const Scene& scene) { return *scene.state_; }

    template <class Handle>
    static const SceneHandle& handle(const Handle& owner) {
        return owner.handle_;
    }

    template <class Handle>
    static Handle make(SceneState& scene, Id id) {
        Handle made;
        made.handle_ = {scene.shared_from_this(), id};
        return made;
    }
};

/// Throws if the handle is stale.
SpritePlace place_of(const SceneHandle& sprite);

}  // namespace tethys::detail
