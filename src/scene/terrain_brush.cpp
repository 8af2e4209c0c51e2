#include "scene/terrain_brush.hpp"

#include <algorithm>
#include <limits>

#include "core/cell_ring.hpp"
#include "core/checks.hpp"
#include "draw/tiles.hpp"
#include "scene/wrapping.hpp"

namespace tethys::detail {
namespace {

/// A set that cannot join two terrains at all would otherwise repaint the whole layer.
constexpr std::size_t most_cells = 256;

std::uint32_t code_of(Tile tile) { return TileCode::make(tile.id, tile.flip, tile.sixth_turns).bits; }

/// From 0 to below 1, and always the same for a cell, so that painting replays exactly.
double chance_at(Cell cell) {
    std::uint32_t bits = static_cast<std::uint32_t>(cell.column) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.row) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13U) * 0x297A2D39U;
    return (bits ^ bits >> 16U) / 4294967296.0;
}

}  // namespace

TerrainBrush::TerrainBrush(TerrainSet set) : set_(std::move(set)) {
    const int count = require_in_range(static_cast<int>(set_.terrains.size()), 0, 255, "the number of terrains in a set");
    for (const TerrainSet::Piece& piece : set_.pieces) {
        require_in_range(piece.weight, 0.0F, 1e9F, "a terrain piece's weight");
        for (std::size_t i = 0; i < used_.size(); ++i) {
            used_.at(i) = require_in_range<int>(piece.terrains.at(i), 0, count, "a terrain's number") > 0 || used_.at(i);
        }
        labels_by_code_.emplace(code_of(piece.tile), piece.terrains);
    }
}

void TerrainBrush::paint(const Layer& layer, Cell cell, std::uint8_t terrain) const {
    std::vector<Wish> wishes{{wrapped(cell, layer.wrapping()), {}, used_}};
    std::ranges::transform(used_, wishes[0].labels.begin(), [&](bool used) { return used ? terrain : std::uint8_t{0}; });

    for (std::size_t next = 0; next < wishes.size() && next < most_cells; ++next) {
        const Wish wish = wishes[next];
        // Beside other tiles or none, only a piece that fades into nothing belongs.
        const bool foreign = next > 0 && !labels_by_code_.contains(code_of(layer.tile(wish.cell)));
        if (wish.labels == Labels{} && !foreign) {
            const TerrainSet::Piece* const blank = choose(wish, true);
            layer.set_tile(wish.cell, blank ? blank->tile : Tile{});
            spread(layer, wish.cell, {}, wishes);
        } else if (const TerrainSet::Piece* const piece = choose(wish, foreign || terrain == 0)) {
            layer.set_tile(wish.cell, piece->tile);
            spread(layer, wish.cell, piece->terrains, wishes);
        }
    }
}

TerrainBrush::Labels TerrainBrush::labels_of(Tile tile) const {
    const auto found = labels_by_code_.find(code_of(tile));
    return found == labels_by_code_.end() ? Labels{} : found->second;
}

const TerrainSet::Piece* TerrainBrush::choose(const Wish& wish, bool exactly) const {
    const auto misfit = [&](const TerrainSet::Piece& piece) {
        int cost = 0;
        for (std::size_t i = 0; i < used_.size(); ++i) {
            const int penalty = wish.fixed.at(i) ? 100 : 1;
            cost += piece.terrains.at(i) == wish.labels.at(i) ? 0 : penalty;
        }
        return cost;
    };
    int least = std::numeric_limits<int>::max();
    double total = 0.0;
    for (const TerrainSet::Piece& piece : set_.pieces) {
        const int cost = misfit(piece);
        total = (cost < least ? 0.0 : total) + (cost <= least ? static_cast<double>(piece.weight) : 0.0);
        least = std::min(least, cost);
    }
    if (exactly && least > 0) {
        return nullptr;
    }
    double rest = total * chance_at(wish.cell);
    const TerrainSet::Piece* chosen = nullptr;
    for (const TerrainSet::Piece& piece : set_.pieces) {
        if (misfit(piece) == least && rest >= 0.0) {
            chosen = &piece;
            rest -= static_cast<double>(piece.weight);
        }
    }
    return chosen;
}

void TerrainBrush::spread(const Layer& layer, Cell cell, const Labels& labels, std::vector<Wish>& wishes) const {
    const std::array<Cell, 8> ring = ring_around(layer.grid(), cell);
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const Cell other = wrapped(ring.at(side), layer.wrapping());
        const auto known = std::ranges::find(wishes, other, &Wish::cell);
        const Labels present = labels_of(layer.tile(other));
        Wish wish = known != wishes.end() ? *known : Wish{other, present, {}};

        const auto share = [&](std::size_t own, std::size_t theirs) {
            wish.labels.at(theirs % 8) = labels.at(own % 8);
            wish.fixed.at(theirs % 8) = true;
        };
        share(side, side + 4);
        if (side % 2 == 0) {
            share(side + 1, side + 3);
            share(side + 7, side + 5);
        }

        if (known != wishes.end()) {
            *known = wish;
        } else if (wish.labels != present) {
            wishes.push_back(wish);
        }
    }
}

}  // namespace tethys::detail
