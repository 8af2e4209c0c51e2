// What the dashboard shows of a game. These run on the engine thread, so each does a bounded amount of work.

#pragma once

#include <tethys/engine/engine.hpp>

#include "core/json.hpp"

namespace tethys::detail {

Json describe_state(Engine& engine);

/// Surfaces, with their views, layers and sprites: each node has a name, a detail, and maybe children.
Json describe_scenes(Engine& engine);

/// Collections, with those of their objects whose id or prefab holds `wanted`, in nodes of the same kind.
Json describe_objects(Engine& engine, std::string_view wanted);

/// The main surface's last frame. Empty if there is none.
Bitmap capture_frame(Engine& engine);

/// False while it is recorded or replayed, as a replay holds nothing that the dashboard does.
bool may_be_controlled(Engine& engine);

}  // namespace tethys::detail
