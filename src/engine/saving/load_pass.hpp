#pragma once

#include "engine/saving/game_writing.hpp"
#include "saving/loading.hpp"

namespace tethys::detail {

/// Gives an engine the scenes, the objects and, for a whole game, all else that a save has.
class LoadPass {
public:
    LoadPass(EngineState& engine, SaveServices& services, const SaveTree& tree, Loading::Options options);

    /// It removes nothing. If it throws, the game is half loaded.
    void apply();

    Loading loading;
    /// Where the cycle was when the save was written.
    CyclePlace place;

private:
    void define_prefabs();
    void show_scene();
    void apply_views();
    void finish_views();
    void apply_timers();
    void finish_engine();
    void read_games_state(SaveContext::Pass pass);

    EngineState& engine_;
    SurfaceState* const surface_;
    const SaveContext::Pass last_pass_;
    std::vector<SaveNode> saved_views_;
};

/// The rows that there are in the scenes of that writer, and in the engine.
Pins pin_rows(EngineState& engine, const SaveWriter& writer);

}  // namespace tethys::detail
