#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/scene/scene.hpp>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "scene/scene_state.hpp"

namespace tethys {
namespace {

using detail::LayerData;
using detail::require_finite;
using detail::SceneAccess;
using detail::SceneState;

/// The first of `items` that is called `name`.
template <class Items, class NameOf>
const auto& find_named(const Items& items, std::string_view kind, std::string_view name, NameOf name_of) {
    if (const auto found = std::ranges::find(items, name, name_of); found != items.end()) {
        return *found;
    }
    std::vector<std::string> names;
    std::ranges::transform(items, std::back_inserter(names), name_of);
    std::erase(names, "");
    throw Error(ErrorCode::not_found,
                fmt::format("the scene has no {} \"{}\"{}", kind, name, detail::suggest(name, names)));
}

}  // namespace

Scene::Scene() {
    // Two counts: handles share the shell, and scenes share this pointer, which empties the shell.
    auto shell = std::make_shared<SceneState>();
    state_ = {shell.get(), [shell](SceneState* state) { state->dispose(); }};
}

Layer Scene::add_layer(LayerOptions options) const {
    require_finite(options.origin, "a layer's origin");
    require_finite(options.parallax, "a layer's parallax");
    detail::require_in_range(options.opacity, 0.0F, 1.0F, "a layer's opacity");

    auto layer = std::make_unique<LayerData>();
    static_cast<LayerOptions&>(*layer) = std::move(options);
    layer->sequence = ++state_->revision;
    layer->id = state_->layer_ids.insert(layer.get());
    const detail::Id id = layer->id;
    const auto place = std::ranges::upper_bound(state_->layers, layer->z_order, {}, &LayerData::z_order);
    state_->layers.insert(place, std::move(layer));
    return SceneAccess::make<Layer>(*state_, id);
}

Layer Scene::layer(std::string_view name) const {
    const auto name_of = [](const auto& layer) -> const std::string& { return layer->name; };
    return SceneAccess::make<Layer>(*state_, find_named(state_->layers, "layer", name, name_of)->id);
}

std::vector<Layer> Scene::layers() const {
    std::vector<Layer> handles;
    handles.reserve(state_->layers.size());
    for (const auto& layer : state_->layers) {
        handles.push_back(SceneAccess::make<Layer>(*state_, layer->id));
    }
    return handles;
}

Tile Scene::define_tile(TileDefinition definition) const {
    return state_->tiles.define(std::move(definition));
}

const TileDefinition& Scene::definition(Tile tile) const { return state_->tiles.definition(tile); }

void Scene::add_marker(Marker marker) const { state_->markers.push_back(std::move(marker)); }

const Marker& Scene::marker(std::string_view name) const {
    return find_named(state_->markers, "marker", name, &Marker::name);
}

std::vector<Marker> Scene::markers_of_type(std::string_view type) const {
    std::vector<Marker> found;
    std::ranges::copy_if(state_->markers, std::back_inserter(found),
                         [&](const Marker& marker) { return marker.type == type; });
    return found;
}

Rect Scene::bounds() const { return state_->bounds; }

void Scene::set_bounds(Rect bounds) const {
    require_finite(bounds.center(), "each edge of a scene's bounds");
    state_->bounds = bounds;
}

Color Scene::background() const { return state_->background; }
void Scene::set_background(Color color) const { state_->change(state_->background, color); }

Vec2 Scene::parallax_origin() const { return state_->parallax_origin; }

void Scene::set_parallax_origin(Vec2 origin) const {
    state_->change(state_->parallax_origin, require_finite(origin, "the parallax origin"));
}

Properties& Scene::properties() const { return state_->properties; }

}  // namespace tethys
