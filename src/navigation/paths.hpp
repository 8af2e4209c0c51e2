#pragma once

#include <vector>

#include <tethys/navigation/path_options.hpp>
#include <tethys/world/layer_options.hpp>

namespace tethys::detail {

struct World;

/// Unless they have a cost of their own, the cells that something solid and fixed lies in are blocked.
PathOptions with_a_cost(PathOptions options, const LayerOptions& layer, World& world);

/// These are what `Layer::find_path`, `reachable` and `distance` do. The options must have a cost.
std::vector<Cell> find_path(const LayerOptions& layer, Cell from, Cell to, const PathOptions& options);
std::vector<Reach> find_reachable(const LayerOptions& layer, Cell from, float budget,
                                  const PathOptions& options);
int distance_between(const LayerOptions& layer, Cell from, Cell to);

}  // namespace tethys::detail
