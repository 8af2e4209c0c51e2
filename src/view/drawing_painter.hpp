#pragma once

#include <tethys/draw/canvas.hpp>

#include "scene/drawings/drawing_set.hpp"

namespace tethys::detail {

struct LightScene;

/// Records the drawings that `holder` holds: those whose z-order is below zero, or the others.
void draw_children(const DrawingSet& set, const DrawingRow& holder, Canvas& canvas, bool behind,
                   Color tint = colors::white, LightScene* around = nullptr);

void draw_shape(const ShapeOptions& shape, Canvas& canvas, Color tint = colors::white);

/// True if one of them mixes with what is behind it, which it could not do on a sheet of their own.
bool has_blending_child(const DrawingSet& set, const DrawingRow& holder);

/// In the coordinates of what holds the emitter.
void draw_particles(const EmitterContent& emitter, Canvas& canvas, Color tint);

}  // namespace tethys::detail
