#pragma once

#include <deque>

#include "saving/object_loader.hpp"
#include "saving/scene_loader.hpp"
#include "saving/session.hpp"

namespace tethys::detail {

enum class Restoring : std::uint8_t {
    /// All becomes as it was.
    load,
    /// What the game lacks is added.
    add_missing,
    /// That, and what both have is replaced.
    overwrite,
};

/// One pass of loading a save into a running game.
///
/// What the game still has is changed in place, so that its handles and handlers go on working. Until
/// `commit`, nothing is removed: a load that fails is undone by loading a save of the game as it was.
class Loading final : public SaveSession {
public:
    struct Options {
        SceneParts parts{};
        Restoring how = Restoring::load;
        /// For names of files, layers and prefabs that a patch has changed.
        const std::map<std::string, std::string>* renamed = nullptr;
        /// For undoing a load: the rows and the scenes that the save was written from.
        const Pins* pins = nullptr;
        /// Those that the game has, and that may stand for the save's.
        std::vector<Scene> scenes{};
    };

    Loading(SaveServices& lent, const SaveTree& saved, Options options);

    const SceneParts parts;
    const Restoring how;
    const Pins* const pins;
    const SaveTree& tree;
    const SaveNode root;
    Lineage lineage;
    /// In the order of their numbers, from 1. The first is the one that is shown.
    std::deque<SceneLoader> scenes;
    /// For the views' drawings.
    std::deque<DrawingLoader> views;
    ObjectLoader objects;
    /// Those of C++. The engine finds the rows for them.
    SavedThings timers;
    std::shared_ptr<void> timer_queue;

    /// Decides which scenes and objects can be used again. It changes nothing.
    void choose(const std::vector<Listed>& live_timers);
    /// Applies each scene that does not wait for its maker. With `all`, none waits.
    void apply_scenes(bool all);
    /// Null if the save has none of that number. It is applied first, if it has not been.
    SceneLoader* open_scene(std::int64_t number);
    /// Removes what the save does not have, and raises the events of that. What a handler throws comes out
    /// once all is done.
    void commit();
    /// Whether that has run, or would run, any code of the game's.
    bool runs_game_code() const { return runs_game_code_; }

    // For the loaders.

    /// Has `describe` read the engine's own fields from that group.
    void read(SaveNode group, const std::function<void(Archive&)>& describe);
    /// The same for those that a game names.
    void read_games_own(SaveNode group, const std::function<void(Archive&)>& describe);
    std::string renamed(std::string_view name) const;
    /// As `SavedThings::match`. `owner` is for the pins.
    void match(const void* owner, Thing kind, SavedThings& things, std::vector<Listed>& live,
               const SavedThings::Fits& fits) const;
    /// A load of a part leaves objects their serials, and so things their origins.
    Origin origin_to_keep(Origin live, Origin saved) const;
    void note_game_code() { runs_game_code_ = true; }
    void remove_later(std::function<void()> removal, bool has_handlers = false);
    void after_removals(std::function<void()> action, bool has_handlers = false);

    /// While it lasts, links and tiles are those of that scene.
    class InScene {
    public:
        InScene(Loading& loading, SceneLoader& scene)
            : loading_(loading), outer_(std::exchange(loading.current_, &scene)) {}
        InScene(const InScene&) = delete;
        InScene& operator=(const InScene&) = delete;
        ~InScene() { loading_.current_ = outer_; }

    private:
        Loading& loading_;
        SceneLoader* outer_;
    };

    bool load_file(const std::string& path, const std::function<void(const std::string&)>& load) override;
    void refer(Archive& archive, Thing kind, RowOf<void>& handle, std::uint64_t serial) override;
    Id find(Thing kind, std::uint64_t serial) override;
    std::uint32_t find_tile(std::uint32_t saved) override;

private:
    void choose_scenes();
    /// These two are for the makers that have live counterparts by now.
    void realign_sprites();
    void realign_drawings();
    /// Nothing if the load does not know it.
    std::optional<RowOf<void>> resolve(Thing kind, SaveNode reference);
    RowOf<void> stale_handle(Thing kind);

    TreeReader reader_;
    const std::map<std::string, std::string>* renamed_;
    std::vector<Scene> candidates_;
    SceneLoader* current_ = nullptr;
    std::vector<std::function<void()>> removals_;
    std::vector<std::function<void()>> after_removals_;
    bool runs_game_code_ = false;
    std::uint32_t stale_handles_ = 0;
};

}  // namespace tethys::detail
