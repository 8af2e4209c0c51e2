#pragma once

#include "engine/saving/load_pass.hpp"

namespace tethys::detail {

/// Loads or merges one save, wholly or not at all.
class SaveLoader {
public:
    /// Throws if it is damaged, newer or of another game. `file` names it in errors.
    SaveLoader(EngineState& engine, std::string bytes, std::string file);

    /// One that has only parts is loaded as those.
    void load_game();
    void load_parts(const std::vector<SavePart>& parts, Restoring how);

    const SaveHead& head() const { return head_; }

private:
    struct Settings {
        std::optional<Random> random;
        std::vector<std::tuple<Vec2, float, Angle>> cameras;
        std::vector<std::pair<std::optional<std::string>, float>> gains;
    };

    /// Gives what `action` throws the file's name.
    void naming_the_file(const std::function<void()>& action) const;
    void check_and_migrate();
    void open_tree(bool with_sprites);
    Settings read_settings(const std::vector<SavePart>& parts);
    void apply_data(Restoring how) const;
    void apply_settings(const Settings& settings) const;
    /// If it throws, the game is as it was.
    std::unique_ptr<LoadPass> apply_or_undo(const Loading::Options& options);
    void announce_to_game() const;
    std::vector<Scene> scenes_in_play() const;

    EngineState& engine_;
    const std::string bytes_;
    const std::string file_;
    const SaveFile parsed_;
    SaveHead head_;
    std::map<std::string, std::string> renamed_;
    SaveServices services_;
    std::unique_ptr<SaveTree> tree_;
};

/// Throws if it is damaged.
SaveHead head_of(const SaveFile& save, const std::string& file);

}  // namespace tethys::detail
