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
            bounds = bounds.united(read_map(loader.open(root, map.path, "map")->root(), map.area.position(),
                                            bounds.empty(), loader)
                                       .cells);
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
    } else {
        read_map_or_world(document, loader);
    }
}

}  // namespace

ImportedMap import_map(ResourceCache& cache, std::string_view path) {
    const Document document(cache.mounts(), std::string(path), presumed_kind(path));
    Loader loader(cache, nullptr);
    const Rect picture = read_map_or_world(document, loader);
    loader.documents.insert(cache.mounts().locate(path));
    SceneBuilder(loader.scene).finish(to_text(to_path(path).lexically_normal()), std::move(loader.documents));
    return {loader.scene, picture};
}

Findings check_file(ResourceCache& cache, std::string_view path) {
    Findings findings;
    try {
        const Document document(cache.mounts(), std::string(path), presumed_kind(path));
        Loader loader(cache, &findings);
        read_anything(document, loader);
    } catch (const Error& error) {
        findings.problems.emplace_back(error.what());
    }
    if (findings.problems.size() > limits::problems) {
        findings.problems.back() = std::string(path) + ": there are more problems; fix these first";
    }
    return findings;
}

}  // namespace tethys::detail::tiled

namespace tethys {

std::vector<WorldMap> list_world(ResourceCache& cache, std::string_view path) {
    const detail::tiled::Document document(cache.mounts(), std::string(path), "world");
    document.require_kind("world");
    detail::tiled::Loader loader(cache, nullptr);
    return read_world(document.root(), loader);
}

}  // namespace tethys
