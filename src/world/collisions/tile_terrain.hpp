#pragma once

#include <unordered_map>

#include "physics/body.hpp"
#include "world/collisions/groups.hpp"
#include "world/world.hpp"

namespace tethys::detail {

/// The shapes of the tiles that one layer uses, around a cell's anchor.
class TileShapes {
public:
    struct Piece {
        Convex convex;
        ColliderKind kind;
        std::uint8_t group;
    };

    TileShapes(const LayerRow& layer, const TileCatalog& catalog)
        : grid_(layer.grid), lineage_(layer.tiles.lineage()), catalog_lineage_(catalog.lineage()) {}

    /// False if it must be made anew for that layer.
    bool fits(const LayerRow& layer, const TileCatalog& catalog) const {
        return layer.tiles.lineage() == lineage_ && catalog.lineage() == catalog_lineage_ &&
               layer.grid == grid_;
    }

    /// Takes in the kinds of tile that the layer has come to use.
    void update(const TileStore& tiles, const TileCatalog& catalog, Groups& groups);

    /// Null if it has none.
    const std::vector<Piece>* find(TileCode code, const TileCatalog& catalog, Groups& groups) {
        if (!has_shapes(code)) {
            return nullptr;
        }
        // Most walls are of one kind of tile.
        if (code != last_code_) {
            last_pieces_ = &pieces_of(code, catalog, groups);
            last_code_ = code;
        }
        return last_pieces_;
    }
    bool has_shapes(TileCode code) const {
        return code.index() < has_shapes_.size() && has_shapes_[code.index()];
    }

    /// The cells whose tiles may touch `area`, which is in the layer's coordinates. It must have a reach.
    PixelRect cells_near(const Bounds& area) const;

    /// Holds all of them. Nothing if there are none.
    const std::optional<Bounds>& reach() const { return reach_; }
    bool has_triggers() const { return has_triggers_; }

private:
    const std::vector<Piece>& pieces_of(TileCode code, const TileCatalog& catalog, Groups& groups);

    Grid grid_;
    Point first_anchor_ = Point::of(grid_.tile_anchor({}));
    Point per_cell_{1.0 / grid_.cell_size().width, 1.0 / grid_.cell_size().height};
    std::uint64_t lineage_;
    std::uint64_t catalog_lineage_;
    /// Only ever looked up.
    std::unordered_map<std::uint32_t, std::vector<Piece>> pieces_;
    TileCode last_code_;
    const std::vector<Piece>* last_pieces_ = nullptr;
    std::vector<bool> has_shapes_;
    std::size_t codes_seen_ = 0;
    std::optional<Bounds> reach_;
    bool has_triggers_ = false;
};

/// The tiles of all of a scene's layers that collide.
class TileTerrain final : public TileSource {
public:
    struct SolidLayer {
        const LayerRow& layer;
        TileShapes& shapes;
    };

    TileTerrain(World& world, Groups& groups) : world_(world), groups_(groups) {}

    /// Before each use, if game code has run since the last.
    void refresh();
    /// When the groups have other numbers.
    void forget_shapes() { shapes_.clear(); }

    bool empty() const override { return layers_.empty(); }
    bool has_triggers() const override { return has_triggers_; }
    bool is_clear(const Bounds& area) const override;
    void gather(const Bounds& area, std::vector<Obstacle>& found) override;

    const std::vector<SolidLayer>& layers() const { return layers_; }
    std::uint64_t catalog_lineage() const { return world_.tiles.lineage(); }

private:
    void gather(const SolidLayer& solid, const PixelRect& cells, std::vector<Obstacle>& found);
    /// The same, in the same order, by looking at the layer's blocks and not at each cell.
    void gather_from_blocks(const SolidLayer& solid, const PixelRect& cells, std::vector<Obstacle>& found);

    World& world_;
    Groups& groups_;
    /// By the slots of their layers.
    std::vector<std::unique_ptr<TileShapes>> shapes_;
    std::vector<SolidLayer> layers_;
    bool has_triggers_ = false;
};

}  // namespace tethys::detail
