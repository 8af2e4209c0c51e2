#include <tethys/core/error.hpp>
#include <tethys/scene/layer.hpp>

#include "core/checks.hpp"
#include "scene/scene_state.hpp"

namespace tethys {
namespace {

using detail::LayerData;
using detail::require_finite;
using detail::require_in_range;
using detail::SceneHandle;

LayerData& data_of(const SceneHandle& layer) {
    LayerData* const* const data = layer.scene ? layer.scene->layer_ids.find(layer.id) : nullptr;
    if (!data) {
        throw Error(ErrorCode::stale_handle, layer.scene
                                                 ? "this layer is gone: it or its scene was removed"
                                                 : "this layer handle is empty: get one from its scene");
    }
    return **data;
}

template <class Value>
void change(const SceneHandle& layer, Value LayerOptions::* field, Value value) {
    LayerData& data = data_of(layer);
    layer.scene->change(data.*field, std::move(value));
}

}  // namespace

bool Layer::exists() const { return handle_.scene && handle_.scene->layer_ids.find(handle_.id) != nullptr; }

void Layer::remove() const {
    if (exists()) {
        handle_.scene->remove_layer(data_of(handle_));
    }
}

const std::string& Layer::name() const { return data_of(handle_).name; }
const Properties& Layer::properties() const { return data_of(handle_).properties; }
const Grid& Layer::grid() const { return data_of(handle_).grid; }

Tile Layer::tile(Cell cell) const {
    const detail::TileCode code = data_of(handle_).tiles.get(cell);
    return {code.index(), code.flip()};
}

void Layer::set_tile(Cell cell, Tile tile) const {
    LayerData& data = data_of(handle_);
    require_in_range(cell.column, -Grid::max_cell, Grid::max_cell, "a cell's column");
    require_in_range(cell.row, -Grid::max_cell, Grid::max_cell, "a cell's row");
    handle_.scene->tiles.definition(tile);
    if (data.tiles.set(cell, detail::TileCode::make(tile.id, tile.flip))) {
        ++handle_.scene->revision;
    }
}

Sprite Layer::add_sprite(const SpriteOptions& options) const {
    LayerData& data = data_of(handle_);
    require_finite(options.position, "a sprite's position");
    require_finite(options.velocity, "a sprite's velocity");
    require_finite(options.anchor, "a sprite's anchor");
    require_finite(options.scale, "a sprite's scale");
    require_finite(options.rotation.degrees(), "a sprite's rotation");

    detail::SceneState& scene = *handle_.scene;
    const detail::Id id = scene.sprite_places.insert({&data, data.sprites.size()});
    data.sprites.push_back({options, options.position, id});
    ++scene.revision;
    return detail::SceneAccess::make<Sprite>(scene, id);
}

int Layer::z_order() const { return data_of(handle_).z_order; }

void Layer::set_z_order(int z_order) const {
    change(handle_, &LayerOptions::z_order, z_order);
    handle_.scene->sort_layers();
}

Vec2 Layer::origin() const { return data_of(handle_).origin; }

void Layer::set_origin(Vec2 origin) const {
    change(handle_, &LayerOptions::origin, require_finite(origin, "a layer's origin"));
}

Vec2 Layer::parallax() const { return data_of(handle_).parallax; }

void Layer::set_parallax(Vec2 parallax) const {
    change(handle_, &LayerOptions::parallax, require_finite(parallax, "a layer's parallax"));
}

float Layer::opacity() const { return data_of(handle_).opacity; }

void Layer::set_opacity(float opacity) const {
    change(handle_, &LayerOptions::opacity, require_in_range(opacity, 0.0F, 1.0F, "a layer's opacity"));
}

Color Layer::tint() const { return data_of(handle_).tint; }
void Layer::set_tint(Color tint) const { change(handle_, &LayerOptions::tint, tint); }

bool Layer::visible() const { return data_of(handle_).visible; }
void Layer::set_visible(bool visible) const { change(handle_, &LayerOptions::visible, visible); }

}  // namespace tethys
