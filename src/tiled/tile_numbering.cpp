#include "tiled/tile_numbering.hpp"

#include <fmt/core.h>

#include "draw/tiles.hpp"

namespace tethys::detail::tiled {

void TileNumbering::add(const Element& reference, std::shared_ptr<const Tileset> tileset) {
    by_first_gid_[reference.integer("firstgid", 1, TileCode::index_bits)] = std::move(tileset);
}

TileNumbering::Found TileNumbering::find(std::uint32_t gid) const {
    const TileCode code{gid};
    const auto owner = by_first_gid_.lower_bound(code.index());
    const Tile tile =
        owner == by_first_gid_.end() ? Tile{} : owner->second->find(code.index() - owner->first);
    return tile ? Found{{tile.id, code.flip()}, owner->second.get()} : Found{};
}

std::string TileNumbering::describe_unknown(std::uint32_t gid) const {
    const std::uint32_t index = TileCode{gid}.index();
    const auto owner = by_first_gid_.lower_bound(index);
    if (owner == by_first_gid_.end()) {
        return fmt::format("tile {}, which is in none of the tilesets", index);
    }
    return fmt::format("tile {}, but tileset {} has no tile with the id {}", index,
                       in_quotes(owner->second->name), index - owner->first);
}

}  // namespace tethys::detail::tiled
