// Writes a game, or some parts of it, as the tree of a save.

#pragma once

#include "engine/engine_state.hpp"
#include "saving/save_file.hpp"
#include "saving/save_writer.hpp"

namespace tethys::detail {

/// Empty means all.
inline bool is_among(SavePart part, const std::vector<SavePart>& parts) {
    return parts.empty() || std::ranges::count(parts, part) > 0;
}

/// Null if there is none.
inline SurfaceState* main_surface(const EngineState& engine) {
    return engine.surfaces.empty() ? nullptr : engine.surfaces.front().get();
}

SaveServices services_of(EngineState& engine);
/// Those that tell this game from others.
std::vector<std::string> marks_of(const EngineState& engine);

void write_game(EngineState& engine, SaveWriter& writer);
void write_parts(EngineState& engine, SaveWriter& writer, const std::vector<SavePart>& parts);

/// The engine's clocks, and how far the cycle has come. `place` is that of the save.
void describe_time(Archive& archive, EngineState& engine, CyclePlace& place);

/// What its views show, with so many pixels on its longer side.
DisplayList small_picture(const SurfaceState& surface, int longer_side);

}  // namespace tethys::detail
