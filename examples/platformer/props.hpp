#pragma once

#include <span>

#include <tethys/tethys.hpp>

/// Makes the sprites that the level's markers stand for. Each has its marker's class as its type and its
/// collision group.
void add_props(const tethys::Scene& scene, tethys::Assets& assets);

/// Turns them round at walls and ledges.
void steer_beetles(const tethys::Scene& scene, std::span<const tethys::Sprite> beetles);
