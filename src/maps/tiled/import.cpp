#include "maps/tiled/import.hpp"

#include <tethys/tiled/load_map.hpp>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "maps/scene_builder.hpp"
#include "maps/tiled/map_reader.hpp"
#include "maps/tiled/objects.hpp"
#include "maps/tiled/world.hpp"

namespace tethys::detail::tiled {
namespace {

/// Old worlds do not say what they are.
std::string_view presumed_kind(std::string_view path) {
    if (to_lower(path).ends_with(".tiled-project")) {
        return "project";
    }
    return to_lower(path).ends_with(".world") ? "world" : "map";
}

/// Returns the picture's part of the world.
Rect read_map_or_world(const Document& document, Loader& loader) {
    const Element root = document.root();
    loader.allowances.text.spend(root, document.weight());
    if (root.kind() != "world") {
        document.require_kind("map");
        const MapExtent extent = read_map(root, {}, true, loader);
        loader.scene.set_bounds(extent.cells);
        return extent.picture;
    }

    Rect bounds;
    for (const WorldMap& map : read_world(root, loader)) {
        loader.attempt([&] {
            const std::unique_ptr<Document> part = loader.open(root, map.path, "map");
            loader.project.read_nearest(part->root(), loader);
            bounds = bounds.united(read_map(part->root(), map.area.position(), bounds.empty(), loader).cells);
        });
    }
    loader.scene.set_bounds(bounds);
    return bounds;
}

void read_anything(const Document& document, Loader& loader) {
    const Element root = document.root();
    if (root.kind() == "tileset") {
        read_tileset(root, loader, {});
    } else if (root.kind() == "template") {
        const Object object(root.required_child("object"), loader);
        object.tile(TileNumbering(root, loader));
        object.shape({});
        object.properties();
    } else if (root.kind() != "project") {
        read_map_or_world(document, loader);
    }
}

}  // namespace

ImportedMap import_map(ResourceCache& cache, std::string_view path, MapUse use) {
    const Document document(cache.mounts(), std::string(path), presumed_kind(path));
    Loader loader(cache, nullptr);
    loader.use = use;
    loader.project.read_nearest(document.root(), loader);
    const Rect picture = read_map_or_world(document, loader);
    loader.documents.insert(cache.mounts().locate(path));
    if (use == MapUse::picture) {
        loader.scene.set_background(colors::transparent);
    }
    SceneBuilder(loader.scene).finish(to_text(to_path(path).lexically_normal()), std::move(loader.documents));
    return {loader.scene, picture};
}

std::vector<WorldMap> list_world(ResourceCache& cache, std::string_view path) {
    const Document document(cache.mounts(), std::string(path), "world");
    document.require_kind("world");
    Loader loader(cache, nullptr);
    return read_world(document.root(), loader);
}

void check_file(ResourceCache& cache, std::string_view path, Findings& findings) {
    const Document document(cache.mounts(), std::string(path), presumed_kind(path));
    Loader loader(cache, &findings);
    loader.attempt([&] { loader.project.read_nearest(document.root(), loader); });
    read_anything(document, loader);
}

}  // namespace tethys::detail::tiled
