#pragma once

#include <span>

#include <tethys/core/figure.hpp>

#include "physics/shapes.hpp"

namespace tethys::detail {

/// Beyond this, cutting a polygon up would take long, and its edges alone stop all that comes from outside.
inline constexpr std::size_t most_solid_corners = 256;

/// Of a polygon, or else of each segment of a polyline. A polygon that crosses itself gives only its edges,
/// and a single point gives nothing, as a map may hold those.
std::vector<Convex> convex_pieces(std::span<const Vec2> points, bool closed);

/// Throws if the figure is degenerate or not finite, with the cause.
std::vector<Convex> convex_pieces(const Figure& figure);

}  // namespace tethys::detail
