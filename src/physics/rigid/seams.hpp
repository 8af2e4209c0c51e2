#pragma once

#include <functional>

#include "physics/rigid/box2d.hpp"

namespace tethys::detail {

/// Whether a fixed shape that pushes along `normal` at `point` does so only because it does not know its
/// neighbours: the face is inside a wall, or the corner lies flat between two shapes. `covers` says which
/// other fixed shapes count.
bool is_seam(b2Fixture& shape, b2Vec2 point, b2Vec2 normal, const std::function<bool(b2Fixture&)>& covers);

}  // namespace tethys::detail
