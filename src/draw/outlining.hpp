// Turns curves and strokes into outlines of straight edges.

#pragma once

#include <span>
#include <vector>

#include <tethys/draw/paint.hpp>

#include "draw/edges.hpp"

namespace tethys::detail {

/// Throws if one of its numbers is out of range.
void check_stroke(const Stroke& stroke);

float length_of(std::span<const Vec2> path, bool closed);
/// False if along that length it would have too many, or their caps would close the gaps.
bool shows_dashes(const Stroke& stroke, float length);

/// Sets `path` to a rectangle whose corners are quarter ellipses. `zoom` is how many pixels a unit may cover.
void outline_rounded_rect(const Rect& rect, Vec2 radii, float zoom, std::vector<Vec2>& path);

/// Gives `edges` the outlines of what a stroke along `path` covers.
void outline_stroke(std::span<const Vec2> path, bool closed, const Stroke& stroke, float zoom,
                    EdgeWriter& edges);

}  // namespace tethys::detail
