#pragma once

#include "navigation/navigator.hpp"
#include "navigation/weighted_search.hpp"

namespace tethys::detail {

/// What a search is asked. It has been checked.
struct PathRequest {
    Id layer{};
    Cell from{};
    Cell to{};
    std::function<std::optional<float>(Cell)> cost{};
    /// Nothing if only the cost blocks.
    std::optional<WalkerKind> walker{};
    bool between_cells = false;
    bool diagonals = false;
    int max_cells = 0;
};

/// One search for a path, from its start to its result. It is a plain value, so a snapshot can hold one that
/// is under way.
class PathJob {
public:
    PathJob() = default;
    explicit PathJob(PathRequest request) : request_(std::move(request)) {}

    /// All at once.
    static PathResult run(Navigator& navigator, PathRequest request);

    /// Looks at up to `cells` more. The world may have changed since the last call: a path is still one that
    /// can be walked when it is given. The layer must exist.
    std::optional<PathResult> advance(Navigator& navigator, int cells, std::size_t region_limit);

    const PathRequest& request() const { return request_; }
    int cells_seen() const { return cells_seen_; }

private:
    enum class Status : std::uint8_t { searching, found, no_way };

    Status advance_uniformly(Ways& ways, int cells);
    Status advance_by_cost(Navigator& navigator, int cells);
    /// Whether all cells from which the goal can be reached are at most so many, and lie away from the start.
    bool is_goal_enclosed(const WeightedSearch::Terrain& terrain, int cells) const;
    /// The directions from the start to the goal.
    std::vector<int> trace_back() const;

    PathRequest request_;
    Lattice lattice_;
    bool started_ = false;
    int cells_seen_ = 0;
    UniformSearch uniform_;
    WeightedSearch weighted_;
};

/// `from`, and then the cells that cost no more than `budget` to reach, the cheapest first. Nothing if the
/// search gives up.
std::optional<std::vector<Reach>> find_reachable(Navigator& navigator, const PathRequest& request,
                                                 float budget);

}  // namespace tethys::detail
