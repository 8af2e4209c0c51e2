#include "world/collisions/tile_terrain.hpp"

#include <limits>

#include "core/sorting.hpp"
#include "physics/convex_pieces.hpp"
#include "world/collisions/solidity.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

/// The cells of the layer whose tiles may touch `area`, which is in the world.
PixelRect cells_near(const TileTerrain::SolidLayer& solid, const Bounds& area) {
    const LayerRow& layer = solid.layer;
    const PixelRect cells = solid.shapes.cells_near(area.moved(-Point::of(layer.origin)));
    constexpr int most_wrapped = 4096;
    PixelRect available = layer.tiles.used_cells();
    if (layer.wrapping.columns > 0) {
        available = {cells.x, available.y, std::max(most_wrapped, layer.wrapping.columns), available.height};
    }
    if (layer.wrapping.rows > 0) {
        available = {available.x, cells.y, available.width, std::max(most_wrapped, layer.wrapping.rows)};
    }
    return cells.intersection(available);
}

/// Reads cells that lie near each other, looking their block up only when that is another.
class TileReader {
public:
    explicit TileReader(const LayerRow& layer) : grid_(layer.tiles.grid()) {}

    TileCode at(Cell cell) {
        if (const Cell place{TileGrid::block_of(cell.column), TileGrid::block_of(cell.row)};
            place != place_) {
            const std::shared_ptr<TileBlock>* const found = grid_.block_at(cell);
            block_ = found ? found->get() : nullptr;
            place_ = place;
        }
        return block_ ? block_->cells[TileGrid::index_in_block(cell)] : TileCode{};
    }

private:
    const TileGrid& grid_;
    Cell place_{std::numeric_limits<int>::max(), 0};
    const TileBlock* block_ = nullptr;
};

/// Which of a layer's periods, along one axis, the cells from `first` to below `end` lie in.
std::pair<int, int> periods_between(int first, int end, int period) {
    return period == 0 ? std::pair(0, 0)
                       : std::pair((first - wrapped(first, period)) / period,
                                   (end - 1 - wrapped(end - 1, period)) / period);
}

/// Whether there are more of `cells` than of those in the layer's blocks, counted for each period.
bool is_mostly_empty(const LayerRow& layer, const PixelRect& cells) {
    constexpr double block_cells = TileBlock::side * TileBlock::side;
    const double count = static_cast<double>(cells.width) * cells.height;
    if (count <= block_cells) {
        return false;
    }
    const auto [left, right] = periods_between(cells.x, cells.right(), layer.wrapping.columns);
    const auto [top, bottom] = periods_between(cells.y, cells.bottom(), layer.wrapping.rows);
    return count > block_cells * static_cast<double>(layer.tiles.block_count()) * (right - left + 1) *
                       (bottom - top + 1);
}

}  // namespace

PixelRect TileShapes::cells_near(const Bounds& area) const {
    const Bounds reach = reach_.value_or(Bounds{});
    const Bounds anchors{area.low - reach.high, area.high - reach.low};
    if (grid_.projection() == Projection::orthogonal) {
        const Bounds wide = anchors.grown(area.slop() * 4.0).moved(-first_anchor_);
        const auto rounded_down = [](double cells) {
            constexpr double far = 1 << 26;
            return static_cast<int>(std::max(-far, std::min(far, cells)) + far) - static_cast<int>(far);
        };
        return PixelRect::from_edges(
            rounded_down(wide.low.x * per_cell_.x) + 1, rounded_down(wide.low.y * per_cell_.y) + 1,
            rounded_down(wide.high.x * per_cell_.x) + 1, rounded_down(wide.high.y * per_cell_.y) + 1);
    }
    const Bounds centers = anchors.moved(Point::of(grid_.cell_center({})) - first_anchor_);
    // On a staggered grid, a cell between the corners may lie in a line beyond theirs.
    const int margin =
        grid_.projection() == Projection::staggered || grid_.projection() == Projection::hexagonal ? 1 : 0;
    PixelRect cells;
    for (const Point corner :
         {centers.low, {centers.high.x, centers.low.y}, {centers.low.x, centers.high.y}, centers.high}) {
        const Cell cell = grid_.cell_at(corner.to_vec2());
        cells = cells.united({cell.column - margin, cell.row - margin, 1 + 2 * margin, 1 + 2 * margin});
    }
    return cells;
}

void TileShapes::update(const TileStore& tiles, const TileCatalog& catalog, Groups& groups) {
    for (; codes_seen_ < tiles.used_codes().size(); ++codes_seen_) {
        // The store lists one pose of those in which a picture has the same extent.
        const TileCode used = tiles.used_codes()[codes_seen_];
        for (unsigned pose = 0; pose < (used.sixth_turns() != 0 ? 24U : 4U); ++pose) {
            const Flip flip{(pose & 1U) != 0, (pose & 2U) != 0, used.flip().diagonal};
            for (const Piece& piece :
                 pieces_of(TileCode::make(used.index(), flip, pose / 4), catalog, groups)) {
                reach_ = reach_.value_or(piece.convex.bounds).united(piece.convex.bounds);
                has_triggers_ = has_triggers_ || piece.kind == ColliderKind::trigger;
                has_shapes_.resize(std::max<std::size_t>(has_shapes_.size(), used.index() + 1));
                has_shapes_[used.index()] = true;
            }
        }
    }
}

