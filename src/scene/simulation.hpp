// What an engine does to a scene as time passes.

#pragma once

#include <cstdint>
#include <exception>
#include <functional>

#include <tethys/core/time.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys::detail {

/// Before the game's `fixed_update`: notes where the sprites are coming from.
void begin_step(const Scene& scene);

/// After it: moves the sprites and animates the tiles.
void finish_step(const Scene& scene, Seconds step);

/// Sets how far frames are from the step before last to the last, from 0 to 1.
void set_interpolation(const Scene& scene, float amount);

/// `report` is told what a handler throws while the scene is disposed of, and says whether it took it.
void report_failures_to(const Scene& scene, std::function<bool(std::exception_ptr)> report);

/// The same number means the same picture, unless an image has been replaced.
std::uint64_t revision_of(const Scene& scene);

}  // namespace tethys::detail
