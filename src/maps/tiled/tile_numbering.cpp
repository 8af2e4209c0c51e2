#include "maps/tiled/tile_numbering.hpp"

#include <fmt/core.h>

namespace tethys::detail::tiled {
namespace {

bool has_bit(std::uint32_t gid, unsigned bit) { return (gid >> bit & 1U) != 0; }

std::shared_ptr<const Tileset> load_tileset(const Element& root, const Element& reference, Loader& loader) {
    const Vec2 cell = root.point("tilewidth", "tileheight");
    if (!reference.has("source")) {
        return std::make_shared<Tileset>(read_tileset(reference, loader, cell));
    }
    // Automapping's rule maps use a tileset that is built into the editor. Its cells stay empty.
    if (const std::string_view source = reference.text("source");
        source.starts_with(":/") || source.starts_with("qrc:/")) {
        return nullptr;
    }
    const Loader::File& file = loader.find_file(root, reference, "source");
    const auto [entry, is_new] = loader.tilesets.try_emplace(file.on_disk);
    // The maps of a world may fit one tileset to cells of different sizes.
    const Vec2 fitted = entry->second ? entry->second->drawn_size : Vec2{};
    if (is_new || (fitted != Vec2{} && cell != Vec2{} && fitted != cell)) {
        const auto document = loader.open(reference, file.path, "tileset");
        entry->second = std::make_shared<Tileset>(read_tileset(document->root(), loader, cell));
    }
    return entry->second;
}

}  // namespace

TileNumbering::TileNumbering(const Element& root, Loader& loader) {
    for (const Element& reference : root.children("tileset")) {
        loader.attempt([&] {
            // As in Tiled, of two with one first id the later counts: the earlier may simply be empty.
            auto& slot = by_first_gid_[reference.integer("firstgid", 1, id_bits)];
            slot = load_tileset(root, reference, loader);
        });
    }
}

TileNumbering::Found TileNumbering::find(std::uint32_t gid) const {
    const std::uint32_t id = gid & id_bits;
    const auto owner = by_first_gid_.lower_bound(id);
    if (owner == by_first_gid_.end() || !owner->second) {
        return {.unknown = id != 0 && owner == by_first_gid_.end()};
    }
    const Tile tile = owner->second->find(id - owner->first);
    return tile
               ? Found{{tile.id, {has_bit(gid, 31), has_bit(gid, 30), has_bit(gid, 29)}}, owner->second.get()}
               : Found{.unknown = true};
}

std::string TileNumbering::describe_unknown(std::uint32_t gid) const {
    const std::uint32_t id = gid & id_bits;
    const auto owner = by_first_gid_.lower_bound(id);
    if (owner == by_first_gid_.end()) {
        return fmt::format("tile {}, which is in none of the tilesets", id);
    }
    return fmt::format("tile {}, but tileset {} has no tile with the id {}", id,
                       in_quotes(owner->second->name), id - owner->first);
}

Tile turned_as_hexagon(Tile tile, std::uint32_t gid) {
    tile.flip.diagonal = false;
    tile.sixth_turns = static_cast<std::uint8_t>((has_bit(gid, 29) ? 1 : 0) + (has_bit(gid, 28) ? 2 : 0));
    return tile;
}

}  // namespace tethys::detail::tiled
