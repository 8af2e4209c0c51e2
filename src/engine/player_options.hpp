#pragma once

#include <map>
#include <optional>
#include <string>

namespace tethys::detail {

struct EngineState;

/// What the player has chosen on an options page. It is kept in the user's folder, as options.json.
struct PlayerOptions {
    static constexpr float least_text_scale = 0.5F;
    static constexpr float most_text_scale = 3.0F;

    /// By the names of sound groups. That of the master is empty.
    std::map<std::string, float> volumes;
    std::optional<bool> fullscreen;
    std::string language;
    float text_scale = 1.0F;

    /// The file could not be used, so it is set aside before it is written anew.
    std::optional<std::string> unusable;
};

/// A bad file is a warning. The language and the size of text count from here on.
void read_player_options(EngineState& engine);
/// The rest. It is called before the first cycle, so that they count for more than what the game has set as
/// it started.
void apply_player_options(EngineState& engine);
/// A failure is logged.
void write_player_options(EngineState& engine);

}  // namespace tethys::detail
