#pragma once

#include "saving/drawing_loader.hpp"
#include "saving/map_patch.hpp"
#include "scene/description.hpp"

namespace tethys::detail {

/// Loads one scene of a save.
class SceneLoader {
public:
    /// It only reads the save.
    SceneLoader(Loading& loading, SaveNode node);

    /// Its path, as the game has it now. Empty for one that was made in code.
    std::string map;
    Origin origin;
    /// The scene that stands for it, once one has been chosen.
    std::optional<Scene> scene;
    /// From the first `apply` on.
    std::unique_ptr<MapPatch> patch;

    /// Throws if none has been chosen.
    const Scene& chosen() const;
    /// Whether it could be loaded into that scene.
    bool fits(const Scene& live) const;
    /// Calls `lacks` with the origin of each thing that an `init` has made, and that the chosen scene lacks.
    void find_missing(const std::function<void(Origin)>& lacks);

    /// Brings back all that does not wait for its maker. It may be called again when more does not.
    void apply();
    /// After the last of those. What the save does not have is left to be removed.
    void finish();

    /// Empty if the thing is not there.
    Id find(Thing kind, std::uint64_t serial);
    /// The same, but it adds the layer even if that waits for its maker.
    Layer insist_on_layer(std::uint64_t serial);
    SavedThings& things_of(Thing kind);
    /// Null if the save has no such thing.
    const SavedThing* saved(Thing kind, std::uint64_t serial);
    bool stands_for_one(Thing kind, std::uint64_t serial, Id row) { return find(kind, serial) == row; }
    std::uint32_t find_tile(std::uint32_t saved) const;

private:
    SceneState& state() const { return state_of(chosen()); }
    bool is_new(Thing kind, const Listed& live) const;

    // scene_loader.cpp
    void open();
    void find_tiles();
    void find_tiles_of_map();
    void apply_system(SavedSystem& system, SaveNode node, std::initializer_list<Thing> kinds);
    void finish_system(SavedSystem& system, SaveNode node, std::initializer_list<Thing> kinds);

    // layer_loading.cpp
    void find_layers();
    void add_layer(SavedThing& saved);
    bool holds_any_of_its_own(std::size_t layer) const;
    std::map<std::string, int> removed_map_layers() const;
    void read_layers();
    void finish_layers();

    // sprite_loading.cpp
    void find_sprites();
    void match_by_names(std::vector<Listed>& live);
    void read_sprites();
    void read_pose_of_body(const SavedThing& saved);
    void finish_sprites();

    Loading& loading_;
    SaveNode node_;
    SavedThings layers_;
    SavedThings sprites_;
    SavedThings bodies_;
    SavedThings joints_;
    SavedThings crowds_;
    DrawingLoader drawings_;
    /// For each layer, the place of its root among those.
    std::vector<std::size_t> roots_;
    /// The live rows that stand for nothing.
    std::map<Thing, std::vector<Listed>> unmatched_;
    /// By the ids that they were saved with.
    std::vector<std::optional<std::uint32_t>> tiles_;
    bool opened_ = false;
};

/// From the oldest on.
std::vector<Listed> list_things(SceneState& scene, Thing kind);

}  // namespace tethys::detail
