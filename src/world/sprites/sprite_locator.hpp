#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <tethys/draw/image.hpp>

#include "physics/spatial_index.hpp"

namespace tethys::detail {

struct LayerRow;
struct World;
class Texture;

/// Finds the sprites of a layer whose pictures may lie in an area.
///
/// A step may move them all, so its index lasts only from one step to the next, and is made only when several
/// questions come in that time.
class SpriteLocator {
public:
    /// Their places in the layer's list, in order. The result lasts until the next call.
    const std::vector<std::uint32_t>& candidates(World& world, LayerRow& layer, const Rect& area);

    /// The sprite at that place is new, or may have other bounds.
    void note_change(std::size_t place);
    /// Any may, or they have changed places.
    void forget();

private:
    using Box = SpatialIndex::Box;

    void build(const LayerRow& layer);
    void enter(World& world, LayerRow& layer, std::uint32_t place);
    bool pictures_keep_their_sizes();

    /// Since it last forgot.
    int questions_ = 0;
    bool built_ = false;
    SpatialIndex index_;
    /// By place, the box that was entered last. Earlier ones stay in the index.
    std::vector<Box> boxes_;
    /// Those that are too large for the index.
    std::vector<std::uint32_t> everywhere_;
    std::vector<std::uint32_t> changed_;
    /// What outdated entries have cost. Past the cost of building, it forgets.
    std::size_t waste_ = 0;
    /// A picture may be replaced by one of another size, and its sprites are not told.
    std::map<const Texture*, std::pair<Image, Size>> pictures_;
    std::uint64_t pictures_checked_at_ = 0;
    std::vector<std::uint32_t> found_;
};

}  // namespace tethys::detail
