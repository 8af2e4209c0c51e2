#include "scene/terrain_brush.hpp"

#include <algorithm>
#include <limits>

#include "core/cell_ring.hpp"
#include "core/checks.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

/// A set that cannot join two terrains at all would otherwise repaint the whole layer.
constexpr std::size_t most_cells = 256;

/// The place on the unflipped tile of what shows at `place` once it is flipped.
std::size_t before_flip(std::size_t place, Flip flip) {
    place = flip.vertical ? (12 - place) % 8 : place;
    place = flip.horizontal ? (8 - place) % 8 : place;
    return flip.diagonal ? (14 - place) % 8 : place;
}

/// From 0 to below 1, and always the same for a cell, so that painting replays exactly.
double chance_at(Cell cell) {
    std::uint32_t bits = static_cast<std::uint32_t>(cell.column) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(cell.row) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13U) * 0x297A2D39U;
    return (bits ^ bits >> 16U) / 4294967296.0;
}

}  // namespace

TerrainBrush::TerrainBrush(TerrainSet set) : set_(std::move(set)) {
    const int count =
        require_in_range(static_cast<int>(set_.terrains.size()), 0, 255, "the number of terrains in a set");
    for (const TerrainSet::Piece& piece : set_.pieces) {
        require_in_range(piece.weight, 0.0F, 1e9F, "a terrain piece's weight");
        for (std::size_t i = 0; i < used_.size(); ++i) {
            used_.at(i) = require_in_range<int>(piece.terrains.at(i), 0, count, "a terrain's number") > 0 ||
                          used_.at(i);
        }
        Labels unflipped{};
        for (std::size_t i = 0; i < unflipped.size(); ++i) {
            unflipped.at(before_flip(i, piece.tile.flip)) = piece.terrains.at(i);
        }
        labels_by_id_.emplace(piece.tile.id, unflipped);
    }
}

void TerrainBrush::paint(const Layer& layer, Cell cell, std::uint8_t terrain) const {
    if (distances_.empty()) {
        measure_distances();
    }
    Wish wish{wrapped(cell, layer.wrapping()), {}, used_};
    std::ranges::transform(used_, wish.labels.begin(),
                           [&](bool used) { return used ? terrain : std::uint8_t{0}; });
    std::vector<Settled> settled{{wish.cell, grant(layer, wish, false).value_or(wish.labels)}};

    // Outward, ring by ring, for as long as a change reaches another cell.
    for (std::size_t next = 0; next < settled.size() && settled.size() < most_cells; ++next) {
        for (const Cell around : ring_around(layer.grid(), settled[next].cell)) {
            const Cell other = wrapped(around, layer.wrapping());
            const Tile present = layer.tile(other);
            wish = wish_for(layer, other, settled);
            if (wish.labels == labels_of(present) || std::ranges::count(settled, other, &Settled::cell) > 0) {
                continue;
            }
            // In place of another kind of tile or none, only a piece that fades into nothing belongs.
            if (const auto labels = grant(layer, wish, terrain == 0 || !has(present))) {
                settled.push_back({other, *labels});
            }
        }
    }
}

TerrainBrush::Wish TerrainBrush::wish_for(const Layer& layer, Cell cell,
                                          const std::vector<Settled>& settled) const {
    Wish wish{cell, labels_of(layer.tile(cell)), {}};
    const std::array<Cell, 8> ring = ring_around(layer.grid(), cell);
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const auto neighbor =
            std::ranges::find(settled, wrapped(ring.at(side), layer.wrapping()), &Settled::cell);
        const auto share = [&](std::size_t own, std::size_t theirs) {
            wish.labels.at(own % 8) = neighbor->labels.at(theirs % 8);
            wish.fixed.at(own % 8) = true;
        };
        if (neighbor != settled.end()) {
            share(side, side + 4);
        }
        if (neighbor != settled.end() && side % 2 == 0) {
            share(side + 1, side + 3);
            share(side + 7, side + 5);
        }
    }
    return wish;
}

std::optional<TerrainBrush::Labels> TerrainBrush::grant(const Layer& layer, const Wish& wish,
                                                        bool exactly) const {
    const bool blank = wish.labels == Labels{};
    const TerrainSet::Piece* const piece = choose(wish, exactly || blank);
    if (piece == nullptr && !blank) {
        return std::nullopt;
    }
    layer.set_tile(wish.cell, piece != nullptr ? piece->tile : Tile{});
    return piece != nullptr ? piece->terrains : Labels{};
}

void TerrainBrush::measure_distances() const {
    const std::size_t count = set_.terrains.size() + 1;
    distances_.assign(count * count, static_cast<int>(count));
    const auto between = [&](std::size_t from, std::size_t to) -> int& {
        return distances_[from * count + to];
    };
    for (const TerrainSet::Piece& piece : set_.pieces) {
        for (std::size_t pair = 0; pair < 64; ++pair) {
            if (used_.at(pair / 8) && used_.at(pair % 8)) {
                between(piece.terrains.at(pair / 8), piece.terrains.at(pair % 8)) = 1;
            }
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        between(via, via) = 0;
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            distances_[pair] =
                std::min(distances_[pair], between(pair / count, via) + between(via, pair % count));
        }
    }
}

TerrainBrush::Labels TerrainBrush::labels_of(Tile tile) const {
    const auto found = labels_by_id_.find(tile.id);
    Labels labels{};
    for (std::size_t i = 0; found != labels_by_id_.end() && i < labels.size(); ++i) {
        labels.at(i) = found->second.at(before_flip(i, tile.flip));
    }
    return labels;
}

const TerrainSet::Piece* TerrainBrush::choose(const Wish& wish, bool exactly) const {
    const auto misfit = [&](const TerrainSet::Piece& piece) {
        int cost = 0;
        for (std::size_t i = 0; i < used_.size(); ++i) {
            cost += distance(piece.terrains.at(i), wish.labels.at(i)) * (wish.fixed.at(i) ? 10'000 : 1);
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

}  // namespace tethys::detail