const std::vector<TileShapes::Piece>& TileShapes::pieces_of(TileCode code, const TileCatalog& catalog,
                                                            Groups& groups) {
    if (const auto known = pieces_.find(code.bits); known != pieces_.end()) {
        return known->second;
    }
    const TileDefinition& tile = catalog.definition({code.index()});
    const std::optional<ColliderKind> kind = solidity_of(tile.type, tile.properties);
    std::vector<Piece> pieces;
    const auto add = [&](std::span<const Vec2> corners, const Transform& placed, bool closed, ColliderKind as,
                         const std::string& group) {
        std::vector<Vec2> points;
        std::ranges::transform(corners, std::back_inserter(points),
                               [&](Vec2 corner) { return placed * corner; });
        for (Convex& convex : convex_pieces(points, closed)) {
            pieces.push_back({std::move(convex), as, groups.number_of(group)});
        }
    };
    for (const auto& [shape, type, properties] : tile.collision_shapes) {
        add(shape.points, catalog.placement(code), shape.kind != ShapeKind::polyline,
            solidity_of(type, properties).value_or(kind.value_or(ColliderKind::platform)),
            group_of(properties, group_of(tile.properties)));
    }
    if (kind && tile.collision_shapes.empty()) {
        add(grid_.cell_outline({}), Transform::translation(-grid_.tile_anchor({})), true, *kind,
            group_of(tile.properties));
    }
    return pieces_[code.bits] = std::move(pieces);
}

void TileTerrain::refresh() {
    layers_.clear();
    has_triggers_ = false;
    for (const LayerRow* const layer : world_.layers) {
        if (!layer->collides || layer->parallax != Vec2{1.0F, 1.0F} || layer->tiles.used_cells().empty()) {
            continue;
        }
        shapes_.resize(std::max<std::size_t>(shapes_.size(), layer->id.index + 1));
        std::unique_ptr<TileShapes>& shapes = shapes_[layer->id.index];
        if (!shapes || !shapes->fits(*layer, world_.tiles)) {
            shapes = std::make_unique<TileShapes>(*layer, world_.tiles);
        }
        shapes->update(layer->tiles, world_.tiles, groups_);
        if (shapes->reach()) {
            layers_.push_back({*layer, *shapes});
            has_triggers_ = has_triggers_ || shapes->has_triggers();
        }
    }
}

bool TileTerrain::is_clear(const Bounds& area) const {
    return std::ranges::all_of(layers_, [&](const SolidLayer& solid) {
        const PixelRect cells = cells_near(solid, area);
        bool clear = cells.empty() || std::max(cells.width, cells.height) <= TileBlock::side;
        TileReader tiles(solid.layer);
        for (int row = cells.y; clear && row < cells.bottom(); ++row) {
            for (int column = cells.x; clear && column < cells.right(); ++column) {
                clear = !solid.shapes.has_shapes(tiles.at(wrapped({column, row}, solid.layer.wrapping)));
            }
        }
        return clear;
    });
}

void TileTerrain::gather(const Bounds& area, std::vector<Obstacle>& found) {
    for (const SolidLayer& solid : layers_) {
        const PixelRect cells = cells_near(solid, area);
        is_mostly_empty(solid.layer, cells) ? gather_from_blocks(solid, cells, found)
                                            : gather(solid, cells, found);
    }
}

void TileTerrain::gather_from_blocks(const SolidLayer& solid, const PixelRect& cells,
                                     std::vector<Obstacle>& found) {
    const LayerRow& layer = solid.layer;
    const auto [columns, rows] = layer.wrapping;
    const auto [left, right] = periods_between(cells.x, cells.right(), columns);
    const auto [top, bottom] = periods_between(cells.y, cells.bottom(), rows);
    std::vector<PixelRect> lines;
    for (const Cell corner : layer.tiles.block_corners()) {
        const PixelRect block =
            PixelRect{corner.column, corner.row, TileBlock::side, TileBlock::side}.intersection(
                {columns > 0 ? 0 : corner.column, rows > 0 ? 0 : corner.row,
                 columns > 0 ? columns : TileBlock::side, rows > 0 ? rows : TileBlock::side});
        for (int down = top; down <= bottom; ++down) {
            for (int across = left; across <= right; ++across) {
                const PixelRect part = cells.intersection(
                    {block.x + across * columns, block.y + down * rows, block.width, block.height});
                for (int row = part.y; !part.empty() && row < part.bottom(); ++row) {
                    lines.push_back({part.x, row, part.width, 1});
                }
            }
        }
    }
    sort_compactly(lines, {}, [](const PixelRect& line) { return std::pair(line.y, line.x); });
    for (const PixelRect& line : lines) {
        gather(solid, line, found);
    }
}

void TileTerrain::gather(const SolidLayer& solid, const PixelRect& cells, std::vector<Obstacle>& found) {
    const LayerRow& layer = solid.layer;
    TileReader tiles(layer);
    for (int row = cells.y; row < cells.bottom(); ++row) {
        for (int column = cells.x; column < cells.right(); ++column) {
            const Cell stored = wrapped({column, row}, layer.wrapping);
            const auto* const pieces = solid.shapes.find(tiles.at(stored), world_.tiles, groups_);
            if (!pieces) {
                continue;
            }
            const Point place = Point::of(layer.grid.tile_anchor({column, row})) + Point::of(layer.origin);
            for (const auto& [convex, kind, group] : *pieces) {
                found.push_back({PlacedShape::of(convex, place), kind, {0, layer.id, stored, group}});
            }
        }
    }
}

}  // namespace tethys::detail
