#include "maps/ldtk/tile_stack.hpp"

#include <cmath>

#include "draw/tiles.hpp"

namespace tethys::detail::ldtk {

void TileStack::Plane::set(const JsonField& user, Cell cell, Tile tile, Loader& loader) {
    if (std::max(std::abs(cell.column), std::abs(cell.row)) > Grid::max_cell) {
        user.fail(fmt::format("lies more than {} cells from the origin, which is the limit", Grid::max_cell),
                  ErrorCode::limit_exceeded);
    }
    constexpr int last_in_block = TileBlock::side - 1;
    if (blocks.emplace(cell.column | last_in_block, cell.row | last_in_block).second) {
        loader.allowances.cells.spend(user, std::int64_t{TileBlock::side} * TileBlock::side);
    }
    cells.emplace_back(cell, tile);
}

int TileStack::cell_of(float pixels) const {
    return static_cast<int>(std::floor(static_cast<double>(pixels) / options_.grid.cell_size().width));
}

int TileStack::plane_from(const JsonField& user, int lowest, float opacity) {
    constexpr int most = 256;
    // The first is opaque whatever comes, so that the layer which has the plain name stays the same one.
    if (planes_.empty()) {
        planes_.push_back({1.0F});
    }
    int plane = lowest;
    for (; plane < std::ssize(planes_) && planes_[plane].opacity != opacity; ++plane) {
    }
    if (plane >= most) {
        user.fail(fmt::format("has more than {} tiles on each other, which is the limit", most),
                  ErrorCode::limit_exceeded);
    }
    if (plane == std::ssize(planes_)) {
        planes_.push_back({opacity});
    }
    return plane;
}

void TileStack::add(const JsonField& user, Tile tile, Vec2 corner, float opacity, Loader& loader) {
    const TileDefinition& kind = loader.scene.definition(tile);
    const Vec2 size = kind.image.size().to_vec2();
    if (size == Vec2{}) {
        return;
    }
    const Cell cell{cell_of(corner.x + size.x / 2.0F), cell_of(corner.y + size.y / 2.0F)};
    const PixelRect under =
        PixelRect::from_edges(cell_of(corner.x), cell_of(corner.y), cell_of(corner.x + size.x - 1.0F) + 1,
                              cell_of(corner.y + size.y - 1.0F) + 1);
    // Looking one up takes about as long as several cells of a block do.
    loader.allowances.cells.spend(user, std::int64_t{8} * under.width * under.height);
    std::vector<Turn*> earlier;
    int lowest = 0;
    for (int index = 0; index < under.width * under.height; ++index) {
        const std::int64_t key =
            (under.y + index / under.width) * (std::int64_t{1} << 32U) + under.x + index % under.width;
        const Turn& last = *earlier.emplace_back(&covered_[key]);
        lowest =
            std::max(lowest, Turn{last.plane, cell.row, cell.column} > last ? last.plane : last.plane + 1);
    }
    const int plane = plane_from(user, lowest, opacity);
    std::ranges::for_each(earlier, [&](Turn* last) { *last = {plane, cell.row, cell.column}; });

    if (const Vec2 offset = corner + Vec2{0.0F, size.y} - options_.grid.tile_anchor(cell); offset != Vec2{}) {
        const std::string name = fmt::format("{} moved by {},{}", kind.tileset, offset.x, offset.y);
        tile.id = loader
                      .extra_tile(user, name, kind.id_in_tileset,
                                  [&] {
                                      TileDefinition moved = kind;
                                      moved.offset = offset;
                                      return moved;
                                  })
                      .id;
    }
    planes_[plane].set(user, cell, tile, loader);
}

void TileStack::set_value(const JsonField& user, Cell cell, Tile value, Loader& loader) {
    values_.set(user, cell, value, loader);
}

void TileStack::add_layers(const JsonField& user, Loader& loader) const {
    int count = 0;
    const auto add_plane = [&](const Plane& plane, bool visible) {
        LayerOptions options = options_;
        options.name = ++count == 1 ? options.name : fmt::format("{}/{}", options.name, count);
        options.opacity *= plane.opacity;
        options.visible = options.visible && visible;
        const Layer layer = loader.add_layer(user, std::move(options));
        for (const auto& [cell, tile] : plane.cells) {
            layer.set_tile(cell, tile);
        }
    };
    if (values_visible_ || planes_.empty()) {
        add_plane(values_, values_visible_.value_or(true));
    }
    for (const Plane& plane : planes_) {
        add_plane(plane, true);
    }
}

}  // namespace tethys::detail::ldtk
