#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/scene/scene.hpp>

#include "core/checks.hpp"
#include "draw/filters.hpp"
#include "scene/find_named.hpp"
#include "scene/scene_state.hpp"

namespace tethys {
namespace {

using detail::find_named;
using detail::handle_in;
using detail::require_finite;
using detail::SceneState;

}  // namespace

detail::SceneShare::SceneShare(std::shared_ptr<SceneState> state) : state_(std::move(state)) {
    ++state_->shares;
}

detail::SceneShare::~SceneShare() {
    if (--state_->shares == 0) {
        state_->dispose();
    }
}

Scene::Scene() : Opaque(detail::SceneShare(std::make_shared<SceneState>())) {}

void transfer(Archive& archive, Scene& scene) {
    if (detail::walk_of(archive).purpose == detail::Walk::Purpose::release) {
        scene = Scene();
        return;
    }
    if (detail::SaveContext* const save = detail::walk_of(archive).save) {
        detail::RowOf<void> handle{inside_of(scene).shell(), {}};
        save->refer(archive, detail::Thing::scene, handle, 1);
        inside_of(scene) = detail::SceneShare(std::static_pointer_cast<SceneState>(handle.owner));
        return;
    }
    // Only the shell, so that this does not keep the scene from ending.
    std::shared_ptr<SceneState> shell = inside_of(scene).shell();
    archive.keep(shell);
    if (shell != inside_of(scene).shell()) {
        inside_of(scene) = detail::SceneShare(shell);
    }
    const auto transfer_state = [](Archive& inner, void* state) {
        static_cast<SceneState*>(state)->transfer(inner);
    };
    detail::inspect(archive, {},
                    detail::note_shared(archive, {shell, transfer_state}, shell->number_in_walk));
}

Layer Scene::add_layer(LayerOptions options) const {
    require_finite(options.origin, "a layer's origin");
    require_finite(options.parallax, "a layer's parallax");
    detail::require_in_range(options.opacity, 0.0F, 1.0F, "a layer's opacity");
    detail::check_wrapping(options.grid, options.wrapping);
    detail::checked(options.filters);

    const detail::Id id = inside_->add_layer(std::move(options)).id;
    inside_->layer_sides[id].drawings =
        inside_->drawings->add_root(static_cast<std::uint32_t>(inside_->layer_serials));
    auto added = handle_in<Layer>(*inside_, id);
    inside_->events.scene_layer_added.emit(added);
    return added;
}

Layer Scene::layer(std::string_view name) const {
    const auto name_of = [](const auto& layer) -> const std::string& { return layer->name; };
    return handle_in<Layer>(*inside_, find_named(inside_->layers, "layer", name, name_of)[0]->id);
}

std::vector<Layer> Scene::layers() const {
    std::vector<Layer> handles;
    handles.reserve(inside_->layers.size());
    for (const auto& layer : inside_->layers) {
        handles.push_back(handle_in<Layer>(*inside_, layer->id));
    }
    return handles;
}

Tile Scene::define_tile(TileDefinition definition) const {
    return inside_->tiles.define(std::move(definition));
}

const TileDefinition& Scene::definition(Tile tile) const { return inside_->tiles.definition(tile); }

Tile Scene::tile(std::string_view tileset, int id) const {
    if (const Tile found = inside_->tiles.find(tileset, id)) {
        return found;
    }
    find_named(inside_->tiles.definitions(), "tileset", tileset, &TileDefinition::tileset);
    throw Error(ErrorCode::not_found, fmt::format("tileset \"{}\" has no tile with the id {}", tileset, id));
}

Tile Scene::tile_of_type(std::string_view type) const {
    const Tile found = inside_->tiles.find_by_type(type);
    if (!found) {
        find_named(inside_->tiles.definitions(), "tile of the type", type, &TileDefinition::type);
    }
    return found;
}

bool Scene::animates_tiles() const { return inside_->animates_tiles; }
void Scene::set_animates_tiles(bool animates) const { inside_->animates_tiles = animates; }

void Scene::set_normal_map(const Image& picture, const Image& normals) const {
    using detail::ImageAccess;
    const Size size = ImageAccess::texture(picture)->size();
    if (picture.size() != size || (normals && normals.size() != ImageAccess::texture(normals)->size())) {
        throw Error(
            ErrorCode::invalid_argument,
            "a normal map goes with a whole picture, and so with all its regions: give two whole ones");
    }
    if (normals && normals.size() != size) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("a normal map of {}x{} does not fit a picture of {}x{}", normals.size().width,
                                normals.size().height, size.width, size.height));
    }
    const Image whole = ImageAccess::whole(picture);
    std::erase_if(inside_->normal_maps, [&](const detail::NormalMap& map) { return map.picture == whole; });
    if (normals) {
        inside_->normal_maps.push_back({whole, ImageAccess::whole(normals)});
    }
    ++inside_->revision;
}

void Scene::add_terrain_set(TerrainSet set) const {
    for (const TerrainSet::Piece& piece : set.pieces) {
        definition(piece.tile);
    }
    inside_->terrain_sets.edit().emplace_back(std::move(set));
}

void Scene::add_marker(Marker marker) const { inside_->markers.add(std::move(marker)); }
const std::deque<Marker>& Scene::markers() const { return inside_->markers.all(); }

const Marker& Scene::marker(std::string_view name) const {
    const Marker* const found = inside_->markers.find(name);
    return found ? *found : *find_named(markers(), "marker", name, &Marker::name);
}

const Marker& Scene::marker(int id) const {
    const Marker* const found = inside_->markers.find(id);
    if (!found) {
        throw Error(ErrorCode::not_found, fmt::format("the scene has no marker with the id {}", id));
    }
    return *found;
}

std::vector<Marker> Scene::markers_of_type(std::string_view type) const {
    return inside_->markers.of_type(type);
}

const std::string& Scene::map() const { return inside_->map; }

Rect Scene::bounds() const { return inside_->bounds; }

void Scene::set_bounds(Rect bounds) const {
    require_finite(bounds.center(), "each edge of a scene's bounds");
    inside_->bounds = bounds;
}

Color Scene::background() const { return inside_->background; }
void Scene::set_background(Color color) const { inside_->change(inside_->background, color); }

Vec2 Scene::parallax_origin() const { return inside_->parallax_origin; }

void Scene::set_parallax_origin(Vec2 origin) const {
    inside_->change(inside_->parallax_origin, require_finite(origin, "the parallax origin"));
}

const std::string& Scene::type() const { return inside_->type; }
void Scene::set_type(std::string type) const { inside_->type = std::move(type); }

Properties& Scene::properties() const { return inside_->properties; }
SceneEvents& Scene::events() const { return inside_->events; }

}  // namespace tethys
