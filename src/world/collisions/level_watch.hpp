#pragma once

#include <functional>

#include "world/collisions/collisions.hpp"

namespace tethys::detail {

/// Remembers a scene's solid tiles and obstacles, to tell where they have changed. That costs in proportion
/// to the change, and holds across a restore.
class LevelWatch {
public:
    /// Calls `changed` with areas of the world that hold all that has changed since the last call, or with
    /// null if anything may have.
    void update(Collisions& collisions, const std::function<void(const Bounds*)>& changed);

private:
    struct SeenLayer {
        Id id;
        Grid grid;
        Vec2 origin;
        Wrapping wrapping;
        /// It shares its blocks with the layer's own.
        TileGrid tiles;
        Bounds reach;
    };

    /// False if it cannot tell where.
    bool compare(Collisions& collisions, const std::function<void(const Bounds*)>& changed) const;

    std::vector<SeenLayer> layers_;
    std::uint64_t catalog_lineage_ = 0;
    std::uint64_t obstacle_lineage_ = 0;
    std::size_t obstacle_pieces_ = 0;
};

}  // namespace tethys::detail
