#include "navigation/path_job.hpp"

#include <bit>
#include <map>

#include <tethys/core/error.hpp>

namespace tethys::detail {

namespace {

/// A cost function is game code, and may have removed it.
const LayerRow& searched_layer(const Navigator& navigator, const PathRequest& request) {
    const LayerRow* const layer = navigator.world.layer_rows.find(request.layer);
    if (layer == nullptr) {
        throw Error(ErrorCode::stale_handle, "the layer was removed while a path was searched on it");
    }
    return *layer;
}

std::shared_ptr<Ways> ways_for(Navigator& navigator, const PathRequest& request) {
    return request.walker
               ? navigator.ways_of(searched_layer(navigator, request), *request.walker, request.between_cells)
               : nullptr;
}

WeightedSearch::Terrain terrain_for(Navigator& navigator, const PathRequest& request) {
    WeightedSearch::Terrain terrain{request.cost, {}};
    if (request.walker) {
        // Looked up each time, as the cost function may have edited the level.
        terrain.links = [&](Cell corner) -> const SquareLinks& {
            return ways_for(navigator, request)->ground.square_at(corner).links;
        };
    }
    return terrain;
}

}  // namespace

PathResult PathJob::run(Navigator& navigator, PathRequest request) {
    PathJob job(std::move(request));
    std::swap(job.uniform_, navigator.spare_search);
    std::optional<PathResult> result;
    while (!result) {
        result = job.advance(navigator, std::numeric_limits<int>::max(), Regions::most_parts);
    }
    std::swap(job.uniform_, navigator.spare_search);
    return std::move(*result);
}

std::optional<PathResult> PathJob::advance(Navigator& navigator, int cells, std::size_t region_limit) {
    const LayerRow& layer = searched_layer(navigator, request_);
    const Lattice lattice(layer.grid, layer.wrapping);
    started_ = std::exchange(lattice_, lattice) == lattice && started_;
    const Cell from = lattice.stored(request_.from);
    const Cell to = lattice.stored(request_.to);
    if (from == to) {
        return PathResult{{request_.from}};
    }
    std::shared_ptr<Ways> ways = ways_for(navigator, request_);
    if (ways && !started_ && ways->regions.judge(from, to, region_limit) == Regions::Verdict::separate) {
        return PathResult{};
    }

    cells = std::min(cells, request_.max_cells - cells_seen_);
    const Status status =
        request_.cost || !ways ? advance_by_cost(navigator, cells) : advance_uniformly(*ways, cells);
    ways = ways_for(navigator, request_);
    if (status == Status::found) {
        PathResult result{{request_.from}};
        bool passable = true;
        for (const int direction : trace_back()) {
            passable =
                passable &&
                (!ways || (ways->ground.links_of(lattice.stored(result.cells.back())) >> direction & 1) != 0);
            result.cells.push_back(lattice.neighbor(result.cells.back(), direction));
        }
        if (passable) {
            return result;
        }
    } else if (status == Status::no_way &&
               (request_.cost || !ways || ways->regions.judge(from, to) == Regions::Verdict::separate)) {
        return PathResult{};
    }
    // If it has ended all the same, the level was edited under it.
    started_ = status == Status::searching;
    return cells_seen_ >= request_.max_cells ? std::optional(PathResult{{}, true}) : std::nullopt;
}

PathJob::Status PathJob::advance_uniformly(Ways& ways, int cells) {
    if (!started_) {
        uniform_.start(ways.ground, lattice_.stored(request_.from), lattice_.stored(request_.to),
                       request_.diagonals);
    }
    cells_seen_ += uniform_.advance(ways.ground, cells);
    if (uniform_.found()) {
        return Status::found;
    }
    return uniform_.exhausted() ? Status::no_way : Status::searching;
}

PathJob::Status PathJob::advance_by_cost(Navigator& navigator, int cells) {
    const WeightedSearch::Terrain terrain = terrain_for(navigator, request_);
    const Cell goal = lattice_.stored(request_.to);
    if (!started_) {
        weighted_.start(lattice_, terrain, lattice_.stored(request_.from), goal, request_.diagonals);
    }
    for (; weighted_.can_enter(goal, terrain); --cells) {
        if (cells <= 0) {
            return Status::searching;
        }
        const auto closed = weighted_.close_next(terrain);
        ++cells_seen_;
        if (closed && closed->first == goal) {
            return Status::found;
        }
        // No region is known of a cost function. So now and then, it looks whether the goal is shut in.
        const bool is_due = cells_seen_ >= 1024 && std::has_single_bit(static_cast<unsigned>(cells_seen_));
        if (!closed || (is_due && is_goal_enclosed(terrain, cells_seen_ / 8))) {
            break;
        }
    }
    return Status::no_way;
}

bool PathJob::is_goal_enclosed(const WeightedSearch::Terrain& terrain, int cells) const {
    WeightedSearch back;
    back.start(lattice_, terrain, lattice_.stored(request_.to), std::nullopt, false);
    for (; cells > 0; --cells) {
        const auto closed = back.close_next(terrain);
        // The start itself may be blocked, but not the cells that have been reached from it.
        const WeightedSearch::Node* const known = closed ? weighted_.nodes().find(closed->first) : nullptr;
        if (!closed || (known != nullptr && known->spent != WeightedSearch::Node().spent)) {
            return !closed;
        }
    }
    return false;
}

std::vector<int> PathJob::trace_back() const {
    std::vector<int> directions;
    const bool uniform = !request_.cost && request_.walker;
    for (Cell cell = lattice_.stored(request_.to); cell != lattice_.stored(request_.from);) {
        directions.push_back(uniform ? uniform_.nodes().find(cell)->arrival
                                     : weighted_.nodes().find(cell)->arrival);
        cell = lattice_.stored(lattice_.neighbor(cell, Lattice::opposite(directions.back())));
    }
    std::ranges::reverse(directions);
    return directions;
}

std::optional<std::vector<Reach>> find_reachable(Navigator& navigator, const PathRequest& request,
                                                 float budget) {
    const LayerRow& layer = searched_layer(navigator, request);
    const Lattice lattice(layer.grid, layer.wrapping);
    const WeightedSearch::Terrain terrain = terrain_for(navigator, request);
    WeightedSearch search;
    search.start(lattice, terrain, lattice.stored(request.from), std::nullopt, request.diagonals);
    std::vector<Reach> found;
    // On a layer that wraps, each cell is given as it was reached, which may be beyond the edge.
    std::map<Cell, Cell> reached_as;
    // Sums of costs are not exact.
    for (auto next = search.close_next(terrain); next && next->second <= static_cast<double>(budget) + 1e-4;
         next = search.close_next(terrain)) {
        if (std::ssize(found) >= request.max_cells) {
            return std::nullopt;
        }
        Cell cell = next->first;
        if (lattice.wraps()) {
            const int arrival = search.nodes().find(cell)->arrival;
            const Cell before = lattice.stored(lattice.neighbor(cell, Lattice::opposite(arrival)));
            cell = reached_as[next->first] =
                found.empty() ? request.from : lattice.neighbor(reached_as[before], arrival);
        }
        found.push_back({cell, static_cast<float>(next->second)});
    }
    return found;
}

}  // namespace tethys::detail
