#pragma once

#include <memory>

#include "navigation/flow_field.hpp"
#include "world/collisions/level_watch.hpp"

namespace tethys::detail {

/// A `Walker` with its groups as numbers.
struct WalkerKind {
    Vec2 size;
    std::uint32_t mask = ~0U;
};

/// All that is known of the ways of one kind of walker.
class Ways {
public:
    Ways(World& world, const Passability::Kind& kind) : ground(world, kind), world_(world) {}

    Passability ground;
    Regions regions{ground};

    /// Null if the walker can stand nowhere near that point of the world. It lasts until the next call of
    /// this or of the navigator.
    FlowField* field_to(Vec2 goal);

    void catch_up();

private:
    struct Field {
        std::unique_ptr<FlowField> field;
        bool valid = false;
        /// The number of the step.
        std::uint64_t last_use = 0;
    };

    World& world_;
    std::vector<Field> fields_;
    /// Many ask for one goal in a row.
    std::optional<std::pair<Vec2, std::optional<Cell>>> last_goal_;
};

/// A world's caches for finding ways. It holds none of the game's state: it follows edits and restores by
/// itself, and no answer depends on what it has kept.
class Navigator {
public:
    explicit Navigator(World& its_world) : world(its_world) {}

    World& world;
    /// Only its memory lasts.
    UniformSearch spare_search;

    /// Up to date until game code runs. With `between_cells`, a walker that is an even number of cells wide
    /// or high stands on their edges, so that it fits a passage of its own breadth.
    std::shared_ptr<Ways> ways_of(const LayerRow& layer, WalkerKind walker, bool between_cells);

private:
    void catch_up();

    /// The latest first.
    std::vector<std::shared_ptr<Ways>> all_;
    LevelWatch watch_;
    Rect bounds_;
    std::vector<MapArea> map_areas_;
};

}  // namespace tethys::detail
