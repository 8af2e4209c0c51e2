#include "maps/scene_builder.hpp"

#include "maps/map_merge.hpp"
#include "scene/scene_state.hpp"

namespace tethys::detail {

void SceneBuilder::overlay_row(const Layer& layer, Cell first, std::span<const TileCode> codes) {
    layer_of(inside_of(layer)).tiles.overlay_row(first, codes);
}

void SceneBuilder::add_area(const Grid& grid, const PixelRect& cells, const Rect& bounds) const {
    state_of(scene_).map_areas.edit().push_back({grid, cells, bounds});
}

void SceneBuilder::finish(std::string path, std::set<std::string> files) const {
    state_of(scene_).map = std::move(path);
    remember_origin(scene_, std::move(files));
}

}  // namespace tethys::detail
