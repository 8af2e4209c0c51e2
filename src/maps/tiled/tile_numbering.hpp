#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "maps/tiled/tileset.hpp"

namespace tethys::detail::tiled {

/// What the global tile ids of one map or template mean.
class TileNumbering {
public:
    /// The bits of a gid that are not flips.
    static constexpr std::uint32_t id_bits = (1U << 28U) - 1U;

    struct Found {
        /// Empty for gid 0, and for a tileset whose own problem has been noted.
        Tile tile{};
        const Tileset* tileset = nullptr;
        bool unknown = false;
    };

    TileNumbering() = default;

    /// Loads the tilesets that `root` lists.
    TileNumbering(const Element& root, Loader& loader);

    Found find(std::uint32_t gid) const;

    /// The end of a sentence about an unknown gid: "tile 99, which ...".
    std::string describe_unknown(std::uint32_t gid) const;

private:
    std::map<std::uint32_t, std::shared_ptr<const Tileset>, std::greater<>> by_first_gid_;
};

/// What a gid's flags mean on a hexagonal map, where two of them are turns of 60 and 120 degrees.
Tile turned_as_hexagon(Tile tile, std::uint32_t gid);

}  // namespace tethys::detail::tiled
