#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "tiled/tileset.hpp"

namespace tethys::detail::tiled {

/// What the global tile ids of one file mean.
class TileNumbering {
public:
    struct Found {
        Tile tile;
        /// Null if there is no such tile.
        const Tileset* tileset = nullptr;
    };

    /// `reference` is the file's <tileset>, which gives the first id.
    void add(const Element& reference, std::shared_ptr<const Tileset> tileset);

    /// `gid` carries its flips.
    Found find(std::uint32_t gid) const;

    /// The end of a sentence about a gid that `find` does not know: "tile 99, which ...".
    std::string describe_unknown(std::uint32_t gid) const;

private:
    std::map<std::uint32_t, std::shared_ptr<const Tileset>, std::greater<>> by_first_gid_;
};

}  // namespace tethys::detail::tiled
