#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include <tethys/scene/layer.hpp>

namespace tethys::detail {

/// Paints the terrains of one set, and mends the cells around them.
class TerrainBrush {
public:
    explicit TerrainBrush(TerrainSet set);

    const TerrainSet& set() const { return set_; }

    bool has(Tile tile) const { return labels_by_id_.contains(tile.id); }

    /// `terrain` counts from 1, and 0 erases.
    void paint(const Layer& layer, Cell cell, std::uint8_t terrain) const;

private:
    using Labels = std::array<std::uint8_t, 8>;

    /// What a cell should become. Fixed labels are shared with cells that are already settled.
    struct Wish {
        Cell cell;
        Labels labels;
        std::array<bool, 8> fixed;
    };

    struct Settled {
        Cell cell;
        Labels labels;
    };

    Labels labels_of(Tile tile) const;

    /// How many transitions it takes to get from one terrain to another.
    int distance(std::uint8_t from, std::uint8_t to) const {
        return distances_[from * (set_.terrains.size() + 1) + to];
    }
    void measure_distances() const;

    /// The cell's present labels, but for those that settled neighbours dictate.
    Wish wish_for(const Layer& layer, Cell cell, const std::vector<Settled>& settled) const;

    /// Places the piece that fits best, and gives its labels. Nothing if the cell is left as it is.
    std::optional<Labels> grant(const Layer& layer, const Wish& wish, bool exactly) const;
    const TerrainSet::Piece* choose(const Wish& wish, bool exactly) const;

    TerrainSet set_;
    /// A set of corners has no labels on its edges, and the other way round.
    std::array<bool, 8> used_{};
    /// Of the unflipped tiles.
    std::map<std::uint32_t, Labels> labels_by_id_;
    /// Measured at the first painting, as most sets are never painted with.
    mutable std::vector<int> distances_;
};

}  // namespace tethys::detail
