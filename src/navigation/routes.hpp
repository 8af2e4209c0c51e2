#pragma once

#include "navigation/path_job.hpp"

namespace tethys::detail {

struct Route {
    /// In the world. Empty if there is no way.
    std::vector<Vec2> points;
    bool gave_up = false;
};

/// A path between two points of the world, pulled taut. The cells of `request` are not looked at.
Route find_route(Navigator& navigator, PathRequest request, Vec2 from, Vec2 to);

}  // namespace tethys::detail
