#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "core/text.hpp"
#include "maps/tiled/tile_numbering.hpp"

namespace tethys::detail::tiled {
namespace {

using Piece = TerrainSet::Piece;

std::array<std::uint8_t, 8> read_wang_id(const Element& tile, std::size_t terrain_count) {
    std::string_view text = tile.text("wangid");
    std::array<std::uint8_t, 8> labels{};
    for (std::uint8_t& label : labels) {
        const std::string_view field = trim(text.substr(0, text.find(',')));
        const auto [end, problem] = std::from_chars(field.data(), field.data() + field.size(), label);
        if (problem != std::errc{} || end != field.data() + field.size() || label > terrain_count) {
            tile.fail(fmt::format("has wangid={}, which must be eight numbers from 0 to {}",
                                  in_quotes(tile.text("wangid")), terrain_count));
        }
        text.remove_prefix(std::min(text.find(','), text.size() - 1) + 1);
    }
    return labels;
}

/// A piece whose label i is the original's label `source(i)`.
template <class Source>
Piece relabelled(const Piece& piece, Flip flip, const Source& source) {
    Piece changed = piece;
    changed.tile.flip = flip;
    for (std::size_t i = 0; i < changed.terrains.size(); ++i) {
        changed.terrains.at(i) = piece.terrains.at(source(i) % 8);
    }
    return changed;
}

Piece mirrored(const Piece& piece) {
    const Flip flip = piece.tile.flip;
    return relabelled(piece, {!flip.horizontal, flip.vertical, flip.diagonal},
                      [](std::size_t i) { return 8 - i; });
}

Piece turned_right(const Piece& piece) {
    const Flip flip = piece.tile.flip;
    return relabelled(piece, {!flip.vertical, flip.horizontal, !flip.diagonal},
                      [](std::size_t i) { return i + 6; });
}

/// `piece`, and the flips and turns of it that the tileset allows.
std::vector<Piece> variations_of(const Piece& piece, const Element& allowed) {
    std::vector<Piece> all{piece};
    const auto add = [&](const char* permission, const auto& change) {
        for (std::size_t i = 0; allowed.boolean(permission, false) && i < all.size(); ++i) {
            Piece changed = change(all[i]);
            // With next to no weight, it is chosen only where no original fits as well.
            changed.weight =
                allowed.boolean("preferuntransformed", false) ? piece.weight * 1e-6F : piece.weight;
            if (std::ranges::find(all, changed.tile, &Piece::tile) == all.end()) {
                all.push_back(changed);
            }
        }
    };
    add("rotate", turned_right);
    add("hflip", mirrored);
    add("vflip", [](const Piece& one) { return turned_right(turned_right(mirrored(one))); });
    return all;
}

TerrainSet read_set(const Element& set, const Element& allowed, const std::map<int, float>& weights,
                    const Tileset& tileset) {
    TerrainSet terrains{.name = std::string(set.text("name"))};
    std::vector<float> terrain_weights{1.0F};
    for (const Element& color : set.children("wangcolor")) {
        terrains.terrains.emplace_back(color.text("name"));
        terrain_weights.push_back(std::clamp(color.coordinate("probability", 1.0F), 0.0F, 10.0F));
    }
    if (terrains.terrains.size() > 255) {
        set.fail("has more than 255 colours");
    }
    for (const Element& tile : set.children("wangtile")) {
        const int id = tile.integer("tileid", 0, TileNumbering::id_bits);
        const auto weight = weights.find(id);
        Piece piece{tileset.find(id), read_wang_id(tile, terrains.terrains.size()),
                    weight == weights.end() ? 1.0F : weight->second};
        for (const std::uint8_t label : piece.terrains) {
            piece.weight = std::min(piece.weight * terrain_weights[label], 1e9F);
        }
        // Tiled keeps the labels of tiles that a smaller image no longer has.
        if (piece.tile) {
            std::ranges::copy(variations_of(piece, allowed), std::back_inserter(terrains.pieces));
        }
    }
    return terrains;
}

}  // namespace

void read_terrain_sets(const Element& element, const Tileset& tileset, Loader& loader) {
    const std::vector<Element> sets = element.child("wangsets").children("wangset");
    std::map<int, float> weights;
    for (const Element& tile : sets.empty() ? std::vector<Element>() : element.children("tile")) {
        weights[tile.integer("id", 0, TileNumbering::id_bits)] =
            std::max(tile.coordinate("probability", 1.0F), 0.0F);
    }
    const Element allowed = element.child("transformations");
    for (const Element& set : sets) {
        if (!set.child("wangcolor")) {
            loader.note_ignored(set,
                                "a Wang set that has no colours, or is from before Tiled 1.5, is ignored");
            continue;
        }
        loader.allowances.details.spend(set, 1024 * std::ssize(set.children()));
        loader.attempt([&] { loader.scene.add_terrain_set(read_set(set, allowed, weights, tileset)); });
    }
}

}  // namespace tethys::detail::tiled
