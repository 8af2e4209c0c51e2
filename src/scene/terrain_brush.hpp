#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include <tethys/scene/layer.hpp>

namespace tethys::detail {

/// Paints the terrains of one set, and mends the cells around them.
class TerrainBrush {
public:
    explicit TerrainBrush(TerrainSet set);

    const TerrainSet& set() const { return set_; }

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

    Labels labels_of(Tile tile) const;

    /// The piece that fits best. Null if the cell should be left as it is.
    const TerrainSet::Piece* choose(const Wish& wish, bool exactly) const;

    /// Has the cells around a settled one meet its `labels`.
    void spread(const Layer& layer, Cell cell, const Labels& labels, std::vector<Wish>& wishes) const;

    TerrainSet set_;
    /// A set of corners has no labels on its edges, and the other way round.
    std::array<bool, 8> used_{};
    std::map<std::uint32_t, Labels> labels_by_code_;
};

}  // namespace tethys::detail
