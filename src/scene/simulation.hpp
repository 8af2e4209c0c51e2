// What an engine does to a scene as time passes.

#pragma once

#include <cstdint>
#include <exception>
#include <functional>

#include <tethys/core/state_hash.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/scene.hpp>

#include "scene/frame_time.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

/// Before the game's `fixed_update`: from now on, sprites that are moved glide.
void begin_step(const Scene& scene);
/// For a step that a save has interrupted. False if it has nothing left to do.
bool take_up_step(const Scene& scene);

/// After it: moves the sprites and animates the tiles.
void finish_step(const Scene& scene, Seconds step, const StepMetrics& metrics = {});

/// The number of a sprite in its scene, which a cycle that is run again gives to the sprite that it makes
/// anew.
std::uint64_t serial_of(const Sprite& sprite);
/// The sprite with that number, in the scene that `gone` was in. It looks through them all.
Sprite find_again(const Sprite& gone, std::uint64_t serial);

/// What the last step had left when the sprite's scripted movement ended.
Seconds spare_time_of(const Sprite& sprite);
/// Its scripted movement gets that much more of the next step, or less if it is negative.
void give_head_start(const Sprite& sprite, Seconds time);

/// Sets how far frames are from the step before last to the last, from 0 to 1.
/// Gives what it was.
float set_interpolation(const Scene& scene, float amount);

/// Before a frame: moves drawings and effects on, and raises their events.
void update_drawings(const Scene& scene, FrameTime time);

/// Adds the positions and velocities of its sprites. Replays hold the result, so what goes into it never
/// changes.
void add_to_hash(const Scene& scene, StateHash& hash);

/// `report` is told what a handler throws while the scene is disposed of, and says whether it took it.
void report_failures_to(const Scene& scene, std::function<bool(std::exception_ptr)> report);

/// The same number means the same picture, unless an image has been replaced.
std::uint64_t revision_of(const Scene& scene);

/// Lines for the log that have come up since the last call.
std::vector<std::string> take_warnings(const Scene& scene);

}  // namespace tethys::detail
